//! Reads the stage in a script's memory, and answers the instructions that ask about it.

use core::ops::Range;

use super::{
    machine::{Memory, Object, Objects, Word, cycles},
    picture::{Size, is_in_program},
    program::Code,
    stage::{ACTOR_WORDS, Field, Shared},
};

/// Whatever the stage has for x, it has for y in the next slot, pair or byte.
#[derive(Clone, Copy)]
pub enum Axis {
    /// Across.
    X,
    /// Down.
    Y,
}

/// The words of an actor that the core knows.
#[derive(Clone, Copy)]
pub struct Actor<'a>(&'a [Word; ACTOR_WORDS as usize]);

impl Actor<'_> {
    /// One of them.
    #[inline(always)]
    pub fn get(self, field: Field) -> i16 {
        i16::from_le_bytes(self.0[field as usize])
    }

    /// Its left or top edge, in whole pixels.
    #[inline(always)]
    pub fn place(self, axis: Axis) -> i16 {
        i16::from_le_bytes(self.0[Field::X as usize + 2 * axis as usize])
    }
}

/// Reads a scene. Whatever the memory holds, every answer is harmless.
#[derive(Clone, Copy)]
pub struct Scene<'a, C> {
    /// For its pictures and text.
    pub objects: Objects<'a, C>,
}

impl<'a, C: Code> Scene<'a, C> {
    pub(super) fn new(memory: &'a Memory, code: C) -> Self {
        Self { objects: Objects { memory, code } }
    }

    /// One of the shared slots.
    #[inline(always)]
    pub fn get(self, slot: Shared) -> i16 {
        self.objects.memory.slot(slot as u8)
    }

    /// The slot for x, or the next one for y.
    #[inline(always)]
    pub(super) fn along(self, slot: Shared, axis: Axis) -> i16 {
        self.objects.memory.slot(slot as u8 + axis as u8)
    }

    /// The object in one of the shared slots.
    pub fn object(self, slot: Shared) -> Object {
        self.objects.find(self.get(slot))
    }

    /// The references to the actors on stage.
    #[inline(always)]
    pub fn actors(self) -> impl Iterator<Item = i16> {
        self.objects.memory.items(self.get(Shared::Actors)).map(|&[it]| i16::from_le_bytes(it))
    }

    /// The actor that a reference names.
    #[inline(never)]
    pub fn actor(self, reference: i16) -> Option<Actor<'a>> {
        self.objects.memory.items(reference).next().map(Actor)
    }

    /// The world's columns or rows that an actor covers.
    #[inline(never)]
    pub fn extent(self, actor: Actor, axis: Axis) -> Range<i16> {
        let size = self.size(actor.get(Field::Picture));
        let size = if matches!(axis, Axis::X) { size.width() } else { size.height() };
        let start = actor.place(axis);
        start..start.wrapping_add(size.into())
    }

    #[inline(never)]
    pub(super) fn size(self, picture: i16) -> Size {
        let Objects { memory, code } = self.objects;
        if is_in_program(picture) {
            Size::of(code, picture)
        } else {
            Size(memory.items(picture).next().map_or(0, |&[size]| u16::from_le_bytes(size)))
        }
    }

    /// The first other actor that overlaps this one and has that picture, or zero.
    #[inline(never)]
    pub(super) fn touching(self, actor: i16, picture: i16) -> i16 {
        let is_touching = |&other: &i16| {
            self.objects.memory.spend(cycles::TO_SEE_ACTOR);
            other != actor
                && self.actor(other).is_some_and(|it| it.get(Field::Picture) == picture)
                && self.overlap(actor, other)
        };
        self.actors().find(is_touching).unwrap_or(0)
    }

    #[inline(never)]
    pub(super) fn overlap(self, actor: i16, other: i16) -> bool {
        let (Some(actor), Some(other)) = (self.actor(actor), self.actor(other)) else {
            return false;
        };
        self.meet(actor, other, Axis::X) && self.meet(actor, other, Axis::Y)
    }

    /// Whether two actors share any column or row.
    #[inline(never)]
    fn meet(self, one: Actor, other: Actor, axis: Axis) -> bool {
        self.objects.memory.spend(cycles::TO_MEASURE_ACTOR);
        let (first, second) =
            if one.place(axis) < other.place(axis) { (one, other) } else { (other, one) };
        second.place(axis) < self.extent(first, axis).end
    }
}

//! Reads the stage in a script's memory, and answers the instructions that ask about it.

use core::ops::Range;

use super::{
    machine::{Memory, Object, Objects, cycles, floor_divide},
    program::Code,
    stage::{Field, Shared},
};

/// Whatever the stage has for x, it has for y in the next slot, pair or byte.
#[derive(Clone, Copy)]
pub enum Axis {
    /// Across.
    X,
    /// Down.
    Y,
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
        let memory = self.objects.memory;
        let Range { mut start, end } = memory.find(self.get(Shared::Actors));
        core::iter::from_fn(move || {
            start += 2;
            (start <= end).then(|| memory.word(start - 2))
        })
    }

    /// One of an actor's words.
    #[inline(never)]
    pub fn field(self, actor: i16, field: Field) -> i16 {
        let memory = self.objects.memory;
        memory.word(memory.find(actor).start + 2 * field as u16)
    }

    /// The world's columns or rows that an actor covers.
    #[inline(never)]
    pub fn extent(self, actor: i16, axis: Axis) -> Range<i16> {
        let memory = self.objects.memory;
        let at = memory.find(actor).start;
        let size = self.size(memory.word(at + 2 * Field::Picture as u16), axis);
        let start = memory.word(at + 2 * Field::X as u16 + 4 * axis as u16);
        start..start.wrapping_add(size.into())
    }

    /// A picture's width or height.
    #[inline(never)]
    pub fn size(self, picture: i16, axis: Axis) -> u8 {
        self.objects.byte(self.objects.find(picture), axis as u16)
    }

    /// The kind of the tile with this number, counted row by row.
    #[inline(never)]
    pub fn tile(self, map: Object, number: u16) -> u8 {
        let both = self.objects.byte(map, number / 2);
        if number.is_multiple_of(2) { both & 15 } else { both >> 4 }
    }

    /// The columns or rows of the map that these pixels fall in.
    #[inline(never)]
    pub fn tiles(self, pixels: Range<i16>, axis: Axis) -> Range<i16> {
        let size = self.along(Shared::TileWidth, axis);
        let first = floor_divide(pixels.start.max(0), size).0;
        let last = floor_divide(pixels.end.wrapping_sub(1), size).0;
        // A size under one could make a stretch of any length.
        let count = if size > 0 { self.along(Shared::MapColumns, axis) } else { i16::MIN };
        first..last.wrapping_add(1).min(count)
    }

    /// The first other actor that overlaps this one and has that picture, or zero.
    #[inline(never)]
    pub(super) fn touching(self, actor: i16, picture: i16) -> i16 {
        let (columns, rows) = (self.extent(actor, Axis::X), self.extent(actor, Axis::Y));
        let is_touching = |&other: &i16| {
            self.objects.memory.spend(cycles::TO_SEE_ACTOR);
            other != actor
                && self.field(other, Field::Picture) == picture
                && self.covers(other, Axis::X, columns.clone())
                && self.covers(other, Axis::Y, rows.clone())
        };
        self.actors().find(is_touching).unwrap_or(0)
    }

    #[inline(never)]
    pub(super) fn overlap(self, actor: i16, other: i16) -> bool {
        self.covers(other, Axis::X, self.extent(actor, Axis::X))
            && self.covers(other, Axis::Y, self.extent(actor, Axis::Y))
    }

    /// Whether an actor covers any of these columns or rows.
    #[inline(never)]
    fn covers(self, actor: i16, axis: Axis, pixels: Range<i16>) -> bool {
        self.objects.memory.spend(cycles::TO_MEASURE_ACTOR);
        let own = self.extent(actor, axis);
        own.start < pixels.end && pixels.start < own.end
    }
}

//! Reads the stage in a script's memory, and answers the instructions that ask about it.

use core::ops::Range;

use super::{
    machine::{Memory, Object, Objects, Op, floor_divide, work},
    program::Code,
    stage::{Field, Shared},
};
use crate::input::Key;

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

    /// The pixels across or down the map.
    #[inline(never)]
    pub(super) fn map_size(self, axis: Axis) -> i16 {
        self.along(Shared::TileWidth, axis).wrapping_mul(self.along(Shared::MapColumns, axis))
    }

    /// The result of one of the instructions that ask about an actor, and the effort that it took.
    #[inline(always)]
    pub(super) fn answer(self, op: Op, actor: i16, operand: i16) -> (i16, u16) {
        match op {
            Op::Touching => self.touching(actor, operand),
            Op::TileUnder => self.tile_under(actor, operand as u16),
            _ => {
                let across = self.beyond(actor, operand, Axis::X) * Key::Left as u8;
                ((across | self.beyond(actor, operand, Axis::Y)).into(), 0)
            }
        }
    }

    #[inline(never)]
    fn touching(self, actor: i16, wanted: i16) -> (i16, u16) {
        let (columns, rows) = (self.extent(actor, Axis::X), self.extent(actor, Axis::Y));
        let mut effort = 0u16;
        for other in self.actors() {
            effort = effort.wrapping_add(work::TO_SEE_ACTOR);
            if other != actor && (other == wanted || self.field(other, Field::Picture) == wanted) {
                let mut overlaps = |own: &Range<i16>, axis| {
                    effort = effort.wrapping_add(work::TO_MEASURE_ACTOR);
                    let other = self.extent(other, axis);
                    other.start < own.end && own.start < other.end
                };
                if overlaps(&columns, Axis::X) && overlaps(&rows, Axis::Y) {
                    return (other, effort);
                }
            }
        }
        (0, effort)
    }

    #[inline(never)]
    fn tile_under(self, actor: i16, kinds: u16) -> (i16, u16) {
        let columns = self.tiles(self.extent(actor, Axis::X), Axis::X);
        let mut effort = 0u16;
        for row in self.tiles(self.extent(actor, Axis::Y), Axis::Y) {
            for column in columns.clone() {
                let number = row.wrapping_mul(self.get(Shared::MapColumns)).wrapping_add(column);
                effort = effort.saturating_add(work::TO_SEE_TILE);
                if kinds >> self.tile(self.object(Shared::Map), number as u16) & 1 != 0 {
                    return (number, effort);
                }
            }
        }
        (-1, effort)
    }

    /// The world is the map, the screen at rest, and the screen as it is scrolled. The bit is that
    /// of the key that would point to the edge, were the axis y.
    #[inline(never)]
    fn beyond(self, actor: i16, margin: i16, axis: Axis) -> u8 {
        let Range { start, end } = self.extent(actor, axis);
        let scroll = self.along(Shared::ScrollX, axis);
        if end.wrapping_add(margin) < scroll.min(0) {
            return Key::Up as u8;
        }
        let far =
            scroll.max(0).wrapping_add(self.along(Shared::Width, axis)).max(self.map_size(axis));
        if start > far.wrapping_add(margin) { Key::Down as u8 } else { 0 }
    }
}

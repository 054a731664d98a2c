//! The scene in a script's memory, as the library keeps it and the core reads it.

use super::{
    machine::{Memory, Object, Objects, Op, floor_divide},
    program::Code,
};

/// The first slots, which both sides know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    /// `game.time`, a pair.
    Time = 0,
    /// When the script wants to be woken, a pair.
    Alarm = 2,
    /// Why it was woken: [`FRAME`], [`ALARM`], a key's bit for a press, or minus that for a release.
    Event = 4,
    /// The keys that are down, as in `Keys`.
    Held,
    /// Of the screen that it plays on.
    Width,
    /// The same.
    Height,
    /// `game.score`
    Score,
    /// `game.lives`
    Lives,
    /// The place in the world that is at the screen's left edge.
    ScrollX,
    /// The same for its top.
    ScrollY,
    /// A list of the actors on stage, oldest first.
    Actors,
    /// A list of x, y and text, which does not scroll.
    Texts,
    /// The tiles' kinds, row by row, two to a byte with the first in the low half. Or zero.
    Map,
    /// A list of each kind's picture, or zero for a kind that shows nothing.
    TilePictures,
    /// Tiles across.
    MapColumns,
    /// Tiles down.
    MapRows,
    /// Pixels across a tile.
    TileWidth,
    /// Pixels down a tile.
    TileHeight,
}

/// How many slots are [`Shared`].
pub const SHARED_SLOTS: u8 = Shared::TileHeight as u8 + 1;
/// The event that comes 30 times a second.
pub const FRAME: i16 = 0;
/// The event that comes at the time in [`Shared::Alarm`], unless a frame does.
pub const ALARM: i16 = 256;

/// The first words of an actor. The compiler lays out the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// What it looks like.
    Picture = 0,
    /// [`MIRRORED`], [`HIDDEN`], and bits that are the library's own.
    Flags = 1,
    /// A pair.
    X = 2,
    /// A pair.
    Y = 4,
}

/// How many words of an actor are a [`Field`].
pub const ACTOR_WORDS: u8 = 6;
/// Its left and right are swapped.
pub const MIRRORED: i16 = 1;
/// It is not drawn.
pub const HIDDEN: i16 = 2;

/// The bytes that a picture starts with: its width, its height, how many drawings it has, and for
/// how many frames each shows. With no drawings it is a solid block. Each drawing is strips of eight
/// rows from the top, and each strip is a byte for each column, with the top pixel in bit 0.
pub const PICTURE_HEAD: u16 = 4;

/// An actor as it stands, in the world's pixels.
#[derive(Clone, Copy, Debug)]
pub struct Actor {
    /// Its left column.
    pub x: i16,
    /// Its top row.
    pub y: i16,
    /// Of its picture.
    pub width: u8,
    /// The same.
    pub height: u8,
    /// See [`Field::Flags`].
    pub flags: i16,
    /// A reference.
    pub picture: i16,
}

impl Actor {
    fn right(&self) -> i16 {
        self.x.saturating_add(self.width.into())
    }

    fn bottom(&self) -> i16 {
        self.y.saturating_add(self.height.into())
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

    /// The object in one of the shared slots.
    pub fn object(self, slot: Shared) -> Object {
        self.objects.find(self.get(slot))
    }

    /// The references to the actors on stage.
    pub fn actors(self) -> impl Iterator<Item = i16> {
        let memory = self.objects.memory;
        let span = memory.find(self.get(Shared::Actors)).unwrap_or(0..0);
        (0..span.end.saturating_sub(span.start) / 2).map(move |at| memory.word(span.start + 2 * at))
    }

    #[inline(never)]
    fn field(self, actor: i16, field: Field) -> i16 {
        let memory = self.objects.memory;
        memory.find(actor).map_or(0, |span| memory.word(span.start + 2 * field as u16))
    }

    /// The actor that `reference` names.
    #[inline(never)]
    pub fn actor(self, reference: i16) -> Actor {
        let picture = self.field(reference, Field::Picture);
        let (width, height) = self.size(picture);
        let [x, y, flags] = [Field::X, Field::Y, Field::Flags].map(|it| self.field(reference, it));
        Actor { x, y, width, height, flags, picture }
    }

    /// The width and height of a picture.
    pub fn size(self, picture: i16) -> (u8, u8) {
        self.objects.word(&self.objects.find(picture), 0).to_le_bytes().into()
    }

    /// The kind of the tile with this number, counted row by row.
    pub fn tile(self, map: &Object, number: u16) -> u8 {
        let both = self.objects.byte(map, number / 2);
        if number.is_multiple_of(2) { both & 15 } else { both >> 4 }
    }

    /// The result of one of the instructions that ask about an actor, and the effort that it took.
    #[inline(never)]
    pub(super) fn answer(self, op: Op, reference: i16, operand: i16) -> (i16, u16) {
        let (actor, mut effort) = (self.actor(reference), 0);
        let answer = match op {
            Op::Touching => self.touching(reference, &actor, operand, &mut effort),
            Op::TileUnder => self.tile_under(&actor, operand as u16, &mut effort),
            _ => self.beyond(&actor, operand),
        };
        (answer, effort)
    }

    fn touching(self, reference: i16, actor: &Actor, wanted: i16, effort: &mut u16) -> i16 {
        let is_touching = |&other: &i16| {
            *effort = effort.saturating_add(20);
            other != reference
                && (other == wanted || self.field(other, Field::Picture) == wanted)
                && {
                    *effort = effort.saturating_add(100);
                    let other = self.actor(other);
                    (other.x < actor.right() && actor.x < other.right())
                        && (other.y < actor.bottom() && actor.y < other.bottom())
                }
        };
        self.actors().find(is_touching).unwrap_or(0)
    }

    fn tile_under(self, actor: &Actor, kinds: u16, effort: &mut u16) -> i16 {
        let map = self.object(Shared::Map);
        let columns =
            self.tiles_between(actor.x, actor.right(), Shared::TileWidth, Shared::MapColumns);
        for row in self.tiles_between(actor.y, actor.bottom(), Shared::TileHeight, Shared::MapRows)
        {
            for column in columns.clone() {
                let number = row.wrapping_mul(self.get(Shared::MapColumns)).wrapping_add(column);
                *effort = effort.saturating_add(24);
                if kinds >> self.tile(&map, number as u16) & 1 != 0 {
                    return number;
                }
            }
        }
        -1
    }

    /// The columns or rows of the map that the pixels from `start` up to `end` fall in.
    #[inline(never)]
    pub fn tiles_between(
        self,
        start: i16,
        end: i16,
        size: Shared,
        count: Shared,
    ) -> core::ops::Range<i16> {
        let tile = |pixel| floor_divide(pixel, self.get(size).max(1)).0;
        tile(start).max(0)..(tile(end.saturating_sub(1)) + 1).min(self.get(count))
    }

    /// The world is the map, the screen at rest, and the screen as it is scrolled. The bits are those
    /// of the keys that point to each edge.
    fn beyond(self, actor: &Actor, margin: i16) -> i16 {
        use crate::input::Key;
        let side = |start: i16,
                    end: i16,
                    [scroll, screen, size, count]: [Shared; 4],
                    [before, after]: [Key; 2]| {
            let scroll = self.get(scroll);
            let map = self.get(size).wrapping_mul(self.get(count));
            let far = map.max(scroll.max(0).wrapping_add(self.get(screen)));
            match () {
                () if end < scroll.min(0).wrapping_sub(margin) => before as i16,
                () if start > far.wrapping_add(margin) => after as i16,
                () => 0,
            }
        };
        use Shared::*;
        side(
            actor.x,
            actor.right(),
            [ScrollX, Width, TileWidth, MapColumns],
            [Key::Left, Key::Right],
        ) | side(
            actor.y,
            actor.bottom(),
            [ScrollY, Height, TileHeight, MapRows],
            [Key::Up, Key::Down],
        )
    }
}

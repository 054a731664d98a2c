//! The scene in a script's memory, as the library keeps it and the core reads it.

pub use super::scene::{Actor, Axis, Scene};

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
/// An event whose changes are shown with the next frame, so that a board is not drawing all the time:
/// an alarm soon after another, or a key that no function hears.
pub const UNHURRIED: i16 = 257;
/// The most pixels across a tile.
pub const WIDEST_TILE: u8 = 16;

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

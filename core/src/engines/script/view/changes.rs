//! Tells which things in a script's scene are not as they were last shown.

use core::ops::Range;

use super::{
    super::{
        Session,
        program::Code,
        stage::{Axis, Field, Shared},
    },
    View, WORDS,
    pixels::{CELLS_LEFT, CELLS_TOP, WIDEST_TALLY},
};
use crate::draw::Changes;

const FIRST_WATCHED: u8 = Shared::Score as u8;
const WATCHED: u8 = Shared::TileHeight as u8 + 1 - FIRST_WATCHED;
const KINDS_OF_TILE: u8 = 16;

/// What was last shown, beyond the objects, which the memory itself watches.
#[derive(Clone, Debug)]
pub struct Shown {
    pub frames: u16,
    slots: [i16; WATCHED as usize],
}

/// Which of the shared slots have changed.
#[derive(Clone, Copy, PartialEq)]
pub enum News {
    None,
    /// Only the score or the lives.
    Tally,
    /// One that may move everything.
    World,
}

impl Shown {
    pub const NOTHING: Self = Self { frames: 0, slots: [0; _] };

    pub fn take_slots(&mut self, session: &Session) -> News {
        let mut news = News::None;
        for (slot, shown) in (FIRST_WATCHED..).zip(&mut self.slots) {
            if core::mem::replace(shown, session.slot(slot)) != *shown {
                news = if slot <= Shared::Lives as u8 { News::Tally } else { News::World };
            }
        }
        news
    }
}

impl<C: Code> View<'_, C> {
    /// Afterwards the memory must forget what was written.
    #[inline(always)]
    pub fn survey(self, news: News, changes: &mut Changes) {
        let (scene, width) = (self.scene(), self.width());
        let is_written = |reference| scene.objects.memory.is_written(reference);
        let is_new = |slot| news == News::World || is_written(scene.get(slot));

        changes.add((width - WIDEST_TALLY).into()..width.into(), 0..8, news != News::None);
        if self.has_cells() {
            changes.origin = (changes.origin.0 + CELLS_LEFT, changes.origin.1 + CELLS_TOP);
        }
        if scene.get(Shared::Map) != 0 {
            let is_changed = is_new(Shared::Map)
                || is_new(Shared::TilePictures)
                || (0..KINDS_OF_TILE).any(|kind| self.looks_new(self.tile_picture(kind)));
            changes.add(self.map_extent(Axis::X), self.map_extent(Axis::Y), is_changed);
        }
        self.survey_actors(is_new(Shared::Actors), changes);
        self.survey_texts(is_new(Shared::Texts), changes);
    }

    #[inline(never)]
    fn survey_actors(self, are_new: bool, changes: &mut Changes) {
        let scene = self.scene();
        for actor in scene.actors() {
            let is_changed = are_new
                || scene.objects.memory.is_written(actor)
                || self.looks_new(scene.field(actor, Field::Picture));
            changes.add(self.extent(actor, Axis::X), self.extent(actor, Axis::Y), is_changed);
        }
    }

    #[inline(never)]
    fn survey_texts(self, are_new: bool, changes: &mut Changes) {
        let objects = self.scene().objects;
        for text in self.texts() {
            let words = self.text_word(text, WORDS);
            let is_changed = are_new || objects.memory.is_written(words);
            let width = objects.find(words).length.wrapping_mul(self.pitch().into());
            let (x, y) = self.text_corner(text);
            changes.add(x..x.wrapping_add_unsigned(width), y..y.wrapping_add(8), is_changed);
        }
    }

    #[inline(never)]
    fn looks_new(self, picture: i16) -> bool {
        let drawing = |frames| self.picture(picture, frames).drawing;
        self.scene().objects.memory.is_written(picture)
            || (picture > 0 && drawing(self.frames()) != drawing(self.script.shown.frames))
    }

    #[inline(never)]
    fn map_extent(self, axis: Axis) -> Range<i16> {
        let start = self.scene().along(Shared::ScrollX, axis).wrapping_neg();
        start..start.wrapping_add(self.scene().map_size(axis))
    }
}

//! Tells which things in a script's scene are not as they were last shown.

use super::{
    super::{program::Code, stage::Shared},
    View,
    pixels::{CELLS_LEFT, CELLS_TOP},
};
use crate::{
    draw::{Line, Survey},
    screen::Display,
};

const FIRST_WATCHED: u8 = Shared::Score as u8;
const WATCHED: u8 = Shared::TileHeight as u8 + 1 - FIRST_WATCHED;
const KINDS_OF_TILE: u8 = 16;

/// What was last shown, beyond the objects, which the memory itself watches.
#[derive(Clone, Debug)]
pub struct Shown {
    frames: u16,
    slots: [i16; WATCHED as usize],
}

impl Shown {
    pub const NOTHING: Self = Self { frames: 0, slots: [0; _] };
}

impl<C: Code> View<'_, C> {
    /// Afterwards the memory must forget what was written.
    #[inline(never)]
    pub fn survey(&self, shown: &mut Shown, survey: &mut Survey) {
        let (mut has_new_tally, mut has_new_world) = (false, false);
        for (slot, shown) in (FIRST_WATCHED..).zip(&mut shown.slots) {
            let value = self.scene.objects.memory.slot(slot);
            let is_tally = slot <= Shared::Lives as u8;
            *(if is_tally { &mut has_new_tally } else { &mut has_new_world }) |= *shown != value;
            *shown = value;
        }
        let before = View { frames: core::mem::replace(&mut shown.frames, self.frames), ..*self };
        let is_new = |slot| has_new_world || self.is_written(self.scene.get(slot));

        let mut line = Line::EMPTY;
        self.write_tally(b' ', &mut line);
        // With room for a heart, and for the clear column before it.
        let width = 4 * line.length() + 3;
        survey.add((self.width() - width).into(), 0, (width, 8), has_new_tally || has_new_world);
        if self.screen == Display::Lcd {
            survey.origin = (survey.origin.0 + CELLS_LEFT, survey.origin.1 + CELLS_TOP);
        }

        if self.scene.get(Shared::Map) != 0 {
            let pictures = self.scene.object(Shared::TilePictures);
            let picture = |kind| self.scene.objects.word(&pictures, 2 * u16::from(kind));
            let is_changed = is_new(Shared::Map)
                || is_new(Shared::TilePictures)
                || (0..KINDS_OF_TILE).any(|kind| self.looks_new(picture(kind), &before));
            let (x, width) =
                self.map_span([Shared::ScrollX, Shared::TileWidth, Shared::MapColumns]);
            let (y, height) = self.map_span([Shared::ScrollY, Shared::TileHeight, Shared::MapRows]);
            survey.add(x, y, (width, height), is_changed);
        }

        let has_new_actors = is_new(Shared::Actors);
        for reference in self.scene.actors() {
            let actor = self.actor(reference);
            let is_changed = has_new_actors
                || self.is_written(reference)
                || self.looks_new(actor.picture, &before);
            survey.add(actor.x, actor.y, (actor.width, actor.height), is_changed);
        }

        for text in (0..).map_while(|nth| self.text(nth)) {
            let (x, y, pitch) = self.place(&text);
            let (x, width) = visible(x, text.letters.length.wrapping_mul(pitch.into()) as i16);
            survey.add(x, y, (width, 8), is_new(Shared::Texts) || self.is_written(text.reference));
        }
    }

    #[inline(never)]
    fn is_written(&self, reference: i16) -> bool {
        self.scene.objects.memory.is_written(reference)
    }

    #[inline(never)]
    fn looks_new(&self, picture: i16, before: &Self) -> bool {
        self.is_written(picture) || self.picture(picture).drawing != before.picture(picture).drawing
    }

    #[inline(never)]
    fn map_span(&self, [scroll, size, count]: [Shared; 3]) -> (i16, u8) {
        let get = |slot| self.scene.get(slot);
        visible(get(scroll).wrapping_neg(), get(size).wrapping_mul(get(count)))
    }
}

/// Cuts a long stretch of pixels down to one that covers the same part of any screen.
#[inline(never)]
fn visible(start: i16, length: i16) -> (i16, u8) {
    (start.max(0), length.wrapping_add(start.min(0)).clamp(0, u8::MAX.into()) as u8)
}

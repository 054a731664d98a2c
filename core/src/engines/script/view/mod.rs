//! A script's scene, as a display shows it.

mod cells;
mod pixels;
mod strip;

use core::{mem::offset_of, ops::Range};

pub use strip::{Picture, Strip};

use super::{
    Script,
    machine::floor_divide,
    program::{Code, FIRST_OBJECT, HAS_LIVES, HAS_SCORE, Header},
    stage::{Axis, Field, HIDDEN, MIRRORED, Scene, Shared},
};
use crate::{draw::Line, screen::Display, variant::Glyph};

// Where the words of a text lie, in bytes from its start in the list.
const X: u16 = 0;
const Y: u16 = 2;
const WORDS: u16 = 4;
const TEXT_SIZE: u16 = 6;

/// The largest of a script's `screens` that `display` has room for.
pub fn screen_for(screens: u8, display: Display) -> Option<Display> {
    let has = |screen: Display| screens & 1 << screen as u8 != 0;
    match display {
        Display::Oled if has(Display::Oled) => Some(Display::Oled),
        Display::Oled | Display::Nokia if has(Display::Nokia) => Some(Display::Nokia),
        _ => has(Display::Lcd).then_some(Display::Lcd),
    }
}

/// One instant of a run. On a board both fields are constants, so passing it costs nothing.
#[derive(Clone, Copy)]
pub struct View<'a, C> {
    pub script: &'a Script,
    pub code: C,
}

impl<'a, C: Code> View<'a, C> {
    #[inline(always)]
    fn scene(self) -> Scene<'a, C> {
        self.script.session.scene(self.code)
    }

    /// Draws the map and the actors.
    #[inline(never)]
    fn draw_world(self, strip: &mut Strip) {
        let scene = self.scene();
        if scene.get(Shared::Map) != 0 {
            let top = scene.get(Shared::ScrollY).wrapping_add(strip.top.into());
            for row in scene.tiles(top..top.wrapping_add(8), Axis::Y) {
                self.draw_tiles(strip, row);
            }
        }
        let memory = scene.objects.memory;
        // This runs for every actor in every bank, and most actors wear what the one before does.
        let (mut worn, mut picture) = (0, Picture::NONE);
        for actor in scene.actors() {
            let at = memory.find(actor).start;
            let field = |field| memory.word(at + 2 * field as u16);
            let y = field(Field::Y).wrapping_sub(scene.get(Shared::ScrollY));
            if y >= i16::from(strip.top) + 8 {
                continue;
            }
            if core::mem::replace(&mut worn, field(Field::Picture)) != worn {
                picture = self.picture(worn);
            }
            if strip.meets(y, picture.height) {
                self.draw_actor(strip, at, y, &mut picture);
            }
        }
    }

    /// `at` is where it lies in the memory.
    #[inline(never)]
    fn draw_actor(self, strip: &mut Strip, at: u16, y: i16, picture: &mut Picture) {
        let field = |field| self.scene().objects.memory.word(at + 2 * field as u16);
        let flags = field(Field::Flags);
        if flags & HIDDEN == 0 {
            picture.is_mirrored = flags & MIRRORED != 0;
            let x = field(Field::X).wrapping_sub(self.scene().get(Shared::ScrollX));
            strip.draw(self.code, x, y, picture);
        }
    }

    /// A tile's picture starts at its top left corner, and is no larger.
    #[inline(never)]
    fn draw_tiles(self, strip: &mut Strip, row: i16) {
        use Shared::*;
        let scene = self.scene();
        let y = row.wrapping_mul(scene.get(TileHeight)).wrapping_sub(scene.get(ScrollY));
        let (map, first) = (scene.object(Map), row.wrapping_mul(scene.get(MapColumns)));
        let right = scene.get(ScrollX).wrapping_add(strip.columns.len() as i16);
        // Most tiles are like the one before.
        let (mut last_kind, mut picture) = (u8::MAX, Picture::NONE);
        for column in scene.tiles(scene.get(ScrollX)..right, Axis::X) {
            let kind = scene.tile(map, first.wrapping_add(column) as u16);
            if kind != last_kind {
                last_kind = kind;
                let pictures = scene.object(TilePictures);
                picture = self.picture(scene.objects.word(pictures, 2 * u16::from(kind)));
            }
            if picture.width > 0 {
                let x = column.wrapping_mul(scene.get(TileWidth)).wrapping_sub(scene.get(ScrollX));
                strip.draw(self.code, x, y, &picture);
            }
        }
    }

    /// The screen's columns or rows that an actor covers.
    #[inline(never)]
    fn extent(self, actor: i16, axis: Axis) -> Range<i16> {
        let Range { start, end } = self.scene().extent(actor, axis);
        let scroll = self.scene().along(Shared::ScrollX, axis);
        start.wrapping_sub(scroll)..end.wrapping_sub(scroll)
    }

    /// One that was made during the run can only be a block.
    #[inline(never)]
    fn picture(self, reference: i16) -> Picture {
        if reference >= FIRST_OBJECT as i16 {
            let frames = self.script.session.frames();
            return Picture::at(self.code, reference as u16 - FIRST_OBJECT, frames);
        }
        Picture::block(self.scene().size(reference, Axis::X), self.scene().size(reference, Axis::Y))
    }

    /// Where each text starts in the memory.
    #[inline(always)]
    fn texts(self) -> impl Iterator<Item = u16> {
        let Range { mut start, end } =
            self.scene().objects.memory.find(self.scene().get(Shared::Texts));
        core::iter::from_fn(move || {
            start += TEXT_SIZE;
            (start <= end).then(|| start - TEXT_SIZE)
        })
    }

    #[inline(always)]
    fn text_word(self, text: u16, word: u16) -> i16 {
        self.scene().objects.memory.word(text + word)
    }

    /// The cell that it starts in, on a 16x2.
    fn text_column(self, text: u16) -> i16 {
        floor_divide(self.text_word(text, X), Glyph::WIDTH as i16).0
    }

    /// Spells the lives after `mark` and then the score, as far as the script has them.
    #[inline(never)]
    fn write_tally(self, mark: u8, line: &mut Line) {
        let traits = self.code.word(offset_of!(Header, traits) as u16) as u8;
        let count = |slot| u32::from(self.scene().get(slot).max(0) as u16);
        line.clear();
        if traits & HAS_LIVES != 0 {
            line.push(mark).number(count(Shared::Lives));
        }
        if traits & HAS_SCORE != 0 {
            if line.length() > 0 {
                line.push(b' ');
            }
            line.number(count(Shared::Score));
        }
    }
}

//! A script's scene, as a display shows it.

mod cells;
mod pixels;
mod strip;

use core::{mem::offset_of, ops::Range};

use strip::times;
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

/// The picture that was looked up last. Most actors and tiles look like the one before.
struct Worn {
    reference: i16,
    picture: Picture,
}

impl Worn {
    const NOTHING: Self = Self { reference: 0, picture: Picture::NONE };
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
        let mut worn = Worn::NOTHING;
        for actor in scene.actors() {
            let at = scene.objects.memory.find(actor).start;
            let y = self.word(at, Field::Y).wrapping_sub(scene.get(Shared::ScrollY));
            // This runs for every actor in every bank, so most are ruled out early.
            if y < i16::from(strip.top) + 8 {
                self.wear(&mut worn, self.word(at, Field::Picture));
                if strip.meets(y, worn.picture.height) {
                    self.draw_actor(strip, at, y, &mut worn.picture);
                }
            }
        }
    }

    /// `at` is where it lies in the memory.
    #[inline(always)]
    fn draw_actor(self, strip: &mut Strip, at: u16, y: i16, picture: &mut Picture) {
        let flags = self.word(at, Field::Flags);
        if flags & HIDDEN == 0 {
            picture.is_mirrored = flags & MIRRORED != 0;
            let x = self.word(at, Field::X).wrapping_sub(self.scene().get(Shared::ScrollX));
            strip.draw(self.code, x, y, picture);
        }
    }

    #[inline(always)]
    fn word(self, actor_at: u16, field: Field) -> i16 {
        self.scene().objects.memory.word(actor_at + 2 * field as u16)
    }

    /// A tile's picture starts at its top left corner, and is no larger.
    #[inline(never)]
    fn draw_tiles(self, strip: &mut Strip, row: i16) {
        use Shared::*;
        let scene = self.scene();
        let y = times(row, scene.get(TileHeight)).wrapping_sub(scene.get(ScrollY));
        let (map, first) = (scene.object(Map), times(row, scene.get(MapColumns)));
        let right = scene.get(ScrollX).wrapping_add(strip.columns.len() as i16);
        let (mut last_kind, mut worn) = (u8::MAX, Worn::NOTHING);
        for column in scene.tiles(scene.get(ScrollX)..right, Axis::X) {
            let kind = scene.tile(map, first.wrapping_add(column) as u16);
            if core::mem::replace(&mut last_kind, kind) != kind {
                let pictures = scene.object(TilePictures);
                self.wear(&mut worn, scene.objects.word(pictures, 2 * u16::from(kind)));
            }
            if worn.reference != 0 {
                let x = times(column, scene.get(TileWidth)).wrapping_sub(scene.get(ScrollX));
                strip.draw(self.code, x, y, &worn.picture);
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

    #[inline(always)]
    fn wear(self, worn: &mut Worn, reference: i16) {
        if worn.reference != reference {
            worn.reference = reference;
            worn.picture = self.picture(reference);
        }
    }

    /// One that was made during the run can only be a block.
    #[inline(never)]
    fn picture(self, reference: i16) -> Picture {
        let (objects, frames) = (self.scene().objects, self.script.session.frames());
        if reference >= FIRST_OBJECT as i16 {
            return Picture::at(self.code, reference as u16 - FIRST_OBJECT, frames);
        }
        let [width, height] = objects.word(objects.find(reference), 0).to_le_bytes();
        Picture::block(width, height)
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

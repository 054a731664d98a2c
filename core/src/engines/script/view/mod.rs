//! A script's scene, as a display shows it.

mod cells;
mod pixels;
mod strip;

use core::{mem::offset_of, ops::Range};

pub use strip::{Picture, Strip};

use super::{
    Script,
    machine::{Word, floor_divide, times},
    program::{Code, FIRST_OBJECT, HAS_LIVES, HAS_SCORE, Header},
    stage::{Actor, Axis, Field, HIDDEN, MIRRORED, Scene, Shared},
    tiles::Tiles,
};
use crate::{draw::Line, screen::Display, variant::Glyph};

/// What `text` has put on the screen.
#[derive(Clone, Copy)]
struct Text<'a>(&'a [Word; 3]);

impl Text<'_> {
    fn x(self) -> i16 {
        i16::from_le_bytes(self.0[0])
    }

    fn y(self) -> i16 {
        i16::from_le_bytes(self.0[1])
    }

    fn letters(self) -> i16 {
        i16::from_le_bytes(self.0[2])
    }

    /// The cell that it starts in, on a 16x2.
    fn column(self) -> i16 {
        floor_divide(self.x(), Glyph::WIDTH as i16).0
    }
}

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
            self.draw_tiles(strip);
        }
        for actor in scene.actors() {
            let Some(actor) = scene.actor(actor) else { continue };
            // This runs for every actor in every bank, so most are ruled out early.
            if actor.get(Field::Flags) & HIDDEN == 0 && strip.meets(self.extent(actor, Axis::Y)) {
                let is_mirrored = actor.get(Field::Flags) & MIRRORED != 0;
                let (x, y) = (actor.place(Axis::X), actor.place(Axis::Y));
                self.draw(strip, x, y, actor.get(Field::Picture), is_mirrored);
            }
        }
    }

    /// A tile's picture starts at its top left corner, and is no larger.
    #[inline(never)]
    fn draw_tiles(self, strip: &mut Strip) {
        use Shared::*;
        let scene = self.scene();
        let (mut tiles, left) = (Tiles::NONE, scene.get(ScrollX));
        tiles.cover(scene, Axis::X, left..left.wrapping_add(strip.columns.len() as i16));
        let top = scene.get(ScrollY).wrapping_add(strip.top.into());
        tiles.cover(scene, Axis::Y, top..top.wrapping_add(8));
        while let kind @ 1.. = tiles.next_kind(scene) {
            let picture = scene.objects.word(scene.object(TilePictures), 2 * u16::from(kind));
            let x = times(tiles.column, scene.get(TileWidth));
            self.draw(strip, x, times(tiles.row, scene.get(TileHeight)), picture, false);
        }
    }

    /// At a place in the world. A picture that was made during the run can only be a block.
    #[inline(never)]
    fn draw(self, strip: &mut Strip, x: i16, y: i16, reference: i16, is_mirrored: bool) {
        let (scene, frames) = (self.scene(), self.script.session.frames());
        let picture = if reference >= FIRST_OBJECT as i16 {
            Picture::of(self.code, reference, frames)
        } else {
            let [width, height] =
                scene.objects.word(scene.objects.find(reference), 0).to_le_bytes();
            Picture::block(width, height)
        };
        let (x, y) = (
            x.wrapping_sub(scene.get(Shared::ScrollX)),
            y.wrapping_sub(scene.get(Shared::ScrollY)),
        );
        strip.draw(self.code, x, y, picture, is_mirrored);
    }

    /// The screen's columns or rows that an actor covers.
    #[inline(always)]
    fn extent(self, actor: Actor, axis: Axis) -> Range<i16> {
        let Range { start, end } = self.scene().extent(actor, axis);
        let scroll = self.scene().along(Shared::ScrollX, axis);
        start.wrapping_sub(scroll)..end.wrapping_sub(scroll)
    }

    #[inline(always)]
    fn texts(self) -> impl Iterator<Item = Text<'a>> {
        let scene = self.scene();
        scene.objects.memory.items(scene.get(Shared::Texts)).map(Text)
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

//! A script's scene, as a display shows it.

mod cells;
#[cfg(feature = "host")]
mod effort;
mod pixels;
mod strip;
mod tiles;

use core::{mem::offset_of, ops::Range};

#[cfg(feature = "host")]
pub use effort::Effort;
pub use strip::{Picture, Strip};

use super::{
    Script,
    machine::{Word, floor_divide, times},
    program::{Code, FIRST_OBJECT, HAS_LIVES, HAS_SCORE, Header},
    stage::{Actor, Axis, Field, HIDDEN, MIRRORED, Scene, Shared},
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
            let y = actor.place(Axis::Y).wrapping_sub(scene.get(Shared::ScrollY));
            let (picture, flags) = (actor.get(Field::Picture), actor.get(Field::Flags) as u8);
            if y < i16::from(strip.top) + 8
                && y.wrapping_add((scene.size(picture) >> 8) as i16) > strip.top.into()
                && flags & HIDDEN as u8 == 0
            {
                let x = actor.place(Axis::X).wrapping_sub(scene.get(Shared::ScrollX));
                self.draw(strip, x, y, picture, flags & MIRRORED as u8 != 0);
            }
        }
    }

    /// At a place on the screen. A picture that was made during the run can only be a block.
    #[inline(never)]
    fn draw(self, strip: &mut Strip, x: i16, y: i16, reference: i16, is_mirrored: bool) {
        let picture = if reference >= FIRST_OBJECT as i16 {
            Picture::of(self.code, reference, self.script.session.frames())
        } else {
            let [width, height] = self.scene().size(reference).to_le_bytes();
            Picture::block(width, height)
        };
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

//! A script's scene, as a display shows it.

mod cells;
mod effort;
mod pixels;
pub mod strip;
mod tiles;

use core::{mem::offset_of, ops::Range};

#[cfg(feature = "host")]
pub use effort::{Drawing, Effort};

use super::{
    Script,
    machine::{Word, floor_divide, times},
    picture::{Picture, Size},
    program::{Code, HAS_LIVES, HAS_SCORE, Header, header_byte},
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
#[inline(never)]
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
    script: &'a Script,
    code: C,
    #[cfg(feature = "host")]
    effort: Option<&'a core::cell::RefCell<Effort>>,
}

impl<'a, C: Code> View<'a, C> {
    pub fn new(script: &'a Script, code: C) -> Self {
        Self {
            script,
            code,
            #[cfg(feature = "host")]
            effort: None,
        }
    }

    #[inline(always)]
    fn scene(self) -> Scene<'a, C> {
        self.script.session.scene(self.code)
    }

    /// Draws the map and the actors, in the strip that starts at the row `top`.
    #[inline(never)]
    fn draw_world<const STAMPS: usize>(self, strip: &mut [u8], top: u8) {
        let scene = self.scene();
        let top = scene.get(Shared::ScrollY).wrapping_add(top.into());
        if scene.get(Shared::Map) != 0 {
            self.draw_tiles::<STAMPS>(strip, top);
        }
        for actor in scene.actors() {
            let Some(actor) = scene.actor(actor) else { continue };
            self.count(|effort| effort.actors += 1);
            // This runs for every actor in every bank, so most are ruled out early.
            let y = actor.place(Axis::Y).wrapping_sub(top);
            let (picture, flags) = (actor.get(Field::Picture), actor.get(Field::Flags) as u8);
            if y < 8
                && let size = scene.size(picture)
                && y.wrapping_add(size.height().into()) > 0
                && flags & HIDDEN as u8 == 0
            {
                let x = actor.place(Axis::X).wrapping_sub(scene.get(Shared::ScrollX));
                self.draw(strip, x, y, self.picture(picture, size), flags & MIRRORED as u8 != 0);
            }
        }
    }

    #[inline(always)]
    fn picture(self, reference: i16, size: Size) -> Picture {
        Picture::of(self.code, reference, size, self.script.session.frames())
    }

    #[inline(always)]
    fn draw(self, strip: &mut [u8], x: i16, y: i16, picture: Picture, is_mirrored: bool) {
        let columns = strip::draw(self.code, strip, x, y, picture, is_mirrored);
        self.count(|effort| {
            effort.pictures += 1;
            effort.columns += columns as u32;
        });
    }

    /// The left or top edge of the oldest actor, which is most often the player.
    #[inline(always)]
    pub fn player(self, axis: Axis) -> u8 {
        let scene = self.scene();
        let oldest = scene.actors().next().and_then(|actor| scene.actor(actor));
        oldest.map_or(0, |it| it.place(axis).wrapping_sub(scene.along(Shared::ScrollX, axis)) as u8)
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
        let traits = header_byte(self.code, offset_of!(Header, traits));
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

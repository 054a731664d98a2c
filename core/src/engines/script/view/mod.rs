//! A script's scene, as a display shows it.

mod cells;
mod changes;
mod pixels;
mod strip;

use core::mem::offset_of;

pub use changes::Shown;
pub use strip::{Picture, Strip};

use super::{
    Session,
    machine::{Object, floor_divide},
    program::{Code, FIRST_OBJECT, HAS_LIVES, HAS_SCORE, Header},
    stage::{Actor, HIDDEN, MIRRORED, Scene, Shared},
};
use crate::{draw::Line, screen::Display, variant::Glyph};

/// The largest of a script's `screens` that `display` has room for.
pub fn screen_for(screens: u8, display: Display) -> Option<Display> {
    let has = |screen: Display| screens & 1 << screen as u8 != 0;
    match display {
        Display::Oled if has(Display::Oled) => Some(Display::Oled),
        Display::Oled | Display::Nokia if has(Display::Nokia) => Some(Display::Nokia),
        _ => has(Display::Lcd).then_some(Display::Lcd),
    }
}

/// One instant of a run.
pub struct View<'a, C> {
    scene: Scene<'a, C>,
    frames: u16,
    screen: Display,
}

/// Words at a place on the screen.
struct Text {
    x: i16,
    y: i16,
    reference: i16,
    letters: Object,
}

impl<'a, C: Code> View<'a, C> {
    pub fn of(session: &'a Session, code: C, screen: Display) -> Self {
        Self { scene: session.scene(code), frames: session.frames(), screen }
    }

    /// Draws the map and the actors.
    #[inline(never)]
    fn draw_world(&self, strip: &mut Strip) {
        if self.scene.get(Shared::Map) != 0 {
            self.draw_map(strip);
        }
        for reference in self.scene.actors() {
            let actor = self.actor(reference);
            if strip.meets(actor.y, actor.height) {
                let is_mirrored = actor.flags & MIRRORED != 0;
                let picture = Picture { is_mirrored, ..self.picture(actor.picture) };
                strip.draw(self.scene.objects.code, actor.x, actor.y, &picture);
            }
        }
    }

    /// A tile's picture starts at its top left corner, and is no larger.
    #[inline(never)]
    fn draw_map(&self, strip: &mut Strip) {
        use Shared::*;
        let scene = self.scene;
        let (map, pictures) = (scene.object(Map), scene.object(TilePictures));
        let (left, top) = (scene.get(ScrollX), scene.get(ScrollY));
        let (right, first_row) =
            (left.saturating_add(strip.columns.len() as i16), top.saturating_add(strip.top.into()));
        let columns = scene.tiles_between(left, right, TileWidth, MapColumns);
        // Most tiles are like the one before.
        let (mut last_kind, mut picture) = (u8::MAX, Picture::NONE);
        for row in scene.tiles_between(first_row, first_row.saturating_add(8), TileHeight, MapRows)
        {
            let y = row.wrapping_mul(scene.get(TileHeight)).wrapping_sub(top);
            let first = row.wrapping_mul(scene.get(MapColumns));
            for column in columns.clone() {
                let kind = scene.tile(&map, first.wrapping_add(column) as u16);
                if kind != last_kind {
                    last_kind = kind;
                    picture = self.picture(scene.objects.word(&pictures, 2 * u16::from(kind)));
                }
                if picture.width > 0 {
                    let x = column.wrapping_mul(scene.get(TileWidth)).wrapping_sub(left);
                    strip.draw(scene.objects.code, x, y, &picture);
                }
            }
        }
    }

    /// In the screen's pixels. One that is hidden is far above them.
    #[inline(always)]
    fn actor(&self, reference: i16) -> Actor {
        let mut actor = self.scene.actor(reference);
        actor.x = actor.x.wrapping_sub(self.scene.get(Shared::ScrollX));
        actor.y = actor.y.wrapping_sub(self.scene.get(Shared::ScrollY));
        if actor.flags & HIDDEN != 0 {
            actor.y = i16::MIN;
        }
        actor
    }

    /// One that was made during the run can only be a block.
    #[inline(never)]
    fn picture(&self, reference: i16) -> Picture {
        if reference >= FIRST_OBJECT as i16 {
            return Picture::at(
                self.scene.objects.code,
                reference as u16 - FIRST_OBJECT,
                self.frames,
            );
        }
        let (width, height) = self.scene.size(reference);
        Picture::block(width, height)
    }

    /// They are counted from 0.
    #[inline(never)]
    fn text(&self, nth: u8) -> Option<Text> {
        let (objects, list) = (self.scene.objects, self.scene.object(Shared::Texts));
        let at = 6 * u16::from(nth);
        (at < list.length && nth < u8::MAX).then(|| {
            let reference = objects.word(&list, at + 4);
            let (x, y) = (objects.word(&list, at), objects.word(&list, at + 2));
            Text { x, y, reference, letters: objects.find(reference) }
        })
    }

    /// Spells the lives after `mark` and then the score, as far as the script has them.
    #[inline(never)]
    fn write_tally(&self, mark: u8, line: &mut Line) {
        let traits = self.scene.objects.code.byte(offset_of!(Header, traits) as u16);
        let count = |slot| u32::from(self.scene.get(slot).max(0) as u16);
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

impl Text {
    /// The cell that it starts in, on a 16x2.
    fn column(&self) -> i16 {
        floor_divide(self.x, Glyph::WIDTH as i16).0
    }
}

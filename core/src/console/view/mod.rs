//! What is on screen: a scene for each phase, and a way to draw it for each family of display.

mod cells;
#[cfg(feature = "pixels")]
mod margins;
#[cfg(feature = "pixels")]
mod pixels;
mod scene;
#[cfg(all(feature = "pixels", feature = "script"))]
mod whole;

use super::Console;
#[cfg(feature = "pixels")]
use crate::screen::Stage;
#[cfg(feature = "host")]
use crate::screen::{Family, Frame, PixelFrame};
use crate::{
    Games,
    draw::Line,
    features::CLASSICS,
    records::Records,
    run::{Cast, Engine, Observer},
    screen::CellFrame,
};

/// The memory that drawing works in. A board keeps it in a static, which takes far less code to reach.
pub struct Easel {
    scene: Scene,
    #[cfg(feature = "pixels")]
    bank: crate::draw::Bank,
}

impl Easel {
    /// All zeros.
    pub const EMPTY: Self = Self {
        scene: Scene::BLANK,
        #[cfg(feature = "pixels")]
        bank: crate::draw::Bank::BLANK,
    };

    /// The bank that was drawn last.
    #[cfg(feature = "pixels")]
    pub fn bank(&self) -> &crate::draw::Bank {
        &self.bank
    }
}

/// What is on screen, in terms that suit every display.
struct Scene {
    kind: Kind,
    has_cast: bool,
    cast: Cast,
    /// A card's heading, or a banner across the game.
    heading: Line,
    first: Line,
    second: Line,
    /// Small print, which only a display of pixels has room for beside everything else.
    hint: Line,
    /// Room to spell a number in.
    digits: Line,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// The run, with the heading as a banner over it.
    Play,
    /// The run, with one of three frames of explosion where the player was.
    Explosion(u8),
    /// The run, with this many of 32 cells blacked out: along the top and back along the bottom.
    Wipe(u8),
    /// A card, of which the 16x2 shows the heading and the first line.
    Heading,
    /// A card, of which the 16x2 shows the hint and the first line.
    Question,
    /// A card, of which the 16x2 shows the two lines.
    Scores,
}

impl Scene {
    const BLANK: Self = Self {
        kind: Kind::Play,
        has_cast: false,
        cast: Cast { other_side: false, second_frame: false, has_foes: false, beat: 0 },
        heading: Line::EMPTY,
        first: Line::EMPTY,
        second: Line::EMPTY,
        hint: Line::EMPTY,
        digits: Line::EMPTY,
    };

    fn is_card(&self) -> bool {
        matches!(self.kind, Kind::Heading | Kind::Question | Kind::Scores)
    }
}

impl<G: Games, R: Records, O: Observer, E: Engine> Console<G, R, O, E> {
    /// The picture now.
    #[cfg(feature = "host")]
    pub fn frame(&self) -> Frame {
        let (display, easel) = (self.setup.display, &mut { Easel::EMPTY });
        match display.family() {
            #[cfg(feature = "script")]
            Family::Pixels if self.is_display_filled() => {
                let mut frame = PixelFrame::blank(display);
                self.prepare(easel);
                for bank in 0..display.geometry().height / 8 {
                    frame.put(bank, 0, self.draw_display_bank(display, easel, bank));
                }
                Frame::Pixels(frame)
            }
            Family::Pixels => {
                let (mut frame, (left, top)) =
                    (PixelFrame::bordered(display), Stage::corner(display.geometry()));
                self.draw_stage(easel, |bank, columns| frame.put(top + bank, left, columns));
                if top > 0 {
                    self.draw_margins(easel, |bank, columns| {
                        frame.put(top - 1 + bank, left, columns)
                    });
                }
                Frame::Pixels(frame)
            }
            Family::Cells => {
                let mut frame = CellFrame::ZEROED;
                self.draw_cells(easel, &mut frame);
                Frame::Cells(frame)
            }
        }
    }

    /// Hands `show` each bank of the stage, from the top. The display must be one of pixels.
    #[cfg(feature = "pixels")]
    #[inline(never)]
    pub fn draw_stage(&self, easel: &mut Easel, show: impl FnMut(u8, &[u8; Stage::WIDTH])) {
        self.describe(&mut easel.scene, pixels::COLUMNS);
        pixels::draw(&self.game, &self.run, &easel.scene, &mut easel.bank, show);
    }

    /// Fills `frame` with the picture, and gives the player's cell if a run is on show.
    /// The display must be one of cells.
    #[inline(never)]
    pub fn draw_cells(&self, easel: &mut Easel, frame: &mut CellFrame) -> Option<u8> {
        self.describe(&mut easel.scene, CellFrame::COLUMNS as u8);
        if CLASSICS {
            easel.scene.digits.spell(self.run.tally().points);
        }
        cells::draw(&self.game, &self.run, &easel.scene, frame)
    }
}

//! A rig on a breadboard: which leg and wire goes in which hole, as steps and as a picture.

mod bench;
mod holes;
mod parts;
mod picture;
mod scenery;
mod words;

pub use holes::{Hole, Rail};
pub use picture::picture;

use super::{End, Part, Passive, advice};
use crate::rig::Rig;

/// Somewhere that a wire or a leg can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// A hole in the middle of the breadboard.
    Hole(Hole),
    /// A hole of a rail, by the number of the holes beside it.
    Rail(Rail, u8),
    /// A pin of the Arduino.
    Board(End),
    /// A pin, by its label, of a part that lies beside the breadboard.
    Beside(Part, &'static str),
}

/// What has legs in the breadboard, apart from wires and passives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    /// One of the rig's parts.
    Part(Part),
    /// The display's contrast knob.
    Potentiometer,
    /// A bare chip.
    Chip,
}

/// What a step adds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// A part, with the label and hole of each leg.
    Legs(Body, Vec<(String, Hole)>),
    /// A wire, with the supply or signal that it carries.
    Wire([Spot; 2], End),
    /// A resistor or a capacitor.
    Passive([Spot; 2], Passive),
    /// A keypad shield, on top of the board.
    Shield,
}

/// One thing to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// In whole sentences.
    pub words: String,
    /// What to beware of here.
    pub warning: Option<&'static str>,
    /// What it adds, if anything.
    pub piece: Option<Piece>,
}

/// How to build a valid rig, unless it has more parts than a breadboard has room for, or needs two
/// wires on one pin.
pub fn steps(rig: &Rig) -> Option<Vec<Step>> {
    let say = |words: String| Step { words, warning: None, piece: None };
    let (start, middle) = if advice::is_plugged_on(rig) {
        let shield = Step { piece: Some(Piece::Shield), ..say(words::PLUG_ON.into()) };
        (words::START_WITHOUT_BREADBOARD.into(), vec![shield])
    } else {
        let middle = parts::lay_out(rig)?;
        (words::start(length(&middle) > holes::HALF_SIZE), middle)
    };
    let hindrances = [(rig.bluetooth, advice::UNPLUG), (rig.board.is_small(), advice::NEW_CHIP)];
    let warning = hindrances.into_iter().find_map(|(applies, words)| applies.then_some(words));
    Some([vec![say(start)], middle, vec![Step { warning, ..say(words::finish(rig)) }]].concat())
}

impl Piece {
    /// Everywhere that it ends.
    pub fn spots(&self) -> Vec<Spot> {
        match self {
            Self::Legs(_, legs) => legs.iter().map(|&(_, hole)| Spot::Hole(hole)).collect(),
            Self::Wire(ends, _) | Self::Passive(ends, _) => ends.to_vec(),
            Self::Shield => Vec::new(),
        }
    }
}

fn spots(steps: &[Step]) -> impl Iterator<Item = Spot> {
    steps.iter().flat_map(|step| &step.piece).flat_map(Piece::spots)
}

/// The highest number of any hole in use.
fn length(steps: &[Step]) -> u8 {
    let number = |spot| match spot {
        Spot::Hole(Hole { number, .. }) | Spot::Rail(_, number) => number,
        Spot::Board(_) | Spot::Beside(..) => 0,
    };
    spots(steps).map(number).max().unwrap_or(0)
}

//! One lead of a part: where it ends, and what lies on the way.

use std::fmt;

use super::supply;
use crate::{Board, rig::Pin};

/// Where D0 to A5 are on a 28-leg chip.
const LEGS: [u8; 20] = [2, 3, 4, 5, 6, 11, 12, 13, 14, 15, 16, 17, 18, 19, 23, 24, 25, 26, 27, 28];

/// Where a lead ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// A signal pin of the board.
    Pin(Pin),
    /// Ground.
    Ground,
    /// The 5 V supply.
    FiveVolts,
    /// The 3.3 V supply.
    ThreeVolts,
    /// The middle leg of a potentiometer that lies across the supply.
    Wiper,
    /// Another pin of the board, or leg of the chip, by its label.
    Named(&'static str),
}

impl End {
    /// Whether it is a strip of the breadboard, since `board` has no such pin.
    pub fn is_rail(self, board: &Board) -> bool {
        match self {
            Self::Ground | Self::FiveVolts => board.is_small(),
            Self::ThreeVolts => !board.has_usb && self != supply(board),
            Self::Pin(_) | Self::Wiper | Self::Named(_) => false,
        }
    }

    /// Which leg of a bare chip it is, from 1, if it is one.
    pub(super) fn leg(self) -> Option<usize> {
        match self {
            Self::Pin(pin) => LEGS.get(usize::from(pin.number())).map(|&leg| leg.into()),
            Self::Named(label) => label.split_once("leg ")?.1.parse().ok(),
            _ => None,
        }
    }

    /// What is printed beside it on `board`.
    pub fn label(self, board: &Board) -> String {
        match self {
            Self::Pin(pin) => match (usize::from(pin.number()), board.serial_labels) {
                (at @ ..2, Some(labels)) => format!("{} ({pin})", labels[at]),
                (at @ ..20, _) if board.is_small() => format!("{pin}, leg {}", LEGS[at]),
                _ => pin.to_string(),
            },
            Self::Ground if self.is_rail(board) => "GND rail".into(),
            Self::FiveVolts if self.is_rail(board) => "5V rail".into(),
            Self::ThreeVolts if self.is_rail(board) => "3.3V rail".into(),
            Self::Ground => "GND".into(),
            Self::Named(label) => label.into(),
            _ if self == supply(board) => board.supply_label.into(),
            Self::FiveVolts => "5V".into(),
            Self::ThreeVolts => "3.3V".into(),
            Self::Wiper => "the potentiometer's middle leg".into(),
        }
    }
}

/// A small part that goes in a lead, or from it to ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Passive {
    /// A resistor of so many ohms.
    Resistor(u32),
    /// A capacitor of so many picofarads.
    Capacitor(u32),
}

impl Passive {
    pub(crate) const R220: Self = Self::Resistor(220);
    pub(crate) const R1K: Self = Self::Resistor(1000);
    pub(crate) const R2K: Self = Self::Resistor(2000);
    pub(crate) const R10K: Self = Self::Resistor(10_000);

    /// A resistor's two figures and its number of zeros, as its stripes give them.
    pub(super) fn bands(self) -> Option<[usize; 3]> {
        let Self::Resistor(ohms) = self else { return None };
        let zeros = ohms.ilog10() - 1;
        let figures = ohms / 10u32.pow(zeros);
        Some([figures / 10, figures % 10, zeros].map(|digit| digit as usize))
    }

    /// What to buy for it.
    pub(super) fn sold_as(self) -> String {
        match self {
            Self::Resistor(_) => format!("{self} resistor"),
            Self::Capacitor(_) => format!("{self} ceramic capacitor"),
        }
    }
}

/// Its value.
impl fmt::Display for Passive {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Resistor(ohms @ ..1000) => write!(out, "{ohms} Ω"),
            Self::Resistor(ohms) => write!(out, "{} kΩ", ohms / 1000),
            Self::Capacitor(picofarads @ ..1000) => write!(out, "{picofarads} pF"),
            Self::Capacitor(picofarads) => write!(out, "{} nF", picofarads / 1000),
        }
    }
}

/// One lead of a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    /// What is usually printed beside it.
    pub label: &'static str,
    /// What other makers print there.
    pub also: &'static str,
    /// Where it goes.
    pub end: End,
    /// A part on the way.
    pub through: Option<Passive>,
    /// A part from the lead to ground.
    pub pull_down: Option<Passive>,
}

impl Lead {
    pub(crate) fn new(label: &'static str, end: End) -> Self {
        Self { label, also: "", end, through: None, pull_down: None }
    }

    pub(crate) fn also(self, also: &'static str) -> Self {
        Self { also, ..self }
    }

    pub(crate) fn through(self, part: Passive) -> Self {
        Self { through: Some(part), ..self }
    }

    pub(crate) fn pulled_down(self, part: Passive) -> Self {
        Self { pull_down: Some(part), ..self }
    }

    /// With a divider that brings a signal of 5 V down to 3.3 V, and is quick enough for any here.
    pub(crate) fn divided(self) -> Self {
        self.through(Passive::R1K).pulled_down(Passive::R2K)
    }

    /// Where it goes on `board`, in words.
    pub fn route(&self, board: &Board) -> String {
        let through = self.through.map(|part| format!(" through {part}"));
        let pull_down = self.pull_down.map(|part| format!(", and {part} to GND"));
        [Some(self.end.label(board)), through, pull_down].into_iter().flatten().collect()
    }
}

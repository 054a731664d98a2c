//! One lead of a part: where it ends, and what lies on the way.

use std::fmt;

use super::supply;
use crate::{Board, rig::Pin};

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
    /// What is printed beside it on `board`.
    pub fn label(self, board: &Board) -> String {
        // Where D0 to A5 are on a 28-leg chip.
        const LEGS: [u8; 20] =
            [2, 3, 4, 5, 6, 11, 12, 13, 14, 15, 16, 17, 18, 19, 23, 24, 25, 26, 27, 28];
        match self {
            Self::Pin(pin) => match LEGS.get(usize::from(pin.number())) {
                Some(leg) if board.is_small() => format!("{pin}, leg {leg}"),
                _ => pin.to_string(),
            },
            Self::Ground => "GND".into(),
            Self::Named(label) => label.into(),
            _ if self == supply(board) => board.supply_label.into(),
            Self::FiveVolts => "5V".into(),
            Self::ThreeVolts if !board.has_usb => "3.3V reg.".into(),
            Self::ThreeVolts => "3.3V".into(),
            Self::Wiper => "the potentiometer's middle leg".into(),
        }
    }
}

/// A small part that goes in a lead, or from it to ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Passive {
    /// So many resistors in a row, of so many ohms each. Only values that every starter kit has are used.
    Resistors(usize, u32),
    /// A capacitor of so many picofarads.
    Capacitor(u32),
}

impl Passive {
    pub(crate) const R220: Self = Self::Resistors(1, 220);
    pub(crate) const R1K: Self = Self::Resistors(1, 1000);
    pub(crate) const R10K: Self = Self::Resistors(1, 10_000);

    /// Its value, or that of each of its resistors.
    pub(super) fn value(self) -> String {
        match self {
            Self::Resistors(_, ohms @ ..1000) => format!("{ohms} Ω"),
            Self::Resistors(_, ohms) => format!("{} kΩ", ohms / 1000),
            Self::Capacitor(picofarads @ ..1000) => format!("{picofarads} pF"),
            Self::Capacitor(picofarads) => format!("{} nF", picofarads / 1000),
        }
    }

    /// What to buy for it.
    pub(super) fn pieces(self) -> Vec<String> {
        match self {
            Self::Resistors(count, _) => vec![format!("{} resistor", self.value()); count],
            Self::Capacitor(_) => vec![format!("{} ceramic capacitor", self.value())],
        }
    }
}

impl fmt::Display for Passive {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Resistors(count @ 2.., _) => write!(out, "{count} × {} in a row", self.value()),
            _ => out.write_str(&self.value()),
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
        self.through(Passive::R1K).pulled_down(Passive::Resistors(2, 1000))
    }

    /// Where it goes on `board`, in words.
    pub fn route(&self, board: &Board) -> String {
        let through = self.through.map(|part| format!(" through {part}"));
        let pull_down = self.pull_down.map(|part| format!(", and {part} to GND"));
        [Some(self.end.label(board)), through, pull_down].into_iter().flatten().collect()
    }
}

//! What an upload tells the person who is waiting for it.

use std::fmt;

use crate::{Board, Chip, port::PortError, rig::Screen};

/// What an upload is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Resetting the board, and trying each speed.
    Connecting,
    /// The board did not answer to a reset through the port.
    AwaitingReset,
    /// Reading what the board holds already.
    Comparing,
    /// Writing pages.
    Writing,
    /// Reading them back.
    Verifying,
    /// Waiting for the firmware to start and check itself.
    Confirming,
}

impl fmt::Display for Stage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Connecting => "Calling the board",
            Self::AwaitingReset => "No answer yet: press the board's reset button",
            Self::Comparing => "Looking at what it holds",
            Self::Writing => "Writing",
            Self::Verifying => "Reading it back",
            Self::Confirming => "The board is checking itself",
        })
    }
}

/// How far an upload has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// What it is doing.
    pub stage: Stage,
    /// The share of the writing and reading back that is done, from 0 to 100.
    pub percent: u8,
}

/// How we know that the board holds all of the firmware.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The firmware started, and gave the right sum of its flash, at the speed that the rig's clock gives.
    BoardConfirmed,
    /// It gave the right sum, over a line whose speed is not known.
    SumAlone,
    /// It cannot be asked, so every page was read through the bootloader.
    EveryPageRead,
}

/// A verified upload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// The board that the firmware is for.
    pub board: &'static Board,
    /// Its display.
    pub screen: Screen,
    /// The speed that the bootloader answered at.
    pub baud: u32,
    /// The pages that were written and read back.
    pub written: usize,
    /// The pages that the firmware takes.
    pub pages: usize,
    /// How we know.
    pub proof: Proof,
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { board, screen, baud, written, pages, proof } = *self;
        match written {
            0 => write!(out, "The board holds this already")?,
            _ if written < pages => write!(out, "Done: wrote {written} of {pages} pages")?,
            _ => write!(out, "Done: wrote all {pages} pages")?,
        }
        out.write_str(match proof {
            Proof::BoardConfirmed | Proof::SumAlone => ", and the board has checked all of it.",
            Proof::EveryPageRead => ", and every page reads back right.",
        })?;
        if board.is_small() {
            write!(
                out,
                " An ATmega8 waits about {} seconds before it starts.",
                9 * 16 / board.mhz
            )?;
        }
        if baud != board.baud {
            write!(out, " It answered at {baud} baud, not {}.", board.baud)?;
        }
        if proof != Proof::BoardConfirmed {
            out.write_str(
                " Its clock was not checked: if games run at half or double speed, choose another board.",
            )?;
        } else if baud != board.baud {
            out.write_str(" Choosing its own board makes uploads quicker.")?;
        }
        write!(out, " {}", screen.facts().if_blank)
    }
}

/// Why an upload failed, and what to do next.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UploadError {
    /// The port failed.
    #[error(transparent)]
    Port(#[from] PortError),
    /// No bootloader answered at any speed.
    #[error(
        "the board does not answer. Check that this is its port, and unplug whatever is on D0 and D1, \
         such as a Bluetooth module. If it has another kind of bootloader, upload the HEX file \
         with avrdude"
    )]
    NoAnswer,
    /// Dotcade has no firmware for it.
    #[error(
        "this is {0}. Dotcade cannot run on it, so nothing was written. Use an Uno, Nano or Pro Mini \
         with an ATmega328P, or a Mega 2560"
    )]
    Unsupported(String),
    /// The firmware is for another chip.
    #[error(
        "the board's chip is an {}, but this firmware is for the {}. Choose the board that you have{}; \
         nothing was written",
        found.name,
        wanted.name,
        only_board_with(found)
    )]
    WrongChip {
        /// What the bootloader said.
        found: &'static Chip,
        /// The rig's chip.
        wanted: &'static Chip,
    },
    /// The firmware runs, but at half or double speed.
    #[error(
        "the board runs at {found_mhz} MHz, and the rig's {} at {}, so games would play at the wrong \
         speed. Choose the board that you have, and upload again",
        board.name,
        board.mhz
    )]
    WrongClock {
        /// The board's real clock.
        found_mhz: u8,
        /// The rig's board.
        board: &'static Board,
    },
    /// Every page is right, and still the firmware does not say so.
    #[error(
        "every page reads back right, but the game did not start and confirm it. Press the board's \
         reset button; if the screen stays empty, take off all but the display and upload again"
    )]
    Unconfirmed,
    /// The bootloader fell silent or talked nonsense.
    #[error(
        "the board stopped answering. Check the cable, unplug whatever is on D0 and D1, and upload \
         again; no harm is done"
    )]
    LostContact,
    /// It fell silent at a page with `!!!` in it.
    #[error(
        "the board stopped answering at three exclamation marks in a row, as Megas from 2010 do. Take \
         them out of your games' words and upload again; no harm is done"
    )]
    StuckOnMarks,
    /// The page at this address read back wrong.
    #[error(
        "verify failed: the page at {0:#06x} did not keep what was written. Upload again with \
         another cable or USB socket; if it fails at the same place, try another board"
    )]
    VerifyFailed(usize),
    /// The host asked to stop.
    #[error("the upload was cancelled. The board may stay blank until you upload again")]
    Cancelled,
}

/// The words that name it, if only one board has that chip.
fn only_board_with(chip: &Chip) -> String {
    match Board::ALL.iter().filter(|board| board.chip == chip).collect::<Vec<_>>()[..] {
        [Board { name, key, .. }] => format!(", the {name} (board = \"{key}\" in a rig file)"),
        _ => String::new(),
    }
}

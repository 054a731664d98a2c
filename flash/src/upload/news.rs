//! What an upload tells the person who is waiting for it.

use std::fmt;

use crate::{Board, Chip, port::PortError};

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
}

impl fmt::Display for Stage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Connecting => "Calling the board",
            Self::AwaitingReset => "No answer yet: press the board's reset button",
            Self::Comparing => "Looking at what it holds",
            Self::Writing => "Writing",
            Self::Verifying => "Reading it back",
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

/// A verified upload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// The board that the firmware is for.
    pub board: &'static Board,
    /// The speed that the bootloader answered at.
    pub baud: u32,
    /// The pages that were written and read back.
    pub written: usize,
    /// The pages that the firmware takes.
    pub pages: usize,
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { board, baud, written, pages } = *self;
        if written == 0 {
            write!(out, "The board holds this already: verified all {pages} pages.")?;
        } else if written < pages {
            write!(
                out,
                "Done: wrote and verified {written} of {pages} pages; the rest were there."
            )?;
        } else {
            write!(out, "Done: wrote and verified all {pages} pages.")?;
        }
        if board.is_small() {
            write!(
                out,
                " An ATmega8 waits about {} seconds before it starts.",
                9 * 16 / board.mhz
            )?;
        }
        if baud != board.baud {
            write!(
                out,
                " It answered at {baud} baud, not {}. If games run at half or double speed, choose \
                 another board.",
                board.baud
            )?;
        }
        Ok(())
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
    /// The firmware would not run on it.
    #[error(
        "the board's chip is {}, but this firmware is for the {}. Choose the board that you have; \
         nothing was written",
        chip_name(found),
        wanted.name
    )]
    WrongChip {
        /// The signature that the bootloader gave.
        found: Vec<u8>,
        /// The rig's chip.
        wanted: &'static Chip,
    },
    /// The bootloader fell silent or talked nonsense.
    #[error(
        "the board stopped answering. Check the cable, unplug whatever is on D0 and D1, and upload \
         again; no harm is done"
    )]
    LostContact,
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

fn chip_name(signature: &[u8]) -> String {
    let is_it = |chip: &&Chip| chip.signatures.iter().any(|known| known == signature);
    match [&Chip::ATMEGA328P, &Chip::ATMEGA8].into_iter().find(is_it) {
        Some(chip) => format!("an {}", chip.name),
        None => format!("one that Dotcade does not run on, with the signature {signature:02X?}"),
    }
}

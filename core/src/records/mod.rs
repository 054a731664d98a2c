//! Best scores, each kept under the rules that it was set by.

mod board;
mod ledger;

pub use board::BoardRecords;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
pub use ledger::{Eeprom, Ledger};

use crate::run::Setup;

/// A best score and who set it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Record {
    /// Zero when there is no record.
    pub score: u32,
    /// Three capitals, or `---` until a name is entered.
    pub name: [u8; 3],
}

impl Record {
    /// What a game that nobody has scored in has.
    pub const NONE: Self = Self { score: 0, name: [0; 3] };
    pub(crate) const NAMELESS: [u8; 3] = *b"---";
}

/// Wherever the host keeps records.
pub trait Records {
    /// The record of the game in `slot` when it is played as in `setup`, or [`Record::NONE`].
    fn load(&mut self, slot: u8, setup: &Setup) -> Record;

    /// Keeps `record`, which is greater than the one that [`Self::load`] last gave for that game.
    fn save(&mut self, slot: u8, setup: &Setup, record: Record);

    /// Forgets every record. Only the settings ask for it, which only a board opens.
    fn clear(&mut self) {}

    /// Whether there are any to speak of. A console that is only watched mentions none.
    fn are_kept(&self) -> bool {
        true
    }
}

/// Keeps nothing, for a console that is only watched.
impl Records for () {
    fn load(&mut self, _slot: u8, _setup: &Setup) -> Record {
        Record::NONE
    }

    fn save(&mut self, _slot: u8, _setup: &Setup, _record: Record) {}

    fn are_kept(&self) -> bool {
        false
    }
}

/// The CRC-32 of zip and PNG.
#[inline(never)]
pub fn checksum(bytes: &[u8]) -> u32 {
    const { Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC) }.checksum(bytes)
}

//! Best scores, each kept under the rules that it was set by.

mod ledger;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
pub use ledger::{Eeprom, Ledger};

use crate::{
    Cartridge, Game,
    run::{Moment, Setup},
    variant::{FIRST_RULE_OF_PLAY, RULES_SIZE, VARIANT_SIZE, layout::COURSE_AT},
};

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
    /// The record under `key`, or [`Record::NONE`].
    fn load(&mut self, key: u32) -> Record;

    /// Keeps `record`, which is greater than the one that [`Self::load`] last gave for `key`.
    fn save(&mut self, key: u32, record: Record);

    /// Forgets every record. Only the settings ask for it, which only a board opens.
    fn clear(&mut self) {}

    /// Hears of all that decides a run, in order, for a host that keeps replays.
    fn note(&mut self, _moment: Moment) {}
}

/// Keeps nothing, for a console that is only watched.
impl Records for () {
    fn load(&mut self, _key: u32) -> Record {
        Record::NONE
    }

    fn save(&mut self, _key: u32, _record: Record) {}
}

/// Names everything that makes a score easier or harder to get. Words, art and tunes are left out.
#[inline(never)]
pub fn key(game: &Game<impl Cartridge>, setup: &Setup) -> u32 {
    let mut bytes = [0; 3 + RULES + LEVELS];
    bytes[0] = setup.display as u8;
    bytes[1] = setup.difficulty as u8;
    bytes[2] = setup.fires_by_itself(game.rules()).into();
    game.read(FIRST_RULE_OF_PLAY.into(), &mut bytes[3..][..RULES]);
    game.read(COURSE_AT, &mut bytes[3 + RULES..]);
    checksum(&bytes)
}

const RULES: usize = RULES_SIZE - FIRST_RULE_OF_PLAY as usize;
const LEVELS: usize = VARIANT_SIZE - COURSE_AT as usize;

/// The CRC-32 of zip and PNG.
#[inline(never)]
pub fn checksum(bytes: &[u8]) -> u32 {
    const { Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC) }.checksum(bytes)
}

//! Reads the games, rig and records back off a board.

use dotcade_core::{
    cartridge::Cartridge,
    engines::script::shown_score,
    records::{Eeprom, Ledger, Record},
    serial::packet::Topic,
    variant::{Difficulty, Variant},
};
use dotcade_share::{is_script, records};

use super::{Talk, TalkError};
use crate::{
    Chip, cartridge,
    port::Port,
    rig::{MOST_CONTRAST, Rig},
};

/// All that a board holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    /// Its wiring, with the contrast that was set on the board if one was.
    pub rig: Rig,
    /// Its games, in the order of its menu.
    pub games: Vec<Game>,
}

/// A game on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The game.
    pub variant: Variant,
    /// The records set in it on this rig.
    pub records: Vec<(Difficulty, Record)>,
}

impl Game {
    /// Each record in words, such as `Record on hard: 120 by ADA`.
    pub fn record_lines(&self) -> impl Iterator<Item = String> {
        self.records.iter().map(|(difficulty, Record { score, name })| {
            let is_named = name.iter().all(u8::is_ascii_uppercase);
            let by = if is_named { format!(" by {}", name.escape_ascii()) } else { String::new() };
            if is_script(&self.variant) {
                format!("Record: {}{by}", shown_score(&self.variant.game(), *score))
            } else {
                format!("Record on {}: {score}{by}", difficulty.name())
            }
        })
    }
}

/// A copy of an EEPROM of so many bytes.
#[derive(Clone)]
pub struct Snapshot<const SIZE: u16 = 1024>(pub Vec<u8>);

impl<const SIZE: u16> Eeprom for Snapshot<SIZE> {
    const SIZE: u16 = SIZE;

    fn read(&mut self, address: u16) -> u8 {
        self.0[usize::from(address)]
    }

    fn is_busy(&mut self) -> bool {
        false
    }

    fn write(&mut self, address: u16, byte: u8) {
        self.0[usize::from(address)] = byte;
    }
}

/// As large as any board's. Entries past the end of a smaller one are free.
type AnySnapshot = Snapshot<{ Chip::ATMEGA2560.eeprom }>;

impl<P: Port> Talk<'_, P> {
    /// The rig and the games. It takes about two seconds a game, and the board plays on.
    pub async fn cartridge(&mut self) -> Result<(Rig, Vec<Variant>), TalkError> {
        read(&self.report(Topic::Cartridge, cartridge::length).await?)
    }

    /// As [`Self::cartridge`], with the records, which take three seconds more.
    pub async fn contents(&mut self) -> Result<Contents, TalkError> {
        let bytes = self.report(Topic::Cartridge, cartridge::length).await?;
        let (mut rig, variants) = read(&bytes)?;
        let mut ledger = self.ledger(rig.board.chip).await?;
        rig.contrast = ledger.contrast(rig.contrast).min(MOST_CONTRAST);
        let games = (0..).zip(variants).map(|(slot, variant)| {
            let records = Difficulty::ALL.iter().map(|&difficulty| {
                // A script's key comes of its text, which the board may lack.
                let record = if is_script(&variant) {
                    let key = Cartridge(&bytes[..]).record_key(slot, difficulty, 0);
                    key.map_or(Record::NONE, |key| ledger.record(key))
                } else {
                    records::best(&variant, &rig.setup(difficulty), |key| ledger.record(key))
                };
                (difficulty, record)
            });
            Game { records: records.filter(|(_, record)| record.score > 0).collect(), variant }
        });
        Ok(Contents { games: games.collect(), rig })
    }

    pub(super) async fn ledger(&mut self, chip: &Chip) -> Result<Ledger<AnySnapshot>, TalkError> {
        let mut bytes = self.report(Topic::Eeprom, |_| chip.eeprom.into()).await?;
        bytes.resize(AnySnapshot::SIZE.into(), 0xff);
        Ok(Ledger::new(Snapshot(bytes)))
    }
}

fn read(bytes: &[u8]) -> Result<(Rig, Vec<Variant>), TalkError> {
    cartridge::read(bytes).map_err(|error| match error {
        cartridge::Unreadable::Newer => TalkError::Newer,
        cartridge::Unreadable::Damaged(reason) => TalkError::Damaged(reason),
    })
}

//! A board's records: in its EEPROM, under the keys that its cartridge lists.

use super::{Eeprom, Ledger, Record, Records};
use crate::{
    cartridge::{Cartridge, Flash},
    features::CLASSICS,
    run::Setup,
};

/// [`Records`] that outlive the power. Call [`Ledger::work`] often.
#[derive(Clone, Debug)]
pub struct BoardRecords<F, E> {
    /// Tells each game's keys, and so which entries are still needed.
    pub cartridge: Cartridge<F>,
    /// The entries.
    pub ledger: Ledger<E>,
}

impl<F: Flash, E: Eeprom> BoardRecords<F, E> {
    /// Keeps a contrast that was chosen on the board, in place of the rig's.
    pub fn save_contrast(&mut self, rig_contrast: u8, contrast: u8) {
        self.ledger.save_contrast(rig_contrast, contrast, &self.cartridge);
    }
}

impl<F: Flash, E: Eeprom> Records for BoardRecords<F, E> {
    /// One that is under an older key is saved under today's too, which more remixes share.
    fn load(&mut self, slot: u8, setup: &Setup) -> Record {
        if !CLASSICS {
            // A script has only the one key.
            let key = self.cartridge.record_key(slot, setup.difficulty, 0);
            return key.map_or(Record::NONE, |key| self.ledger.record(key));
        }
        let mut best = Record::NONE;
        for nth in 0..u8::MAX {
            let Some(key) = self.cartridge.record_key(slot, setup.difficulty, nth) else { break };
            let record = self.ledger.record(key);
            if record.score > best.score {
                best = record;
                if nth > 0 {
                    self.save(slot, setup, best);
                }
            }
        }
        best
    }

    #[inline(never)]
    fn save(&mut self, slot: u8, setup: &Setup, record: Record) {
        if let Some(key) = self.cartridge.record_key(slot, setup.difficulty, 0) {
            self.ledger.save_record(key, record, &self.cartridge);
        }
    }

    fn clear(&mut self) {
        self.ledger.clear_records();
    }
}

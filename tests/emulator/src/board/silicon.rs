//! What a chip does by its datasheet, and simavr does not.

use super::Board;
use crate::US;

const EEPROM_WRITE: u64 = 3400 * US;
const EEPE: u8 = 1 << 1;
const EEMPE: u8 = 1 << 2;

const SLEEP: [u8; 2] = [0x88, 0x95];
const ADEN: u8 = 1 << 7;
const ADSC: u8 = 1 << 6;
const ADIF: u8 = 1 << 4;

impl Board {
    /// Going to sleep with the converter on starts a conversion.
    pub(super) fn convert_on_sleep(&mut self) {
        let (pc, adcsra) = (self.chip.pc() as usize, self.chip.data()[self.model.adcsra]);
        if adcsra & ADEN != 0 && self.chip.flash()[pc..].starts_with(&SLEEP) {
            self.chip.write_register(self.model.adcsra, adcsra & !ADIF | ADSC);
        }
    }

    /// A write takes time, for which EEPE stays set. EEMPE falls as it starts.
    pub(super) fn time_eeprom(&mut self) {
        let now = self.now();
        let eecr = &mut self.chip.data()[self.model.eecr];
        if std::mem::replace(&mut self.eeprom_armed, *eecr & EEMPE != 0) && !self.eeprom_armed {
            assert!(now >= self.eeprom_busy_until, "the EEPROM was written while it was busy");
            self.eeprom_busy_until = now + EEPROM_WRITE;
            self.eeprom_writes += 1;
        }
        *eecr = *eecr & !EEPE | if now < self.eeprom_busy_until { EEPE } else { 0 };
    }
}

//! Carries what the chip puts on its pins to the display and the buzzer.

use std::ops::Range;

use dotcade_flash::rig::Wire;

use super::Board;
use crate::{MS, US};

const TWINT: u8 = 1 << 7;
/// simavr hands a byte over as it starts, and takes no time over a start or an address.
const I2C_BYTE: u64 = 100 * US;

impl Board {
    pub(super) fn follow_i2c(&mut self) {
        if self.is_i2c_held {
            // No transfer ever ends.
            self.chip.data()[self.model.twcr] &= !TWINT;
        }
        if std::mem::take(&mut self.chip.peripherals.get_mut().i2c_was_read) {
            self.i2c_read_at = self.now();
        }
        let Some(byte) = self.chip.peripherals.get_mut().i2c_written.pop() else { return };
        let now = self.now();
        let outcome = self.glass.write_i2c(byte, now);
        assert!(self.forgives || outcome.is_ok(), "{outcome:?}");
        self.chip.peripherals.get_mut().i2c_reply = self.glass.read_i2c();
        // A read counts as traffic only if it leads up to a write.
        let start = if now < self.i2c_read_at + MS { self.i2c_read_at } else { now };
        self.note_traffic(start.saturating_sub(I2C_BYTE)..now + I2C_BYTE);
    }

    pub(super) fn follow_pins(&mut self) {
        let (data, [b, c, d]) = (self.chip.data(), self.model.ddr);
        let ports = [data[b], data[b + 1], data[c], data[c + 1], data[d], data[d + 1]];
        if ports == self.ports {
            return;
        }
        let buzzer = |board: &Self| {
            board.rig.pin(Wire::Buzzer).and_then(|pin| board.output(pin)) == Some(true)
        };
        let was_high = buzzer(self);
        let before = self.display_pins();
        self.ports = ports;
        if buzzer(self) != was_high {
            self.buzzer_edges.push(self.now());
        }
        let levels = self.display_pins();
        if levels != before {
            self.note_traffic(self.now()..self.now());
        }
        let outcome = self.glass.set_pins(&levels, self.now());
        assert!(self.forgives || outcome.is_ok(), "{outcome:?}");
    }

    fn display_pins(&self) -> Vec<Option<bool>> {
        self.rig.screen.wires().iter().map(|wire| self.output(self.rig.pins[wire])).collect()
    }

    fn note_traffic(&mut self, time: Range<u64>) {
        match self.bursts.last_mut() {
            Some(burst) if time.start < burst.end + 3 * MS => burst.end = time.end,
            _ => self.bursts.push(time),
        }
    }
}

//! Carries what the chip puts on its pins to the display and the buzzer.

use std::ops::Range;

use dotcade_flash::rig::{Pin, Wire};

use super::Board;
use crate::{MS, chip::I2c};

const TWINT: u8 = 1 << 7;
/// TWBR lies this far below TWCR.
const TWBR_BELOW: usize = 4;

impl Board {
    pub(super) fn follow_i2c(&mut self) {
        if self.is_i2c_held {
            // No transfer ever ends.
            self.chip.data()[self.model.twcr] &= !TWINT;
        }
        let Some(event) = self.chip.peripherals.get_mut().i2c_event.take() else { return };
        let twbr = u64::from(self.chip.data()[self.model.twcr - TWBR_BELOW]);
        let (khz, now) = (1000 * u64::from(self.rig.board.mhz) / (16 + 2 * twbr), self.now());
        let outcome = self.glass.follow_i2c(&event, khz, now);
        assert!(self.forgives || outcome.is_ok(), "{outcome:?}");
        self.chip.peripherals.get_mut().i2c_reply = self.glass.read_i2c();
        match event {
            // One picture may follow another with no sleep in between.
            I2c::Addressed => self.keep_frame(),
            I2c::Read => self.i2c_read_at = now,
            I2c::Wrote(_) => {
                // A read counts as traffic only if it leads up to a write.
                let start = if now < self.i2c_read_at + MS { self.i2c_read_at } else { now };
                // simavr hands a byte over as it starts, and takes no time over a start or an address.
                let byte_time = 10 * MS / khz;
                self.note_traffic(start.saturating_sub(byte_time)..now + byte_time);
            }
        }
    }

    pub(super) fn follow_pins(&mut self) {
        let data = self.chip.data();
        let ports = self.model.ports.iter().map(|&(_, ddr)| [data[ddr], data[ddr + 1]]);
        if ports.clone().zip(&self.ports).all(|(now, &before)| now == before) {
            return;
        }
        let ports = ports.collect();
        let buzzer = |board: &Self| {
            board.rig.pin(Wire::Buzzer).and_then(|pin| board.output(pin)) == Some(true)
        };
        let was_high = buzzer(self);
        let before = self.display_pins();
        self.ports = ports;
        let is_shorted = self.rig.has_shield() && self.output(Pin::d(10)) == Some(true);
        assert!(self.forgives || !is_shorted, "a keypad shield's D10 was driven high");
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

    /// One that has no pin is on ground.
    fn display_pins(&self) -> Vec<Option<bool>> {
        let wires = self.rig.screen.all_wires().filter(|&wire| wire != Wire::Backlight);
        wires.map(|wire| self.rig.pin(wire).map_or(Some(false), |pin| self.output(pin))).collect()
    }

    fn note_traffic(&mut self, time: Range<u64>) {
        match self.bursts.last_mut() {
            Some(burst) if time.start < burst.end + 3 * MS => burst.end = time.end,
            _ => self.bursts.push(time),
        }
    }
}

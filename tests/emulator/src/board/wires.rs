//! Carries what the chip puts on its pins to the display and the buzzer.

use std::ops::Range;

use dotcade_flash::rig::{Pin, Rig, Wire};

use super::Board;
use crate::{MS, chip::I2c, model::Model};

const TWINT: u8 = 1 << 7;
/// TWBR lies this far below TWCR.
const TWBR_BELOW: usize = 4;
/// A parallel 16x2 has as many, without its backlight.
const MOST_DISPLAY_WIRES: usize = 7;

/// One of the model's ports, and a bit of it.
type Place = (usize, u8);

/// Where the parts are wired to, which takes too long to look up at every edge.
pub struct Watched {
    display: Vec<Option<Place>>,
    buzzer: Option<Place>,
    shields_light: Option<Place>,
}

impl Watched {
    pub fn on(rig: &Rig, model: &Model) -> Self {
        let place = |wire| rig.pin(wire).map(|pin| model.place(pin));
        let wires = rig.screen.all_wires().filter(|&wire| wire != Wire::Backlight);
        Self {
            display: wires.map(place).collect(),
            buzzer: place(Wire::Buzzer),
            shields_light: rig.has_shield().then(|| model.place(Pin::d(10))),
        }
    }
}

impl Board {
    #[inline(always)]
    pub(super) fn follow_i2c(&mut self) {
        if self.is_i2c_held {
            // No transfer ever ends.
            self.chip.data()[self.model.twcr] &= !TWINT;
        }
        if let Some(event) = self.chip.peripherals.get_mut().i2c_event.take() {
            self.pass_i2c_on(event);
        }
    }

    #[cold]
    fn pass_i2c_on(&mut self, event: I2c) {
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

    /// After every instruction, of which few change a pin.
    #[inline(always)]
    pub(super) fn follow_pins(&mut self) {
        let data = self.chip.data();
        let mut ports = self.model.ports.iter().zip(&self.ports);
        if ports.any(|(&(_, ddr), before)| data[ddr..].first_chunk() != Some(before)) {
            self.pass_pins_on();
        }
    }

    #[cold]
    fn pass_pins_on(&mut self) {
        let buzzer =
            |board: &Self| board.watched.buzzer.and_then(|it| board.level(it)) == Some(true);
        let (was_high, before) = (buzzer(self), self.display_pins());
        for (&(_, ddr), port) in self.model.ports.iter().zip(&mut self.ports) {
            port.copy_from_slice(&self.chip.data()[ddr..ddr + 2]);
        }
        let is_shorted = self.watched.shields_light.and_then(|it| self.level(it)) == Some(true);
        assert!(self.forgives || !is_shorted, "a keypad shield's D10 was driven high");
        if buzzer(self) != was_high {
            self.buzzer_edges.push(self.now());
        }
        let levels = self.display_pins();
        if levels != before {
            self.note_traffic(self.now()..self.now());
        }
        let outcome = self.glass.set_pins(&levels[..self.watched.display.len()], self.now());
        assert!(self.forgives || outcome.is_ok(), "{outcome:?}");
    }

    /// One that has no pin is on ground.
    fn display_pins(&self) -> [Option<bool>; MOST_DISPLAY_WIRES] {
        let mut levels = [None; _];
        for (level, place) in levels.iter_mut().zip(&self.watched.display) {
            *level = place.map_or(Some(false), |it| self.level(it));
        }
        levels
    }

    pub(super) fn level(&self, (port, bit): Place) -> Option<bool> {
        let [direction, level] = self.ports[port];
        (direction >> bit & 1 != 0).then_some(level >> bit & 1 != 0)
    }

    fn note_traffic(&mut self, time: Range<u64>) {
        match self.bursts.last_mut() {
            Some(burst) if time.start < burst.end + 3 * MS => burst.end = time.end,
            _ => self.bursts.push(time),
        }
    }
}

//! A 128x64 OLED on I2C, behind an SSD1306 or an SH1106. It may be missing, or plugged in late.

use dotcade_core::{
    cartridge::{OLED, Wiring},
    screen::{Display, Stage},
};

use super::{Needs, News};
use crate::chip::twi::{self, Fault};

pub const SCREEN: u8 = OLED;
pub const KIND: Display = Display::Oled;

/// A resistor on the module makes it one more.
const ADDRESS: u8 = 0x3c;
// What the bytes of a transfer are.
const COMMANDS: u8 = 0x00;
const DATA: u8 = 0x40;

const SET_LOW_COLUMN: u8 = 0x00;
const SET_HIGH_COLUMN: u8 = 0x10;
const SET_BRIGHTNESS: u8 = 0x81;
const DISPLAY_ON: u8 = 0xaf;
const SET_PAGE: u8 = 0xb0;
/// The SH1106 ignores `8d`, `20` and `2e`, and takes the arguments of the first two for a column.
#[rustfmt::skip]
const SET_UP: [u8; 25] = [
    0xae, 0xd5, 0x80, 0xa8, 0x3f, 0xd3, 0x00, 0x40, // Off, clock, 64 rows, no offset.
    0x8d, 0x14, 0x20, 0x02,                         // Charge pump on, page mode.
    0xa1, 0xc8, 0xda, 0x12,                         // Upright.
    SET_BRIGHTNESS, BRIGHT, 0xd9, 0xf1, 0xdb, 0x40, // Drive.
    0x2e, 0xa4, 0xa6,                               // No scrolling; show the memory, 1 for lit.
];
const BRIGHT: u8 = 0xcf;
const DIM: u8 = 0x08;
/// In the status byte.
const IS_OFF: u8 = 1 << 6;

/// The SH1106 has this many columns, and shows the middle 128.
const MOST_COLUMNS: u8 = 132;
/// An image for scripts draws from edge to edge, and the others only on the stage.
const FIRST_PICTURE_IS_WHOLE: bool = cfg!(feature = "script");
/// Like no status byte.
const MARK: u8 = 0xa5;

/// The pause between two tries, which keeps a held line from eating the CPU.
const SEARCH_MS: u8 = 4;
/// A module has no reset pin, but resets itself for a while after its supply has risen.
const POWER_UP_MS: u8 = 100;
/// How often it is asked whether it is still on.
const CHECK_MS: u8 = 250;
/// Pixels that stay lit fade for good, so a picture is dimmed after this many checks: half a minute.
const CHECKS_BEFORE_DIMMING: u8 = 120;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Missing,
    PoweringUp,
    On,
}

pub struct Panel {
    state: State,
    waited_ms: u8,
    has_other_address: bool,
    /// The controller's column that is the leftmost on the glass.
    first_column: u8,
    /// What it says when it is on. Some clones' status means nothing, so only a change counts.
    usual_status: u8,
    idle_checks: u8,
}

impl Panel {
    pub const OFF: Self = Self {
        state: State::Missing,
        waited_ms: 0,
        has_other_address: false,
        first_column: 0,
        usual_status: 0,
        idle_checks: 0,
    };

    pub fn start(&mut self, wiring: &Wiring, _blank: &[u8]) {
        twi::set_khz::<400>(wiring.is_8_mhz());
    }

    /// It never waits for a display that is missing.
    pub fn begin(&mut self, _contrast: u8, news: News) -> Needs {
        self.waited_ms += 1;
        match (self.state, self.waited_ms) {
            (State::Missing, SEARCH_MS..) => self.search(),
            (State::PoweringUp, POWER_UP_MS) => {
                self.set_up();
                return Needs::Everything;
            }
            (State::On, CHECK_MS) => self.check(),
            _ => {}
        }
        if self.state != State::On || news == News::None {
            return Needs::Nothing;
        }
        if core::mem::take(&mut self.idle_checks) >= CHECKS_BEFORE_DIMMING {
            self.command(&[SET_BRIGHTNESS, BRIGHT]);
        }
        Needs::Changes
    }

    fn search(&mut self) {
        twi::recover();
        (self.state, self.waited_ms) = (State::PoweringUp, 0);
        self.has_other_address ^= true;
        self.command(&[]);
    }

    fn set_up(&mut self) {
        (self.waited_ms, self.idle_checks) = (0, 0);
        self.command(&SET_UP);

        // Only the SH1106 gives back what it was sent.
        self.first_column = 0;
        self.send(0, 0, &[MARK]);
        self.go_to(0, 0);
        let margin = if self.read(DATA) == MARK { 2 } else { 0 };

        if !FIRST_PICTURE_IS_WHOLE {
            self.draw_border(margin);
            self.switch_on();
        }
        self.first_column = margin;
    }

    /// Its memory starts as noise. On the SSD1306 the last four columns are the first again.
    fn draw_border(&mut self, margin: u8) {
        for bank in 0..8 {
            self.go_to(bank, 0);
            let border = |x: u8| Stage::border(KIND.geometry(), bank, x.wrapping_sub(margin));
            self.transfer(DATA, (0..MOST_COLUMNS).map(border));
        }
    }

    fn switch_on(&mut self) {
        if self.state == State::PoweringUp {
            self.state = State::On;
        }
        self.command(&[DISPLAY_ON]);
        self.usual_status = self.read(COMMANDS);
    }

    /// One that lost its power in the meantime has come back switched off.
    fn check(&mut self) {
        self.waited_ms = 0;
        if self.idle_checks <= CHECKS_BEFORE_DIMMING {
            self.idle_checks += 1;
        }
        if self.idle_checks == CHECKS_BEFORE_DIMMING {
            self.command(&[SET_BRIGHTNESS, DIM]);
        }
        if (self.read(COMMANDS) ^ self.usual_status) & IS_OFF != 0 {
            self.state = State::Missing;
        }
    }

    #[inline(never)]
    pub fn send(&mut self, bank: u8, x: u8, columns: &[u8]) {
        self.go_to(bank, x);
        self.write(DATA, columns);
    }

    pub fn finish(&mut self) {
        if FIRST_PICTURE_IS_WHOLE && self.state == State::PoweringUp {
            self.switch_on();
        }
    }

    #[inline(never)]
    fn go_to(&mut self, bank: u8, x: u8) {
        let column = self.first_column + x;
        self.command(&[
            SET_PAGE | bank,
            SET_LOW_COLUMN | column & 15,
            SET_HIGH_COLUMN | column >> 4,
        ]);
    }

    fn command(&mut self, bytes: &[u8]) {
        self.write(COMMANDS, bytes);
    }

    #[inline(never)]
    fn write(&mut self, kind: u8, bytes: &[u8]) {
        self.transfer(kind, bytes.iter().copied());
    }

    /// Any fault starts the search again.
    fn transfer(&mut self, kind: u8, mut bytes: impl Iterator<Item = u8>) {
        if self.state == State::Missing {
            return;
        }
        let mut send = || -> Result<(), Fault> {
            twi::begin_writing(self.address())?;
            twi::write(kind)?;
            bytes.try_for_each(twi::write)?;
            twi::flush()
        };
        if send().is_err() {
            self.state = State::Missing;
        }
        twi::stop();
    }

    /// The status after `COMMANDS`, or a column after `DATA`. The first byte that it gives is stale.
    #[inline(never)]
    fn read(&mut self, kind: u8) -> u8 {
        self.write(kind, &[]);
        let byte = twi::read::<2>(self.address()).unwrap_or(0);
        twi::stop();
        byte
    }

    fn address(&self) -> u8 {
        ADDRESS + u8::from(self.has_other_address)
    }
}

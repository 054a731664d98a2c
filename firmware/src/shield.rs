//! The keypad shield's keys. Its backlight is left alone: driving D10 high is a short on many.

use dotcade_core::{
    Phase,
    cartridge::{UNWIRED, Wiring},
    input::{Key, Keys, Ladder},
    screen::CellFrame,
};

use crate::{
    Console,
    chip::{Shared, adc},
    flash,
};

/// Whether there is a shield that has given no key yet.
static IS_ASKING: Shared<bool> = Shared::new(false);

pub struct Shield {
    is_there: bool,
    channel: u8,
    ladder: Ladder,
}

impl Shield {
    pub const UNWIRED: Self = Self { is_there: false, channel: 0, ladder: Ladder::UNKNOWN };

    pub fn start(&mut self, wiring: &Wiring) {
        let pin = flash::extras().keypad;
        if pin != UNWIRED {
            (self.is_there, self.channel) = (true, pin - adc::FIRST_PIN);
            IS_ASKING.set(true);
            adc::start(wiring.is_8_mhz());
            // So that the first tick has a key that is held at power-on.
            (0..Ladder::STEADY_MS).for_each(|_| _ = self.sample());
        }
    }

    /// A rig with the shield has no stick, so the converter is free.
    #[inline(never)]
    pub fn sample(&mut self) -> Keys {
        if self.is_there { self.ladder.sample(adc::read(self.channel)) } else { Keys::NONE }
    }
}

/// Has the first screen ask for the key that tells the ladders apart.
pub fn ask(console: &Console, frame: &mut CellFrame) {
    if IS_ASKING.get() && matches!(console.phase(), Phase::Menu | Phase::Title) {
        Ladder::ask(frame);
    }
}

/// Gives the keys for the console. The answer starts a game, but does not choose one from a menu.
pub fn take_answer(console: &mut Console, keys: Keys) -> Keys {
    if !IS_ASKING.get() || keys == Keys::NONE {
        return keys;
    }
    IS_ASKING.set(false);
    console.redraw();
    if console.phase() == Phase::Menu { keys.without(Key::Button) } else { keys }
}

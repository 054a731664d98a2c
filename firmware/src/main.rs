//! Dotcade on an AVR: feeds the core with time and keys, and its output to the parts.
//!
//! It knows no game and no wiring. Both come from the cartridge, which lies in flash after the code.

#![no_std]
#![no_main]
#![feature(abi_avr_interrupt, asm_experimental_arch)]

mod buttons;
#[cfg(feature = "buzzer")]
mod buzzer;
mod chip;
mod display;
mod flash;
mod label;
#[cfg_attr(feature = "script", path = "pace/slipping.rs")]
#[cfg_attr(not(feature = "script"), path = "pace/exact.rs")]
mod pace;
mod records;
#[cfg(feature = "serial")]
mod serial;
#[cfg(all(feature = "parallel", feature = "stick"))]
mod shield;
#[cfg(feature = "stick")]
mod stick;
mod ticks;

use dotcade_core::{
    cartridge::{Cartridge, Wiring},
    input::{Controls, Keys},
};

use crate::{display::Display, flash::Flash, records::Records};

cfg_select! {
    feature = "serial" => {
        type Mirror = dotcade_core::serial::packet::Outbox;
        const MIRROR: Mirror = Mirror::CLOSED;
    }
    _ => {
        type Mirror = ();
        const MIRROR: Mirror = ();
    }
}

type Console = dotcade_core::Console<Cartridge<Flash>, Records, Mirror>;

/// All that the main loop keeps.
struct Board {
    wiring: Wiring,
    console: Console,
    display: Display,
    #[cfg(feature = "buzzer")]
    buzzer: buzzer::Buzzer,
    #[cfg(feature = "serial")]
    serial: serial::Serial,
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    // A zeroed static costs no flash, and is never moved.
    static mut BOARD: Board = Board {
        wiring: Wiring::ZEROED,
        console: Console::observed(Cartridge(Flash), records::NONE, MIRROR),
        display: Display::OFF,
        #[cfg(feature = "buzzer")]
        buzzer: buzzer::Buzzer::UNWIRED,
        #[cfg(feature = "serial")]
        serial: serial::Serial::QUIET,
    };
    let board = &raw mut BOARD;
    // SAFETY: nothing else can name the static, and `main` runs once.
    let board = unsafe { &mut *board };

    board.start();
    pace::run(board)
}

impl Board {
    #[inline(never)]
    fn start(&mut self) {
        let wiring = &mut self.wiring;
        flash::read_wiring(wiring);
        if wiring.screen != display::SCREEN {
            // With no cartridge, or one for another display, no pin is known to be safe to drive.
            chip::halt();
        }
        self.display.start(wiring);
        #[cfg(feature = "serial")]
        chip::uart::start(wiring.is_8_mhz());
        #[cfg(feature = "buzzer")]
        self.buzzer.start(wiring);
        #[cfg(feature = "eeprom")]
        records::load_contrast(&mut self.console, wiring);
        self.console.power_on(display::KIND, Controls::from_byte(wiring.controls), 0);
        ticks::start(wiring);
    }

    fn take_input(&mut self, input: ticks::Input, is_at_power_on: bool) {
        let keys = input.keys;
        #[cfg(all(feature = "parallel", feature = "stick"))]
        let keys = shield::take_answer(&mut self.console, keys);
        if cfg!(feature = "eeprom") && is_at_power_on && input.keys != Keys::NONE {
            self.console.open_settings(input.keys);
        } else {
            self.console.set_keys(keys);
        }
        #[cfg(feature = "serial")]
        self.serial.hear(&mut self.console, input.byte);
    }

    /// Passes the console's output on, without waiting for any part.
    fn serve(&mut self) {
        self.display.refresh(&mut self.console);
        #[cfg(feature = "buzzer")]
        self.buzzer.play(&self.console);
        #[cfg(feature = "eeprom")]
        records::work(&mut self.console, &self.wiring);
        self.speak();
    }

    #[cfg_attr(feature = "script", inline(never))]
    fn speak(&mut self) {
        #[cfg(feature = "serial")]
        {
            let picture = self.display.picture(&self.console);
            self.serial.speak(&mut self.console, picture);
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    chip::halt()
}

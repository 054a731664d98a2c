//! Dotcade on an AVR: feeds the core with time and keys, and its output to the parts.
//!
//! It knows no game and no wiring. Both come from the cartridge, which lies in flash after the code.

#![no_std]
#![no_main]
#![feature(abi_avr_interrupt, asm_experimental_arch)]

mod buzzer;
mod cartridge;
mod chip;
mod controls;
mod display;
#[expect(dead_code, reason = "an image has one display")]
#[path = "../../flash/src/header.rs"]
mod header;
mod ticks;

use dotcade_core::{input::Controls, records::Ledger};

use crate::{
    buzzer::Buzzer,
    cartridge::Flash,
    chip::{eeprom::Eeprom, uart},
    display::Display,
};

type Console = dotcade_core::Console<Flash, Ledger<Eeprom>>;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    // Zeroed statics cost no flash, and are never moved.
    static mut CONSOLE: Console = Console::new(Flash, Ledger::new(Eeprom));
    static mut DISPLAY: Display = Display::OFF;
    let (console, display) = (&raw mut CONSOLE, &raw mut DISPLAY);
    // SAFETY: nothing else can name these statics, and `main` runs once.
    let (console, display) = unsafe { (&mut *console, &mut *display) };

    let mut buzzer = start(console, display);
    loop {
        // Ticks that came during slow work are all still there, so game time never slips.
        while let Some(tick) = ticks::next() {
            console.advance(1);
            console.set_keys(tick.keys);
            if tick.byte != 0 {
                console.receive(tick.byte);
            }
        }
        buzzer.play(console.tone());
        display.refresh(console);
        if uart::can_send()
            && let Some(byte) = console.transmit(display.shown())
        {
            uart::send(byte);
        }
        console.records().work();
        ticks::wait();
    }
}

#[inline(never)]
fn start(console: &mut Console, display: &mut Display) -> Buzzer {
    let header = cartridge::header();
    if header.screen != Display::SCREEN {
        // With no cartridge, or one for another display, no pin is known to be safe to drive.
        chip::halt();
    }
    display.start(&header);
    uart::start(header.is_8_mhz());
    console.power_on(Display::KIND, Controls::from_byte(header.controls), 0);
    let buzzer = Buzzer::new(&header);
    ticks::start(&header);
    buzzer
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    chip::halt()
}

//! Dotcade on an AVR: feeds the core with time and keys, and its output to the parts.
//!
//! It knows no game and no wiring. Both come from the cartridge, which lies in flash after the code.

#![no_std]
#![no_main]
#![feature(abi_avr_interrupt, asm_experimental_arch)]

mod buttons;
mod cartridge;
mod chip;
mod display;
#[cfg_attr(feature = "atmega328p", path = "extras/mod.rs")]
#[cfg_attr(feature = "atmega8", path = "extras/none.rs")]
mod extras;
#[expect(dead_code, reason = "an image has one display")]
#[path = "../../flash/src/header.rs"]
mod header;
mod ticks;

use dotcade_core::{FULL, input::Controls};

use crate::{cartridge::Flash, display::Display, extras::Extras, header::Header};

type Console = dotcade_core::Console<Flash, extras::Records>;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    // Zeroed statics cost no flash, and are never moved.
    static mut CONSOLE: Console = Console::new(Flash, extras::NO_RECORDS);
    static mut DISPLAY: Display = Display::OFF;
    static mut EXTRAS: Extras = Extras::OFF;
    let (console, display, extras) = (&raw mut CONSOLE, &raw mut DISPLAY, &raw mut EXTRAS);
    // SAFETY: nothing else can name these statics, and `main` runs once.
    let (console, display, extras) = unsafe { (&mut *console, &mut *display, &mut *extras) };

    start(console, display, extras);
    // The console is left alone until it has work or input, which saves most of each millisecond.
    let (mut idle_ms, mut work_in_ms) = (0, 0);
    loop {
        // Ticks that came during slow work are all still counted, so game time never slips.
        while let Some(tick) = ticks::next() {
            if FULL && idle_ms == 0 {
                work_in_ms = console.next_work().unwrap_or(u16::MAX);
            }
            idle_ms += 1;
            if !FULL || tick.has_input || idle_ms == work_in_ms {
                console.advance(core::mem::take(&mut idle_ms));
                if tick.has_input {
                    extras.take_input(console, ticks::take_input());
                }
            }
            extras.note_tick();
        }
        display.refresh(console);
        extras.serve(console, display);
        ticks::wait();
    }
}

#[inline(never)]
fn start(console: &mut Console, display: &mut Display, extras: &mut Extras) {
    let header = &mut { Header::ZEROED };
    cartridge::read_header(header);
    if header.screen != Display::SCREEN {
        // With no cartridge, or one for another display, no pin is known to be safe to drive.
        chip::halt();
    }
    display.start(header);
    extras.start(header, console);
    console.power_on(Display::KIND, Controls::from_byte(header.controls), 0);
    ticks::start(header);
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    chip::halt()
}

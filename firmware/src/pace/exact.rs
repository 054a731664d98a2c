//! The main loop for engines whose work is always short.

use crate::{Board, ticks};

/// An ATmega8 has no room to save that time, and has little else to do with it.
const SKIPS_IDLE_TICKS: bool = !cfg!(feature = "atmega8");

pub fn run(board: &mut Board) -> ! {
    // The console is left alone until it has work or input, which saves most of each millisecond.
    let (mut idle_ms, mut work_in_ms, mut is_first_tick) = (0, 0, true);
    loop {
        // Ticks that came during slow work are all still counted, so game time never slips.
        while let Some(tick) = ticks::next() {
            if SKIPS_IDLE_TICKS && idle_ms == 0 {
                work_in_ms = board.console.next_work().unwrap_or(u16::MAX);
            }
            idle_ms += 1;
            if !SKIPS_IDLE_TICKS || tick.has_input || idle_ms == work_in_ms {
                board.console.advance(core::mem::take(&mut idle_ms));
                if tick.has_input {
                    board.take_input(ticks::take_input(), is_first_tick);
                }
            }
            is_first_tick = false;
        }
        board.serve();
        ticks::wait();
    }
}

//! The main loop for scripts, which can take any time over their work.

use crate::{Board, stick, ticks};

/// A script that falls further behind the clock than this loses the time, and so runs slower.
const MOST_MS_BEHIND: u8 = 70;

pub fn run(board: &mut Board) -> ! {
    let (mut idle_ms, mut work_in_ms, mut is_first_tick) = (0, 0, true);
    loop {
        // Those that come meanwhile wait, so that the parts are served however slow the script is.
        for _ in 0..ticks::waiting() {
            let is_late = ticks::waiting() > MOST_MS_BEHIND;
            if board.console.is_busy() && !is_late {
                break;
            }
            let Some(tick) = ticks::next() else { break };
            if idle_ms == 0 {
                work_in_ms = board.console.next_work().unwrap_or(u16::MAX);
            }
            idle_ms += u16::from(!is_late || !board.console.is_running());
            if tick.has_input || idle_ms == work_in_ms {
                board.console.advance(core::mem::take(&mut idle_ms));
                if tick.has_input {
                    board.take_input(ticks::take_input(), is_first_tick);
                }
            }
            is_first_tick = false;
        }
        if board.console.is_busy() {
            board.console.advance(core::mem::take(&mut idle_ms));
            board.console.work();
            if board.console.is_busy() && ticks::waiting() < MOST_MS_BEHIND {
                // A picture drawn now would be of a scene half changed.
                board.speak();
                continue;
            }
        }
        stick::GIVES_DIAGONALS.set(board.console.takes_diagonals().into());
        board.serve();
        if !board.console.is_busy() {
            ticks::wait();
        }
    }
}

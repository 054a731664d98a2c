//! Makes routines shorter and quicker, which on a board come to much the same.

mod effects;
mod inline;
pub mod jumps;
mod known;
mod unused;

pub use effects::words_of_c;

use super::code::Routine;

/// A longer frame is refused anyway.
const MOST_SLOTS: usize = u8::MAX as usize;

/// Leaves empty the routines that are no longer called. `kept` are those that the program's data names.
pub fn improve(routines: &mut [Routine], kept: &[usize]) {
    inline::Inliner::new(routines, kept).finish_all(kept);
}

/// Each step makes work for the others, and a third round finds next to nothing.
fn polish(routine: &mut Routine) {
    if routine.size > MOST_SLOTS {
        return;
    }
    unused::drop_unused(routine);
    for _ in 0..2 {
        jumps::tidy(routine);
        known::use_what_is_known(routine);
        unused::drop_unused(routine);
    }
    jumps::tidy(routine);
    jumps::guess_choices(routine);
}

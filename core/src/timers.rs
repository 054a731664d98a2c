//! Countdowns in milliseconds. Nothing counts up, so nothing overflows in a long game.

/// What [`Timers::next`] gives when no timer runs.
pub const NEVER: u16 = u16::MAX;

/// `N` countdowns, each stopped while it is zero.
#[derive(Clone, Copy, Debug)]
pub struct Timers<const N: usize>([u16; N]);

/// The timers that have just run out.
#[derive(Clone, Copy)]
pub struct Due(u8);

impl Due {
    pub fn has(self, timer: usize) -> bool {
        self.0 & 1 << timer != 0
    }
}

impl<const N: usize> Timers<N> {
    pub const STOPPED: Self = Self([0; N]);

    /// A time of zero stops the timer.
    pub fn set(&mut self, timer: usize, ms: u16) {
        self.0[timer] = ms;
    }

    pub fn is_running(&self, timer: usize) -> bool {
        self.0[timer] != 0
    }

    pub fn next(&self) -> u16 {
        soonest(&self.0)
    }

    /// `ms` must not go past [`Self::next`].
    pub fn elapse(&mut self, ms: u16) -> Due {
        count_down(&mut self.0, ms)
    }
}

// These two take slices so that the firmware holds one copy for every `N`.
#[cfg_attr(feature = "menus", inline(never))]
fn soonest(timers: &[u16]) -> u16 {
    timers.iter().copied().filter(|&left| left != 0).fold(NEVER, u16::min)
}

#[cfg_attr(feature = "menus", inline(never))]
fn count_down(timers: &mut [u16], ms: u16) -> Due {
    let mut due = 0;
    for left in timers.iter_mut().rev() {
        due <<= 1;
        if *left != 0 {
            *left -= ms;
            due |= u8::from(*left == 0);
        }
    }
    Due(due)
}

/// Counts one event off `left` and tells whether it was the last. Zero means "not counting".
#[inline(never)]
pub fn runs_out(left: &mut u16) -> bool {
    *left != 0 && {
        *left -= 1;
        *left == 0
    }
}

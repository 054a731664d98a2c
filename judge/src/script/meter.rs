//! How much of a board's memory and time a script takes.

use std::collections::VecDeque;

use dotcade_core::engines::script::{machine::MEMORY_SIZE, stage::SHARED_SLOTS};

const SECOND_MS: u32 = 1000;
/// The bytes that the stage keeps for itself in every script's memory.
const SHARED: u16 = 2 * SHARED_SLOTS as u16;

/// The most that was seen in any run. Times are the script's own, without drawing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Meter {
    /// Bytes of its own in use between one frame and the next.
    pub memory: u16,
    start: u64,
    longest: u64,
    busiest_second: u64,
    /// The game time and the cycles of each piece of the last second.
    recent: VecDeque<(u32, u64)>,
    now_ms: u32,
}

impl Meter {
    /// The bytes that a script has for its own use.
    pub const MOST_MEMORY: u16 = MEMORY_SIZE - SHARED;

    /// Above this share of the time, what is left may not be enough to draw every frame.
    pub const BUSY_PERCENT: u32 = 40;

    /// The time before its first frame.
    pub fn start_ms(&self, mhz: u8) -> u32 {
        in_ms(self.start, mhz)
    }

    /// The time of its longest frame, or of any one key or timer.
    pub fn longest_ms(&self, mhz: u8) -> u32 {
        in_ms(self.longest, mhz)
    }

    /// Its share of its busiest second.
    pub fn percent_busy(&self, mhz: u8) -> u32 {
        in_ms(self.busiest_second, mhz).div_ceil(SECOND_MS / 100)
    }

    /// So many bytes of its memory are in use.
    pub fn weigh(&mut self, in_use: u16) {
        self.memory = self.memory.max(in_use.saturating_sub(SHARED));
    }

    /// A run has taken so many cycles to start.
    pub fn begin_run(&mut self, cycles: u64) {
        self.start = self.start.max(cycles);
        self.recent.clear();
    }

    /// After `ms` of game time, it took so many cycles.
    pub fn count(&mut self, ms: u16, cycles: u64) {
        self.now_ms += u32::from(ms);
        self.recent.retain(|&(at_ms, _)| at_ms + SECOND_MS > self.now_ms);
        self.recent.push_back((self.now_ms, cycles));
        self.longest = self.longest.max(cycles);
        let second = self.recent.iter().map(|&(_, cycles)| cycles).sum();
        self.busiest_second = self.busiest_second.max(second);
    }
}

fn in_ms(cycles: u64, mhz: u8) -> u32 {
    cycles.div_ceil(1000 * u64::from(mhz)) as u32
}

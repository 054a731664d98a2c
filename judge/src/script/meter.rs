//! How much of a board's memory and time a script takes.

use std::collections::VecDeque;

use dotcade_core::{
    Game, Games,
    engines::script::{Script, machine::MEMORY_SIZE, stage::SHARED_SLOTS},
    screen::Display,
};

use super::painter::{Load, Painter};

const SECOND_MS: u32 = 1000;
/// The bytes that the stage keeps for itself in every script's memory.
const SHARED: u16 = 2 * SHARED_SLOTS as u16;
/// What the clock, the controls and the serial line take in a second.
const IDLE: Load = Load { cycles: 1_250_000, bus_us: 0, backpack_us: 0 };

/// The most that was seen in any run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Meter {
    /// Bytes of its own in use between one frame and the next.
    pub memory: u16,
    start: u64,
    longest: u64,
    busiest_second: Load,
    /// The game time and the load of each piece of the last second, and their sum.
    recent: VecDeque<(u32, Load)>,
    last_second: Load,
    now_ms: u32,
    /// The script's own so far, once a run is being followed.
    cycles: Option<u64>,
    painter: Painter,
}

impl Meter {
    /// The bytes that a script has for its own use.
    pub const MOST_MEMORY: u16 = MEMORY_SIZE - SHARED;

    /// Above this share of the time, some frames are likely to be late.
    pub const BUSY_PERCENT: u32 = 85;

    /// What comes of a share of the time that is too large, and how to make it smaller.
    pub fn advice(percent_busy: u32) -> Option<String> {
        let outcome = match percent_busy {
            ..=Self::BUSY_PERCENT => return None,
            _ if percent_busy <= 100 => "may skip frames, or play this game slowly",
            _ => "will play this game slowly",
        };
        Some(format!(
            "A board {outcome}. Use fewer or smaller actors, or move work from `update` to a function that `every` calls less often."
        ))
    }

    /// The time before its first frame.
    pub fn start_ms(&self, mhz: u8) -> u32 {
        in_ms(self.start, mhz)
    }

    /// The script's own time for its longest frame, or for any one key or timer.
    pub fn longest_ms(&self, mhz: u8) -> u32 {
        in_ms(self.longest, mhz)
    }

    /// The share of its busiest second that a board is at work, with drawing. A backpack slows a 16x2.
    pub fn percent_busy(&self, mhz: u8, has_backpack: bool) -> u32 {
        let load = self.busiest_second.joined(IDLE, u64::saturating_add);
        load.us(mhz, has_backpack).div_ceil(10 * u64::from(SECOND_MS)) as u32
    }

    /// Whether the last picture that it followed needed more glyphs than a 16x2 has.
    pub(super) fn lacks_glyphs(&self) -> bool {
        self.painter.lacks_glyphs()
    }

    /// Goes on with a run that is at its start, or that has been put back to another moment.
    pub fn take_up(&mut self, script: &Script) {
        let session = script.session();
        if session.frames() == 0 && script.mistake().is_none() {
            self.start = self.start.max(session.cycles());
        }
        (self.cycles, self.last_second) = (Some(session.cycles()), Load::default());
        self.recent.clear();
        self.painter = Painter::default();
        self.weigh(script);
    }

    /// After each key, and whenever `ms` of game time have passed, up to the run's next work.
    pub fn follow(&mut self, game: &Game<impl Games>, script: &Script, display: Display, ms: u32) {
        let session = script.session();
        let Some(before) = self.cycles.replace(session.cycles()) else {
            return self.take_up(script);
        };
        self.now_ms += ms;
        let spent = session.cycles().saturating_sub(before);
        // An endless loop is told as a mistake, and is no measure of the game.
        if spent == 0 || script.mistake().is_some() {
            return;
        }
        let mut load = Load::default();
        if session.is_to_be_shown() {
            load = self.painter.paint(game, script, display);
        }
        load.cycles += spent;
        self.longest = self.longest.max(spent);
        self.count(load);
        self.weigh(script);
    }

    fn weigh(&mut self, script: &Script) {
        self.memory = self.memory.max(script.session().memory_in_use().saturating_sub(SHARED));
    }

    fn count(&mut self, load: Load) {
        while let Some((_, old)) =
            self.recent.pop_front_if(|(at_ms, _)| *at_ms + SECOND_MS <= self.now_ms)
        {
            self.last_second = self.last_second.joined(old, u64::saturating_sub);
        }
        self.recent.push_back((self.now_ms, load));
        self.last_second = self.last_second.joined(load, u64::saturating_add);
        self.busiest_second = self.busiest_second.joined(self.last_second, u64::max);
    }
}

fn in_ms(cycles: u64, mhz: u8) -> u32 {
    cycles.div_ceil(1000 * u64::from(mhz)) as u32
}

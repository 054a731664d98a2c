//! A script's run: its clock, its keys, and the limits on its work.
//!
//! Work takes no game time, however long a board needs for it. So a replay does not depend on the
//! bytecode, which may change from release to release.

use super::{
    machine::{Cause, Fraction, Halt, Machine, Signal, times},
    program::Code,
    stage::{ALARM, FRAME, Scene, Shared, UNHURRIED},
};
use crate::{input::Key, screen::Geometry};

/// The slices that the main program may take until it first sleeps: about a quarter of a minute on an Uno.
const SLICES_AT_START: u16 = 8000;
/// The slices that any one frame, key or alarm may take: about two seconds.
const SLICES_PER_EVENT: u16 = 1200;
const PARTS_PER_MS: u16 = Fraction::PARTS / 1000;

/// What the script wants of its host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// To send a character to the serial line.
    Print(u8),
    /// To play the notes in this object once.
    Play(i16),
    /// To play the notes in this object again and again, or no more if it is zero.
    Music(i16),
    /// To mark the loss of a life.
    Hurt,
    /// To end the run.
    End {
        /// Whether it was won.
        is_won: bool,
    },
    /// To end the run with a mistake, on [`Session::line`].
    Fail(Cause),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Over,
    Working,
    Waiting,
}

/// After each call that wakes it, call [`Self::work`] for as long as it [is busy](Self::is_busy).
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Session {
    state: State,
    ms_to_frame: u8,
    frames: u16,
    /// Which of the three frames in a tenth of a second comes next.
    third: u8,
    /// The frames until an alarm is no longer a frequent one.
    restless_frames: u8,
    slices_left: u16,
    machine: Machine,
}

impl Session {
    /// All zeros.
    pub const IDLE: Self = Self {
        state: State::Over,
        ms_to_frame: 0,
        frames: 0,
        third: 0,
        restless_frames: 0,
        slices_left: 0,
        machine: Machine::IDLE,
    };

    /// Wakes this, which is [`Self::IDLE`], to run the main program on a screen of that shape.
    pub fn start(&mut self, code: impl Code, screen: Geometry, seed: u32) {
        self.machine.start(code, seed);
        self.set(Shared::Width, screen.width.into());
        self.set(Shared::Height, screen.height.into());
        self.plan_frame();
        (self.state, self.slices_left) = (State::Working, SLICES_AT_START);
    }

    /// Whether it has work to do before it can take time or keys.
    pub fn is_busy(&self) -> bool {
        self.state == State::Working
    }

    /// Works for a slice at most, which takes an Uno about 2 ms. It must be busy.
    #[inline(always)]
    pub fn work(&mut self, code: impl Code) -> Option<Request> {
        let request = match self.machine.run(code) {
            Halt::Slice if self.slices_left == 0 => {
                self.machine.blame_next();
                Request::Fail(Cause::Endless)
            }
            Halt::Slice => {
                self.slices_left -= 1;
                return None;
            }
            Halt::Signal(Signal::Wait, _) => {
                self.state = State::Waiting;
                return None;
            }
            Halt::Signal(Signal::Print, character) => Request::Print(character as u8),
            Halt::Signal(Signal::Play, tune) => Request::Play(tune),
            Halt::Signal(Signal::Music, tune) => Request::Music(tune),
            Halt::Signal(Signal::Hurt, _) => Request::Hurt,
            Halt::Signal(Signal::End, is_won) => Request::End { is_won: is_won != 0 },
            Halt::Failed(cause) => Request::Fail(cause),
        };
        if matches!(request, Request::End { .. } | Request::Fail(_)) {
            self.state = State::Over;
        }
        Some(request)
    }

    /// Milliseconds until the next frame or alarm; at least one.
    pub fn next_work(&self) -> u16 {
        let to_frame = u16::from(self.ms_to_frame);
        match self.pair(Shared::Alarm).minus(self.pair(Shared::Time)) {
            Fraction { whole: 0, part } if part < in_parts(to_frame) => {
                (part.max(1) - 1) / PARTS_PER_MS + 1
            }
            _ => to_frame,
        }
    }

    /// Lets time pass, up to [`Self::next_work`], at which it wakes. It must not be busy.
    #[inline(never)]
    pub fn elapse(&mut self, ms: u16) {
        let is_due = ms >= self.next_work();
        let passed = Fraction { whole: 0, part: in_parts(ms) };
        // After nine hours the clock stands still, and only frames go on.
        if let Ok(time) = self.pair(Shared::Time).plus(passed).checked() {
            self.machine.store(2 * Shared::Time as u16, time);
        }
        self.ms_to_frame -= ms as u8;
        if self.ms_to_frame == 0 {
            self.frames = self.frames.wrapping_add(1);
            self.restless_frames -= u8::from(self.restless_frames > 0);
            self.plan_frame();
            self.wake(FRAME);
        } else if is_due {
            let is_frequent = core::mem::replace(&mut self.restless_frames, 4) > 0;
            self.wake(if is_frequent { UNHURRIED } else { ALARM });
        }
    }

    /// Wakes it for a key that went down or up. It must not be busy.
    pub fn set_key(&mut self, key: Key, is_down: bool) {
        let (bit, held) = (key as i16, self.get(Shared::Held));
        self.set(Shared::Held, if is_down { held | bit } else { held & !bit });
        self.wake(if is_down { bit } else { -bit });
    }

    /// Frames come at 33, 67 and 100 ms.
    #[inline(never)]
    fn plan_frame(&mut self) {
        self.ms_to_frame = 33 + u8::from(self.third == 1);
        self.third = if self.third == 2 { 0 } else { self.third + 1 };
    }

    #[inline(never)]
    fn wake(&mut self, event: i16) {
        if self.state == State::Waiting {
            self.set(Shared::Event, event);
            (self.state, self.slices_left) = (State::Working, SLICES_PER_EVENT);
        }
    }

    /// Whether what the latest event changed is to be drawn at once.
    pub fn is_to_be_shown(&self) -> bool {
        self.get(Shared::Event) != UNHURRIED
    }

    /// How many frames have begun, which says what drawing a picture shows.
    pub fn frames(&self) -> u16 {
        self.frames
    }

    /// What is on stage.
    pub fn scene<C: Code>(&self, code: C) -> Scene<'_, C> {
        self.machine.scene(code)
    }

    /// The line that it stands at.
    pub fn line(&self, code: impl Code) -> u16 {
        self.machine.line(code)
    }

    /// One of the shared slots.
    pub fn get(&self, slot: Shared) -> i16 {
        self.machine.memory.slot(slot as u8)
    }

    fn set(&mut self, slot: Shared, value: i16) {
        self.machine.memory.set_slot(slot as u8, value);
    }

    fn pair(&self, slot: Shared) -> Fraction {
        self.machine.load(2 * slot as u16)
    }

    /// The cycles that an ATmega328P would have spent on its instructions so far.
    #[cfg(feature = "host")]
    pub fn cycles(&self) -> u64 {
        self.machine.memory.cycles.get()
    }

    /// The address of [`Self::line`], and the first slot of the function that it is in.
    #[cfg(feature = "host")]
    pub fn own_call(&self, code: impl Code) -> (u16, u8) {
        self.machine.own_call(code)
    }

    /// The bytes of its memory that it needs now.
    #[cfg(feature = "host")]
    pub fn memory_in_use(&self) -> u16 {
        self.machine.memory_in_use()
    }
}

fn in_parts(ms: u16) -> u16 {
    times(ms as i16, PARTS_PER_MS as i16) as u16
}

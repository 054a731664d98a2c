//! A script's run as a whole: any moment of it can be gone back to, also after the script has changed.

use dotcade_core::{
    Console, Phase,
    engines::{Run, script::stage::Shared},
    records::Records,
    run::{Action, Setup},
    variant::Variant,
};
use dotcade_judge::Meter;

use super::{Recorder, Tape};

/// The run is copied this often, so that going to a moment never plays more than this of it.
const SNAPSHOT_EVERY_MS: u32 = 1000;
/// About this much of the latest output is kept.
const MOST_PRINTED: usize = 2000;

type Taped<R> = Console<Variant, R, Recorder>;

/// How many frames have begun after `ms`. They come at 33, 67 and 100 ms.
pub fn frame_at(ms: u32) -> u32 {
    (3 * ms + 1) / 100
}

/// When a frame begins.
pub fn ms_of_frame(frame: u32) -> u32 {
    frame.saturating_mul(100).saturating_add(1) / 3
}

/// A place in the run.
#[derive(Clone, Default)]
struct Moment {
    ms: u32,
    next_move: usize,
    printed: String,
}

/// It follows the latest run on one console, and works that console's controls where it knows the keys.
#[derive(Default)]
pub struct Timeline {
    /// It may go on past the present.
    tape: Option<Tape>,
    now: Moment,
    snapshots: Vec<(Moment, Run)>,
    /// When the run is over, once it has been seen to be.
    end_ms: Option<u32>,
    /// Where it is going. It stays if the run ends sooner, since after the next change it may not.
    goal_ms: Option<u32>,
    /// Whether the keys that are down are the tape's, and not a person's.
    has_taped_keys: bool,
    is_tampered: bool,
    meter: Meter,
    /// The meter of time draws each frame once more, which nobody who only plays has a use for.
    pub is_untimed: bool,
}

impl Timeline {
    /// Whether there has been a run.
    pub fn has_run(&self) -> bool {
        self.tape.is_some()
    }

    /// How far into the run the console is, or is going.
    pub fn at_ms(&self) -> u32 {
        self.goal_ms.unwrap_or(self.now.ms).min(self.end_ms.unwrap_or(u32::MAX))
    }

    /// How far the run is known to go.
    pub fn length_ms(&self) -> u32 {
        self.end_ms.or(self.tape.as_ref().map(Tape::length_ms)).unwrap_or(0)
    }

    /// Goes on as if the run had not yet begun, if nobody has touched a key for `ms` of it.
    pub fn wind_back_if_idle(&mut self, ms: u32) {
        let Some(tape) = &mut self.tape else { return };
        let last_key_ms = tape.moves.last().map_or(0, |it| it.at_ms);
        if self.now.ms > last_key_ms + ms {
            (tape.length_ms, self.goal_ms) = (last_key_ms, Some(0));
        }
    }

    /// Whether there are keys still to come.
    pub fn is_replaying(&self) -> bool {
        self.tape.as_ref().is_some_and(|tape| self.now.next_move < tape.moves.len())
    }

    /// Whether the run has been other than played straight through, and so counts for no record.
    pub fn is_tampered(&self) -> bool {
        self.is_tampered
    }

    /// The latest of what the run has printed so far.
    pub fn printed(&self) -> &str {
        &self.now.printed
    }

    /// The most that the run has taken of a board.
    pub fn meter(&self) -> &Meter {
        &self.meter
    }

    /// Takes note of whatever has happened on the console. A person's key takes the place of all that was to come.
    pub fn follow(&mut self, console: &mut Taped<impl Records>) {
        let Some(heard) = &console.observer().0 else { return };
        let (ms, next_move) = (heard.length_ms, heard.moves.len());
        let is_same_run = self.tape.as_ref().is_some_and(|tape| tape.setup == heard.setup);
        if !is_same_run || ms < self.now.ms || next_move < self.now.next_move {
            let is_untimed = self.is_untimed;
            *self = Self { tape: Some(heard.clone()), is_untimed, ..Self::default() };
        } else if next_move > self.now.next_move {
            self.snapshots
                .retain(|(at, _)| (at.ms, at.next_move) <= (self.now.ms, self.now.next_move));
            (self.tape, self.end_ms, self.goal_ms) = (Some(heard.clone()), None, None);
        }
        self.tape.iter_mut().for_each(|tape| tape.length_ms = tape.length_ms.max(ms));
        let passed = ms - self.now.ms;
        (self.now.ms, self.now.next_move) = (ms, next_move);
        self.goal_ms.take_if(|goal| *goal <= ms);
        self.keep_printed(&console.take_printed());
        match console.run().script() {
            Some(script) if self.is_untimed => self.meter.take_up(script),
            Some(script) => {
                self.meter.follow(console.game(), script, console.setup().display, passed);
            }
            None => {}
        }
        if console.run().is_over() {
            self.end_ms = Some(ms);
        } else if self.snapshots.last().is_none_or(|(last, _)| ms >= last.ms + SNAPSHOT_EVERY_MS) {
            self.snapshots.push((self.now.clone(), console.run().clone()));
        }
    }

    fn keep_printed(&mut self, bytes: &[u8]) {
        let printed = &mut self.now.printed;
        printed.extend(
            bytes[bytes.len().saturating_sub(2 * MOST_PRINTED)..].iter().copied().map(char::from),
        );
        if printed.len() > MOST_PRINTED {
            let cut = printed.ceil_char_boundary(printed.len() - MOST_PRINTED);
            printed.drain(..printed[cut..].trim_end().find('\n').map_or(cut, |end| cut + end + 1));
        }
    }

    /// Milliseconds until the tape or the console next does something, if either will.
    pub fn next_work(&self, console: &Taped<impl Records>) -> Option<u16> {
        let due = self.tape.as_ref().and_then(|tape| tape.moves.get(self.now.next_move));
        let to_key =
            due.filter(|_| console.is_running()).map(|due| due.at_ms.saturating_sub(self.now.ms));
        to_key
            .map(|ms| ms.try_into().unwrap_or(u16::MAX))
            .into_iter()
            .chain(console.next_work())
            .min()
    }

    /// Lets up to `ms` pass, as far as the next thing that happens. Gives how much did.
    pub fn advance(&mut self, console: &mut Taped<impl Records>, ms: u32) -> u32 {
        self.press_keys(console);
        if self.tape.as_ref().is_some_and(|tape| self.now.ms >= tape.length_ms) {
            self.let_go(console);
        }
        let slice = ms.min(self.next_work(console).unwrap_or(u16::MAX).into());
        console.advance(slice as u16);
        self.follow(console);
        self.press_keys(console);
        slice
    }

    fn press_keys(&mut self, console: &mut Taped<impl Records>) {
        while let Some(&due) =
            self.tape.as_ref().and_then(|tape| tape.moves.get(self.now.next_move))
            && due.at_ms <= self.now.ms
            && console.phase() == Phase::Playing
        {
            console.act(due.action);
            (self.now.next_move, self.has_taped_keys) = (self.now.next_move + 1, true);
            self.follow(console);
        }
    }

    /// Lets go of the keys that the tape holds down, as before a person takes over.
    pub fn let_go(&mut self, console: &mut Taped<impl Records>) {
        let is_any_down =
            console.run().script().is_some_and(|it| it.session().get(Shared::Held) != 0);
        if std::mem::take(&mut self.has_taped_keys) && is_any_down {
            let goal_ms = self.goal_ms;
            Action::ALL.into_iter().filter(|it| it.is_release()).for_each(|it| console.act(it));
            self.follow(console);
            self.goal_ms = goal_ms;
        }
    }

    /// Sets out for a moment, which may lie past the last key. [`Self::travel`] then gets there.
    pub fn go_to(&mut self, console: &mut Taped<impl Records>, ms: u32) {
        let Some(tape) = &self.tape else { return };
        let before = self.snapshots.partition_point(|(at, _)| at.ms <= ms).checked_sub(1);
        let is_on_the_way =
            |at: &Moment| console.is_running() && (at.ms..=ms).contains(&self.now.ms);
        if let Some((at, run)) =
            before.map(|it| &self.snapshots[it]).filter(|it| !is_on_the_way(&it.0))
        {
            let moves = tape.moves[..at.next_move].to_vec();
            console.observer().0 = Some(Tape { setup: tape.setup, moves, length_ms: at.ms });
            console.take_up(tape.setup, run.clone());
            (self.now, self.has_taped_keys) = (at.clone(), true);
            run.script().into_iter().for_each(|script| self.meter.take_up(script));
        }
        (self.goal_ms, self.is_tampered) = (Some(ms).filter(|&ms| ms > self.now.ms), true);
        self.press_keys(console);
    }

    /// Whether it has still to get to the moment that it set out for.
    pub fn is_travelling(&self, console: &Taped<impl Records>) -> bool {
        self.goal_ms.is_some() && console.is_running()
    }

    /// Goes a frame nearer to that moment. Each call is short, so a host can do other things between them.
    pub fn travel(&mut self, console: &mut Taped<impl Records>) {
        let Some(goal) = self.goal_ms else { return };
        self.advance(console, goal.saturating_sub(self.now.ms));
    }

    /// Starts the run again on `console`, which has the changed script, and sets out for the same moment.
    ///
    /// With no run so far, `setup` begins one. Otherwise it gives only the hardware.
    pub fn carry_over(&mut self, console: &mut Taped<impl Records>, setup: Setup) {
        let ms = self.goal_ms.unwrap_or(self.now.ms);
        let mut tape = self.tape.take().unwrap_or(Tape::new(setup));
        tape.setup = Setup { seed: tape.setup.seed, ..setup };
        console.begin(tape.setup);
        *self = Self { tape: Some(tape), is_tampered: true, ..Self::default() };
        self.follow(console);
        self.go_to(console, ms);
    }
}

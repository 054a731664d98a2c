//! The console: everything between power-on and power-off, around the runs.

#[cfg(feature = "script")]
mod busy;
mod keys;
mod naming;
mod phase;
mod play;
mod serial;
mod settings;
mod show;
mod stages;
mod view;

pub use phase::Phase;
pub use view::Easel;

use crate::{
    Game, Games, Random, Tone,
    engines::Run,
    features::{MENUS, SCRIPT, SERIAL, SOUND},
    input::{Controls, Keys},
    records::{Record, Records},
    run::{Cover, Engine, Event, Observer, Setup},
    screen::Display,
    serial::{Listener, Message, Printer},
    sound::{Effect, Sound},
    timers::{NEVER, Timers},
    variant::{Difficulty, Tune},
};
use settings::Contrast;

// The console's timers.
/// Whatever the phase waits for. In play, that is the end of the moment to get ready.
const PHASE: usize = 0;
/// Runs while a press may still have been meant for the run that has ended.
const HASTE: usize = 1;
const HOLD: usize = 2;
const NOTE: usize = 3;
const BURST: usize = 4;
/// Runs while the serial line keeps keys down.
const KEPT: usize = 5;
const TIMERS: usize = match (SCRIPT, MENUS || SOUND || SERIAL) {
    (true, _) => 6,
    (false, true) => 5,
    (false, false) => 2,
};

/// Games, with their menus, sound and records.
///
/// Call [`Self::power_on`] first. From then on, pass it time and keys in the order they happen.
#[derive(Clone, Debug)]
#[repr(C)] // Small fields first: an AVR reaches only 63 bytes past a pointer in one instruction.
pub struct Console<G, R, O = (), E = Run> {
    phase: Phase,
    setup: Setup,
    keys: Keys,
    /// The key whose hold is being timed.
    held: Keys,
    /// The keys whose release the run waits to hear of.
    unreleased: Keys,
    /// The keys that were pressed while the run was too busy to hear of it.
    #[cfg(feature = "script")]
    untold: Keys,
    /// How far a title that moves has come.
    #[cfg(feature = "script")]
    beat: u8,
    /// The keys that the serial line has said are still down.
    kept: Keys,
    needs_redraw: bool,
    contrast: Contrast,
    /// The answer that the settings were given.
    will_clear_records: bool,
    is_new_record: bool,
    record: Record,
    /// Stirred by the moment of each start, since a board has no other source of chance.
    seeds: Random,
    uptime_ms: u16,
    timers: Timers<TIMERS>,
    listener: Listener,
    sound: Sound,
    printer: Printer,
    records: R,
    observer: O,
    game: Game<G>,
    run: E,
}

impl<G: Games, R: Records> Console<G, R> {
    /// A console that is switched off, and that nobody observes.
    pub const fn new(games: G, records: R) -> Self {
        Self::observed(games, records, ())
    }
}

impl<G: Games, R: Records, O: Observer, E: Engine> Console<G, R, O, E> {
    /// A console that is switched off. It is all zeros, so a board can keep it in a static.
    pub const fn observed(games: G, records: R, observer: O) -> Self {
        Self {
            phase: Phase::Menu,
            setup: Setup {
                display: Display::ALL[0],
                controls: Controls::StickAndSwitch,
                difficulty: Difficulty::Normal,
                other_ship: false,
                seed: 0,
            },
            keys: Keys::NONE,
            held: Keys::NONE,
            unreleased: Keys::NONE,
            #[cfg(feature = "script")]
            untold: Keys::NONE,
            #[cfg(feature = "script")]
            beat: 0,
            kept: Keys::NONE,
            needs_redraw: false,
            contrast: Contrast::UNSET,
            will_clear_records: false,
            is_new_record: false,
            record: Record::NONE,
            seeds: Random::UNSEEDED,
            uptime_ms: 0,
            timers: Timers::STOPPED,
            listener: Listener::NEW,
            sound: Sound::SILENT,
            printer: Printer::IDLE,
            records,
            observer,
            game: Game::new(games),
            run: E::IDLE,
        }
    }

    /// Shows the title of a single game, or a menu of several. A board passes a `seed` of 0.
    pub fn power_on(&mut self, display: Display, controls: Controls, seed: u32) {
        self.setup.display = display;
        self.setup.controls = controls;
        self.seeds.seed(seed);
        self.game.select(0);
        self.go_home();
        self.printer.say(Message::Ready);
    }

    /// Milliseconds until something happens by itself, if anything will. A host may sleep so long.
    pub fn next_work(&self) -> Option<u16> {
        Some(self.time_to_work()).filter(|&ms| ms != NEVER)
    }

    #[inline(never)]
    fn time_to_work(&self) -> u16 {
        let run = if self.is_running() { self.run.next_work() } else { NEVER };
        run.min(self.timers.next())
    }

    /// Lets time pass. How it is cut into calls makes no difference.
    #[inline(never)]
    pub fn advance(&mut self, mut ms: u16) {
        while ms > 0 {
            let slice = ms.min(self.time_to_work());
            ms -= slice;
            self.uptime_ms = self.uptime_ms.wrapping_add(slice);
            let was_running = self.is_running();
            let due = self.timers.elapse(slice);
            if SOUND && due.has(NOTE) {
                self.play_on();
            }
            if was_running {
                self.play_for(slice);
            } else if due.has(PHASE) {
                self.time_is_up();
            }
            if MENUS && due.has(HOLD) {
                self.key_held();
            }
            if SERIAL && due.has(BURST) {
                self.end_burst();
            }
            if SCRIPT && due.has(KEPT) {
                self.keep_down(Keys::NONE);
            }
        }
    }

    /// Whether the picture may have changed since the last call.
    pub fn take_redraw(&mut self) -> bool {
        core::mem::take(&mut self.needs_redraw)
    }

    /// Has the picture drawn afresh, for a host that has written over it.
    pub fn redraw(&mut self) {
        self.needs_redraw = true;
    }

    /// What the buzzer plays now.
    pub fn tone(&self) -> Option<Tone> {
        self.sound.tone()
    }

    /// Where it is in its life cycle.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The chosen game.
    pub fn game(&self) -> &Game<G> {
        &self.game
    }

    /// What the latest run began with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The latest run.
    pub fn run(&self) -> &E {
        &self.run
    }

    /// The record that the latest run set or failed to beat; before any, the one to beat.
    pub fn record(&self) -> Record {
        self.record
    }

    /// Whether the latest run that ended set a record.
    pub fn is_new_record(&self) -> bool {
        self.is_new_record
    }

    /// Where the records are kept.
    pub fn records(&mut self) -> &mut R {
        &mut self.records
    }

    /// Whoever hears of each run.
    pub fn observer(&mut self) -> &mut O {
        &mut self.observer
    }

    #[inline(never)]
    fn play_tune(&mut self, tune: Tune) {
        if SOUND {
            E::Cover::read_tune(&self.game, tune, self.sound.rewind());
            self.play_on();
        }
    }

    #[inline(never)]
    fn play_effect(&mut self, effect: Effect) {
        if SOUND {
            self.sound.load_effect(effect);
            self.play_on();
        }
    }

    #[inline(never)]
    fn play_on(&mut self) {
        let is_heard = matches!(self.phase, Phase::Playing | Phase::Ending { .. } | Phase::Over);
        // A tune that the run has only just asked for begins when the run is followed.
        let is_early = self.run.tally().events.has(Event::Played);
        if SCRIPT && is_heard && !is_early && self.sound.is_spent() {
            self.sound.load_note(self.run.next_note(&self.game));
        }
        self.timers.set(NOTE, self.sound.play_on());
    }
}

//! The console: everything between power-on and power-off, around the runs.

mod keys;
mod scene;
mod settings;
mod show;
mod stages;

pub use settings::contrast_key;

use crate::{
    Cartridge, FULL, Game, Random, Tone, draw,
    input::{Controls, Key, Keys},
    records::{Record, Records},
    run::{Event, Moment, Run, Setup},
    screen::{AsText, Frame, LcdFrame, NokiaFrame},
    serial::{Listener, Message, Printer, Request},
    sound::{Effect, Sound},
    timers::{NEVER, Timers},
    variant::{Difficulty, Display, Tune},
};

// The console's timers.
const ANIMATION: usize = 0;
const HOLD: usize = 1;
const NOTE: usize = 2;

/// Where the console is in its life cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Choosing among a cartridge's games.
    Menu,
    /// On a game's title screen.
    Title,
    /// Choosing a ship.
    ChoosingShip,
    /// Choosing a difficulty.
    ChoosingDifficulty,
    /// In a run.
    Playing,
    /// In a run that stands still.
    Paused,
    /// Showing the crash or the win that ended a run.
    Ending,
    /// Showing the score.
    Over,
    /// Taking the name for a record.
    Naming,
    /// Sweeping the contrast until the control that was held at power-on is let go.
    Contrast,
    /// Asking whether to clear the records.
    Settings,
    /// Showing the test picture.
    TestPicture,
}

/// A cartridge's games, with their menus, sound and records.
///
/// Call [`Self::power_on`] first. From then on, pass it time and keys in the order they happen.
#[derive(Clone, Debug)]
#[repr(C)] // Small fields first: an AVR reaches only 63 bytes past a pointer in one instruction.
pub struct Console<C, R> {
    phase: Phase,
    setup: Setup,
    keys: Keys,
    /// The key whose hold is being timed.
    held: Keys,
    needs_redraw: bool,
    /// The frame of an animation, or the letter of a name.
    beat: u8,
    contrast: u8,
    rig_contrast: u8,
    is_new_record: bool,
    record: Record,
    record_key: u32,
    /// Stirred by the moment of each start, since a board has no other source of chance.
    seeds: Random,
    uptime_ms: u16,
    timers: Timers<3>,
    listener: Listener,
    sound: Sound,
    printer: Printer,
    records: R,
    game: Game<C>,
    run: Run,
}

impl<C: Cartridge, R: Records> Console<C, R> {
    /// A console that is switched off. It is all zeros, so a board can keep it in a static.
    pub const fn new(cartridge: C, records: R) -> Self {
        Self {
            phase: Phase::Menu,
            setup: Setup {
                display: Display::Nokia,
                controls: Controls::StickAndSwitch,
                difficulty: Difficulty::Normal,
                other_ship: false,
                seed: 0,
            },
            keys: Keys::NONE,
            held: Keys::NONE,
            needs_redraw: false,
            beat: 0,
            contrast: 0,
            rig_contrast: 0,
            is_new_record: false,
            record: Record::NONE,
            record_key: 0,
            seeds: Random::UNSEEDED,
            uptime_ms: 0,
            timers: Timers::STOPPED,
            listener: Listener::NEW,
            sound: Sound::SILENT,
            printer: Printer::IDLE,
            records,
            game: Game::new(cartridge),
            run: Run::NONE,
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

    fn time_to_work(&self) -> u16 {
        let run = if self.phase == Phase::Playing { self.run.next_work() } else { NEVER };
        run.min(self.timers.next())
    }

    /// Lets time pass. How it is cut into calls makes no difference.
    #[inline(never)]
    pub fn advance(&mut self, mut ms: u16) {
        while ms > 0 {
            let slice = ms.min(self.time_to_work());
            ms -= slice;
            self.uptime_ms = self.uptime_ms.wrapping_add(slice);
            let due = self.timers.elapse(slice);
            if FULL && due.has(NOTE) {
                self.play_on();
            }
            if self.phase == Phase::Playing {
                self.records.note(Moment::Passed(slice));
                self.run.elapse(&self.game, slice);
                self.follow_run();
            } else if due.has(ANIMATION) {
                self.animate();
            }
            if FULL && due.has(HOLD) {
                self.key_held();
            }
        }
    }

    /// Takes a byte from the serial line.
    pub fn receive(&mut self, byte: u8) {
        match self.listener.hear(byte) {
            Some(Request::Key(key)) => self.key_tapped(key),
            Some(Request::Help) => {
                self.printer.say(Message::Ready);
                self.printer.say(Message::Help);
                self.printer.say(Message::Screen);
            }
            None => {}
        }
    }

    /// The next byte for the serial line, if there is one. `screen` is the picture on show.
    pub fn transmit(&mut self, screen: &impl AsText) -> Option<u8> {
        self.printer.next_byte(&self.game, &self.run, screen)
    }

    /// Pauses a run, as when the player looks away. Any key goes on with it.
    pub fn pause(&mut self) {
        if self.phase == Phase::Playing {
            self.key_tapped(Key::Pause);
        }
    }

    /// Whether the picture may have changed since the last call.
    pub fn take_redraw(&mut self) -> bool {
        core::mem::take(&mut self.needs_redraw)
    }

    /// The picture now.
    pub fn frame(&self) -> Frame {
        match self.setup.display {
            Display::Nokia => {
                let mut frame = NokiaFrame::BLANK;
                self.draw_nokia(|bank, columns| frame.0[usize::from(bank)] = *columns);
                Frame::Nokia(frame)
            }
            Display::Lcd => {
                let mut frame = LcdFrame::ZEROED;
                self.draw_lcd(&mut frame);
                Frame::Lcd(frame)
            }
        }
    }

    /// Hands `show` each bank of the picture, from the top. The display must be the Nokia.
    #[inline(never)]
    pub fn draw_nokia(&self, show: impl FnMut(u8, &[u8; NokiaFrame::WIDTH])) {
        let mut scene = draw::Scene::BLANK;
        self.describe(&mut scene, 14);
        draw::nokia::draw(&self.game, &self.run, &scene, show);
    }

    /// Fills `frame` with the picture. The display must be the 16x2.
    #[inline(never)]
    pub fn draw_lcd(&self, frame: &mut LcdFrame) {
        let mut scene = draw::Scene::BLANK;
        self.describe(&mut scene, 16);
        draw::lcd::draw(&self.game, &self.run, &scene, frame);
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
    pub fn game(&self) -> &Game<C> {
        &self.game
    }

    /// What the latest run began with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The latest run.
    pub fn run(&self) -> &Run {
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

    /// Sounds, reports and shows what the run has just done.
    #[inline(never)]
    fn follow_run(&mut self) {
        let events = self.run.progress.events.take();
        self.needs_redraw |= events.has(Event::Moved) || events.has(Event::Scored);
        if events.has(Event::Scored) {
            self.printer.say(Message::Score);
        }
        if events.has(Event::Over) {
            self.end_run();
        } else if events.has(Event::NewLevel) {
            self.printer.say(Message::Level);
            self.play_tune(Tune::Start);
        } else if events.has(Event::Hurt) {
            self.play_effect(Effect::HURT);
        } else if events.has(Event::Feat) {
            self.play_tune(Tune::Point);
        } else if events.has(Event::Fired) {
            self.play_effect(Effect::SHOT);
        }
    }

    fn play_tune(&mut self, tune: Tune) {
        if FULL {
            self.sound.load_tune(&self.game, tune);
            self.play_on();
        }
    }

    fn play_effect(&mut self, effect: Effect) {
        if FULL {
            self.sound.load_effect(effect);
            self.play_on();
        }
    }

    #[inline(never)]
    fn play_on(&mut self) {
        self.timers.set(NOTE, self.sound.play_on());
    }
}

//! Joins the console to the screen, the buzzer, the controls and the clock.

use dotcade_core::{
    Phase, Tone,
    input::{Key, Keys},
    screen::Frame,
    variant::{Variant, Words},
};
use dotcade_share::{adaptations, built_in, link::Content, replay::Replay};
use dotcade_web::{
    bridge,
    buzzer::Buzzer,
    desk,
    dom::{self, Markup},
};

use crate::{
    address::Address,
    clock::Clock,
    glass::Glass,
    held::{Held, Source},
    serial,
    session::Session,
    settings::{self, Settings},
    shelf,
    status::Status,
};

/// A friend's run to watch or to beat.
pub struct Challenge {
    pub replay: Replay,
    /// From playing the run again.
    pub score: u32,
}

pub struct Player {
    challenge: Option<Challenge>,
    settings: Settings,
    session: Session,
    /// By a panel, which resets the player whenever it takes the desk or gives it back.
    is_borrowed: bool,
    held: Held,
    clock: Clock,
    glass: Glass,
    buzzer: Buzzer,
    sounding: Option<Tone>,
    status: Status,
    address: Address,
}

impl Player {
    pub fn new() -> Self {
        let (variant, settings) = (&built_in::ALL[0].variant, Settings::read());
        bridge::publish_game(built_in::ALL[0].name);
        Self {
            session: Session::new(variant, &settings),
            glass: Glass::new(settings.look),
            challenge: None,
            settings,
            is_borrowed: false,
            held: Held::default(),
            clock: Clock::new(),
            buzzer: Buzzer::default(),
            sounding: None,
            status: Status::default(),
            address: Address::new(),
        }
    }

    /// Shows what the address holds, on the display that it was made for.
    pub fn open(&mut self, address: &str, content: Content) {
        bridge::publish_game(address);
        self.address.cancel();
        match content {
            Content::Game(variant) => {
                settings::choose_hardware(variant.rules().display(), None);
                self.load(variant);
            }
            Content::Cartridge(games) => {
                return self.open(address, Content::Game(games[0].clone()));
            }
            Content::Replay(replay) => {
                let setup = replay.tape.setup();
                settings::choose_hardware(setup.display, Some(setup.controls));
                self.load(replay.variant.clone());

                // Played on the session's own kind of console, so that the download holds one engine.
                self.reset();
                self.session.watch(replay.tape.clone());
                self.session.advance(replay.tape.length_ms());
                let score = self.session.console.run().score();
                self.challenge = Some(Challenge { replay, score });
            }
        }
        self.reset();
    }

    /// The address holds nothing that opens.
    pub fn close(&mut self) {
        self.address.cancel();
        self.reset();
    }

    /// Shows a changed game on its title screen, or in the run that comes with it.
    pub fn edit(&mut self, address: &str, content: Content) {
        let (variant, tape) = match content {
            Content::Game(variant) => (variant, None),
            Content::Replay(replay) => (replay.variant, Some(replay.tape)),
            Content::Cartridge(_) => return,
        };
        // New art is best seen in the scene that the old art was just in.
        let same_rules = variant.rules() == self.session.variant.rules();
        let from_ms = self.session.preview_ms().filter(|_| same_rules);
        self.address.hold(address);
        bridge::publish_game(address);
        self.load(variant);
        self.reset();
        if let Some(tape) = tape {
            self.session.preview(tape, from_ms);
        }
    }

    fn load(&mut self, variant: Variant) {
        let title = variant.words(Words::Title);
        dom::document().set_title(&[title, " · Dotcade"].concat());
        dom::find("#title").text(title);

        self.session.variant = variant;
        self.challenge = None;
        self.status.has_own_run = false;
    }

    /// As the board's reset button does.
    pub fn reset(&mut self) {
        self.read_settings();
        shelf::introduce(&self.session.variant, self.settings.display);
        self.is_borrowed = desk::is_borrowed();
        self.session = Session::new(&self.session.variant, &self.settings);
        self.held = Held::default();
        self.held.show(self.settings.controls);
        self.clock.restart();
        dom::find("#adaptations")
            .text(&adaptations(&self.session.variant, self.settings.display).join(" "));
    }

    fn read_settings(&mut self) {
        self.settings = Settings::read();
        self.glass.set_look(self.settings.look);
        bridge::publish();
    }

    /// A run cannot go on with other hardware or at another pace, and a challenge needs its own.
    pub fn change_settings(&mut self) {
        let old = self.settings;
        self.read_settings();
        let new = self.settings;
        let is_other_rig = (old.display, old.controls) != (new.display, new.controls);
        self.challenge.take_if(|_| is_other_rig);
        if is_other_rig || old.slow_motion != new.slow_motion {
            self.reset();
        }
    }

    pub fn watch(&mut self) {
        self.reset();
        if let Some(challenge) = &self.challenge {
            self.session.watch(challenge.replay.tape.clone());
        }
    }

    pub fn end_preview(&mut self) {
        if self.session.preview_ms().is_some() {
            self.reset();
        }
    }

    /// Says which keys one finger, keyboard key or gamepad holds now.
    pub fn hold(&mut self, source: Source, keys: Keys) {
        if keys != Keys::NONE && keys != Key::Pause.into() {
            self.take_over();
        }
        let before = self.held.keys(self.settings.controls);
        if self.held.set(source, keys) {
            desk::publish_press(Keys(self.held.keys(self.settings.controls).0 & !before.0));
            self.pass_keys();
        }
    }

    pub fn release_all(&mut self) {
        self.held = Held::default();
        self.pass_keys();
    }

    pub fn look_away(&mut self) {
        self.release_all();
        self.session.console.pause();
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        self.take_over();
        for &byte in bytes {
            self.session.console.receive(byte);
            self.keep_to_challenge();
        }
    }

    /// Any control takes the game back from a replay or the autopilot.
    fn take_over(&mut self) {
        if !self.session.is_played_by_hand() {
            self.reset();
        }
    }

    fn pass_keys(&mut self) {
        if !self.is_borrowed {
            self.session.console.set_keys(self.held.keys(self.settings.controls));
        }
        self.held.show(self.settings.controls);
        self.keep_to_challenge();
    }

    /// Each run of a challenge starts as the friend's did, with no questions asked.
    fn keep_to_challenge(&mut self) {
        let Some(challenge) = &self.challenge else { return };
        let (console, setup) = (&mut self.session.console, challenge.replay.tape.setup());
        match console.phase() {
            Phase::ChoosingShip | Phase::ChoosingDifficulty => console.begin(setup),
            Phase::Playing if *console.setup() != setup => console.begin(setup),
            _ => {}
        }
    }

    pub fn wake_buzzer(&mut self) {
        self.buzzer.wake();
        self.buzzer.play(self.sounding);
    }

    pub fn draw(&mut self, frame: Frame) {
        self.glass.set_frame(frame);
    }

    pub fn refit(&mut self) {
        self.glass.refit();
    }

    pub fn write_address(&mut self) {
        self.address.write();
    }

    pub fn catch_up(&mut self) {
        let ms = self.clock.elapsed(self.session.next_work(), self.settings.slow_motion);
        self.session.advance(ms.into());
    }

    /// Passes on all that the console has to show, and sleeps until it next has work.
    pub fn show(&mut self) {
        let console = &mut self.session.console;
        if console.take_redraw() && !self.is_borrowed {
            self.glass.set_frame(console.frame());
        }
        self.glass.paint();
        serial::print(&mut std::iter::from_fn(|| console.transmit(self.glass.frame())));

        let is_heard = !self.settings.mute && self.session.preview_ms().is_none();
        let tone = self.session.console.tone().filter(|_| is_heard && !dom::document().hidden());
        if tone != self.sounding {
            self.sounding = tone;
            self.buzzer.play(tone);
        }
        if let Some(tape) = self.session.take_finished_tape() {
            let (variant, slow_motion) = (self.session.variant.clone(), self.settings.slow_motion);
            bridge::publish_run(&Replay { variant, tape, slow_motion });
            self.status.has_own_run = true;
        }
        self.status.show(&self.session, self.challenge.as_ref(), self.settings.slow_motion);
        self.clock.sleep(self.session.next_work(), self.settings.slow_motion);
    }
}

//! Joins the console to the screen, the buzzer, the controls and the clock.

use std::{mem, rc::Rc};

use crate::{
    buzzer::Buzzer,
    dom::{self, Markup},
    storage::Storage,
};
use dotcade_core::{
    Tone,
    input::Keys,
    screen::Frame,
    variant::{Variant, Words},
};
use dotcade_desk::{
    Browser,
    message::{Desk, Hardware},
    preferences::Preferences,
};
use dotcade_share::{
    built_in,
    replay::{Replay, Tape},
    screens,
};
use web_sys::HtmlElement;

use super::{
    clock::Clock,
    desk,
    dots::Look,
    gamepad::Gamepads,
    glass::Glass,
    hardware::Challenge,
    held::Held,
    mail::Unheard,
    pointers::Pointers,
    session::{Conditions, Session},
    status::Status,
};

pub struct Player {
    pub storage: Rc<Storage>,
    pub preferences: Preferences,
    pub desk: Desk,
    /// The element that holds the screen and the controls.
    pub stage: HtmlElement,
    pub session: Session,
    /// Runs that were under way when the hardware or the pace changed. Each waits for its own.
    pub parked: Vec<Session>,
    /// It too waits, while the hardware is not the friend's.
    pub challenge: Option<Challenge>,
    pub has_own_run: bool,
    /// While a real board has the desk, the console neither feels the controls nor draws.
    pub is_borrowed: bool,
    /// Whether it has left the desk to the player of scripts, for good.
    pub has_left: bool,
    /// Absent once the studio has loaded.
    pub unheard: Option<Unheard>,
    pub held: Held,
    pub pointers: Pointers,
    pub gamepads: Gamepads,
    /// A control that was only clicked keeps the focus, but keys are then still meant for the game.
    pub is_focus_from_pointer: bool,
    clock: Clock,
    /// The console's latest picture.
    frame: Frame,
    pub glass: Glass,
    buzzer: Buzzer,
    sounding: Option<Tone>,
    pub status: Status,
    #[cfg(feature = "script")]
    pub shown_mistake: Option<dotcade_share::script::Mistake>,
    #[cfg(feature = "script")]
    pub reporter: super::report::Reporter,
}

impl Player {
    pub fn new() -> Self {
        let storage = Rc::<Storage>::default();
        let preferences = Preferences::load(&*storage);
        let is_muted = storage.get(desk::MUTE).as_deref() == Some("on");
        let desk = Desk { is_muted, ..Desk::default() };
        let conditions = Conditions::of(desk.hardware, preferences);
        let session = Session::new(&built_in::ALL[0].variant, conditions, &storage);
        Self {
            storage,
            preferences,
            desk,
            stage: dom::find("#stage"),
            frame: session.console.frame(),
            session,
            parked: Vec::new(),
            challenge: None,
            has_own_run: false,
            is_borrowed: false,
            has_left: false,
            unheard: Some(Unheard::default()),
            held: Held::default(),
            pointers: Pointers::default(),
            gamepads: Gamepads::new(),
            is_focus_from_pointer: false,
            clock: Clock::new(),
            glass: Glass::new(Look::of(preferences)),
            buzzer: Buzzer::default(),
            sounding: None,
            status: Status::default(),
            #[cfg(feature = "script")]
            shown_mistake: None,
            #[cfg(feature = "script")]
            reporter: super::report::Reporter::new(),
        }
    }

    /// Shows a game on its own display, or a friend's run of it on their hardware.
    pub fn open(&mut self, game: &Variant, challenge: Option<&Replay>) {
        let (display, gear) = (screens::first(game), self.preferences.gear);
        self.desk.hardware = Hardware { display, gear };
        self.load(game);
        if let Some(replay) = challenge {
            self.challenge = Some(self.take_challenge(replay));
            self.reset();
            self.go_back();
        }
    }

    /// Shows a changed classic on its title screen, or in the run that comes with it.
    pub fn edit(&mut self, game: &Variant, preview: Option<&Tape>) {
        let mut recaptioned = self.session.variant.clone();
        recaptioned.head.author = game.head.author.clone();
        recaptioned.head.how_to_play = game.head.how_to_play.clone();
        if recaptioned == *game && (self.session.is_under_way() || !self.parked.is_empty()) {
            // The console shows neither line, so its runs can go on.
            self.parked.iter_mut().for_each(|run| run.variant = game.clone());
            return self.present(game);
        }
        // New art is best seen in the scene that the old art was just in.
        let same_rules = game.rules() == self.session.variant.rules();
        let from_ms = self.session.preview_ms().filter(|_| same_rules);
        self.load(game);
        if let Some(tape) = preview {
            self.session.preview(tape.clone(), from_ms);
        }
    }

    pub fn load(&mut self, game: &Variant) {
        (self.challenge, self.parked) = (None, Vec::new());
        #[cfg(feature = "script")]
        self.reporter.start_afresh();
        self.present(game);
        self.reset();
    }

    /// Changes all but the console over to `game`.
    fn present(&mut self, game: &Variant) {
        let title = game.words(Words::Title);
        dom::find("title").text(&format!("{title} · Dotcade"));
        dom::find("#title").text(title);
        dom::find("#author").text(&game.head.author);
        self.session.variant = game.clone();
        self.tell_run(None);
        self.show_desk();
    }

    pub fn conditions(&self) -> Conditions {
        Conditions::of(self.desk.hardware, self.preferences)
    }

    /// As the board's reset button does.
    pub fn reset(&mut self) {
        self.take_up(Session::new(&self.session.variant, self.conditions(), &self.storage));
    }

    /// Gives the session that was on the desk.
    pub fn take_up(&mut self, session: Session) -> Session {
        let mut old = mem::replace(&mut self.session, session);
        old.console.set_keys(Keys::NONE);
        self.release_all();
        self.clock.restart();
        self.status.are_records_stale = true;
        self.frame = self.session.console.frame();
        if !self.is_borrowed {
            self.glass.set_picture((&self.frame).into());
        }
        old
    }

    /// Gives the desk to a real board, or takes it back.
    pub fn lend(&mut self, is_borrowed: bool) {
        if is_borrowed == self.is_borrowed {
            return;
        }
        self.take_over();
        self.look_away();
        self.is_borrowed = is_borrowed;
        self.stage.flag("data-borrowed", is_borrowed);
        // The board's display may be too small for a script.
        #[cfg(feature = "script")]
        self.use_hardware(self.desk.hardware);
        self.glass.set_picture((&self.frame).into());
    }

    pub fn wake_buzzer(&mut self) {
        self.buzzer.wake();
        self.buzzer.play(self.sounding);
    }

    pub fn catch_up(&mut self) {
        let ms = self.clock.elapsed(self.session.next_work(), self.preferences.slow_motion);
        self.session.advance(ms.into());
    }

    /// Passes on all that the console has to show, and sleeps until it next has work.
    pub fn show(&mut self) {
        // The screen keeps its picture until the run has got to its moment.
        #[cfg(feature = "script")]
        if self.settle_run() {
            return self.clock.sleep(Some(0), false);
        }
        #[cfg(feature = "script")]
        let is_reckoning = self.reckon();
        let (console, slow_motion) = (&mut self.session.console, self.preferences.slow_motion);
        // A board lets some of a script's changes wait for the next frame, but a page has time for all.
        let is_changing = cfg!(feature = "script")
            && console.is_running()
            && dotcade_share::is_script(&self.session.variant);
        if console.take_redraw() || is_changing {
            self.frame = console.frame();
            if !self.is_borrowed {
                self.glass.set_picture((&self.frame).into());
            }
        }
        let bytes = std::iter::from_fn(|| console.transmit(&self.frame));
        let lines = bytes.filter(|&byte| byte != b'\r').map(char::from).collect();
        self.tell_printed(lines);

        let is_heard = !self.desk.is_muted && self.session.preview_ms().is_none();
        #[cfg(feature = "script")]
        let is_heard = is_heard && !self.session.live.is_silent();
        let tone = self.session.console.tone().filter(|_| is_heard && !dom::document().hidden());
        if tone != self.sounding {
            self.sounding = tone;
            self.buzzer.play(tone);
        }
        if let Some(tape) = self.session.take_finished_tape() {
            let run = Replay { variant: self.session.variant.clone(), tape, slow_motion };
            self.tell_run(Some(run.run_bytes().unwrap_or_default()));
        }
        #[cfg(feature = "script")]
        self.show_mistake();
        #[cfg(feature = "script")]
        self.report_run();
        self.show_status();
        // Last, since the words around the screen decide its size.
        self.glass.paint();
        #[cfg(feature = "script")]
        if is_reckoning {
            return self.clock.sleep(Some(0), false);
        }
        self.clock.sleep(self.session.next_work(), slow_motion);
    }
}

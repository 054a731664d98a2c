//! A script as the console sees it.

use core::mem::offset_of;

use super::{
    Mistake, Request, Session,
    cover::ScriptCover,
    key_for, keys,
    music::Music,
    output::Output,
    program::{Code, Header, header_byte},
    score, screen_for,
    stage::{Axis, Shared},
    view::View,
};
use crate::{
    Game, Games,
    draw::{Bank, COLUMNS, Line},
    input::{Controls, Key, Keys},
    run::{Action, Drawn, Engine, Event, Holding, Options, Setup, Tally},
    screen::{CellFrame, Display},
    variant::{Difficulty, Glyph, Note},
};

/// A board does this many slices in one go. It comes back for any more, between its other duties.
const SLICES_AT_ONCE: u8 = 4;

/// A run of a script.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Script {
    tally: Tally,
    /// The display that the script takes itself to be on.
    screen: Display,
    controls: Controls,
    has_failed: bool,
    /// Whether the serial line has had the mistake.
    has_told: bool,
    mistake: Mistake,
    music: Music,
    output: Output,
    pub(super) session: Session,
}

impl Script {
    /// The machine and its clock.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The one of its screens that it plays on.
    pub fn screen(&self) -> Display {
        self.screen
    }

    /// What ended the run, if it was a mistake.
    pub fn mistake(&self) -> Option<Mistake> {
        self.has_failed.then_some(self.mistake)
    }

    /// Exactly what it has printed since the last call, whatever the serial line has carried.
    #[cfg(feature = "host")]
    pub fn take_printed(&mut self) -> alloc::vec::Vec<u8> {
        self.output.take_printed()
    }

    /// Whether the picture now needs more than the eight glyphs of a 16x2.
    #[cfg(feature = "host")]
    pub fn lacks_glyphs(&self, game: &Game<impl Games>) -> bool {
        self.screen == Display::Lcd && self.drawing(game).lacks_glyphs
    }

    /// The picture now, as a board would draw it.
    #[cfg(feature = "host")]
    pub fn drawing(&self, game: &Game<impl Games>) -> super::Drawing {
        super::Drawing::of(self, game.code())
    }

    fn view<'a>(&'a self, game: &'a Game<impl Games>) -> View<'a, impl Code> {
        View::new(self, game.code())
    }

    #[inline(always)]
    fn grant(&mut self, code: impl Code, request: Request) {
        let events = &mut self.tally.events;
        match request {
            Request::Print(character) => self.output.print(character),
            Request::Play(tune) => {
                self.music.play(tune);
                events.add(Event::Played);
            }
            Request::Music(tune) if self.music.repeat(tune) => events.add(Event::Played),
            Request::Music(_) => {}
            Request::Hurt => events.add(Event::Hurt),
            Request::End { is_won } => self.end(code, is_won),
            Request::Fail(cause) => {
                self.end(code, false);
                (self.has_failed, self.tally.score) = (true, 0);
                self.mistake = Mistake { cause, line: self.session.line(code) };
            }
        }
    }

    #[inline(never)]
    fn end(&mut self, code: impl Code, is_won: bool) {
        self.count(code, is_won);
        self.tally.lives = if is_won { self.tally.lives.max(1) } else { 0 };
        self.music.end(self.tally.events.has(Event::Played));
        self.tally.events.add(Event::Over);
    }

    #[inline(never)]
    fn count(&mut self, code: impl Code, is_won: bool) {
        let points = self.session.get(Shared::Score).max(0) as u16;
        if points != self.tally.points as u16 {
            self.tally.events.add(Event::Scored);
        }
        self.tally.points = points.into();
        self.tally.score = score::stored(code, points, is_won).into();
        self.tally.lives = self.session.get(Shared::Lives).clamp(0, u8::MAX.into()) as u8;
        if self.session.is_to_be_shown() {
            self.tally.events.add(Event::Moved);
        }
    }

    /// After it was woken.
    #[inline(never)]
    fn set_to_work(&mut self, game: &Game<impl Games>) {
        for _ in 0..SLICES_AT_ONCE {
            self.work(game);
        }
        while cfg!(feature = "host") && self.is_busy() {
            self.work(game);
        }
    }
}

impl Engine for Script {
    type Cover = ScriptCover;

    const IDLE: Self = Self {
        tally: Tally::NONE,
        screen: Display::ALL[0],
        controls: Controls::ALL[0],
        has_failed: false,
        has_told: false,
        mistake: Mistake::NONE,
        music: Music::SILENT,
        output: Output::EMPTY,
        session: Session::IDLE,
    };

    #[inline(always)]
    fn options(_: &Game<impl Games>) -> Options {
        Options {
            asks_side: false,
            side_frame_ms: 0,
            asks_difficulty: false,
            difficulty: Difficulty::Normal,
            explodes: false,
            wipes: false,
            asks_name: true,
        }
    }

    #[inline(always)]
    fn start(&mut self, game: &Game<impl Games>, setup: &Setup) {
        let code = game.code();
        let screens = header_byte(code, offset_of!(Header, screens));
        self.screen = screen_for(screens, setup.display).unwrap_or(setup.display);
        self.controls = setup.controls;
        self.session.start(code, self.screen.geometry(), setup.seed);
        self.set_to_work(game);
    }

    fn next_work(&self) -> u16 {
        self.session.next_work()
    }

    fn elapse(&mut self, game: &Game<impl Games>, ms: u16) {
        self.session.elapse(ms);
        self.set_to_work(game);
    }

    fn action(&self, game: &Game<impl Games>, key: Key, controls: Controls) -> Option<Action> {
        keys::action(named_keys(game), key, controls)
    }

    fn holding(&self, _: &Game<impl Games>) -> Holding {
        Holding::UntilReleased
    }

    fn act(&mut self, game: &Game<impl Games>, action: Action) {
        let key = key_for(named_keys(game), keys::key_of(action), self.controls);
        let is_held = Keys(self.session.get(Shared::Held) as u8).has(key);
        if is_held || !action.is_release() {
            self.session.set_key(key, !action.is_release());
            self.set_to_work(game);
        }
    }

    fn step_ms(&self) -> u16 {
        1000 / 30
    }

    fn tally(&self) -> &Tally {
        &self.tally
    }

    fn tally_mut(&mut self) -> &mut Tally {
        &mut self.tally
    }

    fn draw_bank(&self, game: &Game<impl Games>, bank: &mut Bank, _: bool) -> (u8, u8) {
        self.view(game).draw_bank(bank);
        (0, 0)
    }

    fn player_top(&self, game: &Game<impl Games>) -> u8 {
        self.view(game).player(Axis::Y)
    }

    fn draw_cells(&self, game: &Game<impl Games>, frame: &mut CellFrame, _: bool) -> Drawn {
        self.view(game).draw_cells(frame);
        let player = self.view(game).player(Axis::X) / Glyph::WIDTH as u8;
        Drawn { player, spare: 0, taken: COLUMNS }
    }

    fn is_busy(&self) -> bool {
        self.session.is_busy()
    }

    #[inline(never)]
    fn work(&mut self, game: &Game<impl Games>) {
        if self.is_busy() && self.output.has_room() {
            let code = game.code();
            match self.session.work(code) {
                Some(request) => self.grant(code, request),
                None if self.is_busy() => self.output.note_silence(),
                None => self.count(code, false),
            }
        }
    }

    fn next_note(&mut self, game: &Game<impl Games>) -> Note {
        self.music.next_note(self.session.scene(game.code()).objects)
    }

    fn next_printed(&mut self) -> Option<u8> {
        let byte = self.output.next_byte(self.is_busy());
        if byte.is_none() && self.has_failed && !core::mem::replace(&mut self.has_told, true) {
            self.output.tell(self.mistake);
            return self.output.next_byte(false);
        }
        byte
    }

    fn result(&self) -> u32 {
        self.tally.points
    }

    fn shown_score(game: &Game<impl Games>, stored: u32) -> u32 {
        score::shown(game.code(), stored)
    }

    fn has_failed(&self) -> bool {
        self.has_failed
    }

    fn write_failure(&self, place: &mut Line, cause: &mut Line) {
        self.mistake.write(place, cause);
    }

    fn fills_display(&self) -> bool {
        self.screen == Display::Oled
    }
}

#[inline(always)]
fn named_keys(game: &Game<impl Games>) -> Keys {
    Keys(header_byte(game.code(), offset_of!(Header, keys)))
}

//! The engines. This is the core's one list of them, and nothing outside their folders names one.

pub mod lanes;
#[cfg(feature = "host")]
mod rulebook;
#[cfg(feature = "script")]
pub mod script;
pub mod snake;

#[cfg(feature = "host")]
pub use rulebook::RULES;

use crate::{
    Game, Games,
    draw::{Bank, Line},
    features::SCRIPT,
    input::{Controls, Key},
    run::{Action, Cast, Cover, Drawn, Engine, Holding, Options, Setup, Tally},
    screen::CellFrame,
    timers::NEVER,
    variant::{ENGINE_ID, Kind, Note, Rule, TUNE_NOTES, Tune, Words, choices, rules},
};

choices! {
    /// The kind of game.
    pub enum EngineKind {
        /// Dodge what comes down the lanes.
        Lanes = "lanes",
        /// Eat and grow.
        Snake = "snake",
        /// Whatever its author wrote in Python.
        Script = "script",
    }
}

impl EngineKind {
    /// Those whose games are made of rules, and can be remixed into each other.
    pub const CLASSIC: &[Self] = &[Self::Lanes, Self::Snake];
}

rules! {
    /// The choice of engine, as a rule.
    pub const ANY_ENGINE_RULE, ENGINE_HELP;

    /// Dodge things in lanes, or be a snake.
    ENGINE_ID engine: EngineKind = EngineKind::Lanes, if |_| true;
}

/// The choice of engine, without the one that has no rules.
pub const ENGINE_RULE: &[Rule] = &[Rule {
    kind: Kind::Choice(EngineKind::NAMES.split_at(EngineKind::CLASSIC.len()).0),
    ..ANY_ENGINE_RULE[0]
}];

/// A bit for each engine in this build, by its number.
pub const BUILT_IN: u8 = (cfg!(feature = "lanes") as u8) << EngineKind::Lanes as u8
    | (cfg!(feature = "snake") as u8) << EngineKind::Snake as u8
    | (cfg!(feature = "script") as u8) << EngineKind::Script as u8;

/// A run of whichever engine its game names.
#[derive(Clone, Debug)]
#[cfg_attr(
    all(target_arch = "avr", feature = "script", feature = "lanes"),
    expect(clippy::large_enum_variant, reason = "a board has no heap to box a script in")
)]
#[repr(u8)] // Makes the first case zero, which keeps the firmware's console out of initialised RAM.
pub enum Run {
    /// Of a lanes game.
    #[cfg(feature = "lanes")]
    Lanes(lanes::Lanes),
    /// Of a snake game.
    #[cfg(feature = "snake")]
    Snake(snake::Snake),
    /// Of a script. A host keeps its memory apart, so that the judge's many copies of other runs stay small.
    #[cfg(all(feature = "script", feature = "host"))]
    Script(alloc::boxed::Box<script::Script>),
    /// Of a script.
    #[cfg(all(feature = "script", not(feature = "host")))]
    Script(script::Script),
}

/// Evaluates `$body` with `$engine` as the state that is in `$run`.
macro_rules! in_run {
    ($run:expr, $engine:ident => $body:expr) => {
        match $run {
            #[cfg(feature = "lanes")]
            Run::Lanes($engine) => $body,
            #[cfg(feature = "snake")]
            Run::Snake($engine) => $body,
            #[cfg(feature = "script")]
            Run::Script($engine) => $body,
        }
    };
}

/// Evaluates `$body` with `$Engine` as the type of the engine that plays `$game`.
///
/// An image that lacks an engine is never given its games.
macro_rules! of_game {
    ($game:expr, $Engine:ident => $body:expr) => {
        match $game.rules().engine() {
            EngineKind::Lanes => {
                type $Engine = cfg_select! { feature = "lanes" => { lanes::Lanes } _ => { First } };
                $body
            }
            EngineKind::Snake => {
                type $Engine = cfg_select! { feature = "snake" => { snake::Snake } _ => { First } };
                $body
            }
            EngineKind::Script => {
                type $Engine =
                    cfg_select! { feature = "script" => { script::Script } _ => { First } };
                $body
            }
        }
    };
}

cfg_select! {
    feature = "lanes" => {
        type First = lanes::Lanes;
        const FIRST: Run = Run::Lanes(First::IDLE);
    }
    feature = "snake" => {
        type First = snake::Snake;
        const FIRST: Run = Run::Snake(First::IDLE);
    }
    feature = "script" => {
        type First = script::Script;
        const FIRST: Run = Run::Script(First::IDLE);
    }
}

impl Run {
    /// A run at its first instant.
    pub fn new(game: &Game<impl Games>, setup: &Setup) -> Self {
        let mut run = Self::IDLE;
        run.start(game, setup);
        run
    }

    /// Lets time pass. How it is cut into calls makes no difference.
    pub fn advance(&mut self, game: &Game<impl Games>, mut ms: u16) {
        while ms > 0 && !self.is_over() {
            let slice = ms.min(self.next_work());
            self.tally_mut().events.take();
            self.elapse(game, slice);
            ms -= slice;
        }
    }

    /// Milliseconds until something happens by itself, or `u16::MAX` if nothing will.
    pub fn next_work(&self) -> u16 {
        Engine::next_work(self)
    }

    /// Takes effect at once.
    pub fn act(&mut self, game: &Game<impl Games>, action: Action) {
        Engine::act(self, game, action);
    }

    /// Points, or milliseconds in a game that scores time.
    pub fn score(&self) -> u32 {
        self.tally().score
    }

    /// How long a step lasts now.
    pub fn step_ms(&self) -> u16 {
        Engine::step_ms(self)
    }

    /// How often the speed has risen. The level is one more.
    pub fn speed(&self) -> u16 {
        self.tally().speed
    }

    /// Lives left, with the one in use.
    pub fn lives(&self) -> u8 {
        self.tally().lives
    }

    /// Whether it was won or lost.
    pub fn is_over(&self) -> bool {
        self.tally().is_over()
    }

    /// Whether it was won.
    pub fn is_won(&self) -> bool {
        self.tally().is_won()
    }

    /// The script that it is a run of, if it is one.
    #[cfg(all(feature = "script", feature = "host"))]
    pub fn script(&self) -> Option<&script::Script> {
        if let Self::Script(script) = self { Some(script) } else { None }
    }

    /// Exactly what a script has printed since the last call.
    #[cfg(all(feature = "script", feature = "host"))]
    pub fn take_printed(&mut self) -> alloc::vec::Vec<u8> {
        if let Self::Script(script) = self { script.take_printed() } else { alloc::vec::Vec::new() }
    }
}

impl Engine for Run {
    type Cover = Self;

    const IDLE: Self = FIRST;

    #[inline(always)]
    fn options(game: &Game<impl Games>) -> Options {
        of_game!(game, E => E::options(game))
    }

    #[inline(never)]
    fn start(&mut self, game: &Game<impl Games>, setup: &Setup) {
        // Set up in place: a finished engine moved here would cost its size again in stack.
        match game.rules().engine() {
            EngineKind::Lanes => {
                #[cfg(feature = "lanes")]
                (*self = Self::Lanes(Engine::IDLE));
            }
            EngineKind::Snake => {
                #[cfg(feature = "snake")]
                (*self = Self::Snake(Engine::IDLE));
            }
            EngineKind::Script => {
                #[cfg(all(feature = "script", feature = "host"))]
                (*self = Self::Script(script::Script::IDLE.into()));
                #[cfg(all(feature = "script", not(feature = "host")))]
                if crate::features::CLASSICS {
                    *self = Self::Script(Engine::IDLE);
                }
            }
        }
        in_run!(self, engine => engine.start(game, setup));
    }

    fn next_work(&self) -> u16 {
        if self.is_over() { NEVER } else { in_run!(self, engine => engine.next_work()) }
    }

    fn elapse(&mut self, game: &Game<impl Games>, ms: u16) {
        in_run!(self, engine => engine.elapse(game, ms));
    }

    fn action(&self, game: &Game<impl Games>, key: Key, controls: Controls) -> Option<Action> {
        in_run!(self, engine => engine.action(game, key, controls))
    }

    fn holding(&self, game: &Game<impl Games>) -> Holding {
        in_run!(self, engine => engine.holding(game))
    }

    fn act(&mut self, game: &Game<impl Games>, action: Action) {
        if !self.is_over() {
            self.tally_mut().events.take();
            in_run!(self, engine => engine.act(game, action));
        }
    }

    fn step_ms(&self) -> u16 {
        in_run!(self, engine => engine.step_ms())
    }

    #[inline(always)]
    fn tally(&self) -> &Tally {
        in_run!(self, engine => engine.tally())
    }

    #[inline(always)]
    fn tally_mut(&mut self) -> &mut Tally {
        in_run!(self, engine => engine.tally_mut())
    }

    fn draw_bank(&self, game: &Game<impl Games>, bank: &mut Bank, shows_player: bool) -> (u8, u8) {
        in_run!(self, engine => engine.draw_bank(game, bank, shows_player))
    }

    #[inline(always)]
    fn player_top(&self, game: &Game<impl Games>) -> u8 {
        in_run!(self, engine => engine.player_top(game))
    }

    fn draw_cells(
        &self,
        game: &Game<impl Games>,
        frame: &mut CellFrame,
        shows_player: bool,
    ) -> Drawn {
        in_run!(self, engine => engine.draw_cells(game, frame, shows_player))
    }

    #[inline(always)]
    fn is_busy(&self) -> bool {
        in_run!(self, engine => engine.is_busy())
    }

    fn work(&mut self, game: &Game<impl Games>) {
        in_run!(self, engine => engine.work(game));
    }

    fn next_note(&mut self, game: &Game<impl Games>) -> Note {
        in_run!(self, engine => engine.next_note(game))
    }

    fn next_printed(&mut self) -> Option<u8> {
        in_run!(self, engine => engine.next_printed())
    }

    #[inline(always)]
    fn result(&self) -> u32 {
        if SCRIPT { in_run!(self, engine => engine.result()) } else { self.score() }
    }

    #[inline(always)]
    fn shown_score(game: &Game<impl Games>, stored: u32) -> u32 {
        of_game!(game, E => E::shown_score(game, stored))
    }

    #[inline(always)]
    fn has_failed(&self) -> bool {
        in_run!(self, engine => engine.has_failed())
    }

    fn write_failure(&self, place: &mut Line, cause: &mut Line) {
        in_run!(self, engine => engine.write_failure(place, cause));
    }

    #[inline(always)]
    fn fills_display(&self) -> bool {
        in_run!(self, engine => engine.fills_display())
    }
}

impl Cover for Run {
    #[inline(always)]
    fn write(game: &Game<impl Games>, words: Words, line: &mut Line) {
        of_game!(game, E => <E as Engine>::Cover::write(game, words, line));
    }

    #[inline(always)]
    fn read_tune(game: &Game<impl Games>, tune: Tune, notes: &mut [u8; TUNE_NOTES]) {
        of_game!(game, E => <E as Engine>::Cover::read_tune(game, tune, notes));
    }

    #[inline(always)]
    fn beat_ms(game: &Game<impl Games>) -> u16 {
        of_game!(game, E => <E as Engine>::Cover::beat_ms(game))
    }

    #[inline(always)]
    fn draw_cast(game: &Game<impl Games>, cast: Cast, bank: &mut Bank, y: u8) {
        of_game!(game, E => <E as Engine>::Cover::draw_cast(game, cast, bank, y));
    }

    #[inline(always)]
    fn put_cast(game: &Game<impl Games>, cast: Cast, frame: &mut CellFrame, cell: u8) {
        of_game!(game, E => <E as Engine>::Cover::put_cast(game, cast, frame, cell));
    }
}

//! The snake as the console sees it.

use super::{Field, Heading, Snake, Spot, cells, pixels};
use crate::{
    Game, Games,
    classic::{self, ClassicCover, Progress},
    draw::Bank,
    input::{Controls, Key},
    run::{Action, Drawn, Engine, Holding, Options, Setup, Tally},
    screen::{CellFrame, Display},
    timers::NEVER,
};

impl Engine for Snake {
    type Cover = ClassicCover;

    const IDLE: Self = {
        let nowhere = Spot { x: 0, y: 0 };
        Self {
            progress: Progress::NONE,
            until_step: 0,
            display: Display::ALL[0],
            head: nowhere,
            tail: nowhere,
            headings: [Heading::Right; _],
            turns: 0,
            growth: 0,
            fruits_until_bonus: 0,
            bonus: nowhere,
            bonus_steps: 0,
            field: Field::EMPTY,
        }
    };

    #[inline(always)]
    fn options(game: &Game<impl Games>) -> Options {
        classic::options(game.rules())
    }

    fn start(&mut self, game: &Game<impl Games>, setup: &Setup) {
        self.progress.start(game.rules(), setup);
        self.display = setup.display;
        self.lay_out(game);
    }

    fn next_work(&self) -> u16 {
        match (self.progress.break_ms, self.until_step) {
            (0, 0) => NEVER,
            (0, ms) | (ms, _) => ms,
        }
    }

    fn elapse(&mut self, game: &Game<impl Games>, ms: u16) {
        if !self.progress.rests(ms) && !self.is_waiting() {
            self.until_step -= ms;
            if self.until_step == 0 {
                self.step(game);
            }
        }
    }

    fn action(&self, _: &Game<impl Games>, key: Key, controls: Controls) -> Option<Action> {
        classic::action(key, controls, self.is_waiting().then_some(Action::Fire))
    }

    fn holding(&self, _: &Game<impl Games>) -> Holding {
        Holding::Nothing
    }

    fn act(&mut self, _: &Game<impl Games>, action: Action) {
        if self.progress.break_ms == 0 && !action.is_release() {
            self.steer(action);
        }
    }

    fn step_ms(&self) -> u16 {
        self.progress.step_ms()
    }

    fn tally(&self) -> &Tally {
        &self.progress.tally
    }

    fn tally_mut(&mut self) -> &mut Tally {
        &mut self.progress.tally
    }

    fn draw_bank(&self, _: &Game<impl Games>, bank: &mut Bank, _shows_player: bool) -> (u8, u8) {
        pixels::draw(bank, self)
    }

    fn draw_cells(&self, _: &Game<impl Games>, frame: &mut CellFrame, shows_player: bool) -> Drawn {
        cells::draw(frame, self, shows_player)
    }
}

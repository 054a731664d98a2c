//! The lanes as the console sees them.

use super::{
    BOB, Boss, Guard, Lanes, Road, SECOND, STEP, Scoring, Spawning, Steering, Track, cells,
    lane_after, pixels,
};
use crate::{
    Game, Games,
    classic::{self, ClassicCover, Progress},
    draw::Bank,
    features::{ALL_RULES, PIXELS},
    input::{Controls, Key},
    run::{Action, Drawn, Engine, Event, Holding, Options, Setup, Tally},
    screen::CellFrame,
    timers::Timers,
    variant::Rules,
};

/// Whether the gun fires by itself, for want of a button.
pub fn fires_by_itself(rules: &Rules, controls: Controls) -> bool {
    rules.gun() && !controls.has_spare_button()
}

/// Whether the ship can only go to the next lane, and round to the first.
pub fn cycles(rules: &Rules, controls: Controls) -> bool {
    controls == Controls::OneButton || rules.steering() == Steering::Toggle
}

impl Engine for Lanes {
    type Cover = ClassicCover;

    const IDLE: Self = Self {
        progress: Progress::NONE,
        timers: Timers::STOPPED,
        track: Track::NONE,
        lane: 0,
        mid_step: false,
        odd_step: false,
        underway: false,
        bobbed: false,
        other_ship: false,
        fires_by_itself: false,
        safe_ms: 0,
        blinked_off: false,
        bullet: None,
        boss: Boss::NONE,
        points_at_last_boss: 0,
        spawning: Spawning::NONE,
        guard: Guard::NONE,
        road: Road::EMPTY,
    };

    #[inline(always)]
    fn options(game: &Game<impl Games>) -> Options {
        let rules = game.rules();
        Options {
            asks_side: rules.choose_ship(),
            side_frame_ms: rules.bob_ms(),
            ..classic::options(rules)
        }
    }

    fn start(&mut self, game: &Game<impl Games>, setup: &Setup) {
        let rules = game.rules();
        self.progress.start(rules, setup);
        self.track.measure(rules, setup.display);
        self.lane = rules.first_lane();
        self.other_ship = setup.other_ship;
        self.fires_by_itself = fires_by_itself(rules, setup.controls);
        self.spawning.restart();
        let fastest_ms = rules.fastest_step_ms(setup.difficulty);
        self.guard.start(rules, &self.track, fastest_ms, cycles(rules, setup.controls));
        if ALL_RULES {
            self.timers.set(BOB, rules.bob_ms());
        }
        if rules.scoring() == Scoring::Time {
            self.timers.set(SECOND, 1000);
        }
        self.time_next_tick();
    }

    fn next_work(&self) -> u16 {
        if self.progress.break_ms > 0 { self.progress.break_ms } else { self.timers.next() }
    }

    fn elapse(&mut self, game: &Game<impl Games>, ms: u16) {
        if self.progress.rests(ms) {
            return;
        }
        let due = self.timers.elapse(ms);
        if ALL_RULES {
            self.run_other_clocks(game.rules(), ms, due);
        }
        if due.has(STEP) {
            self.tick(game);
        }
        self.follow_up(game.rules());
    }

    fn action(&self, game: &Game<impl Games>, key: Key, controls: Controls) -> Option<Action> {
        let rules = game.rules();
        let toggles = (rules.steering() == Steering::Toggle).then_some(Action::Cycle);
        classic::action(key, controls, rules.gun().then_some(Action::Fire).or(toggles))
    }

    fn holding(&self, game: &Game<impl Games>) -> Holding {
        // Two lanes leave nowhere to slide to.
        let slides = game.rules().steering() == Steering::Row && game.rules().lanes() > 2;
        if slides { Holding::Repeats } else { Holding::Nothing }
    }

    fn act(&mut self, game: &Game<impl Games>, action: Action) {
        let rules = game.rules();
        if self.progress.break_ms > 0 || action.is_release() {
            return;
        }
        let (before, after) = if PIXELS && self.track.vertical {
            (Action::Left, Action::Right)
        } else {
            (Action::Up, Action::Down)
        };
        if action == Action::Fire {
            if self.fire(rules) {
                self.progress.note(Event::Fired);
            }
        } else if action == Action::Cycle || rules.steering() == Steering::Toggle {
            self.move_ship(rules, lane_after(rules, self.lane));
        } else if action == before || action == Action::Previous {
            self.move_ship(rules, self.lane.wrapping_sub(1));
        } else if action == after || action == Action::Next {
            self.move_ship(rules, self.lane + 1);
        }
        self.follow_up(rules);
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

    fn draw_bank(&self, game: &Game<impl Games>, bank: &mut Bank, shows_player: bool) -> (u8, u8) {
        pixels::draw(bank, game, self, shows_player)
    }

    fn draw_cells(
        &self,
        game: &Game<impl Games>,
        frame: &mut CellFrame,
        shows_player: bool,
    ) -> Drawn {
        cells::draw(frame, game, self, shows_player)
    }
}

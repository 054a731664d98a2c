//! All that the judge knows of the snake engine.

mod body;
mod grid;
mod maze;
mod names;
mod pilot;
mod plan;
mod tour;
mod traps;

use dotcade_core::{
    engines::{Run, snake::Snake},
    run::{Action, Setup},
    variant::Rules,
};

use crate::{
    Finding, budget::Budget, case::Case, engine::Expert, pace::TopSpeed, pilot::Steer, play::Play,
    verdict::Remark,
};
use pilot::Pilot;

/// Moves that the autopilot may try for one verdict. A step of the engine counts as a few.
const PILOT_WORK: u32 = 500_000;
const STEP_WORK: u32 = 30;
const TRIES: u32 = 8;
const HANDS_OFF_STEPS: u32 = 500;

pub struct SnakeExpert;

impl Expert for SnakeExpert {
    fn judge(&self, case: &Case) -> Vec<Remark> {
        if wins_by_itself(case) {
            let words = "Too easy: once the snake has set off, it is won with no hands.";
            return vec![Remark::new(Finding::NeedsNoHands, words)];
        }
        let (rules, start) = (&case.rules, Play::new(&case.variant, &case.setup));
        let survey = maze::Survey::new(case, snake_of(&start.run));
        let mut remarks = Vec::from_iter(survey.flaw());
        let best = if rules.win_score() > 0 { best_play(case) } else { start };
        // A snake that never grows can do for ever what it did on its tour.
        if remarks.is_empty() && rules.growth() > 0 && best.run.score() < rules.win_score().into() {
            remarks.push(short_of_goal(rules, &best.run, survey.room()));
        }
        let most = if rules.growth() > 0 { points_from(rules, survey.room()) } else { u32::MAX };
        let top = TopSpeed::of(case, most, &best.run, best.steps);
        // A turn must come within the step before it.
        remarks.push(Remark::timed(top.step_ms));
        remarks.extend(top.smear(case.setup.display));
        remarks
    }

    fn pilot(&self, rules: &Rules, setup: &Setup, _reaction_ms: u16) -> Box<dyn Steer> {
        Box::new(Pilot::new(rules, setup.controls, Budget::new(u32::MAX)))
    }
}

fn snake_of(run: &Run) -> &Snake {
    let Run::Snake(snake) = run else { unreachable!("the run is of a snake game") };
    snake
}

/// The most points that all the lives can give, if each eats no more than `fruits`.
fn points_from(rules: &Rules, fruits: u32) -> u32 {
    let bonuses = fruits.checked_div(rules.bonus_every().into()).unwrap_or(0);
    u32::from(rules.lives()) * (fruits + bonuses * u32::from(rules.bonus_points()))
}

/// What to say when the autopilot's `best` run has less than the winning score.
fn short_of_goal(rules: &Rules, best: &Run, room: u32) -> Remark {
    const MUST_FILL: &str =
        "The snake outgrows the field first, so it must fill every cell to win.";
    let (score, goal) = (best.score(), rules.win_score());
    if best.is_won() {
        let words = format!("Risky: the field was full at {score} of the {goal} points.");
        return Remark::new(Finding::NeedsLuck, words)
            .and("Filling it wins too, but can take luck.");
    }
    let words =
        format!("Not sure that it can be won: the autopilot got {score} of the {goal} points.");
    let remark = Remark::new(Finding::NotSure, words);
    let must_fill = points_from(rules, room.div_ceil(rules.growth().into())) < goal.into();
    if must_fill { remark.and(MUST_FILL) } else { remark }
}

fn wins_by_itself(case: &Case) -> bool {
    (0..3 * TRIES).all(|seed| {
        let mut play = Play::new(&case.variant, &case.seeded(seed));
        while play.goes_on(HANDS_OFF_STEPS) {
            play.act(Action::Fire);
            play.wait();
        }
        play.run.is_won()
    })
}

/// The autopilot's first win, or else its highest score.
fn best_play(case: &Case) -> Play<'_> {
    let mut budget = Budget::new(PILOT_WORK);
    let mut best = Play::new(&case.variant, &case.setup);
    for seed in 0..TRIES {
        let mut play = Play::new(&case.variant, &case.seeded(seed));
        let mut pilot = Pilot::new(&case.rules, case.setup.controls, budget);
        while !play.run.is_over() && pilot.budget.spend(STEP_WORK) {
            play.follow(&mut pilot);
        }
        if play.run.is_won() {
            return play;
        } else if play.run.score() > best.run.score() {
            best = play;
        }
        budget = pilot.budget;
    }
    best
}

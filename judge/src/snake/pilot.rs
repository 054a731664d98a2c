//! An autopilot that goes for the fruit when it could get out again, and else plays for time.

use dotcade_core::{
    engines::{
        Run,
        snake::{Cell, Heading, Snake, Spot},
    },
    input::{Controls, Key},
    run::Action,
    variant::Rules,
};

use super::{
    body::Body,
    grid::{Grid, Pose, spot_of},
    plan,
};
use crate::{budget::Budget, pilot::Steer};

/// Enough to search the whole field with one button.
const PLAN_WORK: u32 = 40_000;
/// What a step pays off of a search in vain, so that fruit out of reach does not take all its time.
const WORK_A_STEP: u32 = 300;
/// The most steps of a way out that it takes before it plans again.
const LONGEST_DETOUR: u32 = 10;
/// What steers each of [`Heading::ALL`].
const STEERING: [Action; 4] = [Action::Right, Action::Down, Action::Left, Action::Up];

#[derive(Clone)]
pub struct Pilot {
    rules: Rules,
    controls: Controls,
    grid: Option<Grid>,
    /// The moves to come, the next one last.
    plan: Vec<Pose>,
    steered_at: Option<Spot>,
    has_just_set_off: bool,
    /// Work to pay off before it looks for the fruit again.
    debt: u32,
    /// All the work that it may still do. Without any, it goes straight on.
    pub budget: Budget,
}

impl Steer for Pilot {
    fn steer(&mut self, run: &Run) -> Option<Action> {
        let Run::Snake(snake) = run else { return None };
        // During a break the press does nothing, and time must pass before the next.
        self.has_just_set_off = snake.is_waiting() && !self.has_just_set_off;
        if snake.is_waiting() {
            self.plan.clear();
            self.debt = 0;
            self.steered_at = None;
            return self.has_just_set_off.then(|| self.press(snake.heading(), snake.heading()));
        }
        if run.is_over() || self.steered_at.replace(snake.head()) == Some(snake.head()) {
            return None;
        }
        self.debt = self.debt.saturating_sub(WORK_A_STEP);
        if self.plan.is_empty() {
            self.plan = self.think(snake).unwrap_or_default();
            self.plan.reverse();
        }
        let heading = self.plan.pop()?.heading();
        (heading != snake.heading()).then(|| self.press(snake.heading(), heading))
    }

    fn boxed(&self) -> Box<dyn Steer> {
        Box::new(self.clone())
    }
}

impl Pilot {
    pub fn new(rules: &Rules, controls: Controls, budget: Budget) -> Self {
        Self {
            rules: *rules,
            controls,
            grid: None,
            plan: Vec::new(),
            steered_at: None,
            has_just_set_off: false,
            debt: 0,
            budget,
        }
    }

    fn press(&self, from: Heading, to: Heading) -> Action {
        if self.controls.has(Key::Left) {
            STEERING[to as usize]
        } else if self.controls == Controls::OneButton {
            Action::Cycle
        } else if (to as usize + 1) % 4 == from as usize {
            Action::Previous
        } else {
            Action::Next
        }
    }

    fn think(&mut self, snake: &Snake) -> Option<Vec<Pose>> {
        let turns_left = self.controls != Controls::OneButton;
        let grid =
            &*self.grid.get_or_insert_with(|| Grid::new(snake, self.rules.wrap(), turns_left));
        let is_food = |cell| matches!(snake.cell(spot_of(cell)), Cell::Fruit | Cell::Bonus);
        let (body, growth) = (Body::of(snake), self.rules.growth().into());
        if self.debt == 0 {
            let (to_food, left) = self.budget.lend(PLAN_WORK, |budget| {
                (plan::safe_way(&body, grid, is_food, growth, budget), budget.left())
            });
            if to_food.is_some() {
                return to_food;
            }
            self.debt = PLAN_WORK - left;
        }
        let mut detour = plan::way_out(&body, grid, &mut self.budget)
            .or_else(|| plan::last_resort(&body, grid, &mut self.budget))?;
        // Fruit makes it longer than the detour was planned for.
        let until_fruit = detour.iter().position(|pose| is_food(pose.cell())).map(|at| at + 1);
        let steps = LONGEST_DETOUR.min(self.debt.div_ceil(WORK_A_STEP)).max(1) as usize;
        detour.truncate(steps.min(until_fruit.unwrap_or(steps)));
        Some(detour)
    }
}

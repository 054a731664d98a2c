//! Whether the snake can get to every cell that fruit can land in, and out again.

use dotcade_core::{engines::snake::Snake, input::Controls};

use super::{
    body::{Body, Life},
    grid::{CELLS, Grid, POSES, Pose, spot_of},
    names, points_from, tour, traps,
};
use crate::{Finding, Place, budget::Budget, case::Case, verdict::Remark};

/// Moves tried in each of the searches.
const LIFE_WORK: u32 = 100_000;
const TRAP_WORK: u32 = 150_000;
const TOUR_WORK: u32 = 400_000;
/// A game with no winning score is judged until this many fruits are eaten.
const ENDLESS_FRUITS: u16 = 20;
/// Longer snakes are more in their own way than any maze is.
const LONGEST: u32 = 60;

pub struct Survey<'a> {
    case: &'a Case,
    start: Body,
    grid: Grid,
    /// The same field for a snake that turns both ways.
    with_stick: Grid,
}

impl<'a> Survey<'a> {
    /// `snake` has yet to set off.
    pub fn new(case: &'a Case, snake: &Snake) -> Self {
        let grid = |turns_left| Grid::new(snake, case.rules.wrap(), turns_left);
        Self {
            case,
            start: Body::of(snake),
            grid: grid(case.setup.controls != Controls::OneButton),
            with_stick: grid(true),
        }
    }

    /// The cells that fruit can land in at the start.
    pub fn room(&self) -> u32 {
        self.grid.open.len() as u32 - self.start.length
    }

    /// The worst that is wrong with the maze.
    pub fn flaw(&self) -> Option<Remark> {
        (self.short_life().or_else(|| self.shut_off()).or_else(|| self.trap()))
            .or_else(|| self.later_trap())
            .or_else(|| self.unvisited())
    }

    fn longest_life(&self, grid: &Grid) -> Option<(usize, Pose)> {
        match self.start.live(grid, CELLS, &[false; POSES], &mut Budget::new(LIFE_WORK)) {
            Life::Ends(steps, last) => Some((steps, last)),
            Life::Lasts(_) | Life::Unknown => None,
        }
    }

    fn short_life(&self) -> Option<Remark> {
        let (steps, last) = self.longest_life(&self.grid)?;
        let rules = &self.case.rules;
        let can_fill = rules.growth() > 0 && (1..=steps as u32).contains(&self.room());
        let can_win = (1..=points_from(rules, steps as u32)).contains(&rules.win_score().into());
        let (finding, word) = Self::weigh(can_fill || can_win);
        let (end, plural) = (self.name(last.cell()), if steps == 1 { "" } else { "s" });
        let words = match steps {
            0 => format!("{word}: the snake has nowhere to go from its start at {end}."),
            _ => format!(
                "{word}: no life lasts more than {steps} step{plural}. The longest ends at {end}."
            ),
        };
        let remark = Remark::new(finding, words).at(place_of(last.cell()));
        Some(self.blame_button(remark, || self.longest_life(&self.with_stick).is_none()))
    }

    fn shut_off(&self) -> Option<Remark> {
        let mut cells =
            self.with_stick.cells_without(&self.with_stick.reached_from(self.start.head));
        // Cells behind the head may be out of its reach without being walled in.
        cells.retain(|&cell| !self.start.covers(cell));
        let (cell, fault) = (*cells.first()?, "which the snake cannot reach");
        let rules = &self.case.rules;
        let goal = rules.win_score();
        if rules.growth() > 0 && points_from(rules, self.room() - cells.len() as u32) < goal.into()
        {
            let too_small = format!("The rest has no room for a snake with {goal} points.");
            return Some(self.fruit_at(cell, fault, false).and(&too_small));
        }
        Some(self.fruit_at(cell, fault, goal > 0))
    }

    fn traps(&self, grid: &Grid, length: u32, budget: &mut Budget) -> Vec<usize> {
        traps::find(grid, self.start.head, length, budget)
    }

    fn trap(&self) -> Option<Remark> {
        let find = |grid| self.traps(grid, self.start.length, &mut Budget::new(TRAP_WORK));
        let mut cells = find(&self.grid);
        let win_score = self.case.rules.win_score();
        if win_score == 1 {
            cells.retain(|&cell| !self.is_first_fruit_in_reach(cell));
        }
        let is_dead_end = |&cell: &usize| {
            let headings = (4 * cell..4 * cell + 4).map(Pose::numbered);
            headings.map(|pose| self.with_stick.moves(pose).len()).min() == Some(0)
        };
        if let Some(cell) = cells.iter().copied().find(is_dead_end) {
            return Some(self.fruit_at(cell, "which is a dead end", win_score > 0));
        }
        let cell = *cells.first()?;
        let needs_left_turn = !self.grid.turns_left && !find(&self.with_stick).contains(&cell);
        let fault = match needs_left_turn {
            true => "where this snake cannot come and go",
            false => "where this snake cannot turn round",
        };
        Some(self.blame_button(self.fruit_at(cell, fault, win_score > 0), || needs_left_turn))
    }

    /// Whether a fruit there is no trouble when it is the only one that must be eaten.
    fn is_first_fruit_in_reach(&self, cell: usize) -> bool {
        let budget = &mut Budget::new(TRAP_WORK / 20);
        self.start.covers(cell) || self.start.way_to(&self.grid, |it| it == cell, budget).is_some()
    }

    /// How long the snake is after `fruits`, up to the longest that the maze is judged for.
    fn length_after(&self, fruits: u16) -> u32 {
        let (rules, cells) = (&self.case.rules, self.grid.open.len() as u32);
        let after = |fruits: u16| self.start.length + u32::from(rules.growth()) * u32::from(fruits);
        // An endless game ends when its field gets crowded, and that is no fault of the maze.
        let most = if rules.win_score() > 0 { cells } else { after(1).max(cells / 2) };
        after(fruits).min(most).min(cells - 1).min(LONGEST).max(self.start.length)
    }

    fn later_trap(&self) -> Option<Remark> {
        let fruits = self.case.rules.win_score().checked_sub(1).unwrap_or(ENDLESS_FRUITS);
        let budget = &mut Budget::new(3 * TRAP_WORK);
        let mut trap_after = |fruits| {
            let length = Some(self.length_after(fruits)).filter(|&it| it > self.start.length)?;
            let cells = budget.lend(TRAP_WORK, |budget| self.traps(&self.grid, length, budget));
            Some((length, *cells.first()?))
        };
        let mut trap = trap_after(fruits)?;
        let (mut clear, mut trapped) = (0, fruits.min(LONGEST as u16));
        while clear + 1 < trapped {
            let fruits = clear.midpoint(trapped);
            match trap_after(fruits) {
                Some(sooner) => (trap, trapped) = (sooner, fruits),
                None => clear = fruits,
            }
        }
        let (length, cell) = trap;
        let fault = format!("where the snake cannot come and go once it is {length} cells long");
        Some(self.fruit_at(cell, &fault, true))
    }

    fn unvisited(&self) -> Option<Remark> {
        let mut cells = self.grid.open.clone();
        let mut body = self.start.clone();
        if self.case.rules.win_score() == 1 {
            let trapped = self.traps(&self.grid, body.length, &mut Budget::new(TRAP_WORK));
            cells.retain(|cell| !trapped.contains(cell));
        } else {
            body.grow(self.length_after(1) - body.length);
        }
        let cell = tour::visit(body, &self.grid, &cells, &mut Budget::new(TOUR_WORK)).err()?;
        let words = format!("Not sure: no way was found to {} and out again.", self.name(cell));
        Some(Remark::new(Finding::NotSure, words).at(place_of(cell)))
    }

    /// A game that goes on for ever meets every flaw in the end. One that can be won may not.
    fn weigh(luck_can_win: bool) -> (Finding, &'static str) {
        if luck_can_win {
            (Finding::NeedsLuck, "Risky")
        } else {
            (Finding::Impassable, "Impassable")
        }
    }

    fn fruit_at(&self, cell: usize, fault: &str, luck_can_win: bool) -> Remark {
        let (finding, word) = Self::weigh(luck_can_win);
        let words = format!("{word}: fruit can land at {}, {fault}.", self.name(cell));
        Remark::new(finding, words).at(place_of(cell))
    }

    fn blame_button(&self, remark: Remark, stick_can: impl FnOnce() -> bool) -> Remark {
        if self.grid.turns_left || !stick_can() {
            return remark;
        }
        remark.and("It needs a left turn, and one button only turns right.")
    }

    fn name(&self, cell: usize) -> String {
        names::name(spot_of(cell), &self.case.variant.maze(), self.case.setup.display)
    }
}

fn place_of(cell: usize) -> Place {
    let spot = spot_of(cell);
    Place::Cell { column: spot.x, row: spot.y }
}

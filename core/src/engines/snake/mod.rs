//! The snake engine: eat, grow, and touch neither a wall nor yourself.

mod cells;
mod engine;
mod field;
mod maze;
mod pixels;
mod rules;

pub use field::{Area, Cell, Heading, Spot};
pub use maze::Maze;
pub use rules::*;

use crate::{
    Game, Games,
    classic::Progress,
    run::{Action, Banner, Event},
    screen::Display,
    timers::runs_out,
    variant::Rules,
};
use field::Field;

/// Turns that can wait for their step. More would be keys mashed, not meant.
const QUEUED_TURNS: usize = 3;

/// The state of a snake game.
#[derive(Clone, Debug)]
#[repr(C)] // The field goes last, to keep the small fields within an AVR's short reach.
pub struct Snake {
    progress: Progress,
    /// Zero while it stands still until the player steers.
    until_step: u16,
    display: Display,
    head: Spot,
    tail: Spot,
    /// The heading now, then the one after each queued turn.
    headings: [Heading; 1 + QUEUED_TURNS],
    turns: u8,
    /// Cells still to grow.
    growth: u16,
    fruits_until_bonus: u16,
    bonus: Spot,
    bonus_steps: u16,
    field: Field,
}

impl Snake {
    /// Lays out a new snake, for the first life or the next.
    #[inline(never)]
    fn lay_out(&mut self, game: &Game<impl Games>) {
        let rules = game.rules();
        self.field = Field::EMPTY;
        self.build_walls(game);
        self.headings[0] = Heading::Right;
        (self.growth, self.bonus_steps) = (0, 0);
        self.head = Spot::START;
        self.tail = Spot::START;
        self.field.set(self.head, Cell::Head);
        for _ in 1..rules.start_length() {
            self.tail.x -= 1;
            self.field.set_body(self.tail, Heading::Right);
        }
        self.fruits_until_bonus = rules.bonus_every().into();
        self.place(Cell::Fruit);
        self.wait();
    }

    #[inline(never)]
    fn build_walls(&mut self, game: &Game<impl Games>) {
        let mut maze = Maze::default();
        maze.read(game);
        maze.adapt_to(self.display);
        for spot in self.area().spots() {
            if maze.is_wall(spot.x.into(), spot.y.into()) {
                self.field.set(spot, Cell::Wall);
            }
        }
    }

    /// Stands still until the player steers.
    fn wait(&mut self) {
        self.until_step = 0;
        self.turns = 0;
    }

    fn steer(&mut self, action: Action) {
        let was_waiting = self.is_waiting();
        if was_waiting {
            self.until_step = self.progress.step_ms();
        }
        let last = self.headings[usize::from(self.turns)];
        let heading = match action {
            Action::Up => Heading::Up,
            Action::Down => Heading::Down,
            Action::Left => Heading::Left,
            Action::Right => Heading::Right,
            // A rig that can only turn needs a way to set off straight.
            Action::Previous if !was_waiting => last.turned_right(3),
            Action::Next | Action::Cycle if !was_waiting => last.turned_right(1),
            _ => last,
        };
        let is_turn = heading != last && heading != last.turned_right(2);
        if is_turn && usize::from(self.turns) < QUEUED_TURNS {
            self.turns += 1;
            self.headings[usize::from(self.turns)] = heading;
        }
    }

    #[inline(never)]
    fn step(&mut self, game: &Game<impl Games>) {
        let rules = game.rules();
        self.progress.note(Event::Moved);
        if self.turns > 0 {
            self.turns -= 1;
            self.headings.copy_within(1.., 0);
        }
        let next = self.beside(self.head, self.headings[0]);
        if self.is_deadly(next, rules) {
            self.progress.lose_life();
            if !self.progress.is_over() {
                self.lay_out(game);
                self.progress.take_break(Banner::Lives);
            }
            return;
        }
        let eaten = self.field.get(next);
        if eaten == Cell::Fruit {
            self.growth = self.growth.saturating_add(rules.growth().into());
        }
        self.slide_to(next);
        if eaten == Cell::Bonus {
            self.bonus_steps = 0;
            self.reward(rules, rules.bonus_points());
        } else if runs_out(&mut self.bonus_steps) {
            self.field.set(self.bonus, Cell::Empty);
        }
        if eaten == Cell::Fruit {
            self.reward(rules, 1);
            self.replace_fruit(rules);
        }
        self.progress.count_step(rules);
        self.until_step = self.progress.step_ms();
        if self.progress.has(Event::NewLevel) && !self.progress.is_over() {
            self.wait();
            self.progress.take_break(Banner::Level);
        }
    }

    #[inline(never)]
    fn reward(&mut self, rules: &Rules, points: u8) {
        self.progress.note(Event::Feat);
        self.progress.add_points(rules, points, 1);
    }

    #[inline(never)]
    fn beside(&self, spot: Spot, heading: Heading) -> Spot {
        self.area().round_from(spot, heading)
    }

    fn is_deadly(&self, next: Spot, rules: &Rules) -> bool {
        let tail_makes_room = next == self.tail && self.growth == 0;
        (!rules.wrap() && self.area().ends_at(self.head, self.headings[0]))
            || (!tail_makes_room && matches!(self.field.get(next), Cell::Wall | Cell::Body))
    }

    fn slide_to(&mut self, next: Spot) {
        self.field.set_body(self.head, self.headings[0]);
        if self.growth > 0 {
            self.growth -= 1;
        } else {
            let tail = self.tail;
            self.tail = self.beside(tail, self.field.towards_head(tail));
            self.field.set(tail, Cell::Empty);
        }
        self.head = next;
        self.field.set(next, Cell::Head);
    }

    fn replace_fruit(&mut self, rules: &Rules) {
        if !self.place(Cell::Fruit) {
            if core::mem::take(&mut self.bonus_steps) > 0 {
                self.field.set(self.bonus, Cell::Fruit);
            } else {
                self.progress.note(Event::Over);
            }
        } else if self.bonus_steps == 0 && runs_out(&mut self.fruits_until_bonus) {
            self.fruits_until_bonus = rules.bonus_every().into();
            if self.place(Cell::Bonus) {
                self.bonus_steps = rules.bonus_steps().into();
            }
        }
    }

    /// Puts `cell` on an empty spot, each as likely as the next, and tells whether there was one.
    #[inline(never)]
    fn place(&mut self, cell: Cell) -> bool {
        let is_empty = |field: &Field, spot| field.get(spot) == Cell::Empty;
        let count = self.area().spots().filter(|&spot| is_empty(&self.field, spot)).count() as u16;
        let mut left = if count > 0 { self.progress.random.below(count) + 1 } else { 0 };
        for spot in self.area().spots() {
            if is_empty(&self.field, spot) && runs_out(&mut left) {
                self.field.set(spot, cell);
                if cell == Cell::Bonus {
                    self.bonus = spot;
                }
            }
        }
        count > 0
    }

    /// The cells in play.
    pub fn area(&self) -> Area {
        Area::of(self.display)
    }

    /// What is at a spot.
    #[inline(always)]
    pub fn cell(&self, spot: Spot) -> Cell {
        self.field.look(spot).0
    }

    /// Where the head is.
    pub fn head(&self) -> Spot {
        self.head
    }

    /// Its cells, from the tail to the head.
    pub fn body(&self) -> impl Iterator<Item = Spot> {
        core::iter::successors(Some(self.tail), |&spot| {
            let next = self.area().beside(spot, self.field.towards_head(spot), true);
            next.filter(|_| spot != self.head)
        })
    }

    /// The way that it last moved.
    pub fn heading(&self) -> Heading {
        self.headings[0]
    }

    /// For how many steps its tail will stay where it is.
    pub fn growth(&self) -> u16 {
        self.growth
    }

    /// Whether it stands still until the player steers.
    pub fn is_waiting(&self) -> bool {
        self.until_step == 0
    }
}

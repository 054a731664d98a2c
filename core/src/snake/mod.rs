//! The snake engine: eat, grow, and touch neither a wall nor yourself.

mod field;

pub use field::{Area, Cell, Heading, Spot};

use crate::{
    Cartridge, Game, Random,
    run::{Action, Event, Progress, STEP},
    timers::runs_out,
    variant::{Display, Maze, Rules},
};
use field::Field;

/// Turns that can wait for their step. More would be keys mashed, not meant.
const QUEUED_TURNS: usize = 3;

/// The state of a snake game.
#[derive(Clone, Debug)]
#[repr(C)] // The field goes last, to keep the small fields within an AVR's short reach.
pub struct Snake {
    display: Display,
    area: Area,
    head: Spot,
    tail: Spot,
    /// The heading now, then the one after each queued turn.
    headings: [Heading; 1 + QUEUED_TURNS],
    turns: u8,
    waiting: bool,
    /// Cells still to grow.
    growth: u16,
    fruits_until_bonus: u16,
    bonus: Spot,
    bonus_steps: u16,
    field: Field,
}

impl Snake {
    pub(crate) const EMPTY: Self = {
        let nowhere = Spot { x: 0, y: 0 };
        Self {
            display: Display::Nokia,
            area: Area { first: nowhere, last: nowhere },
            head: nowhere,
            tail: nowhere,
            headings: [Heading::Right; _],
            turns: 0,
            waiting: false,
            growth: 0,
            fruits_until_bonus: 0,
            bonus: nowhere,
            bonus_steps: 0,
            field: Field::EMPTY,
        }
    };

    /// Lays out a new snake, for the first life or the next.
    #[inline(never)]
    pub(crate) fn start(
        &mut self,
        game: &Game<impl Cartridge>,
        display: Display,
        progress: &mut Progress,
    ) {
        let rules = game.rules();
        *self = Self::EMPTY;
        self.display = display;
        self.area = Area::of(display);
        self.build_walls(game);
        self.head = Spot::START;
        self.tail = Spot::START;
        self.field.set(self.head, Cell::Head);
        for _ in 1..rules.start_length() {
            self.tail.x -= 1;
            self.field.set_body(self.tail, Heading::Right);
        }
        self.fruits_until_bonus = rules.bonus_every().into();
        self.place(Cell::Fruit, &mut progress.random);
        self.wait(progress);
    }

    #[inline(never)]
    fn build_walls(&mut self, game: &Game<impl Cartridge>) {
        let mut maze = Maze::default();
        game.read_maze(&mut maze);
        maze.adapt_to(self.display);
        for spot in self.area.spots() {
            if maze.is_wall(spot.x.into(), spot.y.into()) {
                self.field.set(spot, Cell::Wall);
            }
        }
    }

    /// Stands still until the player steers.
    pub(crate) fn wait(&mut self, progress: &mut Progress) {
        self.waiting = true;
        self.turns = 0;
        progress.timers.set(STEP, 0);
    }

    pub(crate) fn act(&mut self, progress: &mut Progress, action: Action) {
        let was_waiting = core::mem::take(&mut self.waiting);
        if was_waiting {
            progress.timers.set(STEP, progress.step_ms());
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
    pub(crate) fn step(&mut self, game: &Game<impl Cartridge>, progress: &mut Progress) {
        let rules = game.rules();
        progress.events.add(Event::Moved);
        if self.turns > 0 {
            self.turns -= 1;
            self.headings.copy_within(1.., 0);
        }
        let Some(next) = self.way_ahead(rules) else {
            progress.lose_life();
            if !progress.is_over() {
                self.start(game, self.display, progress);
            }
            return;
        };
        let eaten = self.field.get(next);
        if eaten == Cell::Fruit {
            self.growth = self.growth.saturating_add(rules.growth().into());
        }
        self.slide_to(next);
        if eaten == Cell::Bonus {
            self.bonus_steps = 0;
            progress.reward(rules, rules.bonus_points());
        } else if runs_out(&mut self.bonus_steps) {
            self.field.set(self.bonus, Cell::Empty);
        }
        if eaten == Cell::Fruit {
            progress.reward(rules, 1);
            self.replace_fruit(rules, progress);
        }
        progress.count_step(rules);
        progress.timers.set(STEP, progress.step_ms());
    }

    /// The next cell, unless it kills.
    fn way_ahead(&self, rules: &Rules) -> Option<Spot> {
        let next = self.area.beside(self.head, self.headings[0], rules.wrap())?;
        let tail_makes_room = next == self.tail && self.growth == 0;
        (tail_makes_room || !matches!(self.field.get(next), Cell::Wall | Cell::Body))
            .then_some(next)
    }

    fn slide_to(&mut self, next: Spot) {
        self.field.set_body(self.head, self.headings[0]);
        if self.growth > 0 {
            self.growth -= 1;
        } else if let Some(tail) =
            self.area.beside(self.tail, self.field.towards_head(self.tail), true)
        {
            self.field.set(self.tail, Cell::Empty);
            self.tail = tail;
        }
        self.head = next;
        self.field.set(next, Cell::Head);
    }

    fn replace_fruit(&mut self, rules: &Rules, progress: &mut Progress) {
        if self.place(Cell::Fruit, &mut progress.random).is_none() {
            if core::mem::take(&mut self.bonus_steps) > 0 {
                self.field.set(self.bonus, Cell::Fruit);
            } else {
                progress.finish();
            }
        } else if self.bonus_steps == 0 && runs_out(&mut self.fruits_until_bonus) {
            self.fruits_until_bonus = rules.bonus_every().into();
            if let Some(spot) = self.place(Cell::Bonus, &mut progress.random) {
                self.bonus = spot;
                self.bonus_steps = rules.bonus_steps().into();
            }
        }
    }

    /// Puts `cell` on an empty spot, each as likely as the next.
    #[inline(never)]
    fn place(&mut self, cell: Cell, random: &mut Random) -> Option<Spot> {
        let empties = self.nth_empty(u16::MAX).err().filter(|&count| count > 0)?;
        let spot = self.nth_empty(random.below(empties)).ok()?;
        self.field.set(spot, cell);
        Some(spot)
    }

    /// The empty spot with `n` others before it, or else how many there are.
    #[inline(never)]
    fn nth_empty(&self, n: u16) -> Result<Spot, u16> {
        let mut seen = 0;
        for spot in self.area.spots() {
            if self.field.get(spot) == Cell::Empty {
                if seen == n {
                    return Ok(spot);
                }
                seen += 1;
            }
        }
        Err(seen)
    }

    /// The cells in play.
    pub fn area(&self) -> Area {
        self.area
    }

    /// What is at a spot.
    #[inline]
    pub fn cell(&self, spot: Spot) -> Cell {
        self.field.get(spot)
    }

    /// Where the head is.
    pub fn head(&self) -> Spot {
        self.head
    }

    /// Its cells, from the tail to the head.
    pub fn body(&self) -> impl Iterator<Item = Spot> {
        core::iter::successors(Some(self.tail), |&spot| {
            let next = self.area.beside(spot, self.field.towards_head(spot), true);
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
        self.waiting
    }
}

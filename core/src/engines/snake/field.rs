//! The snake's grid, and the part of it that each display shows.

use crate::screen::{Display, Family};

/// A way to go. Each is a right turn from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// Towards larger x.
    Right,
    /// Towards larger y.
    Down,
    /// Towards smaller x.
    Left,
    /// Towards smaller y.
    Up,
}

impl Heading {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub(super) fn turned_right(self, times: u8) -> Self {
        match (self as u8 + times) % 4 {
            0 => Self::Right,
            1 => Self::Down,
            2 => Self::Left,
            _ => Self::Up,
        }
    }
}

/// A place on the maze's grid, whichever display shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// Cells from the left.
    pub x: u8,
    /// Cells from the top.
    pub y: u8,
}

impl Spot {
    /// Where the head starts. The body lies to its left.
    pub const START: Self = Self { x: 13, y: 7 };
}

/// The cells in play: all 27 x 15 on a display of pixels, and the 16 x 4 in their middle on the 16x2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The top left cell.
    pub first: Spot,
    /// The bottom right cell.
    pub last: Spot,
}

impl Area {
    /// The part that a 16x2 shows.
    pub(super) const IN_CELLS: Self =
        Self { first: Spot { x: 5, y: 5 }, last: Spot { x: 20, y: 8 } };

    /// The cells in play on `display`.
    pub const fn of(display: Display) -> Self {
        match display.family() {
            Family::Pixels => Self { first: Spot { x: 0, y: 0 }, last: Spot { x: 26, y: 14 } },
            Family::Cells => Self::IN_CELLS,
        }
    }

    /// The cell next to `spot`, unless that is past an edge and the edges do not `wrap`.
    pub fn beside(self, spot: Spot, heading: Heading, wrap: bool) -> Option<Spot> {
        (wrap || !self.ends_at(spot, heading)).then(|| self.round_from(spot, heading))
    }

    /// Whether a step from `spot` goes over an edge.
    #[inline(always)]
    pub(super) fn ends_at(self, Spot { x, y }: Spot, heading: Heading) -> bool {
        match heading {
            Heading::Right => x == self.last.x,
            Heading::Down => y == self.last.y,
            Heading::Left => x == self.first.x,
            Heading::Up => y == self.first.y,
        }
    }

    /// The cell next to `spot`, coming back by the other edge.
    #[inline(always)]
    pub(super) fn round_from(self, Spot { x, y }: Spot, heading: Heading) -> Spot {
        let (Self { first, last }, ends) = (self, self.ends_at(Spot { x, y }, heading));
        match heading {
            Heading::Right => Spot { x: if ends { first.x } else { x + 1 }, y },
            Heading::Down => Spot { x, y: if ends { first.y } else { y + 1 } },
            Heading::Left => Spot { x: if ends { last.x } else { x - 1 }, y },
            Heading::Up => Spot { x, y: if ends { last.y } else { y - 1 } },
        }
    }

    /// Every cell, column by column.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        core::iter::successors(Some(self.first), move |&Spot { x, y }| {
            if y < self.last.y {
                Some(Spot { x, y: y + 1 })
            } else {
                (x < self.last.x).then_some(Spot { x: x + 1, y: self.first.y })
            }
        })
    }
}

/// What is in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Nothing.
    Empty,
    /// Part of the maze.
    Wall,
    /// The fruit.
    Fruit,
    /// The bonus fruit.
    Bonus,
    /// The snake's head.
    Head,
    /// The rest of the snake.
    Body,
}

/// Four bits a cell: a [`Cell`], or [`BODY`] plus the heading towards the head.
///
/// A column takes eight bytes, and there is room for 32 so that no index needs checking.
#[derive(Clone, Debug)]
pub struct Field([u8; 256]);

const BODY: u8 = 8;

impl Field {
    pub const EMPTY: Self = Self([0; _]);

    #[inline(never)]
    pub fn get(&self, spot: Spot) -> Cell {
        self.look(spot).0
    }

    /// The cell and, if it is part of the body, the heading towards the head.
    #[inline(always)]
    pub fn look(&self, spot: Spot) -> (Cell, Heading) {
        let pair = self.0[index(spot)];
        let bits = if spot.y.is_multiple_of(2) { pair & 15 } else { pair >> 4 };
        let cell = match bits {
            0 => Cell::Empty,
            1 => Cell::Wall,
            2 => Cell::Fruit,
            3 => Cell::Bonus,
            4 => Cell::Head,
            _ => Cell::Body,
        };
        (cell, Heading::Right.turned_right(bits))
    }

    pub fn set(&mut self, spot: Spot, cell: Cell) {
        self.set_bits(spot, cell as u8);
    }

    pub fn set_body(&mut self, spot: Spot, towards_head: Heading) {
        self.set_bits(spot, BODY + towards_head as u8);
    }

    pub fn towards_head(&self, body: Spot) -> Heading {
        self.look(body).1
    }

    #[inline(never)]
    fn set_bits(&mut self, spot: Spot, bits: u8) {
        let pair = &mut self.0[index(spot)];
        *pair = if spot.y.is_multiple_of(2) { *pair & 0xf0 | bits } else { *pair & 15 | bits << 4 };
    }
}

fn index(Spot { x, y }: Spot) -> usize {
    (8 * x + y / 2).into()
}

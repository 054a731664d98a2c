//! The snake's grid, and the part of it that each display shows.

use crate::variant::{Display, Maze};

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

/// The cells in play: all 27 x 15 on the Nokia, and the 16 x 4 in their middle on the 16x2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The top left cell.
    pub first: Spot,
    /// The bottom right cell.
    pub last: Spot,
}

impl Area {
    /// The cells in play on `display`.
    pub const fn of(display: Display) -> Self {
        match display {
            Display::Nokia => Self { first: Spot { x: 0, y: 0 }, last: Spot { x: 26, y: 14 } },
            Display::Lcd => Self { first: Spot { x: 5, y: 5 }, last: Spot { x: 20, y: 8 } },
        }
    }

    /// The cell next to `spot`, unless that is past an edge and the edges do not `wrap`.
    #[inline(never)]
    pub fn beside(&self, mut spot: Spot, heading: Heading, wrap: bool) -> Option<Spot> {
        let (place, first, last) = match heading {
            Heading::Right | Heading::Left => (&mut spot.x, self.first.x, self.last.x),
            Heading::Down | Heading::Up => (&mut spot.y, self.first.y, self.last.y),
        };
        let (edge, other_edge, next) = match heading {
            Heading::Right | Heading::Down => (last, first, *place + 1),
            Heading::Left | Heading::Up => (first, last, place.wrapping_sub(1)),
        };
        let leaves = *place == edge;
        *place = if leaves { other_edge } else { next };
        (wrap || !leaves).then_some(spot)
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

impl Maze {
    /// Whether every wall lies in the cells that the 16x2 shows.
    pub fn fits_lcd(&self) -> bool {
        const ROWS: u16 = 0b1111 << Area::of(Display::Lcd).first.y;
        let Area { first, last } = Area::of(Display::Lcd);
        (0..Self::WIDTH as u8).all(|x| {
            let shown = if (first.x..=last.x).contains(&x) { ROWS } else { 0 };
            self.column(x.into()) & !shown == 0
        })
    }

    /// Makes it the maze that is played on `display`. One too large for the 16x2 becomes five pillars.
    pub fn adapt_to(&mut self, display: Display) {
        if display == Display::Lcd && !self.fits_lcd() {
            *self = Self::default();
            for pillar in 0..5 {
                self.0[6 + 3 * pillar + 1][0] = 1 << (Spot::START.y - 1);
            }
        }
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
#[derive(Clone, Debug)]
pub struct Field([[u8; Maze::HEIGHT.div_ceil(2)]; Maze::WIDTH]);

const BODY: u8 = 8;

impl Field {
    pub const EMPTY: Self = Self([[0; _]; _]);

    #[inline]
    pub fn get(&self, spot: Spot) -> Cell {
        match self.bits(spot) {
            0 => Cell::Empty,
            1 => Cell::Wall,
            2 => Cell::Fruit,
            3 => Cell::Bonus,
            4 => Cell::Head,
            _ => Cell::Body,
        }
    }

    pub fn set(&mut self, spot: Spot, cell: Cell) {
        self.set_bits(spot, cell as u8);
    }

    pub fn set_body(&mut self, spot: Spot, towards_head: Heading) {
        self.set_bits(spot, BODY + towards_head as u8);
    }

    pub fn towards_head(&self, body: Spot) -> Heading {
        Heading::Right.turned_right(self.bits(body))
    }

    #[inline]
    fn bits(&self, Spot { x, y }: Spot) -> u8 {
        let pair = self.0[usize::from(x)][usize::from(y / 2)];
        if y.is_multiple_of(2) { pair & 15 } else { pair >> 4 }
    }

    #[inline(never)]
    fn set_bits(&mut self, Spot { x, y }: Spot, bits: u8) {
        let pair = &mut self.0[usize::from(x)][usize::from(y / 2)];
        *pair = if y.is_multiple_of(2) { *pair & 0xf0 | bits } else { *pair & 15 | bits << 4 };
    }
}

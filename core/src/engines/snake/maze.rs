//! A drawn maze.

use super::{Area, Spot};
#[cfg(feature = "host")]
use crate::variant::Variant;
use crate::{
    Game, Games,
    screen::{Display, Family},
    variant::{LEVELS_AT, column},
};

/// Walls on the snake's field, as columns of two bytes, top cell in bit 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Maze([[u8; 2]; Maze::WIDTH]);

impl Maze {
    /// Cells across.
    pub const WIDTH: usize = 27;
    /// Cells down.
    pub const HEIGHT: usize = 15;
    /// The bytes before it are another engine's level, which a remix keeps.
    const AT: u16 = LEVELS_AT + 41;

    /// The maze with a wall where `is_wall(x, y)`.
    pub fn from_fn(is_wall: impl Fn(usize, usize) -> bool) -> Self {
        Self(core::array::from_fn(|x| column(Self::HEIGHT, |y| is_wall(x, y)).to_le_bytes()))
    }

    /// Whether the cell is a wall.
    pub fn is_wall(&self, x: usize, y: usize) -> bool {
        self.column(x) >> y & 1 != 0
    }

    /// The walls in a column, top cell in bit 0.
    pub fn column(&self, x: usize) -> u16 {
        u16::from_le_bytes(self.0[x])
    }

    pub(super) fn read(&mut self, game: &Game<impl Games>) {
        game.read(Self::AT, self.0.as_flattened_mut());
    }

    /// Whether every wall lies in the cells that the 16x2 shows.
    pub fn fits_lcd(&self) -> bool {
        const ROWS: u16 = 0b1111 << Area::IN_CELLS.first.y;
        let Area { first, last } = Area::IN_CELLS;
        (0..Self::WIDTH as u8).all(|x| {
            let shown = if (first.x..=last.x).contains(&x) { ROWS } else { 0 };
            self.column(x.into()) & !shown == 0
        })
    }

    /// Makes it the maze that is played on `display`. One too large for the 16x2 becomes five pillars.
    pub fn adapt_to(&mut self, display: Display) {
        if display.family() == Family::Cells && !self.fits_lcd() {
            *self = Self::default();
            for pillar in 0..5 {
                self.0[6 + 3 * pillar + 1][0] = 1 << (Spot::START.y - 1);
            }
        }
    }
}

#[cfg(feature = "host")]
impl Variant {
    /// The snake's maze.
    pub fn maze(&self) -> Maze {
        let mut maze = Maze::default();
        maze.read(&self.game());
        maze
    }

    /// Changes the maze.
    pub fn set_maze(&mut self, maze: Maze) {
        self.write(Maze::AT, size_of::<Maze>(), maze.0.into_iter().flatten());
    }
}

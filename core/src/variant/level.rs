//! Hand-drawn levels: the lanes' course and the snake's maze.

use super::art::column;

/// Columns of enemies. The first byte counts them; then each takes four bits, one for each lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Course(pub(crate) [u8; Self::SIZE]);

impl Default for Course {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Course {
    /// The most columns in a course.
    pub const LIMIT: usize = 80;
    pub(crate) const SIZE: usize = 1 + Self::LIMIT / 2;

    /// A course of `length` columns, up to [`Self::LIMIT`], with an enemy where `is_enemy(column, lane)`.
    pub fn from_fn(length: usize, is_enemy: impl Fn(usize, usize) -> bool) -> Self {
        let mut bytes = [0; Self::SIZE];
        bytes[0] = length as u8;
        for x in 0..length {
            bytes[1 + x / 2] |= (column(4, |lane| is_enemy(x, lane)) as u8) << (x % 2 * 4);
        }
        Self(bytes)
    }

    /// How many columns it has.
    pub fn length(&self) -> u8 {
        self.0[0]
    }

    /// The enemies in a column, lane 0 in bit 0.
    pub fn column(&self, x: u8) -> u8 {
        let pair = self.0[1 + usize::from(x / 2)];
        if x.is_multiple_of(2) { pair & 15 } else { pair >> 4 }
    }
}

/// Walls on the snake's field, as columns of two bytes, top cell in bit 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Maze(pub(crate) [[u8; 2]; Self::WIDTH]);

impl Maze {
    /// Cells across.
    pub const WIDTH: usize = 27;
    /// Cells down.
    pub const HEIGHT: usize = 15;
    pub(crate) const SIZE: usize = 2 * Self::WIDTH;

    /// The maze with a wall where `is_wall(x, y)`.
    pub fn from_fn(is_wall: impl Fn(usize, usize) -> bool) -> Self {
        Self(core::array::from_fn(|x| column(Self::HEIGHT, |y| is_wall(x, y)).to_le_bytes()))
    }

    /// Whether the cell is a wall.
    pub fn is_wall(&self, x: usize, y: usize) -> bool {
        self.column(x) >> y & 1 != 0
    }

    pub(crate) fn column(&self, x: usize) -> u16 {
        u16::from_le_bytes(self.0[x])
    }
}

//! A drawn course.

#[cfg(feature = "host")]
use crate::variant::Variant;
use crate::{
    Game, Games,
    variant::{LEVELS_AT, column},
};

/// Columns of enemies. The first byte counts them; then each takes four bits, one for each lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Course([u8; Self::SIZE]);

impl Default for Course {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Course {
    /// The most columns in a course.
    pub const LIMIT: usize = 80;
    const AT: u16 = LEVELS_AT;
    const SIZE: usize = 1 + Self::LIMIT / 2;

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
        half(self.0[1 + usize::from(x / 2)], x)
    }

    /// One column of a game's course, and how many it has.
    pub(super) fn read_column(game: &Game<impl Games>, x: u8) -> (u8, u8) {
        (half(game.byte(Self::AT + 1 + u16::from(x / 2)), x), game.byte(Self::AT))
    }
}

fn half(pair: u8, x: u8) -> u8 {
    if x.is_multiple_of(2) { pair & 15 } else { pair >> 4 }
}

#[cfg(feature = "host")]
impl Variant {
    /// The course that the lanes follow when their spawner says so.
    pub fn course(&self) -> Course {
        Course(self.piece(Course::AT))
    }

    /// Changes the course.
    pub fn set_course(&mut self, course: Course) {
        self.write(Course::AT, Course::SIZE, course.0);
    }
}

//! Drawn levels, as pictures for the pad. No other part of the editor tells one engine from another.

use dotcade_core::{
    engines::{
        EngineKind,
        lanes::{Course, Spawner},
        snake::{Area, Maze, Spot},
    },
    variant::Variant,
};
use dotcade_judge::Place;
use dotcade_share::{bitmap::Bitmap, built_in};

use super::{Editor, rule};

/// The pad shows this many columns of a course, which keeps them wide enough for a finger.
pub const PAGE: usize = 16;

/// What a game has to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Nothing, until it is given a course.
    ByChance,
    /// The enemies in its lanes.
    Course,
    /// Walls.
    Maze,
}

impl Level {
    /// That of `variant`.
    pub fn of(variant: &Variant) -> Self {
        match variant.rules().engine() {
            EngineKind::Lanes if variant.rules().spawner() == Spawner::Course => Self::Course,
            EngineKind::Lanes => Self::ByChance,
            EngineKind::Snake => Self::Maze,
        }
    }
}

pub(super) fn use_course(variant: &mut Variant) {
    variant.set_rule(rule("spawner"), Spawner::Course as u16);
}

/// The course of `variant`, or one to start from if it has none.
fn course_of(variant: &Variant) -> Course {
    Some(variant.course()).filter(|it| it.length() > 0).unwrap_or(built_in::DEFAULTS.course())
}

fn is_enemy(course: &Course, x: usize, lane: usize) -> bool {
    x < course.length().into() && course.column(x as u8) >> lane & 1 != 0
}

pub(super) fn set_course_length(variant: &mut Variant, length: usize) {
    let course = course_of(variant);
    variant.set_course(Course::from_fn(length, |x, lane| is_enemy(&course, x, lane)));
}

fn snake_at_start(variant: &Variant) -> Bitmap {
    let (head, row) = (usize::from(Spot::START.x), usize::from(Spot::START.y));
    let body = head + 1 - usize::from(variant.rules().start_length())..=head;
    Bitmap::from_fn(Maze::WIDTH, Maze::HEIGHT, &|x, y| y == row && body.contains(&x))
}

fn set_walls(variant: &mut Variant, is_wall: impl Fn(usize, usize) -> bool) {
    let snake = snake_at_start(variant);
    variant.set_maze(Maze::from_fn(|x, y| is_wall(x, y) && !snake.pixel(x, y)));
}

/// Leaves out what the rules no longer have room for, and says so. The sketch keeps it.
pub(super) fn mend(game: &mut Variant) -> Option<String> {
    let (course, maze, lanes) = (course_of(game), game.maze(), game.rules().lanes().into());
    match Level::of(game) {
        Level::ByChance => None,
        Level::Course => {
            let is_kept = |x, lane| lane < lanes && is_enemy(&course, x, lane);
            game.set_course(Course::from_fn(course.length().into(), is_kept));
            let gap = format!("The course's enemies below lane {lanes} are left out.");
            (game.course() != course).then_some(gap)
        }
        Level::Maze => {
            set_walls(game, |x, y| maze.is_wall(x, y));
            (game.maze() != maze).then(|| "The walls where the snake starts are left out.".into())
        }
    }
}

impl Editor {
    /// The columns in the course.
    pub fn course_length(&self) -> usize {
        course_of(self.sketch()).length().into()
    }

    /// The page of the course that is on the pad, from 0.
    pub fn page(&self) -> usize {
        self.page.min(self.course_length().saturating_sub(1) / PAGE)
    }

    /// The cells of the pad that `place` stands for.
    pub fn cells_at(&self, place: Place) -> Bitmap {
        let ((width, height), first) = (self.level_bitmap().size(), self.page() * PAGE);
        Bitmap::from_fn(width, height, &|x, y| match place {
            Place::Column(column) => first + x == column.into(),
            Place::Cell(cell) => (x, y) == (cell.x.into(), cell.y.into()),
        })
    }

    pub(super) fn level_bitmap(&self) -> Bitmap {
        let (sketch, first) = (self.sketch(), self.page() * PAGE);
        let (course, maze) = (course_of(sketch), self.game.maze());
        match Level::of(sketch) {
            Level::ByChance => Bitmap::default(),
            Level::Course => {
                let (columns, lanes) = (self.course_length() - first, sketch.rules().lanes());
                let is_dark = |x, lane| is_enemy(&course, first + x, lane);
                Bitmap::from_fn(columns.min(PAGE), lanes.into(), &is_dark)
            }
            Level::Maze => Bitmap::from_fn(Maze::WIDTH, Maze::HEIGHT, &|x, y| maze.is_wall(x, y)),
        }
    }

    pub(super) fn maze_field(&self) -> Option<Bitmap> {
        let Area { first, last } = Area::of(self.display);
        let is_in_play = |x, y| {
            (first.x..=last.x).contains(&(x as u8)) && (first.y..=last.y).contains(&(y as u8))
        };
        let is_maze = Level::of(self.sketch()) == Level::Maze;
        is_maze.then(|| Bitmap::from_fn(Maze::WIDTH, Maze::HEIGHT, &is_in_play))
    }

    pub(super) fn level_guide(&self) -> Bitmap {
        let is_maze = Level::of(self.sketch()) == Level::Maze;
        if is_maze { snake_at_start(self.sketch()) } else { Bitmap::default() }
    }

    pub(super) fn draw_level(&mut self, drawn: &Bitmap) {
        let (first, (columns, lanes)) = (self.page() * PAGE, drawn.size());
        self.change(|sketch| match Level::of(sketch) {
            Level::ByChance => {}
            Level::Course => {
                let old = course_of(sketch);
                sketch.set_course(Course::from_fn(old.length().into(), |x, lane| {
                    let is_on_pad = (first..first + columns).contains(&x) && lane < lanes;
                    if is_on_pad { drawn.pixel(x - first, lane) } else { is_enemy(&old, x, lane) }
                }));
            }
            Level::Maze => set_walls(sketch, |x, y| drawn.pixel(x, y)),
        });
    }
}

//! Drawn levels, as pictures for the pad.

use dotcade_core::variant::Variant;
use dotcade_judge::Place;
use dotcade_share::{
    bitmap::Bitmap,
    built_in,
    engines::{self, LEVELS},
};

use super::{Editor, rule};

/// The pad shows this many columns of a course, which keeps them wide enough for a finger.
pub const PAGE: usize = 16;

/// What a game has to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Nothing, until it is given a level.
    ByChance,
    /// A strip of any length, page by page.
    Course,
    /// A field of one size.
    Maze,
}

impl Level {
    /// That of `variant`.
    pub fn of(variant: &Variant) -> Self {
        match kind(variant) {
            kind if !kind.is_played(&variant.rules()) => Self::ByChance,
            kind if kind.most_columns().is_some() => Self::Course,
            _ => Self::Maze,
        }
    }

    /// The most columns that any course can have.
    pub fn most_columns() -> usize {
        LEVELS.iter().filter_map(|kind| kind.most_columns()).max().unwrap_or(0)
    }
}

fn kind(variant: &Variant) -> &'static dyn engines::Level {
    engines::level(&variant.rules())
}

pub(super) fn use_course(variant: &mut Variant) {
    let (key, value) = kind(variant).switch();
    variant.set_rule(rule(key), value);
}

/// The level of `variant`, or one to start from if it has none.
fn drawn(variant: &Variant) -> Bitmap {
    let own = Some(kind(variant).get(variant)).filter(|own| own.size().0 > 0);
    own.unwrap_or_else(|| kind(variant).get(&built_in::DEFAULTS))
}

/// A cell that must stay empty does.
fn set(
    variant: &mut Variant,
    (columns, rows): (usize, usize),
    is_dark: impl Fn(usize, usize) -> bool,
) {
    let free = kind(variant).kept_free(&variant.rules());
    let cells = Bitmap::from_fn(columns, rows, &|x, y| is_dark(x, y) && !free.pixel(x, y));
    kind(variant).set(variant, &cells);
}

pub(super) fn set_course_length(variant: &mut Variant, length: usize) {
    if kind(variant).most_columns().is_some() {
        let old = drawn(variant);
        set(variant, (length, old.size().1), |x, y| old.pixel(x, y));
    }
}

/// Leaves out what the rules no longer have room for, and says so. The sketch keeps it.
pub(super) fn mend(game: &mut Variant) -> Option<String> {
    if Level::of(game) == Level::ByChance {
        return None;
    }
    let (old, rules) = (drawn(game), game.rules());
    set(game, kind(game).size(&rules, old.size().0), |x, y| old.pixel(x, y));
    drawn(game).dark_spots().ne(old.dark_spots()).then(|| kind(game).cut_note(&rules))
}

impl Editor {
    /// The columns in the course.
    pub fn course_length(&self) -> usize {
        drawn(self.sketch()).size().0
    }

    /// The page of the course that is on the pad, from 0.
    pub fn page(&self) -> usize {
        let is_paged = Level::of(self.sketch()) == Level::Course;
        if is_paged { self.page.min(self.course_length().saturating_sub(1) / PAGE) } else { 0 }
    }

    /// The cells of the pad that `place` stands for.
    pub fn cells_at(&self, place: Place) -> Bitmap {
        let ((width, height), first) = (self.level_bitmap().size(), self.page() * PAGE);
        Bitmap::from_fn(width, height, &|x, y| match place {
            Place::Column(column) => first + x == column.into(),
            Place::Cell { column, row } => (x, y) == (column.into(), row.into()),
        })
    }

    pub(super) fn level_bitmap(&self) -> Bitmap {
        let (sketch, first) = (self.sketch(), self.page() * PAGE);
        if Level::of(sketch) == Level::ByChance {
            return Bitmap::default();
        }
        let (columns, rows) =
            kind(sketch).size(&sketch.rules(), PAGE.min(self.course_length() - first));
        let cells = drawn(&self.game);
        Bitmap::from_fn(columns, rows, &|x, y| cells.pixel(first + x, y))
    }

    pub(super) fn maze_field(&self) -> Option<Bitmap> {
        kind(self.sketch()).field(self.display)
    }

    pub(super) fn level_guide(&self) -> Bitmap {
        kind(self.sketch()).kept_free(&self.sketch().rules())
    }

    pub(super) fn draw_level(&mut self, pad: &Bitmap) {
        let (first, (columns, rows)) = (self.page() * PAGE, pad.size());
        if Level::of(self.sketch()) == Level::ByChance {
            return;
        }
        self.change(|sketch| {
            let old = drawn(sketch);
            set(sketch, (old.size().0, old.size().1.max(rows)), |x, y| {
                let is_on_pad = (first..first + columns).contains(&x) && y < rows;
                if is_on_pad { pad.pixel(x - first, y) } else { old.pixel(x, y) }
            });
        });
    }
}

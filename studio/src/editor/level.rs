//! Drawn levels, as pictures for the pad.

use std::ops::RangeInclusive;

use dotcade_core::variant::Variant;
use dotcade_judge::Place;
use dotcade_share::{
    bitmap::Bitmap,
    built_in,
    engines::{self, LEVELS},
};

use super::{Editor, Redraw, rule, window::Window};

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

/// Puts back the levels of `original`, and whether a course is played at all.
pub(super) fn restore(sketch: &mut Variant, original: &Variant) {
    LEVELS.iter().for_each(|kind| kind.set(sketch, &kind.get(original)));
    let (key, value) = kind(sketch).switch();
    let [now, then] = [&*sketch, original].map(|game| game.rules().get(rule(key)));
    if Level::of(sketch) != Level::Maze && (now == value) != (then == value) {
        sketch.set_rule(rule(key), then);
    }
}

/// A game's first course is a starter, which goes again if it is switched off untouched.
pub(super) fn follow_switch(old: &Variant, new: &mut Variant, original: &Variant) {
    let kind = kind(new);
    let is = |cells: &Bitmap| kind.get(new).dark_spots().eq(cells.dark_spots());
    let starter = kind.starter(&new.rules());
    match [original, old, new].map(Level::of) {
        [Level::Course, ..] => {}
        [_, Level::ByChance, Level::Course] if is(&kind.get(&built_in::DEFAULTS)) => {
            kind.set(new, &starter);
        }
        [_, Level::Course, Level::ByChance] if is(&starter) => kind.set(new, &kind.get(original)),
        _ => {}
    }
}

/// The level of `variant`, or one to start from if it has none.
fn drawn(variant: &Variant) -> Bitmap {
    let own = Some(kind(variant).get(variant)).filter(|own| own.size().0 > 0);
    own.unwrap_or_else(|| kind(variant).starter(&variant.rules()))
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

    /// The columns on each page of the course, counted from 1.
    pub fn pages(&self) -> impl Iterator<Item = RangeInclusive<usize>> {
        let length = self.course_length();
        (0..length).step_by(PAGE).map(move |first| first + 1..=length.min(first + PAGE))
    }

    /// How to read the pad.
    pub fn level_help(&self) -> String {
        kind(self.sketch()).help(&self.sketch().rules(), self.display)
    }

    /// Whether the display on show has no room for the maze, and plays another.
    ///
    /// A stroke counts once it is over, so that the pad neither moves nor shrinks under it.
    pub fn is_maze_too_large(&self) -> bool {
        let game = self.history.before_gesture();
        let field = kind(game).field(self.display);
        field.is_some_and(|field| drawn(game).dark_spots().any(|(x, y)| !field.pixel(x, y)))
    }

    /// The cells of the pad that `place` stands for.
    pub fn cells_at(&self, place: Place) -> Bitmap {
        let Window { corner: (left, top), size: (width, height) } = self.window();
        Bitmap::from_fn(width, height, &|x, y| match place {
            Place::Column(column) => left + x == column.into(),
            Place::Cell { column, row } => (left + x, top + y) == (column.into(), row.into()),
        })
    }

    /// All that the rules have a place for.
    fn whole_level(&self) -> Window {
        let size = kind(self.sketch()).size(&self.sketch().rules(), self.course_length());
        Window { corner: (0, 0), size }
    }

    /// What the pad has: a page of a course, or the field that a maze must keep to.
    fn window(&self) -> Window {
        let (whole, first) = (self.whole_level(), self.page() * PAGE);
        match (Level::of(self.sketch()), kind(self.sketch()).field(self.display)) {
            (Level::ByChance, _) => Window::default(),
            (_, None) => {
                Window { corner: (first, 0), size: (PAGE.min(whole.size.0 - first), whole.size.1) }
            }
            _ if self.is_maze_too_large() => whole,
            (_, Some(field)) => Window::round(&field),
        }
    }

    pub(super) fn level_bitmap(&self) -> Bitmap {
        self.window().cut(&drawn(&self.game))
    }

    pub(super) fn maze_field(&self) -> Option<Bitmap> {
        kind(self.sketch()).field(self.display).map(|field| self.window().cut(&field))
    }

    pub(super) fn level_guide(&self) -> Bitmap {
        self.window().cut(&kind(self.sketch()).kept_free(&self.sketch().rules()))
    }

    pub(super) fn draw_level(&mut self, pad: &Bitmap) {
        self.draw_in(self.window(), pad);
    }

    /// A course is redrawn on all of its pages.
    pub(super) fn redraw_level(&mut self, redraw: Redraw) {
        let is_paged = Level::of(self.sketch()) == Level::Course;
        let window = if is_paged { self.whole_level() } else { self.window() };
        self.draw_in(window, &redraw.of(&window.cut(&drawn(&self.game))));
    }

    fn draw_in(&mut self, window: Window, part: &Bitmap) {
        if *part != window.cut(&drawn(&self.game)) {
            let cells = window.paste(part, &drawn(self.sketch()));
            self.change(|sketch| set(sketch, cells.size(), |x, y| cells.pixel(x, y)));
        }
    }

    pub(super) fn set_course_length(&mut self, sketch: &mut Variant, length: usize) {
        if kind(sketch).most_columns().is_some() {
            let old = drawn(sketch);
            let size = (old.size().0, old.size().1.max(self.uncut_course.size().1));
            let uncut = Window { corner: (0, 0), size }.paste(&old, &self.uncut_course);
            set(sketch, (length, size.1), |x, y| uncut.pixel(x, y));
            self.uncut_course = uncut;
        }
    }
}

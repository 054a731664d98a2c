//! A script's pictures and levels on the pad. Each change rewrites only its own literal.

use dotcade_script::assist::{Level, Literal, Picture, quoted};
use dotcade_share::{
    bitmap::{Bitmap, Size},
    script::Span,
};

use super::{
    Code, Grid, Sheet,
    grid::{INK, MOST_CELLS},
};
use crate::editor::{Canvas, Pad, Redraw, Tool};

const MOST_DRAWINGS: usize = 16;

impl Code {
    /// The picture that is open.
    pub fn picture(&self) -> Option<&Picture> {
        self.outline.pictures.get(self.chosen(Sheet::Pictures))
    }

    /// The place of its drawing that is on the pad.
    pub fn drawing(&self) -> usize {
        self.drawing.min(self.picture().map_or(0, |it| it.drawings.len() - 1))
    }

    /// Whether it can have one more, and whether it can do without one.
    pub fn can_add_and_drop_drawings(&self) -> (bool, bool) {
        let own = self.picture().filter(|it| it.is_in_one_place);
        own.map_or((false, false), |it| (it.drawings.len() < MOST_DRAWINGS, it.drawings.len() > 1))
    }

    fn level(&self) -> Option<&Level> {
        self.outline.levels.get(self.chosen(Sheet::Levels))
    }

    /// What is on the pad. It is empty if a drawing cannot be read.
    pub fn grid(&self) -> Grid {
        let grid = match self.sheet() {
            Sheet::Levels => self.level().map(map_of),
            _ => self.picture().and_then(|it| Grid::of_drawing(&it.drawings[self.drawing()].text)),
        };
        grid.unwrap_or_default()
    }

    /// What shows faintly under it: the drawing before.
    pub fn guide(&self) -> Bitmap {
        let before = self.drawing().checked_sub(1).filter(|_| self.sheet() == Sheet::Pictures);
        self.picture().zip(before).map(|(it, before)| bitmap_of(it, before)).unwrap_or_default()
    }

    /// Every letter that a level could hold, each with its picture if it has one.
    pub fn tiles(&self) -> Vec<(char, Option<Bitmap>)> {
        let maps: Vec<_> = self.outline.levels.iter().map(map_of).collect();
        let mut tiles: Vec<(char, _)> = Vec::new();
        for letter in
            self.outline.letters.iter().copied().chain(maps.iter().flat_map(Grid::letters))
        {
            if tiles.iter().all(|it| it.0 != letter) {
                let picture = self.outline.pictures.iter().find(|it| it.letters.contains(&letter));
                tiles.push((letter, picture.map(|it| bitmap_of(it, 0))));
            }
        }
        tiles
    }

    /// The letter that the tools put down.
    pub fn letter(&self) -> char {
        let of_map = self.letter.or(self.outline.letters.first().copied());
        of_map.filter(|_| self.sheet() == Sheet::Levels).unwrap_or(INK)
    }

    pub(super) fn resize(&mut self, (width, height): Size) {
        let size = (width.clamp(1, MOST_CELLS), height.clamp(1, MOST_CELLS));
        match self.picture().filter(|_| self.sheet() == Sheet::Pictures) {
            // All its drawings must be of one size.
            Some(picture) => {
                let resized = |it: &Literal| {
                    Some((
                        it.span,
                        self.written(it.span, &Grid::of_drawing(&it.text)?.resized(size)),
                    ))
                };
                self.rewrite(picture.drawings.iter().filter_map(resized).collect());
            }
            None => self.put(&self.grid().resized(size)),
        }
    }

    pub(super) fn add_drawing(&mut self) {
        if let Some(picture) = self.picture().filter(|_| self.can_add_and_drop_drawings().0) {
            let (span, next) = (picture.drawings[self.drawing()].span, self.drawing() + 1);
            self.rewrite(vec![(span, format!("{0}, {0}", &self.text()[span.range()]))]);
            self.drawing = next;
        }
    }

    pub(super) fn drop_drawing(&mut self) {
        if let Some(picture) = self.picture().filter(|_| self.can_add_and_drop_drawings().1) {
            let span = |place: usize| picture.drawings[place].span;
            let dropped = match self.drawing() {
                0 => Span { start: span(0).start, end: span(1).start },
                place => Span { start: span(place - 1).end, end: span(place).end },
            };
            self.rewrite(vec![(dropped, String::new())]);
        }
    }

    fn put(&mut self, grid: &Grid) {
        let parts = match self.sheet() {
            _ if *grid == self.grid() => None,
            Sheet::Levels => self.level().map(|level| &level.parts[..]),
            _ => self.picture().map(|it| &it.drawings[self.drawing()..=self.drawing()]),
        };
        let edits = match parts {
            None | Some([]) => return,
            Some([only]) if self.sheet() != Sheet::Levels || only.text.contains('\n') => {
                vec![(only.span, self.written(only.span, grid))]
            }
            Some([only]) => vec![(only.span, quoted(&grid.rows().collect::<Vec<_>>().join("\n")))],
            Some(rows) => self.in_list(rows, grid),
        };
        self.rewrite(edits);
    }

    /// A literal for each row. What stands between them stays.
    fn in_list(&self, rows: &[Literal], grid: &Grid) -> Vec<(Span, String)> {
        let (new, last) =
            (grid.rows().map(|row| quoted(&row)).collect::<Vec<_>>(), rows[rows.len() - 1].span);
        let kept = rows.len().min(new.len()) - 1;
        let margin =
            self.text()[..last.start].rsplit('\n').next().filter(|it| it.trim().is_empty());
        let gap = margin.map_or(", ".into(), |margin| format!(",\n{margin}"));
        let rest = (rows[kept].span.to(last), new[kept..].join(&gap));
        rows[..kept].iter().map(|row| row.span).zip(new).chain([rest]).collect()
    }

    /// The literal for `grid`, laid out as the one at `old` is.
    fn written(&self, old: Span, grid: &Grid) -> String {
        let old = &self.text()[old.range()];
        // Spaces are cells of a map, but a picture's closing quotes tell its margin.
        let last_line = old.rsplit_once('\n').map_or("", |it| it.1.trim_end_matches(['"', '\'']));
        let is_margin = self.sheet() == Sheet::Pictures && last_line.trim().is_empty();
        let margin = if is_margin { last_line } else { "" };
        let row =
            |row: String| format!("{margin}{}\n", row.replace('\\', "\\\\").replace('"', "\\\""));
        format!("\"\"\"\n{}{margin}\"\"\"", grid.rows().map(row).collect::<String>())
    }
}

fn map_of(level: &Level) -> Grid {
    Grid::of_map(level.parts.iter().map(|part| part.text.as_str()))
}

/// One of a picture's drawings. It is empty if it cannot be read.
pub fn bitmap_of(picture: &Picture, drawing: usize) -> Bitmap {
    Grid::of_drawing(&picture.drawings[drawing].text).unwrap_or_default().bitmap()
}

impl Canvas for Code {
    fn pad(&mut self) -> &mut Pad {
        &mut self.pad
    }

    fn pixels(&self) -> Bitmap {
        self.grid().bitmap()
    }

    fn paint(&mut self) {
        if self.pad.stroke.as_ref().is_some_and(|it| matches!(it.tool, Tool::Line | Tool::Fill)) {
            self.call_off_gesture();
        }
        let mut grid = self.grid();
        if let Some(stroke) = self.pad.stroke.as_ref().filter(|_| grid.size().0 > 0) {
            grid.paint(stroke, self.letter());
            self.put(&grid);
        }
    }

    fn redraw(&mut self, redraw: Redraw) {
        self.put(&self.grid().redrawn(redraw, self.letter()));
    }

    fn end_step(&mut self) {
        (self.typed_at, self.turning) = (None, None);
        self.history.end_gesture();
    }

    fn end_gesture(&mut self) {
        (self.typing, self.pad.stroke) = (None, None);
        self.end_step();
    }
}

//! The drawing pad, for whichever picture or level is open.

use dotcade_share::bitmap::{Bitmap, Size, Spot};

use super::{Editor, Section, pictures::Pair};

/// What a press does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Darkens what it passes.
    #[default]
    Draw,
    /// Lightens it.
    Erase,
    /// Rules a line from the press to the release.
    Line,
    /// Turns over a whole patch.
    Fill,
}

/// A change to a whole picture or level at once.
#[derive(Clone, Copy, Debug)]
pub enum Redraw {
    /// Moves it this far right and down.
    Shift(isize, isize),
    /// Left and right change places.
    Mirror,
    /// Top and bottom do.
    Flip,
    /// Dark and light do.
    Invert,
    /// All becomes light.
    Clear,
}

impl Redraw {
    pub(crate) fn of(self, old: &Bitmap) -> Bitmap {
        match self {
            Self::Shift(right, down) => old.shifted(right, down),
            Self::Mirror => old.mirrored(),
            Self::Flip => old.upside_down(),
            Self::Invert => old.inverted(),
            Self::Clear => old.cleared(),
        }
    }
}

/// Something done on the pad. A spot may lie past its edge.
#[derive(Clone, Copy, Debug)]
pub enum PadAction {
    /// A pointer goes down, with a tool of its own or the one that is chosen.
    Press(Spot, Option<Tool>),
    /// It moves.
    Drag(Spot),
    /// It comes up, or the pad loses the keyboard.
    Release,
    /// An arrow moves the cursor this far right and down.
    Move(isize, isize),
    /// It does so with the tool down.
    Sweep(isize, isize),
    /// A key uses the tool. A line takes one at each end.
    Tap,
    /// A button changes everything.
    Redraw(Redraw),
}

/// The tool, and what it is doing.
#[derive(Debug, Default)]
pub struct Pad {
    /// The one that is chosen.
    pub tool: Tool,
    cursor: Spot,
    pub(crate) stroke: Option<Stroke>,
}

/// From a press to its release.
#[derive(Debug)]
pub(crate) struct Stroke {
    pub tool: Tool,
    pub start: Spot,
    /// Where the tool was before its latest move.
    pub from: Spot,
    pub to: Spot,
    before: Bitmap,
}

impl Pad {
    /// Where the tool is, on a pad of this size.
    pub fn cursor_in(&self, (width, height): Size) -> Spot {
        (self.cursor.0.min(width.saturating_sub(1)), self.cursor.1.min(height.saturating_sub(1)))
    }
}

impl Editor {
    /// What is on the pad.
    pub fn bitmap(&self) -> Bitmap {
        match self.section {
            Section::Level => self.level_bitmap(),
            _ => self.pair().bitmap(self.half()),
        }
    }

    /// What shows faintly under it.
    pub fn guide(&self) -> Bitmap {
        match (self.section, self.art().first()) {
            (Section::Level, _) => self.level_guide(),
            (_, Some(first)) => Pair::of(self.sketch(), first).bitmap(self.half()),
            (_, None) => Bitmap::default(),
        }
    }

    /// The cells of the pad that the display on show has room for.
    pub fn cells_in_play(&self) -> Bitmap {
        let field = self.maze_field().filter(|_| self.section == Section::Level);
        field.unwrap_or_else(|| self.bitmap().cleared().inverted())
    }

    /// Where the tool is.
    pub fn cursor(&self) -> Spot {
        self.pad.cursor_in(self.bitmap().size())
    }

    fn draw(&mut self, drawn: &Bitmap) {
        match self.section {
            _ if *drawn == self.bitmap() => {}
            Section::Level => self.draw_level(drawn),
            _ => self.set_sketch(self.redrawn(self.sketch(), self.pair().with(self.half(), drawn))),
        }
    }
}

impl Canvas for Editor {
    fn pad(&mut self) -> &mut Pad {
        &mut self.pad
    }

    fn pixels(&self) -> Bitmap {
        self.bitmap()
    }

    fn paint(&mut self) {
        let Some(Stroke { tool, start, from, to, before }) = &self.pad.stroke else { return };
        let is_freehand = matches!(tool, Tool::Draw | Tool::Erase);
        let mut drawn = if is_freehand { self.bitmap() } else { before.clone() };
        match tool {
            Tool::Draw | Tool::Erase => drawn.line(*from, *to, *tool == Tool::Draw),
            Tool::Line => drawn.line(*start, *to, true),
            Tool::Fill => drawn.fill(*start),
        }
        self.draw(&drawn);
    }

    fn redraw(&mut self, redraw: Redraw) {
        match self.section {
            Section::Level => self.redraw_level(redraw),
            _ => self.draw(&redraw.of(&self.bitmap())),
        }
    }

    fn end_step(&mut self) {
        self.history.end_gesture();
    }

    fn end_gesture(&mut self) {
        (self.typing, self.refusal, self.pad.stroke) = (None, None, None);
        self.end_step();
    }
}

/// What the pad can work on: a classic's pictures and levels, or a script's.
pub(crate) trait Canvas {
    fn pad(&mut self) -> &mut Pad;

    /// Dark wherever the pad is not empty.
    fn pixels(&self) -> Bitmap;

    /// Follows the stroke's latest move.
    fn paint(&mut self);

    fn redraw(&mut self, redraw: Redraw);

    /// Makes the changes so far one step to undo.
    fn end_step(&mut self);

    /// So does this, and it lets go of all that was being typed or drawn.
    fn end_gesture(&mut self);

    fn use_pad(&mut self, action: PadAction) {
        let (size, pad) = (self.pixels().size(), self.pad());
        let ((x, y), chosen, is_down) = (pad.cursor_in(size), pad.tool, pad.stroke.is_some());
        let beside = |right, down| (x.saturating_add_signed(right), y.saturating_add_signed(down));
        match action {
            PadAction::Press(spot, tool) => self.press(spot, tool.unwrap_or(chosen)),
            PadAction::Drag(spot) => self.drag(spot),
            PadAction::Release | PadAction::Tap if is_down => self.end_gesture(),
            PadAction::Release => {}
            PadAction::Sweep(right, down) if !is_down => {
                self.press((x, y), chosen);
                self.drag(beside(right, down));
                self.end_gesture();
            }
            PadAction::Move(right, down) | PadAction::Sweep(right, down) => {
                self.drag(beside(right, down));
            }
            PadAction::Tap => {
                self.press((x, y), chosen);
                if chosen != Tool::Line {
                    self.end_gesture();
                }
            }
            PadAction::Redraw(redraw) => {
                self.end_gesture();
                self.redraw(redraw);
                self.end_step();
            }
        }
    }

    fn press(&mut self, spot: Spot, tool: Tool) {
        self.end_gesture();
        let (before, pad) = (self.pixels(), self.pad());
        pad.cursor = spot;
        let start = pad.cursor_in(before.size());
        pad.stroke = Some(Stroke { tool, start, from: start, to: start, before });
        self.drag(spot);
    }

    fn drag(&mut self, spot: Spot) {
        let (size, pad) = (self.pixels().size(), self.pad());
        pad.cursor = spot;
        let to = pad.cursor_in(size);
        if let Some(stroke) = &mut pad.stroke {
            (stroke.from, stroke.to) = (stroke.to, to);
            self.paint();
        }
    }
}

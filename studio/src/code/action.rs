//! What can be done to a script.

use dotcade_core::screen::Display;

use crate::live::Report;

/// A tab of Remix, for a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its tab")]
pub enum Sheet {
    Knobs,
    Pictures,
    Levels,
    Tunes,
    Code,
    /// Only a small window has it. A large one always shows the run's tools.
    Run,
}

impl Sheet {
    /// In the order of the tabs, with their names.
    pub const ALL: [(Self, &str); 6] = [
        (Self::Knobs, "Knobs"),
        (Self::Pictures, "Pictures"),
        (Self::Levels, "Levels"),
        (Self::Tunes, "Tunes"),
        (Self::Code, "Code"),
        (Self::Run, "Run"),
    ];
}

/// Something done to a script. It also takes those of [`crate::editor::Action`] that make sense for one.
#[derive(Clone, Debug)]
pub enum Action {
    /// Opens this text as a game of its own, with its code on show. What was on show stays in My games.
    Open(String),
    /// Opens the starter at this place, for this display.
    Start(usize, Display),
    /// Puts this text in place of the script's, as one step to undo.
    Replace(String),
    /// The code editor now holds this text, with its caret at this byte.
    Type(String, usize),
    /// Its caret has gone to this byte.
    Caret(usize),
    /// The player tells how the run stands.
    Report(Report),
    /// Mends the mistake at this place in the list.
    Mend(usize),

    /// Opens a tab.
    Sheet(Sheet),
    /// Opens a tab, on the knob, picture, level or tune at this place.
    Part(Sheet, usize),
    /// The knob at this place has come to this value on its way.
    Turn(usize, f64),
    /// Turns to this drawing of the picture.
    Drawing(usize),
    /// Gives the picture a copy of that drawing.
    AddDrawing,
    /// Takes that drawing out.
    DropDrawing,
    /// Has the tools put this letter in the level.
    Letter(char),
    /// Makes the picture or the level this wide and high.
    Resize(usize, usize),
}

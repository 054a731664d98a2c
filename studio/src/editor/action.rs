//! What can be done in the Remix panel.

use dotcade_core::variant::{Art, Rule, Tune};
use dotcade_share::{byte_arrays::Notation, import::Reading};

use super::{Field, PadAction, Part, Tool};

/// A tab of the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its tab")]
pub enum Section {
    Pictures,
    Rules,
    Level,
    Words,
    Tunes,
}

impl Section {
    /// In the order of the tabs.
    pub const ALL: [Self; 5] = [Self::Pictures, Self::Rules, Self::Level, Self::Words, Self::Tunes];
}

/// Something done in Remix.
#[derive(Clone, Debug)]
pub enum Action {
    /// Opens a tab.
    Section(Section),
    /// Puts a picture on the pad. It is a first frame.
    Slot(Art),
    /// Turns to that picture's second frame, or back.
    SecondFrame(bool),
    /// Takes up a tool.
    Tool(Tool),
    /// Turns to a page of the course.
    Page(usize),
    /// Turns to a tune.
    Tune(Tune),
    /// Moves the piano to this octave.
    Octave(u8),
    /// Makes its notes this long.
    Beats(u8),
    /// Writes byte arrays so.
    Notation(Notation),

    /// A field now holds this text.
    Type(Field, String),
    /// A slider has come to this value on its way.
    Slide(&'static Rule, u16),
    /// The field or the slider has been let go.
    Leave,
    /// Something is done on the pad.
    Pad(PadAction),

    /// Sets a rule.
    Set(&'static Rule, u16),
    /// Takes the ready-made picture at this place.
    Stock(usize),
    /// Makes the other display's picture from this one.
    MatchOther,
    /// Starts the second frame from the first.
    CopyFrame,
    /// Removes the second frame.
    DropFrame,
    /// A picture file has been read, or it has not, for this reason.
    Import(Result<Vec<Reading>, String>),
    /// Takes the imported picture at this place.
    TakeImport(usize),
    /// Has enemies follow a drawn course.
    UseCourse,
    /// Adds the piano's key at this semitone to the tune, or else a rest.
    AddNote(Option<u8>),
    /// Takes the last note away.
    DropNote,
    /// Takes every note away.
    ClearTune,
    /// Plays the tune.
    Listen,
    /// Puts a part back as it is in the original.
    Restore(Part),
    /// Goes back a step.
    Undo,
    /// Goes forward again.
    Redo,
}

impl Action {
    /// Whether it sets the display that the game opens on.
    pub(crate) fn is_about_display(&self) -> bool {
        matches!(self, Self::Set(rule, _) | Self::Restore(Part::Rule(rule)) if rule.key == "display")
    }
}

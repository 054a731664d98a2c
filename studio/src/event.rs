//! What can happen to the state, and what it can ask of the page.

use dotcade_core::variant::Note;
use dotcade_judge::Verdict;

use crate::{
    board, code, connect, course, editor,
    errand::Errand,
    help, library,
    live::Edited,
    message::{ToPlayer, ToStudio},
    preferences::Preferences,
    shelf,
};

/// Something that has happened.
#[derive(Clone, Debug)]
pub enum Event {
    /// The player has news.
    Player(ToStudio),
    /// Another tab has changed the browser's storage.
    StorageChanged,
    /// The answer to [`Effect::Judge`].
    Judged(Verdict),
    /// No answer will come to it.
    NotJudged,
    /// A panel has done something of its own, such as saving a file, and says so.
    Say(String),
    /// In Setup.
    Prefer(Preferences),
    /// In Remix.
    Remix(editor::Action),
    /// To a script, in Remix or from another panel.
    Code(code::Action),
    /// In Learn Python.
    Course(course::Action),
    /// In the help.
    Help(help::Action),
    /// In My games.
    Mine(library::Action),
    /// In Board.
    Board(board::Action),
    /// In Connect.
    Connect(connect::Action),
    /// In Games.
    Shelf(shelf::Action),
    /// To a collection.
    Gallery(crate::gallery::Action),
}

/// Something for the page to do.
#[derive(Clone, Debug)]
pub enum Effect {
    /// Passes a message to the player.
    Tell(ToPlayer),
    /// Has the player show a script in place of the game that it has.
    ShowScript(Edited),
    /// Has the address bar hold this code, with no new entry in the history.
    Address(String),
    /// Follows a link to this code, so that Back returns to what was on show.
    Visit(String),
    /// Goes to this code in place of the address that it was found in.
    Redirect(String),
    /// Has a game judged on another thread, and answers with [`Event::Judged`].
    Judge(Errand),
    /// Plays notes.
    Play(Vec<Note>),
    /// Hands the visitor a file of text.
    Save {
        /// Its name.
        name: String,
        /// What it holds.
        text: String,
    },
    /// Uploads this, and reports with [`board::Action::Progress`] and [`board::Action::Ended`].
    Upload(board::Job),
    /// Fetches the image that this needs, and reports with [`board::Action::Fetched`].
    Fetch(board::Job),
    /// Runs a tool, which reports with [`connect::Action`]s up to [`connect::Action::Ended`].
    StartTool(connect::Tool, connect::Medium),
    /// Stops the tool that is running.
    StopTool,
}

macro_rules! events_from {
    ($($case:ident($from:ty)),+) => {$(
        impl From<$from> for Event {
            fn from(inner: $from) -> Self {
                Self::$case(inner)
            }
        }
    )+};
}

events_from!(
    Player(ToStudio),
    Remix(editor::Action),
    Code(code::Action),
    Course(course::Action),
    Help(help::Action),
    Mine(library::Action),
    Board(board::Action),
    Connect(connect::Action),
    Shelf(shelf::Action),
    Gallery(crate::gallery::Action)
);

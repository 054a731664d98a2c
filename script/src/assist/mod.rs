//! What an editor asks about a text: what to type next, what a name means, how to mend a mistake,
//! and where its knobs, pictures, levels and tunes stand. Places are bytes of the text.

mod calls;
mod complete;
mod help;
mod mend;
mod outline;
mod words;

pub use complete::{Suggestion, complete};
pub use help::{Help, help_on, help_while_typing};
pub use mend::{Mend, mend};
pub use outline::{Knob, Level, Literal, Outline, Picture, Tune, quoted};
pub(crate) use words::names_in;

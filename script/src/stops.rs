//! What to tell the author when a run stops.

use dotcade_core::engines::script::machine::Cause;

use crate::{Mistake, Span};

/// One or two sentences on why a script stopped, and what to change.
pub fn explain(cause: Cause) -> &'static str {
    match cause {
        Cause::Damaged => "The game's code is damaged. Open it from its text again.",
        Cause::TooLarge => "A number got too large. Numbers go from -32768 to 32767.",
        Cause::DividedByZero => "This divides by zero. Check with `if` first.",
        Cause::NoSuchItem => {
            "There is no item in that place. Places go from 0 to one less than `len(...)`."
        }
        Cause::IsNone => "A value here is `None`. Check with `if` before you use it.",
        Cause::NotAssigned => {
            "A name here has no value yet. If it gets one under an `if`, indent this line to be under that `if` too. Or give it one at the start."
        }
        Cause::OutOfMemory => {
            "The memory is full: a board has 800 bytes for lists, text, actors and tiles. Look for a list that is very long, or an `every` that is called again and again."
        }
        Cause::TooDeep => {
            "Functions call each other too deep. See that one that calls itself gets to an end, or use a loop."
        }
        Cause::Endless => {
            "This loop goes on too long without a rest. Make it end, or put `sleep(0.01)` in it in the main program."
        }
        Cause::NotFound => "That item is not there. Check with `in` first.",
        Cause::Empty => "This is empty. Check with `if` before you take an item.",
        Cause::BadNumber => {
            "A number here is out of bounds: below zero where it may not be, a step of 0, or a low end above the high one."
        }
        Cause::WrongCount => {
            "There are not as many values as names here. Give each value one name."
        }
        Cause::NotANumber => {
            "This text is not the whole number, or the single letter, that is needed here."
        }
        Cause::BadTune => {
            "These notes are wrong, or were put together during the run. Write them out in quotes, such as \"C5 E5:4\"."
        }
        Cause::BadTile => {
            "A tile is one letter, inside the map, and at most 16 pixels wide. There can be 14 kinds, and dots and spaces are always empty."
        }
    }
}

/// The mistake that a run of `text` stopped with, on `line`.
pub fn stopped(text: &str, cause: Cause, line: u16) -> Mistake {
    Mistake::new(Span::of_line(text, line.into()), explain(cause))
}

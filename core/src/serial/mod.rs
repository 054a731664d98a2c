//! The serial line: keys in, short lines of text out.

mod listener;
mod printer;

pub use listener::{Listener, Request};
pub use printer::{Message, Printer};

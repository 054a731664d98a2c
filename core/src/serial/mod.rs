//! The serial line: keys in, short lines of text out.

mod listener;
pub mod packet;
mod printer;

pub(crate) use listener::{BURST_GAP_MS, Listener, Request};
pub use listener::{KEEP_DOWN, KEEP_DOWN_MS};
pub(crate) use printer::{Message, Printer};

//! Compiles a game in Python to bytecode for the core's machine.

mod mistake;
pub mod syntax;

pub use mistake::{Mistake, Place, Span};

//! Games in Python, as bytecode: the machine that runs them, and the stage that they change.

pub mod machine;
pub mod program;
mod session;
pub mod stage;

pub use session::{Request, Session};

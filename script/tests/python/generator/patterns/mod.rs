//! The pieces of Python that programs are made of. `template` explains the gaps.

mod statements;
mod values;

pub use statements::*;
pub use values::*;

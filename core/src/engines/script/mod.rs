//! Games in Python, as bytecode: the machine that runs them, and the stage that they change.
#![cfg_attr(
    feature = "host",
    expect(
        clippy::declare_interior_mutable_const,
        reason = "each run is to have a meter of its own"
    )
)]

mod cover;
mod engine;
mod keys;
pub mod machine;
mod mistake;
mod music;
mod output;
mod picture;
pub mod program;
mod scene;
mod score;
mod session;
pub mod stage;
mod tiles;
mod view;

pub use engine::Script;
pub use keys::key_for;
pub use mistake::Mistake;
pub use score::shown_score;
pub use session::{Request, Session};
pub use view::screen_for;
#[cfg(feature = "host")]
pub use view::{Drawing, Effort};

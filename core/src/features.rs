//! The crate's features, as constants. Code tests them, and the compiler drops what it skips.
//!
//! Only firmware leaves any out. `Cargo.toml` says what each is for.

pub const ALL_CONTROLS: bool = cfg!(feature = "all-controls");
pub const ALL_RULES: bool = cfg!(feature = "all-rules");
pub const CELLS: bool = cfg!(feature = "cells");
pub const CLASSICS: bool = cfg!(any(feature = "lanes", feature = "snake"));
pub const CONTRAST: bool = cfg!(feature = "contrast");
pub const MANY_GAMES: bool = cfg!(feature = "many-games");
pub const MENUS: bool = cfg!(feature = "menus");
pub const PIXELS: bool = cfg!(feature = "pixels");
pub const SCRIPT: bool = cfg!(feature = "script");
pub const SERIAL: bool = cfg!(feature = "serial");
pub const SOUND: bool = cfg!(feature = "sound");

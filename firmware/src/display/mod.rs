//! The one display driver in this image.

cfg_select! {
    feature = "nokia" => {
        #[path = "pcd8544.rs"]
        mod driver;
    }
    feature = "oled" => {
        #[path = "oled.rs"]
        mod driver;
    }
    feature = "backpack" => {
        #[path = "backpack.rs"]
        mod driver;
    }
    feature = "parallel" => {
        #[path = "parallel.rs"]
        mod driver;
    }
}

cfg_select! {
    all(feature = "pixels", feature = "script") => {
        mod banks;
        mod checksums;
        pub use banks::Display;
        pub use driver::KIND;
    }
    feature = "pixels" => {
        mod pixels;
        pub use driver::KIND;
        pub use pixels::Display;
    }
    feature = "cells" => {
        mod hd44780;
        pub use hd44780::{Display, KIND};
    }
}

use core::mem::{discriminant, replace};

use dotcade_core::Phase;
pub use driver::SCREEN;

use crate::Console;

/// How the picture has changed.
#[cfg(feature = "pixels")]
#[derive(Clone, Copy, PartialEq)]
pub enum News {
    None,
    NextPicture,
    /// Such as a run, a pause or a game over.
    NewScreen,
}

/// What a driver is ready for.
#[cfg(feature = "pixels")]
#[derive(PartialEq)]
pub enum Needs {
    /// It is missing, or shows the picture already.
    Nothing,
    Changes,
    /// It may have lost what it was sent.
    Everything,
}

/// Whether the console has left `last` for a new screen, such as a run, a pause or a game over.
fn is_new_screen(last: &mut Phase, console: &Console) -> bool {
    discriminant(&replace(last, console.phase())) != discriminant(last)
}

/// Lights a backlight that is on a pin. A pin that is `UNWIRED` drives nothing.
#[cfg(any(feature = "nokia", feature = "parallel"))]
fn light() {
    let extras = crate::flash::extras();
    crate::chip::pin::Pin::output(extras.backlight).set(extras.invert_backlight == 0);
}

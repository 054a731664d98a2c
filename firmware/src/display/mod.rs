//! The one display driver in this image. Each sends only what differs from the picture on show.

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

/// Whether the console has left `last` for a new screen, such as a run, a pause or a game over.
fn is_new_screen(last: &mut Phase, console: &Console) -> bool {
    discriminant(&replace(last, console.phase())) != discriminant(last)
}

//! Games in Python.

mod cells;
mod console;
mod damage;
mod pixels;
mod version;

use dotcade_core::{input::Controls, screen::Display, variant::Variant};

use crate::desk::Desk;

fn script(text: &str) -> Variant {
    dotcade_share::script::open(text).unwrap()
}

fn playing(text: &str, display: Display) -> Desk {
    let mut desk = Desk::with(vec![script(text)], display, Controls::StickAndSwitch, 1);
    desk.said();
    desk.begin(1)
}

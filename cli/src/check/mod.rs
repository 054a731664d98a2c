//! `dotcade check`.

mod classic;
mod script;

use std::io::Write;

use anyhow::Result;
use dotcade_core::{input::Controls, variant::Variant};
use dotcade_share::{is_script, labels};

use crate::input;

pub fn print(argument: &str, rig: Option<&str>, site: &str, out: &mut impl Write) -> Result<()> {
    let (game, rig) = (input::game(argument)?, rig.map(input::rig).transpose()?);
    if is_script(&game) {
        script::Check { argument, game: &game, rig: rig.as_ref(), site }.print(out)
    } else {
        classic::print(&game, rig.as_ref(), out)
    }
}

/// Its title and its author, to start a sentence with.
fn subject(game: &Variant) -> String {
    labels::credited(game) + if game.head.author.is_empty() { "" } else { "," }
}

fn in_words(controls: Controls) -> &'static str {
    match controls {
        Controls::StickAndSwitch => "four directions and a button",
        Controls::Stick => "four directions",
        Controls::AxisAndSwitch => "up, down and a button",
        Controls::Axis => "up and down",
        Controls::OneButton => "one button",
    }
}

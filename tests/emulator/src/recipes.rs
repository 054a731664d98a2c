//! Games, rigs and pictures in the form that the tests want them.

use dotcade_core::{screen::Frame, variant::Variant};
use dotcade_flash::rig::{self, Rig};
use dotcade_share::file;

/// A built-in game's name, and after it any changes, as lines of TOML that end in `;`.
pub fn game(recipe: &str) -> Variant {
    file::read(&toml(recipe)).expect("the recipe is valid")
}

/// As [`game`], for a rig.
pub fn rig(recipe: &str) -> Rig {
    rig::file::read(&toml(recipe)).expect("the recipe is valid")
}

fn toml(recipe: &str) -> String {
    let (base, changes) = recipe.split_once(';').unwrap_or((recipe, ""));
    format!("base = '{base}'\n{}", changes.replace(';', "\n"))
}

/// What a display can tell of the host's `frame`: no stand-ins, and no glyph that is not on show.
pub fn glass_of(mut frame: Frame) -> Frame {
    if let Frame::Lcd(lcd) = &mut frame {
        lcd.stand_ins.fill(0);
        for slot in (0..8).filter(|slot| !lcd.codes.as_flattened().contains(slot)) {
            lcd.glyphs[usize::from(slot)].fill(0);
        }
    }
    frame
}

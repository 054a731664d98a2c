//! Games, rigs and pictures in the form that the tests want them.

use dotcade_core::{cartridge::Label, screen::Frame, variant::Variant};
use dotcade_flash::{
    Firmware,
    rig::{self, Rig},
};
use dotcade_share::file;

/// A built-in game's name, and after it any changes, as lines of TOML that end in `;`.
pub fn game(recipe: &str) -> Variant {
    file::read(&toml(recipe)).expect("the recipe is valid")
}

/// A game in Python.
pub fn script(text: &str) -> Variant {
    dotcade_share::script::open(text).expect("the script compiles")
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
    if let Frame::Cells(lcd) = &mut frame {
        lcd.stand_ins.fill(0);
        for slot in (0..8).filter(|slot| !lcd.codes.as_flattened().contains(slot)) {
            lcd.glyphs[usize::from(slot)].fill(0);
        }
    }
    frame
}

/// A few pages that pass for an image of `rig`'s, but only jump to themselves and cannot be asked.
pub fn idle_image(rig: &Rig, filler_from: usize) -> Vec<u8> {
    let (real, _) = Firmware::plan(&[game("dodger")], rig).expect("every rig plays it");
    let label = Label { checks_itself: 0, ..real.label };
    let (mut image, rest) = (vec![0xff, 0xcf], rig.board.chip.room.as_ref().map_or(0, |it| it.end));
    image.resize(rest.max(image.len()), 0);
    [&image, bytemuck::bytes_of(&label), &real.bytes()[rest + filler_from..][..240]].concat()
}

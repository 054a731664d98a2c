//! The Board panel: the game on show, as firmware for a rig.

use dotcade_flash::{
    Firmware, hex,
    rig::{self, Rig},
};
use dotcade_share::adaptations;
use dotcade_web::{
    bridge,
    dom::{self, Markup},
    download, sentence,
};

fn main() {
    console_error_panic_hook::set_once();
    dom::find("#board").set_inner_html(include_str!("panel.html"));
    list_rigs();
    dom::on_each("[name=rig]", "change", |_| describe());
    dom::on_each("#download-firmware", "click", |_| download_firmware());
    bridge::follow("board", describe);
}

/// The first rig with the display on show starts out chosen.
fn list_rigs() {
    let (list, presets) = (dom::find("#rigs"), rig::presets());
    let fitting = presets.iter().position(|it| it.rig.screen.display() == bridge::display());
    for (place, preset) in presets.iter().enumerate() {
        let label = list.add("label");
        let radio = label.add("input");
        radio.set("type", "radio").set("name", "rig").set("value", preset.name);
        radio.flag("checked", place == fitting.unwrap_or(0));
        label.add("strong").text(preset.name);
        label.add("small").text(preset.summary);
    }
}

fn chosen_rig() -> Rig {
    rig::preset(&dom::chosen("rig")).expect("the list holds only presets")
}

fn describe() {
    let notes = adaptations(&bridge::game(), chosen_rig().screen.display());
    dom::find("#firmware-note").text(&notes.join(" "));
}

fn download_firmware() {
    let (games, rig) = ([bridge::game()], chosen_rig());
    let outcome = match Firmware::new(&games, &rig) {
        Ok(firmware) => {
            let flash = firmware.bytes();
            let ending = format!("-{}.hex", dom::chosen("rig"));
            let file = hex::write(flash);
            let name =
                download::save(&games[0], &ending, "application/octet-stream", file.as_bytes());
            format!("Saved {name}: {} of {} bytes of flash.", flash.len(), rig.board.flash)
        }
        Err(error) => sentence(&error),
    };
    dom::find("#firmware-note").text(&outcome);
}

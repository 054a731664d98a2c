//! The Board panel: the game on show, as firmware for a rig.

use dotcade_flash::{
    Firmware, hex,
    rig::{self, Rig},
};
use dotcade_share::adaptations;
use dotcade_web::{
    bridge,
    dom::{self, Markup},
    sentence,
};

use crate::download;

pub fn start() {
    dom::find("#board").set_inner_html(include_str!("panel.html"));
    list_rigs();
    dom::on_each("[name=rig]", "click", |_| {
        dom::find("#rigs").flag("data-chosen", true);
        refresh();
    });
    dom::on_each("#download-firmware", "click", |_| download_firmware());
    bridge::follow("board", refresh);
}

fn list_rigs() {
    for preset in rig::presets() {
        let label = dom::find("#rigs").add("label");
        label.add("input").set("type", "radio").set("name", "rig").set("value", preset.name);
        label.add("strong").text(preset.name);
        label.add("small").text(preset.summary);
    }
}

/// Until the visitor chooses, the rig is the first with the display on show.
fn refresh() {
    let fitting =
        rig::presets().into_iter().find(|it| it.rig.screen.display() == bridge::display());
    if let Some(preset) = fitting.filter(|_| !dom::find("#rigs").has_attribute("data-chosen")) {
        dom::choose("rig", preset.name);
    }
    let notes = adaptations(&bridge::game(), chosen_rig().screen.display());
    dom::find("#firmware-note").text(&notes.join(" "));
}

fn chosen_rig() -> Rig {
    rig::preset(&dom::chosen("rig")).expect("the list holds only presets")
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

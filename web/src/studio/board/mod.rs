//! The Board panel: from the game on show to the same game on an Arduino.

mod games;
mod rig_form;
pub mod rigs;
mod sheet;
mod uploader;

use dotcade_core::variant::{Variant, Words};
use dotcade_flash::{Firmware, cartridge::CartridgeError, hex, rig};
use dotcade_share::{adaptations, file};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
    sentence,
};

use crate::download;

pub fn start() {
    dom::find("#board").set_inner_html(include_str!("panel.html"));
    rig_form::build();
    rigs::start();
    games::start();
    uploader::start();
    dom::on_each("#download-firmware", "click", |_| download_firmware());
    dom::on_each("#print-sheet", "click", |_| _ = dom::window().print());
    bridge::follow("board", || {
        rigs::follow_game();
        refresh();
    });
}

/// Opens the panel, ready to upload a board's own `games` for `rig`.
pub fn offer(games: &[Variant], rig: &rig::Rig) {
    games::offer_read(games);
    rigs::adopt(rig);
    dom::find("nav [data-show=board]").click();
    dom::find("#cartridge").scroll_into_view_with_bool(false);
    _ = dom::find("#panels").focus();
}

/// What the panel's choices come to.
fn firmware() -> Result<Firmware, CartridgeError> {
    Firmware::new(&games::chosen(), &rig_form::read())
}

/// Brings all that depends on the games or the rig up to date.
fn refresh() {
    games::show();
    let (games, rig, firmware) = (games::chosen(), rig_form::read(), firmware());
    let notes = games.iter().flat_map(|game| {
        let title = game.words(Words::Title);
        let adaptations = adaptations(game, rig.screen.display());
        adaptations.into_iter().map(move |note| format!("{title}: {note}"))
    });
    dom::find("#firmware-note").text(&notes.collect::<Vec<_>>().join(" "));

    uploader::offer(firmware.as_ref().ok());
    let problem = match &firmware {
        Ok(_) => String::new(),
        Err(CartridgeError::GameCount(0)) => "Add a game to your cartridge first.".into(),
        Err(CartridgeError::Rig(miswired)) => rig_form::explain(miswired),
        Err(error) => sentence(error),
    };
    dom::find("#board-problem").text(&problem);
    dom::find("#other-tools").flag("hidden", firmware.is_err());

    let used = match &firmware {
        Ok(firmware) => Some(firmware.bytes().len()),
        Err(CartridgeError::TooLarge { needed, .. }) => Some(*needed),
        Err(_) => None,
    };
    dom::find("#space").flag("hidden", used.is_none());
    if let Some(used) = used {
        let room = rig.board.flash;
        dom::find("#space meter").set("max", &room.to_string()).set("value", &used.to_string());
        dom::find("#space span").text(&format!("{used} of {room} bytes"));
        let file = file::stem(&games[0]) + &file_ending(&rig);
        dom::find("#avrdude").text(&hex::avrdude_command(rig.board, &file));
    }
}

fn file_ending(rig: &rig::Rig) -> String {
    format!("-{}.hex", rigs::name(rig))
}

fn download_firmware() {
    let Ok(firmware) = firmware() else { return };
    let (file, ending) = (hex::write(firmware.bytes()), file_ending(&rig_form::read()));
    let name =
        download::save(&games::chosen()[0], &ending, "application/octet-stream", file.as_bytes());
    uploader::say(&format!("Saved {name}. Upload it with the avrdude command above."), "");
    dom::find("#other-tools").flag("open", true).scroll_into_view();
}

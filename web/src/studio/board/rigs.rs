//! Choosing a rig by its picture, remembering it, and its file.

use dotcade_core::variant::Variant;
use dotcade_flash::{
    rig::{self, Preset, Rig, file},
    wiring,
};
use dotcade_share::{built_in, document::SIZE_LIMIT};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
    sentence, storage,
};
use js_sys::futures::spawn_local;
use web_sys::File;

use super::{refresh, rig_form, sheet};
use crate::{download, take_file};

/// Rig files: the one in use, and the latest that matched no picture.
const IN_USE: &str = "rig";
const OWN: &str = "own-rig";
const OWN_NAME: &str = "my-rig";

pub fn start() {
    let presets = rig::presets();
    for preset in &presets {
        add_card(preset.name, preset.summary);
        draw_card(preset.name, &preset.rig);
    }
    add_card(OWN_NAME, "With the changes that you made");
    rig_form::write(&stored(IN_USE).unwrap_or_else(|| presets[0].rig.clone()));
    show();

    // A click on the one that is chosen already makes it the visitor's own choice.
    dom::on_each("[name=rig]", "click", |_| choose(&dom::chosen("rig")));
    dom::on_each("#rig-form [name]", "input", |_| changed());
    dom::on_each("#swap-axes", "click", |_| {
        rig_form::swap_axes();
        changed();
    });
    dom::on_each("#save-rig", "click", |_| save_file());
    dom::on_each("#open-rig", "change", |input| {
        take_file(input).map_or((), |file| spawn_local(open(file)))
    });
}

/// Until the visitor chooses, the rig is one with the display on show: the game's own, if it has one.
pub fn follow_game() {
    let current = rig_form::read();
    // A rig that cannot work is not stored, but someone is half-way through changing it.
    if storage::get(IN_USE).is_some() || current.validate().is_err() {
        return;
    }
    let (game, display, presets) = (bridge::game(), bridge::display(), rig::presets());
    let is_own = |preset: &&Preset| {
        preset.tutorial.and_then(built_in::find).is_some_and(|it| it.variant == game)
    };
    let own = presets.iter().find(is_own).map(|preset| &preset.rig);
    let mut by_preference =
        own.into_iter().chain([&current]).chain(presets.iter().map(|it| &it.rig));
    let best = by_preference.find(|rig| rig.screen.display() == display);
    if let Some(rig) = best.filter(|&rig| *rig != current) {
        rig_form::write(rig);
        show();
    }
}

/// The name of the rig that is wired like this one, whatever its board.
pub fn name(rig: &Rig) -> &'static str {
    let is_alike = |other: &Rig| {
        other.board.chip == rig.board.chip
            && file::write(&Rig { board: rig.board, ..other.clone() }) == file::write(rig)
    };
    rig::presets().iter().find(|it| is_alike(&it.rig)).map_or(OWN_NAME, |it| it.name)
}

fn stored(key: &str) -> Option<Rig> {
    file::read(&storage::get(key)?).ok()
}

fn add_card(name: &str, summary: &str) {
    let card = dom::find("#rigs").add("label");
    card.set("id", &format!("rig-{name}")).flag("hidden", true);
    card.add("input").set("type", "radio").set("name", "rig").set("value", name);
    card.add("span");
    card.add("strong").text(name);
    card.add("small").text(summary);
}

fn draw_card(name: &str, rig: &Rig) {
    dom::find(&format!("#rig-{name}")).flag("hidden", false);
    dom::find(&format!("#rig-{name} span")).set_inner_html(&wiring::picture(rig));
}

fn choose(name: &str) {
    let board = rig_form::read().board;
    let rig = match rig::preset(name) {
        Some(rig) if rig.board.chip == board.chip => Some(Rig { board, ..rig }),
        preset => preset.or_else(|| stored(OWN)),
    };
    rig.inspect(rig_form::write);
    changed();
}

fn changed() {
    let rig = rig_form::read();
    if rig.validate().is_ok() {
        storage::set(IN_USE, &file::write(&rig));
        if name(&rig) == OWN_NAME {
            storage::set(OWN, &file::write(&rig));
        }
    }
    dom::find("#rig-note").text("");
    show();
    refresh();
}

fn show() {
    let rig = rig_form::read();
    let is_valid = rig.validate().is_ok();
    rig_form::tidy(&rig);
    stored(OWN).inspect(|own| draw_card(OWN_NAME, own));
    // With none chosen, any picture is a way back from a rig that cannot work.
    dom::field(&format!("#rig-{} input", name(&rig))).set_checked(true);
    dom::field("[name=rig]:checked").set_checked(is_valid);
    dom::find("#save-rig").flag("disabled", !is_valid);
    dom::find("#sheet").flag("hidden", !is_valid);
    if is_valid {
        sheet::show(&rig);
    }
}

/// Makes `rig` the one in use.
pub fn adopt(rig: &Rig) {
    rig_form::write(rig);
    changed();
}

/// Hands over the file of `rig`, named after `game`, and gives its name.
pub fn save(game: &Variant, rig: &Rig) -> String {
    download::save(game, "-rig.toml", "application/toml", file::write(rig).as_bytes())
}

fn save_file() {
    let name = save(&bridge::game(), &rig_form::read());
    dom::find("#rig-note").text(&format!("Saved {name}. The command takes it as --rig {name}."));
}

async fn open(chosen: File) {
    // One byte past the limit is enough for the reader to refuse it.
    let text = match chosen.slice_with_i32_and_i32(0, SIZE_LIMIT as i32 + 1) {
        Ok(start) => start.text().await.ok().and_then(|text| text.as_string()),
        Err(_) => None,
    };
    let note = match text.as_deref().map(file::read) {
        Some(Ok(rig)) => {
            adopt(&rig);
            format!("Opened {}.", chosen.name())
        }
        Some(Err(error)) => format!("{} does not open. {}", chosen.name(), sentence(&error)),
        None => format!("{} cannot be read.", chosen.name()),
    };
    dom::find("#rig-note").text(&note);
}

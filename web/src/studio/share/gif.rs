//! Makes the latest run a GIF, while the page goes on.

use dotcade_share::{file, picture};
use dotcade_studio::errand::Errand;
use dotcade_web::dom::{self, Markup};
use web_sys::Blob;

use super::say;
use crate::{
    app, download,
    runner::Runner,
    widgets::{on_click, show_if},
};

/// A GIF that is being made.
pub struct Making {
    _runner: Runner,
    name: String,
    is_cut: bool,
}

pub fn start() {
    on_click("#save-gif", begin);
    on_click("#making-gif button", || end("The GIF was not saved."));
}

fn begin() {
    let Some(Ok(replay)) = app::read(|studio| studio.run().cloned()) else { return };
    let Ok(errand) = Errand::gif(&replay) else { return };
    let runner =
        Runner::start(|| end("Could not make the GIF. Check your connection, and try again."));
    runner.give(&errand);
    let (name, is_cut) = (file::stem(&replay.variant) + ".gif", picture::gif_start_ms(&replay) > 0);
    show_progress(0);
    set(Some(Making { _runner: runner, name, is_cut }), "#making-gif button");
}

pub fn show_progress(percent: u8) {
    dom::find("#making-gif progress").set("value", &percent.to_string());
}

pub fn finish(file: &Blob) {
    let Some(Making { name, is_cut, .. }) = app::get().gif.take() else { return };
    download::save_blob(&name, file);
    end(&match is_cut {
        true => format!("Saved the last {} minutes of the run.", picture::LONGEST_GIF_MINUTES),
        false => format!("Saved {name}."),
    });
}

fn end(news: &str) {
    set(None, "#save-gif");
    say(news);
}

/// One button takes the other's place, and its focus if it had that.
fn set(making: Option<Making>, button: &str) {
    let had_focus = dom::try_find("#gif:focus-within").is_some();
    show_if("#making-gif", making.is_some());
    show_if("#save-gif", making.is_none());
    app::get().gif.set(making);
    if had_focus {
        dom::focus_in_place(&dom::find(button));
    }
}

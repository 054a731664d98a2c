//! The Connect panel: all that the page does with a board that is running.

mod bluetooth;
mod doctor;
mod inbox;
mod line;
mod mirror;
mod phone;
mod pull;
mod session;

use dotcade_web::{
    bridge,
    dom::{self, Markup},
};
use js_sys::futures::spawn_local;
use line::Medium;
use session::Tool;
use web_sys::{Event, HtmlElement};

use crate::share;

pub fn start() {
    let panel = dom::find("#connect");
    panel.set_inner_html(include_str!("panel.html"));
    line::start();
    session::start();
    phone::start();
    doctor::start();
    pull::start();
    offer_media();

    for (button, tool) in [
        ("#start-mirror", Tool::Mirror),
        ("#start-pull", Tool::Pull),
        ("#start-doctor", Tool::Doctor),
    ] {
        dom::on_each(button, "click", move |_| {
            session::begin(tool, Medium::named(&dom::chosen("medium")))
        });
    }
    dom::on_each("[data-copy-link]", "click", |button| spawn_local(copy_link(button)));
    bridge::follow("connect", || {
        let address = [&share::site(), phone::QUERY].concat();
        share::offer::show_qr("#keypad-qr", &address);
        dom::find("#keypad-address").text(&address);
        dom::find("#keypad-is-local").flag("hidden", !share::is_on_this_computer());
    });

    // Going elsewhere gives the desk back to the game on show, and the port to the uploader.
    panel.set("data-game", &bridge::stage().get("data-game"));
    dom::on(&dom::document(), "dotcade-change", move |_: Event| {
        let (game, open) = (bridge::stage().get("data-game"), bridge::panel());
        let is_other_game = panel.get("data-game") != game;
        panel.set("data-game", &game);
        if is_other_game || open != "play" {
            phone::close();
        }
        if is_other_game || (open != "play" && open != "connect") {
            session::stop();
        }
    });
}

/// Takes away what this browser cannot do, and says so.
fn offer_media() {
    for choice in dom::find_all("[data-medium]") {
        choice.flag("hidden", !Medium::named(&choice.get("data-medium")).is_supported());
    }
    let lack = match (Medium::Serial.is_supported(), Medium::LowEnergy.is_supported()) {
        (true, true) => return,
        (true, false) => "This browser has no Web Bluetooth, which an HM-10 needs.",
        (false, true) => {
            dom::choose("medium", "low-energy");
            "This browser has no Web Serial, which USB, the HC-05 and the HC-06 need."
        }
        (false, false) => {
            dom::find_all("[data-start-tool]").for_each(|button| _ = button.flag("disabled", true));
            dom::find("#media").flag("hidden", true);
            if dom::window().is_secure_context() {
                "This browser cannot reach a board: it has neither Web Serial nor Web Bluetooth. \
                 Try Chrome or Edge, on a computer or Android."
            } else {
                "This page cannot reach a board, since its address is not on HTTPS or localhost."
            }
        }
    };
    dom::find_all(".lack").for_each(|note| _ = note.text(lack));
}

/// The place in its list that a button holds as its `value`.
fn place(button: &HtmlElement) -> usize {
    button.get("value").parse().unwrap_or_default()
}

/// Adds a link and a button that copies it. It opens in a new tab, so nothing in this one is lost.
fn add_link(row: &HtmlElement, name: &str, url: &str) {
    let name = if name.trim().is_empty() { "Untitled" } else { name };
    row.add("a").set("href", url).set("target", "_blank").text(name);
    row.add("button").set("data-copy-link", url).text("Copy link");
}

async fn copy_link(button: HtmlElement) {
    let clipboard = dom::window().navigator().clipboard();
    let outcome = clipboard.write_text(&button.get("data-copy-link")).await;
    dom::find_all("[data-copy-link]").for_each(|other| _ = other.text("Copy link"));
    button.text(if outcome.is_ok() { "Copied" } else { "Not allowed" });
}

//! The Connect panel: all that the page does with a board that is running.

mod doctor;
mod line;
mod mirror;
mod phone;
mod pull;
mod session;

use dotcade_web::{
    bridge,
    dom::{self, Markup},
};
use line::{Line, Medium};
use session::Tool;
use web_sys::{Event, HtmlElement};

use crate::{clipboard, share};

pub fn start() {
    let panel = dom::find("#connect");
    panel.set_inner_html(include_str!("panel.html"));
    line::start();
    session::start();
    phone::start();
    doctor::start();
    pull::start();
    offer_media();

    dom::on_each("#start-mirror", "click", |_| session::begin(Tool::Mirror, medium()));
    dom::on_each("#start-pull", "click", |_| session::begin(Tool::Pull, medium()));
    dom::on_each("#start-doctor", "click", |_| session::begin(Tool::Doctor, medium()));
    dom::on_each("[data-copy-link]", "click", copy_link);
    dom::on_each("[name=medium]", "change", |_| offer_other_board());
    dom::on_each("#other-board", "click", |_| {
        medium().forget();
        offer_other_board();
        _ = dom::find("#start-mirror").focus();
    });
    bridge::follow("connect", || {
        offer_other_board();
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

fn medium() -> Medium {
    Medium::named(&dom::chosen("medium"))
}

fn offer_other_board() {
    dom::find("#same-board").flag("hidden", Line::proven(medium()).is_none());
}

/// Takes away what this browser cannot do, and says so.
fn offer_media() {
    for choice in dom::find_all("[data-medium]") {
        choice.flag("hidden", !Medium::named(&choice.get("data-medium")).is_supported());
    }
    let lack = match (Medium::Serial.is_supported(), Medium::LowEnergy.is_supported()) {
        (true, true) => return,
        (true, false) => "This browser has no Bluetooth LE, which only an HM-10 needs.",
        (false, true) => {
            dom::choose("medium", "low-energy");
            "This browser reaches only Bluetooth LE, as on an HM-10, and not USB."
        }
        (false, false) => {
            dom::find_all("[data-start-tool]").for_each(|button| _ = button.flag("disabled", true));
            dom::find("#connect .lack").set("class", "lack notice");
            if dom::window().is_secure_context() {
                "This browser cannot reach a board: it has neither Web Serial nor Web Bluetooth. \
                 Try Chrome or Edge, on a computer or Android."
            } else {
                "This page cannot reach a board, since its address is not on HTTPS or localhost."
            }
        }
    };
    dom::find("#media").flag("hidden", true);
    dom::find_all(".lack").for_each(|note| _ = note.text(lack));
}

/// Adds a link and a button that copies it. It opens in a new tab, so nothing in this one is lost.
fn add_link(row: &HtmlElement, name: &str, url: &str) {
    let name = if name.trim().is_empty() { "Untitled" } else { name };
    row.add("a").set("href", url).set("target", "_blank").text(name);
    row.add("button").set("data-copy-link", url).text("Copy link");
}

fn copy_link(button: HtmlElement) {
    let is_copied = clipboard::copy(&button.get("data-copy-link"), &button);
    dom::find_all("[data-copy-link]").for_each(|other| _ = other.text("Copy link"));
    button.text(if is_copied { "Copied" } else { "Not allowed" });
}

//! The player: a console on a virtual desk, and the shelf. It is all that loads before play.

mod address;
mod clock;
mod dots;
mod gamepad;
mod glass;
mod held;
mod keeper;
mod keyboard;
mod player;
mod pointers;
mod serial;
mod session;
mod settings;
mod shelf;
mod status;
mod tabs;

use std::cell::RefCell;

use dotcade_web::{bridge, desk, dom};
use player::Player;
use web_sys::{Event, ResizeObserver};

thread_local! {
    static PLAYER: RefCell<Player> = RefCell::new(Player::new());
}

/// Brings the game up to the present, lets `act` change it, and shows the result at once.
fn update(act: impl FnOnce(&mut Player)) {
    let mut act = Some(act);
    update_with(&mut |player| act.take().map_or((), |act| act(player)));
}

/// Not generic, so that the download holds it once.
#[inline(never)]
fn update_with(act: &mut dyn FnMut(&mut Player)) {
    PLAYER.with(|player| {
        // A panic leaves the player borrowed, and the page has already said so.
        if let Ok(mut player) = player.try_borrow_mut() {
            player.catch_up();
            act(&mut player);
            player.show();
        }
    });
}

fn main() {
    console_error_panic_hook::set_once();
    settings::start();
    tabs::start();
    shelf::start();
    address::start();
    keyboard::start();
    pointers::start();
    gamepad::start();
    serial::start();

    bridge::on_edit(|address, content| update(|player| player.edit(address, content)));
    desk::on_draw(|frame| update(|player| player.draw(frame)));
    dom::on_each("#reset", "click", |_| update(Player::reset));
    dom::on_each("#watch", "click", |_| update(Player::watch));
    let (window, document) = (dom::window(), dom::document());
    dom::on(&window, "blur", |_: Event| update(Player::look_away));
    dom::on(&document, "visibilitychange", |_: Event| update(Player::look_away));
    // These are the events that browsers count as a gesture.
    dom::on(&document, "keydown mousedown pointerup touchend", |_: Event| {
        update(Player::wake_buzzer)
    });

    // Moving to a monitor of another pixel ratio may leave the canvas's own size as it was.
    let refit = |_: Event| update(Player::refit);
    dom::on(&window, "resize", refit);
    if let Ok(observer) = ResizeObserver::new(&dom::callback(Box::new(refit))) {
        observer.observe(&dom::find("#lcd"));
    }
}

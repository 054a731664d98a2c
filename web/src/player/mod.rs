//! The player: a console on a virtual desk. It is all that loads before play.

mod address;
mod clock;
mod desk;
mod dots;
mod gamepad;
mod glass;
mod hardware;
mod held;
mod input;
mod keyboard;
#[cfg(feature = "script")]
mod live;
mod mail;
mod pointers;
#[cfg(feature = "script")]
mod reckoning;
mod records;
#[cfg(feature = "script")]
mod report;
#[cfg(feature = "script")]
mod script;
mod session;
mod state;
mod status;
mod tabs;

use std::cell::RefCell;

use crate::{bridge, dom};
use state::Player;
use web_sys::{Event, EventTarget, ResizeObserver};

thread_local! {
    /// All of this module's state. The browser's callbacks have no other way to it.
    static PLAYER: RefCell<Player> = RefCell::new(Player::new());
}

/// Brings the game up to the present, lets `act` change it, and shows the result at once.
fn update(act: &mut dyn FnMut(&mut Player)) {
    PLAYER.with(|player| {
        // It is busy if it has moved the focus itself. After a panic, the page has said so.
        if let Ok(mut player) = player.try_borrow_mut()
            && !player.has_left
        {
            player.catch_up();
            act(&mut player);
            player.show();
        }
    });
}

/// Has the player handle each of the events in `names`.
fn on(target: &EventTarget, names: &str, handle: fn(&mut Player, &Event)) {
    dom::on(target, names, move |event| update(&mut |player| handle(player, &event)));
}

/// Sets up the desk, and opens what the address holds.
pub fn start() {
    crate::report_panics();
    tabs::start();
    desk::start();
    address::start();
    keyboard::start();
    pointers::start();
    gamepad::start();
    bridge::listen(|message| update(&mut |player| player.hear(&message)));
    #[cfg(feature = "script")]
    live::start();
    update(&mut |player| {
        cfg_select! {
            feature = "script" => { player.take_desk(); }
            _ => { player.open_shelf(); }
        }
        player.follow_address();
    });

    let (window, document) = (dom::window(), dom::document());
    on(&window, "blur", |player, _| player.look_away());
    on(&document, "visibilitychange", |player, _| player.look_away());
    // These are the events that browsers count as a gesture.
    on(&document, "keydown mousedown pointerup touchend", |player, _| player.wake_buzzer());

    // Moving to a monitor of another pixel ratio may leave the canvas's own size as it was.
    let refit = |_: Event| update(&mut |player| player.glass.refit());
    dom::on(&window, "resize", refit);
    if let Ok(observer) = ResizeObserver::new(&dom::callback(Box::new(refit))) {
        observer.observe(&dom::find("#lcd"));
    }
}

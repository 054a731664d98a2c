//! The studio: every panel, and the way to a real board. It loads when the first panel opens.
//!
//! Its state is `dotcade_studio`'s. A panel sends that events, and draws it.

mod address;
mod app;
mod bluetooth;
mod board;
mod clipboard;
mod code;
mod connect;
mod course;
mod devices;
mod dialog;
mod download;
mod gallery;
mod games;
mod help;
mod inbox;
mod js;
mod mine;
mod remix;
mod runner;
mod serial;
mod setup;
mod share;
mod site;
mod sound;
mod svg;
mod wait;
mod widgets;

use dotcade_studio::{
    Event,
    message::{ToPlayer, ToStudio},
};
use dotcade_web::{bridge, dom};

fn main() {
    dotcade_web::report_panics();
    if web_sys::window().is_none() {
        // This copy only runs errands.
        return;
    }
    bridge::listen(|message: ToStudio| {
        connect::overhear(&message);
        gallery::overhear(&message);
        let is_opening = matches!(message, ToStudio::Opened(_));
        // These come at the pace of play, and change nothing that is drawn.
        if !matches!(message, ToStudio::Keys(_)) {
            app::send(message);
        }
        if is_opening {
            help::play_example();
            course::play_mission();
        }
    });
    bridge::listen(|report| app::send(dotcade_studio::code::Action::Report(report)));
    dom::on(&dom::window(), "storage", |_: web_sys::Event| app::send(Event::StorageChanged));
    address::start();
    code::new_game::start();
    course::list::start();
    help::start();
    devices::start();
    mine::files::take_drops();
    gallery::start_in_file();
    board::follow_query();
    bridge::send(&ToPlayer::Hello);
}

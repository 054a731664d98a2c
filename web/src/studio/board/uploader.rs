//! "Put it on my board".

use std::{cell::Cell, ops::ControlFlow};

use dotcade_flash::{
    Firmware,
    upload::{Progress, Report, UploadError, upload},
};
use dotcade_web::{
    dom::{self, Markup},
    sentence,
};
use js_sys::futures::spawn_local;

use crate::serial::{self, SerialPort, WebPort};

thread_local! {
    static OFFERED: Cell<u32> = const { Cell::new(0) };
    static IS_CANCELLED: Cell<bool> = const { Cell::new(false) };
}

pub fn start() {
    if !serial::is_supported() {
        dom::find("#upload").flag("hidden", true);
        dom::find("#download-firmware").set("class", "primary");
        dom::find("#no-serial").flag("hidden", false);
    }
    dom::on_each("#upload", "click", |_| spawn_local(run()));
    dom::on_each("#other-port", "click", |_| {
        serial::set_proven(None);
        spawn_local(run());
    });
    dom::on_each("#cancel-upload", "click", |_| IS_CANCELLED.set(true));
}

/// Readies the buttons for `firmware`, and drops any news that was about another.
pub fn offer(firmware: Option<&Firmware>) {
    for button in dom::find_all("[data-while=idle] button") {
        button.flag("disabled", firmware.is_none());
    }
    dom::find("#other-port").flag("hidden", known_port().is_none());
    let sum = firmware.map_or(0, Firmware::seal);
    if OFFERED.replace(sum) != sum {
        say("", "");
    }
}

/// `tone` is "good", "bad" or nothing.
pub fn say(news: &str, tone: &str) {
    dom::find("#upload-status").text(news).set("data-tone", tone);
}

async fn run() {
    let Ok(firmware) = super::firmware() else { return };
    IS_CANCELLED.set(false);
    say("Choose your board's port.", "");
    dom::find("#uploader progress").set("value", "0");
    set_busy(true);
    let outcome = put(&firmware).await;
    set_busy(false);
    match outcome {
        Ok(report) if report.board.is_small() => say(&report.to_string(), "good"),
        Ok(report) => {
            say(&format!("{report} If no game shows, check the wiring in Connect."), "good")
        }
        Err(error) => {
            say(&sentence(&error), if error == UploadError::Cancelled { "" } else { "bad" });
            if error == UploadError::NoAnswer {
                dom::find("#other-tools").flag("open", true);
            }
        }
    }
}

/// A tool may have proven a Bluetooth port, which cannot reset a board.
fn known_port() -> Option<SerialPort> {
    serial::proven().filter(SerialPort::is_usb)
}

async fn put(firmware: &Firmware) -> Result<Report, UploadError> {
    let chosen = match known_port() {
        Some(port) => port,
        None => serial::choose().await?,
    };
    serial::set_proven(None);
    let mut port = WebPort::new(chosen);
    let outcome = upload(&mut port, firmware, watch).await;
    port.close().await;
    outcome.inspect(|_| serial::set_proven(Some(port.port)))
}

fn watch(Progress { stage, percent }: Progress) -> ControlFlow<()> {
    say(&format!("{stage}…"), "");
    dom::find("#uploader progress").set("value", &percent.to_string());
    if IS_CANCELLED.get() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

fn set_busy(is_busy: bool) {
    let had_focus = dom::try_find("#uploader :focus").is_some();
    dom::find("[data-while=busy]").flag("hidden", !is_busy);
    dom::find("[data-while=idle]").flag("hidden", is_busy);
    dom::find("#other-port").flag("hidden", known_port().is_none());
    if had_focus {
        _ = dom::find(if is_busy { "#cancel-upload" } else { "#upload" }).focus();
    }
}

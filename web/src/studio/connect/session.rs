//! One tool's use of a board, from choosing the port to letting go of it.

use std::time::Duration;

use dotcade_core::input::Keys;
use dotcade_flash::{
    port::PortError,
    talk::{Talk, TalkError},
};
use dotcade_studio::{
    Tone,
    connect::{Action, Medium, Tool},
    message::ToPlayer,
    sentence,
};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
};
use js_sys::futures::spawn_local;

use super::{doctor, line::Line, mirror, phone, pull};
use crate::{
    app, devices,
    wait::{first, sleep, within},
};

const RETRY_WAIT: Duration = Duration::from_secs(1);
/// A write is only queued, and closing the port drops what has not left yet.
const DRAIN_WAIT: Duration = Duration::from_millis(150);

/// For the tool that is running.
pub fn say(tone: Tone, news: &str) {
    app::send(Action::Say(tone.news(news)));
    // Its card may be out of sight.
    if app::read(|studio| studio.connect.running.is_some_and(Tool::borrows_desk)) {
        dom::find("#announcement").text(news);
    }
}

/// Needs a fresh click.
pub fn begin(tool: Tool, medium: Medium) {
    devices::get().is_stopped.set(false);
    devices::get().stops.clear();
    spawn_local(async move {
        say(Tone::Plain, "Choose your board.");
        match use_board(tool, medium).await {
            Err(_) if is_stopped() => say(Tone::Plain, "Disconnected."),
            Err(error) => say(Tone::Bad, &explain(&error, medium)),
            Ok(()) => {}
        }
        app::send(Action::Ended);
    });
}

pub fn stop() {
    devices::get().is_stopped.set(true);
    devices::get().stops.put(());
    bridge::send(&ToPlayer::Borrow(false));
}

fn is_stopped() -> bool {
    devices::get().is_stopped.get()
}

/// Waits for [`stop`].
pub async fn stopped() {
    while !is_stopped() {
        devices::get().stops.next().await;
    }
}

/// The keys to tell the board of next: at a change, or at its `reminder` of those that stay down.
pub async fn next_keys(reminder: Option<(Keys, Duration)>) -> Keys {
    let change = devices::get().keys.next();
    match reminder {
        Some((down, wait)) => within(wait, change).await.unwrap_or(down),
        None => change.await,
    }
}

async fn use_board(tool: Tool, medium: Medium) -> Result<(), TalkError> {
    let mut line = Line::take(medium).await?;
    if is_stopped() {
        return Err(PortError::Unplugged.into());
    }
    say(Tone::Plain, "Waiting for the board's greeting…");
    let mut has_greeted = false;
    let outcome = loop {
        let outcome = visit(tool, &mut line, &mut has_greeted).await;
        line.close().await;
        let is_passing = matches!(
            outcome,
            Err(TalkError::Port(_)
                | TalkError::Silent
                | TalkError::Gibberish
                | TalkError::Unreliable)
        );
        if !(is_passing && has_greeted && tool.borrows_desk()) || is_stopped() {
            break outcome;
        }
        say(Tone::Bad, "The board has gone. Reconnecting…");
        first(stopped(), sleep(RETRY_WAIT)).await;
        if is_stopped() {
            break outcome;
        }
        line.follow_adapter();
    };
    if has_greeted {
        line.keep();
    }
    bridge::send(&ToPlayer::Borrow(false));
    outcome
}

async fn visit(tool: Tool, line: &mut Line, has_greeted: &mut bool) -> Result<(), TalkError> {
    let mut talk = Talk::greet(line).await?;
    *has_greeted = true;
    bridge::send(&ToPlayer::Borrow(tool.borrows_desk()));
    let outcome = match tool {
        Tool::Keypad => phone::run(&mut talk).await,
        Tool::Mirror => mirror::run(&mut talk).await,
        Tool::Pull => pull::run(&mut talk).await,
        Tool::Doctor => doctor::run(&mut talk).await,
    };
    // Over Bluetooth nothing resets the board, so it would stay on its test picture.
    if is_stopped() || !matches!(outcome, Err(TalkError::Port(_))) {
        _ = talk.leave().await;
        sleep(DRAIN_WAIT).await;
    }
    outcome
}

/// A port's own errors speak of USB and of uploads.
fn explain(error: &TalkError, medium: Medium) -> String {
    let TalkError::Port(problem) = error else { return sentence(error) };
    match (problem, medium) {
        (PortError::Unplugged, _) => "The connection was lost. Check the board, and try again.",
        (PortError::NotChosen, Medium::Serial) => {
            return sentence(error)
                + " An HC-05 or HC-06 must first be paired in the system's settings.";
        }
        (PortError::NotChosen, Medium::LowEnergy) => {
            "No module was chosen. If no list came up, allow Bluetooth in the site's settings. If \
             yours was not on it, check that it has power and that Bluetooth is on."
        }
        (PortError::Blocked, Medium::LowEnergy) => {
            "The browser does not let this page use Bluetooth."
        }
        (_, Medium::LowEnergy) => {
            "That device did not connect as an HM-10 or a Nordic UART does. Move nearer, and \
             close any app that has it."
        }
        (_, Medium::Serial) => return sentence(error),
    }
    .into()
}

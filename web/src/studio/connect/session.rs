//! One tool's use of a board, from choosing the port to letting go of it.

use std::{cell::Cell, time::Duration};

use dotcade_core::input::Key;
use dotcade_flash::{
    port::PortError,
    talk::{Talk, TalkError},
};
use dotcade_web::{
    desk,
    dom::{self, Markup},
    sentence,
};
use js_sys::futures::spawn_local;

use super::{
    doctor,
    line::{Line, Medium},
    mirror, phone, pull,
};
use crate::{
    inbox::{self, Inbox},
    wait::{first, sleep},
};

const RETRY_WAIT: Duration = Duration::from_secs(1);
/// A write is only queued, and closing the port drops what has not left yet.
const DRAIN_WAIT: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Keypad,
    Mirror,
    Pull,
    Doctor,
}

thread_local! {
    static RUNNING: Cell<Option<Tool>> = const { Cell::new(None) };
    static IS_STOPPED: Cell<bool> = const { Cell::new(false) };
    static STOPS: Inbox<()> = const { Inbox::new() };
    static KEYS: Inbox<Key> = const { Inbox::new() };
}

pub fn start() {
    dom::on_each("[data-stop]", "click", |_| stop());
    desk::on_press(|key| {
        if RUNNING.get().is_some_and(Tool::borrows_desk) {
            KEYS.with(|keys| keys.put(key));
        }
    });
}

impl Tool {
    fn card(self) -> &'static str {
        match self {
            Self::Keypad => "#keypad-tool",
            Self::Mirror => "#mirror-tool",
            Self::Pull => "#pull-tool",
            Self::Doctor => "#doctor-tool",
        }
    }

    /// These take the desk's controls, and go on until they are stopped.
    fn borrows_desk(self) -> bool {
        matches!(self, Self::Keypad | Self::Mirror)
    }

    /// `tone` is "good", "bad" or nothing.
    pub fn say(self, news: &str, tone: &str) {
        self.say_on_card(news, tone);
        if self.borrows_desk() {
            dom::find("#desk-news").text(news).set("data-tone", tone);
            dom::find("#announcement").text(news);
        }
    }

    pub fn say_saved(self, file: &str) {
        self.say(&["Saved ", file, "."].concat(), "");
    }

    pub fn say_on_card(self, news: &str, tone: &str) {
        dom::find(&[self.card(), " .news"].concat()).text(news).set("data-tone", tone);
    }

    async fn work(self, talk: &mut Talk<'_, Line>) -> Result<(), TalkError> {
        match self {
            Self::Keypad => phone::run(talk).await,
            Self::Mirror => mirror::run(talk).await,
            Self::Pull => pull::run(talk).await,
            Self::Doctor => doctor::run(talk).await,
        }
    }
}

/// Needs a fresh click.
pub fn begin(tool: Tool, medium: Medium) {
    if RUNNING.get().is_some() {
        return;
    }
    RUNNING.set(Some(tool));
    IS_STOPPED.set(false);
    STOPS.with(Inbox::clear);
    show_busy(tool, true);
    spawn_local(async move {
        tool.say("Choose your board.", "");
        match use_board(tool, medium).await {
            Err(_) if IS_STOPPED.get() => tool.say("Disconnected.", ""),
            Err(error) => tool.say(&explain(&error, medium), "bad"),
            Ok(()) => {}
        }
        RUNNING.set(None);
        show_busy(tool, false);
    });
}

pub fn stop() {
    IS_STOPPED.set(true);
    STOPS.with(|stops| stops.put(()));
    desk::borrow(false);
}

/// Waits for [`stop`].
pub async fn stopped() {
    while !IS_STOPPED.get() {
        inbox::next(&STOPS).await;
    }
}

/// Drops the keys that were pressed while the board could not take them.
pub fn forget_keys() {
    KEYS.with(Inbox::clear);
}

/// Waits for a control of the desk to be pressed.
pub async fn next_key() -> Key {
    inbox::next(&KEYS).await
}

async fn use_board(tool: Tool, medium: Medium) -> Result<(), TalkError> {
    let mut line = Line::take(medium).await?;
    if IS_STOPPED.get() {
        return Err(PortError::Unplugged.into());
    }
    tool.say("Waiting for the board's greeting…", "");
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
        if !(is_passing && has_greeted && tool.borrows_desk()) || IS_STOPPED.get() {
            break outcome;
        }
        tool.say("The board has gone. Reconnecting…", "bad");
        first(stopped(), sleep(RETRY_WAIT)).await;
        if IS_STOPPED.get() {
            break outcome;
        }
        line.follow_adapter();
    };
    if has_greeted {
        line.keep();
    }
    desk::borrow(false);
    outcome
}

async fn visit(tool: Tool, line: &mut Line, has_greeted: &mut bool) -> Result<(), TalkError> {
    let mut talk = Talk::greet(line).await?;
    *has_greeted = true;
    desk::borrow(tool.borrows_desk());
    let outcome = tool.work(&mut talk).await;
    // Over Bluetooth nothing resets the board, so it would stay on its test picture.
    if IS_STOPPED.get() || !matches!(outcome, Err(TalkError::Port(_))) {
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
        (PortError::Missing, Medium::Serial) => {
            "No board was chosen. If yours is not listed, try another USB cable, or pair the \
             HC-05 or HC-06 in the system's settings first."
        }
        (PortError::Missing, Medium::LowEnergy) => {
            "No module was chosen. If yours is not listed, check that it has power and that \
             Bluetooth is on."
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

/// Swaps the tool's buttons, and keeps the focus on whichever is left.
fn show_busy(tool: Tool, is_busy: bool) {
    let place = if tool == Tool::Keypad { "#soft-keys" } else { tool.card() };
    let had_focus = dom::try_find(&[place, " :focus"].concat()).is_some();
    dom::find(place).flag("data-busy", is_busy);
    dom::find("#exam").flag("hidden", true);
    super::offer_other_board();
    for button in dom::find_all("[data-start-tool], #open-phone, #other-board") {
        button.flag("disabled", is_busy);
    }
    if had_focus {
        let button = if is_busy { " [data-stop]" } else { " [data-start-tool]:not([hidden])" };
        _ = dom::find(&[place, button].concat()).focus();
    }
}

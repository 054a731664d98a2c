//! All that the page's two modules say to each other. They share no memory.
//!
//! The player owns the desk and says what is on it. The studio owns everything else. Classics travel as
//! the codes of links, which only the studio can write.

use dotcade_core::{
    input::Controls,
    screen::{Display, Frame},
};
use serde::{Deserialize, Serialize};

use crate::preferences::Preferences;

/// From the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToStudio {
    /// The desk is now like this.
    Desk(Desk),
    /// The visitor has gone to this fragment of an address, which may not open.
    Opened(String),
    /// They have finished a run, whose bytes these are. There are none if it was too long.
    Ran(Vec<u8>),
    /// These keys are down now, whoever has the desk.
    Keys(u8),
    /// The console has sent these lines down its serial line.
    Printed(String),
    /// The player of scripts has taken the desk, and does not know whether the studio has loaded.
    TookOver,
}

/// From the studio.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToPlayer {
    /// The studio has loaded, and must be told what it has missed.
    Hello,
    /// The code of an edited classic, or of a run of it to show over and over.
    Show(String),
    /// Puts other hardware on the desk.
    Use(Hardware),
    /// The visitor has changed these.
    Prefer(Preferences),
    /// Opens a panel.
    Open(Panel),
    /// Takes the screen and the controls for a real board, or gives them back.
    Borrow(bool),
    /// Shows this on a borrowed desk.
    Draw(Picture),
    /// Sends text to the console's serial line.
    Type(String),
}

/// What the visitor has before them, apart from the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Desk {
    /// The panel that is open.
    pub panel: Panel,
    /// The display and the controls.
    pub hardware: Hardware,
    /// Whether the buzzer is off.
    pub is_muted: bool,
}

/// A tab of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is named after its tab")]
pub enum Panel {
    #[default]
    Play,
    Games,
    Remix,
    Share,
    Mine,
    Board,
    Connect,
    Setup,
}

impl Panel {
    /// Each, in the order of the tabs, with its name in the markup.
    pub const ALL: [(Self, &str); 8] = [
        (Self::Play, "play"),
        (Self::Games, "games"),
        (Self::Remix, "remix"),
        (Self::Share, "share"),
        (Self::Mine, "mine"),
        (Self::Board, "board"),
        (Self::Connect, "connect"),
        (Self::Setup, "setup"),
    ];
}

/// What a game is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hardware {
    /// The display.
    #[serde(with = "display")]
    pub display: Display,
    /// The controls on screen.
    pub gear: Gear,
}

impl Default for Hardware {
    fn default() -> Self {
        Self { display: Display::ALL[0], gear: Gear::default() }
    }
}

/// A set of controls that the desk can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gear {
    /// A thumb stick and its switch.
    #[default]
    Stick,
    /// A thumb stick alone.
    BareStick,
    /// One axis of a stick, and its switch.
    Axis,
    /// Up and down.
    TwoButtons,
    /// One button.
    OneButton,
    /// The keys of a phone.
    Keypad,
    /// Four direction buttons, and the button.
    FiveButtons,
}

impl Gear {
    /// Each, in order, with its name in storage and in the markup, and what games see of it.
    pub const ALL: [(Self, &str, Controls); 7] = [
        (Self::Stick, "stick", Controls::StickAndSwitch),
        (Self::BareStick, "bare-stick", Controls::Stick),
        (Self::Axis, "axis", Controls::AxisAndSwitch),
        (Self::TwoButtons, "two-buttons", Controls::Axis),
        (Self::OneButton, "one-button", Controls::OneButton),
        (Self::Keypad, "keypad", Controls::StickAndSwitch),
        (Self::FiveButtons, "five-buttons", Controls::StickAndSwitch),
    ];

    /// Its name in storage and in the markup.
    pub fn key(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// What games see of it.
    pub fn controls(self) -> Controls {
        Self::ALL[self as usize].2
    }

    /// This, if games see it as `controls`, or else the first that they do.
    #[must_use]
    pub fn giving(self, controls: Controls) -> Self {
        let first = Self::ALL.iter().find(|gear| gear.2 == controls);
        first.filter(|_| self.controls() != controls).map_or(self, |gear| gear.0)
    }
}

/// A screen's pixels, whichever display it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    /// The display.
    #[serde(with = "display")]
    pub display: Display,
    /// Eight pixels down in each, with bit 0 on top, row after row. Any that are missing are blank.
    pub strips: Vec<u8>,
}

impl From<&Frame> for Picture {
    fn from(frame: &Frame) -> Self {
        let (width, height) = frame.size();
        let strip = |at: usize| {
            let (x, top) = (at % width, at / width * 8);
            (0..8).fold(0, |strip, row| strip | u8::from(frame.pixel(x, top + row)) << row)
        };
        let strips = match frame {
            // It is stored so, and this runs for every step of a game.
            Frame::Pixels(frame) => (0..height / 8).fold(Vec::new(), |mut strips, bank| {
                strips.extend_from_slice(frame.bank(bank as u8));
                strips
            }),
            Frame::Cells(_) => (0..width * height / 8).map(strip).collect(),
        };
        Self { display: frame.display(), strips }
    }
}

/// The core knows nothing of serde.
mod display {
    use dotcade_core::screen::Display;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(display: &Display, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_u8(*display as u8)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<Display, D::Error> {
        u8::deserialize(input).map(Display::from_byte)
    }
}

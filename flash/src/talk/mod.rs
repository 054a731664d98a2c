//! Talking to a board that runs Dotcade, through whichever [`Port`] the host lends.

mod contents;
pub mod doctor;
mod health;
mod keypad;
mod line;
mod mirror;
mod report;

use std::{collections::VecDeque, time::Duration};

pub use contents::{Contents, Game, Snapshot};
use dotcade_core::{
    input::Keys,
    serial::packet::{ATTENTION, QUIT, Topic},
};
pub(crate) use health::fingerprint;
pub use keypad::News;
use line::Lines;
pub use line::{Heard, Packet};
pub use mirror::{Mirror, View};

use crate::port::{Port, PortError};

pub(crate) const BAUD: u32 = 9600;
/// Longer than a bootloader listens. A key sent to one can erase the firmware.
const GREETING_WAIT: Duration = Duration::from_secs(2);
const GREETING_TRIES: usize = 4;
/// Covers a row of the screen in text, and a slow Bluetooth link.
const PACKET_WAIT: Duration = Duration::from_millis(1500);

/// Why a board could not be talked to, and what to do next.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TalkError {
    /// The port failed.
    #[error(transparent)]
    Port(#[from] PortError),
    /// Nothing came.
    #[error(
        "the board does not answer. Put a Dotcade game on it first; an ATmega8 cannot talk at all. \
         With a Bluetooth module, check that its TX goes to D0 and its RX to D1"
    )]
    Silent,
    /// Something came, but no greeting.
    #[error(
        "the board talks, but not as Dotcade does at 9600 baud. If it holds a Dotcade game, the rig \
         names the wrong board: 8 and 16 MHz are mixed up. A Bluetooth module may be set to another speed"
    )]
    Gibberish,
    /// It greeted us, but its reports do not arrive whole.
    #[error(
        "the board's answers keep getting lost. Check the cable, or move nearer, and try again"
    )]
    Unreliable,
    /// Its cartridge is of a format that this release does not know.
    #[error("the board holds a newer version of Dotcade; update to read it")]
    Newer,
    /// It began a run of the script with this title, which it holds only as another release's bytecode.
    #[error(
        "{0} was put on the board by another version of Dotcade, with no room for its text, so it \
         cannot be shown here. Upload it again"
    )]
    OtherBytecode(String),
    /// Its cartridge arrived whole, but holds no valid rig or games.
    #[error("the board's games are damaged ({0}); upload them again")]
    Damaged(String),
}

/// A board that has greeted us.
pub struct Talk<'a, P> {
    port: &'a mut P,
    lines: Lines,
    heard: VecDeque<Heard>,
    /// The keys that the board was last told are down.
    down: Keys,
    remind_at: Duration,
    /// The title that the board's greeting named.
    pub title: String,
}

impl<'a, P: Port> Talk<'a, P> {
    fn on(port: &'a mut P) -> Self {
        Self {
            port,
            lines: Lines::default(),
            heard: VecDeque::new(),
            down: Keys::NONE,
            remind_at: Duration::ZERO,
            title: String::new(),
        }
    }

    /// Opens the port and waits for the greeting. A board that was not reset by that is asked for it.
    pub async fn greet(port: &'a mut P) -> Result<Self, TalkError> {
        port.open(BAUD).await?;
        let mut talk = Self::on(port);
        for attempt in 0..GREETING_TRIES {
            if attempt > 0 {
                talk.send(b"?").await?;
            }
            let deadline = talk.port.now() + GREETING_WAIT;
            while let Some(heard) = talk.hear_until(deadline).await? {
                if let Heard::Text(line) = heard
                    && let Some(News::Ready(title)) = News::of(&line)
                {
                    talk.title = title.into();
                    return Ok(talk);
                }
            }
        }
        Err(if talk.lines.has_heard_anything() { TalkError::Gibberish } else { TalkError::Silent })
    }

    /// Sends keys, as if they were typed.
    pub async fn send(&mut self, keys: &[u8]) -> Result<(), PortError> {
        self.port.send(keys).await
    }

    /// Has the board stop its mirror, and leave its test picture.
    pub async fn leave(&mut self) -> Result<(), PortError> {
        self.request(QUIT).await
    }

    /// The next line, unless `patience` runs out first.
    pub async fn hear(&mut self, patience: Duration) -> Result<Option<Heard>, PortError> {
        self.hear_until(self.port.now() + patience).await
    }

    async fn hear_until(&mut self, deadline: Duration) -> Result<Option<Heard>, PortError> {
        while self.heard.is_empty() && self.port.now() < deadline {
            let bytes = self.port.receive(deadline.saturating_sub(self.port.now())).await?;
            self.heard.extend(bytes.into_iter().filter_map(|byte| self.lines.take(byte)));
        }
        Ok(self.heard.pop_front())
    }

    async fn request(&mut self, what: u8) -> Result<(), PortError> {
        self.send(&[&ATTENTION[..], &[what]].concat()).await
    }

    /// The next whole packet on `topic`. A damaged one shows as a gap in their counts.
    async fn packet(
        &mut self,
        topic: Topic,
        deadline: Duration,
    ) -> Result<Option<Packet>, PortError> {
        while let Some(heard) = self.hear_until(deadline).await? {
            if let Heard::Packet(packet) = heard
                && packet.topic == topic as u8
            {
                return Ok(Some(packet));
            }
        }
        Ok(None)
    }
}

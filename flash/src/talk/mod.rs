//! Talking to a board that runs Dotcade, through whichever [`Port`] the host lends.

mod contents;
pub mod doctor;
mod keypad;
mod line;
mod mirror;

use std::{collections::VecDeque, time::Duration};

pub use contents::{Contents, Game, Snapshot};
use dotcade_core::serial::packet::{ATTENTION, CHUNK, QUIT, Topic};
pub use keypad::News;
use line::Lines;
pub use line::{Heard, Packet};
pub use mirror::{Mirror, View};

use crate::port::{Port, PortError};

const BAUD: u32 = 9600;
/// Longer than a bootloader listens. A key sent to one can erase the firmware.
const GREETING_WAIT: Duration = Duration::from_secs(2);
const GREETING_TRIES: usize = 4;
/// Covers a row of the screen in text, and a slow Bluetooth link.
const PACKET_WAIT: Duration = Duration::from_millis(1500);
const REPORT_TRIES: usize = 4;
/// As many as it takes to send a whole chip's flash.
const MOST_PACKETS: usize = 32 * 1024 / CHUNK;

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
    /// Its cartridge arrived whole, but holds no valid rig or games.
    #[error("the board's games are damaged ({0}); upload them again")]
    Damaged(String),
}

/// A board that has greeted us.
pub struct Talk<'a, P> {
    port: &'a mut P,
    lines: Lines,
    heard: VecDeque<Heard>,
    /// The title that the board's greeting named.
    pub title: String,
}

impl<'a, P: Port> Talk<'a, P> {
    /// Opens the port and waits for the greeting. A board that was not reset by that is asked for it.
    pub async fn greet(port: &'a mut P) -> Result<Self, TalkError> {
        port.open(BAUD).await?;
        let mut talk =
            Self { port, lines: Lines::default(), heard: VecDeque::new(), title: String::new() };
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

    /// Asks for a report until all of it has come. `length` tells its length from its first bytes.
    async fn report(
        &mut self,
        topic: Topic,
        length: impl Fn(&[u8]) -> usize,
    ) -> Result<Vec<u8>, TalkError> {
        // What one try brought stays good, so the next only has to bring what is still missing.
        let mut chunks = vec![None; MOST_PACKETS + 1];
        for _ in 0..REPORT_TRIES {
            self.request(topic as u8).await?;
            let mut last = None;
            while let Some(packet) = self.packet(topic, self.port.now() + PACKET_WAIT).await? {
                // The count is one byte, and a long report has more packets than that.
                let place = match last {
                    Some(last) => last + usize::from(packet.count.wrapping_sub(last as u8)),
                    None if packet.count == 0 => 0,
                    None => continue,
                };
                if place > MOST_PACKETS {
                    break;
                }
                last = Some(place);
                chunks[place].get_or_insert(packet.bytes);
                let start: Vec<u8> =
                    chunks.iter().map_while(Option::as_ref).flatten().copied().collect();
                if start.len() >= length(&start) {
                    return Ok(start);
                }
            }
        }
        Err(TalkError::Unreliable)
    }
}

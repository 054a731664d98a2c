//! Asks firmware that has just been uploaded to check itself.

use std::time::Duration;

use dotcade_core::serial::packet::Topic;

use super::{GREETING_WAIT, Heard, News, Talk};
use crate::port::{Port, PortError};

/// A bootloader that is still running takes these for a wrong command, and starts the firmware
/// sooner. To the firmware they are nothing.
const NUDGE: [u8; 2] = [0xff; 2];
const TURN: Duration = Duration::from_millis(50);
/// Over a bootloader's longest wait, and then the check itself at half the clock.
const PATIENCE: Duration = Duration::from_secs(4);
/// In case the greeting was missed, or the answer lost.
const ASK_AGAIN: Duration = Duration::from_secs(1);

/// The sum of its flash that the firmware gives at `baud`, if it answers.
///
/// Unless it `nudges`, it says nothing for as long as a bootloader might still be listening.
pub async fn fingerprint(
    port: &mut impl Port,
    baud: u32,
    nudges: bool,
) -> Result<Option<[u8; 4]>, PortError> {
    port.set_speed(baud).await?;
    let (start, mut talk) = (port.now(), Talk::on(port));
    let (mut ask_at, mut has_greeted) =
        (start + if nudges { ASK_AGAIN } else { GREETING_WAIT }, false);
    let end = if nudges { start } else { ask_at } + PATIENCE;
    while talk.port.now() < end {
        if talk.port.now() >= ask_at {
            talk.request(Topic::Health as u8).await?;
            ask_at = talk.port.now() + ASK_AGAIN;
        } else if nudges && !has_greeted {
            talk.send(&NUDGE).await?;
        }
        match talk.hear(TURN).await? {
            Some(Heard::Packet(packet)) if packet.topic == Topic::Health as u8 => {
                return Ok(packet.bytes.try_into().ok());
            }
            Some(Heard::Text(line)) if matches!(News::of(&line), Some(News::Ready(_))) => {
                (ask_at, has_greeted) = (start, true);
            }
            _ => {}
        }
    }
    Ok(None)
}

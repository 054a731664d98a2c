//! Gathers a report of many packets, whichever of them are lost.

use dotcade_core::serial::packet::{CHUNK, Topic};

use super::{PACKET_WAIT, Talk, TalkError};
use crate::port::Port;

const TRIES: usize = 4;
/// As many as it takes to send the longest cartridge.
const MOST_PACKETS: usize = 64 * 1024 / CHUNK;
/// More packets than can be lost in a row within [`PACKET_WAIT`]. A larger jump in their count is
/// between the end of an earlier report and the start of this one.
const LONGEST_GAP: u8 = 64;

impl<P: Port> Talk<'_, P> {
    /// Asks for a report until all of it has come. `length` tells its length from its first bytes.
    pub(super) async fn report(
        &mut self,
        topic: Topic,
        length: impl Fn(&[u8]) -> usize,
    ) -> Result<Vec<u8>, TalkError> {
        // What one try brought stays good, so the next only has to bring what is still missing.
        let mut chunks = vec![None; MOST_PACKETS + 1];
        for _ in 0..TRIES {
            self.request(topic as u8).await?;
            let (known, mut next) = (chunks.clone(), 0);
            while let Some(packet) = self.packet(topic, self.port.now() + PACKET_WAIT).await? {
                // The count is one byte, and a long report has more packets than that.
                let lost = packet.count.wrapping_sub(next as u8);
                let place = if lost < LONGEST_GAP {
                    next + usize::from(lost)
                } else if packet.count < LONGEST_GAP {
                    chunks.clone_from(&known);
                    packet.count.into()
                } else {
                    continue;
                };
                if place > MOST_PACKETS {
                    break;
                }
                next = place + 1;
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

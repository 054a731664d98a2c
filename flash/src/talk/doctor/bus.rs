//! Finds out what answers on the I2C bus, and whether that is the rig's display.

use dotcade_core::serial::packet::Topic;

use super::{Exam, Person, TalkError};
use crate::{Board, port::Port, rig::Screen};

/// A backpack can be there too, but only with two of its jumpers closed.
pub fn is_oleds(address: u8) -> bool {
    matches!(address, 0x3c | 0x3d)
}

fn is_backpacks(address: u8) -> bool {
    matches!(address, 0x20..=0x27 | 0x38..=0x3f)
}

impl<P: Port, W: Person> Exam<'_, '_, P, W> {
    /// The address of the rig's display. If it has none, a finding says why.
    pub(super) async fn find_on_bus(&mut self) -> Result<Option<u8>, TalkError> {
        let wants_oled = self.rig.screen == Screen::Oled;
        let part = if wants_oled { "OLED" } else { "backpack" };
        let readings = self.read_pins().await?;
        let Board { sda, scl, .. } = *self.rig.board;
        for (line, pin) in [("SDA", sda), ("SCL", scl)] {
            if !readings.is_high(pin) {
                self.find(format!(
                    "{line} on {pin} is held low. It is on ground, or the {part} has no VCC."
                ));
                return Ok(None);
            }
        }
        let scan = self.talk.report(Topic::Scan, |_| 16).await?;
        let answering =
            (0..128u8).filter(|&address| scan[usize::from(address / 8)] >> (address % 8) & 1 != 0);
        let own =
            answering.clone().find(|&it| if wants_oled { is_oleds(it) } else { is_backpacks(it) });
        match (own, answering.min_by_key(|&address| !is_backpacks(address))) {
            (Some(_), _) => {}
            (None, Some(other)) if is_backpacks(other) => {
                self.corrected.screen = Screen::I2c;
                self.find_cured(format!("A 16x2's backpack answers at {other:#04x}, and no OLED does."));
            }
            (None, Some(other)) => {
                self.find(format!("Something answers at {other:#04x}, where no {part} can be."));
            }
            (None, None) => self.find(format!(
                "No {part} answers. SDA goes to {sda} and SCL to {scl}, and they are often swapped; check \
                 VCC and GND too."
            )),
        }
        Ok(own)
    }
}

//! Reaches the bootloader, and makes sure of the board before anything is written.

use std::{ops::ControlFlow, time::Duration};

use super::{Progress, Stage, Upload, UploadError, bootloader::PATIENCE};
use crate::{Board, Chip, port::Port, unsupported};

/// Longer than any bootloader blinks, and shorter than any then listens.
const KNOCK_INTERVAL: Duration = Duration::from_millis(500);
const KNOCKS: usize = 20;
const MEGA_BAUD: u32 = 115_200;

impl<P: Port, W: FnMut(Progress) -> ControlFlow<()>> Upload<'_, P, W> {
    /// Finds the speed that the bootloader answers at.
    pub(super) async fn connect(&mut self) -> Result<u32, UploadError> {
        let usb = self.bootloader.0.usb_id().filter(|id| id.is_arduinos());
        if let Some(name) = usb.and_then(unsupported::board) {
            return Err(UploadError::Unsupported(name.into()));
        }
        let named = Board::ALL
            .iter()
            .find(|board| usb.is_some_and(|id| board.usb_products.contains(&id.product)));
        let mut tried = Vec::new();
        for baud in named
            .into_iter()
            .chain([self.firmware.board()])
            .chain(Board::ALL)
            .map(|board| board.baud)
        {
            if tried.contains(&baud) {
                continue;
            } else if self.call(baud).await? {
                return Ok(baud);
            } else if baud == MEGA_BAUD && self.bootloader.is_megas().await? {
                return Err(UploadError::Unsupported(unsupported::MEGA.into()));
            }
            tried.push(baud);
        }
        let likely = self.firmware.board().baud;
        self.bootloader.restart(likely).await?;
        // A line with no capacitor in it holds the board in reset until now.
        self.bootloader.0.set_reset_lines(false).await;
        for _ in 0..KNOCKS {
            self.tell(Stage::AwaitingReset, 0)?;
            if self.bootloader.answers(KNOCK_INTERVAL).await? {
                return Ok(likely);
            }
        }
        Err(UploadError::NoAnswer)
    }

    pub(super) async fn call(&mut self, baud: u32) -> Result<bool, UploadError> {
        self.tell(Stage::Connecting, 0)?;
        self.bootloader.restart(baud).await?;
        Ok(self.bootloader.answers(PATIENCE).await?)
    }

    /// One wrong byte on the line must neither pass a wrong board nor fail a right one, so the
    /// board is asked twice.
    pub(super) async fn check_chip(&mut self) -> Result<(), UploadError> {
        let objection = self.objection().await?;
        if objection != self.objection().await? {
            return Err(UploadError::LostContact);
        }
        objection.map_or(Ok(()), Err)
    }

    async fn objection(&mut self) -> Result<Option<UploadError>, UploadError> {
        let (found, wanted) = (self.bootloader.signature().await?, self.firmware.board().chip);
        let is_it = |chip: &&Chip| chip.signatures.iter().any(|known| *known == *found);
        let name = match Board::ALL.iter().map(|board| board.chip).find(is_it) {
            Some(&Chip::ATMEGA328P) if self.bootloader.is_lgts().await? => unsupported::LGT.into(),
            Some(found) => {
                return Ok((found != wanted).then_some(UploadError::WrongChip { found, wanted }));
            }
            None => match unsupported::chip(&found) {
                Some(chip) => format!("a board with an {chip}"),
                None => format!("a board with an unknown chip (signature {found:02X?})"),
            },
        };
        Ok(Some(UploadError::Unsupported(name)))
    }
}

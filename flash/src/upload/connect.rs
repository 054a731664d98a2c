//! Reaches the bootloader, and makes sure of the board before anything is written.

use std::{ops::ControlFlow, time::Duration};

use super::{
    Progress, Stage, Upload, UploadError,
    bootloader::{Dialect, PATIENCE, Protocol},
};
use crate::{Board, Chip, port::Port, unsupported};

/// Longer than any bootloader blinks, and shorter than any then listens.
const KNOCK_INTERVAL: Duration = Duration::from_millis(500);
const KNOCKS: usize = 20;
/// A Mega's bootloader listens while it blinks, so it answers at once.
const GLANCE: Duration = Duration::from_millis(250);

impl<P: Port, W: FnMut(Progress) -> ControlFlow<()>> Upload<'_, P, W> {
    /// Finds the speed and the protocol that the bootloader answers to.
    pub(super) async fn connect(&mut self) -> Result<(), UploadError> {
        let usb = self.bootloader.port.usb_id();
        if let Some(name) = usb.and_then(unsupported::board) {
            return Err(UploadError::Unsupported(name.into()));
        }
        let named = Board::ALL.iter().find(|board| {
            usb.is_some_and(|id| id.is_arduinos() && board.usb_products.contains(&id.product))
        });
        let likely = Dialect::of(named.unwrap_or(self.firmware.board()));
        let mut tried = Vec::new();
        let boards = named.into_iter().chain([self.firmware.board(), &Board::ALL[0], &Board::MEGA]);
        for dialect in boards.chain(Board::ALL).map(Dialect::of) {
            if tried.contains(&dialect) {
                continue;
            }
            self.bootloader.dialect = dialect;
            let is_long_shot = dialect.protocol == Protocol::V2 && dialect != likely;
            if self.call(if is_long_shot { GLANCE } else { PATIENCE }).await? {
                return Ok(());
            }
            tried.push(dialect);
        }
        self.bootloader.dialect = likely;
        self.bootloader.restart().await?;
        // A line with no capacitor in it holds the board in reset until now.
        self.bootloader.port.set_reset_lines(false).await;
        for _ in 0..KNOCKS {
            self.tell(Stage::AwaitingReset, 0)?;
            if self.bootloader.answers(KNOCK_INTERVAL).await? {
                return Ok(());
            }
        }
        Err(UploadError::NoAnswer)
    }

    pub(super) async fn call(&mut self, patience: Duration) -> Result<bool, UploadError> {
        self.tell(Stage::Connecting, 0)?;
        self.bootloader.restart().await?;
        Ok(self.bootloader.answers(patience).await?)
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

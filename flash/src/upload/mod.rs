//! Puts firmware on a board, through whichever [`Port`] the host lends.
//!
//! A remix is quick because only its cartridge is compared and written. Two things make that safe:
//!
//! - The first page is replaced by an endless loop before any other write, and put back once all the
//!   rest has been read back. So half an upload never runs, and is never taken for a whole one.
//!   Every other sketch replaces that page too.
//! - The cartridge on the board must carry the seal of this very image.

mod bootloader;
mod news;

use std::{ops::ControlFlow, time::Duration};

use bootloader::{Bootloader, PATIENCE};
pub use news::{Progress, Report, Stage, UploadError};

use crate::{Board, Firmware, port::Port};

/// Longer than any bootloader blinks, and shorter than any then listens.
const KNOCK_INTERVAL: Duration = Duration::from_millis(500);
const KNOCKS: usize = 20;

/// A few bytes of each kilobyte show up a different build that another tool has left unfinished.
const SAMPLE_SPACING: usize = 1024;
const SAMPLE_SIZE: usize = 16;

/// `rjmp .`, low byte first.
const HALT: [u8; 2] = [0xff, 0xcf];
const ERASED: u8 = 0xff;

/// Uploads and verifies. `watch` hears of each step before it is taken, and may cancel it.
pub async fn upload(
    port: &mut impl Port,
    firmware: &Firmware,
    watch: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Report, UploadError> {
    let (board, mut flash) = (firmware.board(), firmware.bytes().to_vec());
    flash.resize(flash.len().next_multiple_of(board.chip.page), ERASED);
    let pages: Vec<_> = (0..).step_by(board.chip.page).zip(flash.chunks(board.chip.page)).collect();
    let mut upload = Upload {
        bootloader: Bootloader(port),
        firmware,
        pages: &pages,
        watch,
        is_right_chip: false,
    };

    let baud = upload.connect().await?;
    let written = match upload.update().await {
        // A garbled command may have written or erased any page, so trust none of them.
        Err(UploadError::LostContact | UploadError::VerifyFailed(_)) => upload.redo(baud).await,
        outcome => outcome,
    }?;
    upload.bootloader.leave().await;
    Ok(Report { board, baud, written, pages: pages.len() })
}

/// An address, and what belongs there.
type Page<'a> = (usize, &'a [u8]);

struct Upload<'a, P, W> {
    bootloader: Bootloader<'a, P>,
    firmware: &'a Firmware,
    pages: &'a [Page<'a>],
    watch: W,
    is_right_chip: bool,
}

impl<'a, P: Port, W: FnMut(Progress) -> ControlFlow<()>> Upload<'a, P, W> {
    /// Finds the speed that the bootloader answers at.
    async fn connect(&mut self) -> Result<u32, UploadError> {
        let likely = self.firmware.board().baud;
        let mut others: Vec<_> = Board::ALL.iter().map(|board| board.baud).collect();
        others.retain(|&baud| baud != likely);
        others.dedup();
        for baud in [likely].into_iter().chain(others) {
            if self.call(baud).await? {
                return Ok(baud);
            }
        }
        self.bootloader.restart(likely).await?;
        for _ in 0..KNOCKS {
            self.tell(Stage::AwaitingReset, 0)?;
            if self.bootloader.answers(KNOCK_INTERVAL).await? {
                return Ok(likely);
            }
        }
        Err(UploadError::NoAnswer)
    }

    async fn call(&mut self, baud: u32) -> Result<bool, UploadError> {
        self.tell(Stage::Connecting, 0)?;
        self.bootloader.restart(baud).await?;
        Ok(self.bootloader.answers(PATIENCE).await?)
    }

    /// Writes as little as is safe, and gives the number of pages.
    async fn update(&mut self) -> Result<usize, UploadError> {
        self.check_chip().await?;
        let Some(cartridge) = self.installed_cartridge().await? else {
            return self.replace(&self.pages[1..]).await;
        };
        let installed = [self.firmware.image(), &cartridge].concat();
        let mut stale = self.pages.to_vec();
        stale.retain(|&(at, page)| installed.get(at..at + page.len()) != Some(page));
        if stale.is_empty() {
            // Whoever uploads the same thing twice may suspect the board, so look at all of it.
            for &page in &self.pages[1..] {
                self.tell(Stage::Comparing, 100 * page.0 / self.firmware.bytes().len())?;
                if !self.holds(page).await? {
                    stale.push(page);
                }
            }
        }
        if stale.is_empty() { Ok(0) } else { self.replace(&stale).await }
    }

    /// Starts afresh, and writes every page.
    async fn redo(&mut self, baud: u32) -> Result<usize, UploadError> {
        if !self.call(baud).await? {
            return Err(UploadError::LostContact);
        }
        self.check_chip().await?;
        self.replace(&self.pages[1..]).await
    }

    /// A wrong signature is asked for twice, since it may be the line that is wrong.
    async fn check_chip(&mut self) -> Result<(), UploadError> {
        if self.is_right_chip {
            return Ok(());
        }
        let (found, wanted) = (self.bootloader.signature().await?, self.firmware.board().chip);
        self.is_right_chip = wanted.signatures.iter().any(|known| *known == *found);
        if self.is_right_chip {
            Ok(())
        } else if self.bootloader.signature().await? == found {
            Err(UploadError::WrongChip { found, wanted })
        } else {
            Err(UploadError::LostContact)
        }
    }

    /// The pages of the board's cartridge, if the image before them is this firmware's.
    async fn installed_cartridge(&mut self) -> Result<Option<Vec<u8>>, UploadError> {
        let (image, page_size) = (self.firmware.image(), self.firmware.board().chip.page);
        let samples = (0..).zip(image.chunks(SAMPLE_SPACING)).skip(1);
        let samples = samples.map(|(nth, bytes)| (nth * SAMPLE_SPACING, &bytes[..SAMPLE_SIZE]));
        for sample in [self.pages[0]].into_iter().chain(samples) {
            self.tell(Stage::Comparing, 0)?;
            if !self.holds(sample).await? {
                return Ok(None);
            }
        }
        let mut cartridge = self.bootloader.read(image.len(), page_size).await?;
        let Some(length) = self.firmware.cartridge_length(&cartridge) else { return Ok(None) };
        while cartridge.len() < length {
            self.tell(Stage::Comparing, 0)?;
            cartridge.extend(self.bootloader.read(image.len() + cartridge.len(), page_size).await?);
        }
        Ok(self.firmware.has_sealed(&cartridge[..length]).then_some(cartridge))
    }

    /// Writes `pages` while the first page is halted, and gives their number with that one.
    async fn replace(&mut self, pages: &[Page<'a>]) -> Result<usize, UploadError> {
        let first = self.pages[0];
        let halted = HALT.repeat(first.1.len() / HALT.len());
        self.tell(Stage::Writing, 0)?;
        self.bootloader.write(0, &halted).await?;
        self.verify((0, &halted)).await?;
        // All writes come first, so that one which lands on an earlier page is found too.
        for (done, &(address, page)) in pages.iter().enumerate() {
            self.tell(Stage::Writing, 50 * done / pages.len())?;
            self.bootloader.write(address, page).await?;
        }
        for (done, &page) in pages.iter().enumerate() {
            self.tell(Stage::Verifying, 50 + 50 * done / pages.len())?;
            self.verify(page).await?;
        }
        self.tell(Stage::Verifying, 100)?;
        self.bootloader.write(0, first.1).await?;
        self.verify(first).await?;
        Ok(pages.len() + 1)
    }

    async fn verify(&mut self, page: Page<'_>) -> Result<(), UploadError> {
        if self.holds(page).await? { Ok(()) } else { Err(UploadError::VerifyFailed(page.0)) }
    }

    async fn holds(&mut self, (address, bytes): Page<'_>) -> Result<bool, UploadError> {
        Ok(self.bootloader.read(address, bytes.len()).await? == bytes)
    }

    fn tell(&mut self, stage: Stage, percent: usize) -> Result<(), UploadError> {
        let wish = (self.watch)(Progress { stage, percent: percent as u8 });
        wish.continue_value().ok_or(UploadError::Cancelled)
    }
}

//! Puts firmware on a board, through whichever [`Port`] the host lends.
//!
//! A remix is quick because only its cartridge is compared and written. Three things make that safe:
//!
//! - The first page is replaced by an endless loop before any other write, and put back once all the
//!   rest has been read back. So half an upload never runs, and is never taken for a whole one.
//!   Every other sketch replaces that page too.
//! - The cartridge on the board must carry the seal of this very image.
//! - The firmware then checks its whole flash. If it cannot, or finds it wrong, every page is compared.
//!
//! A Mega's bootloader can reach a page only by writing all before it. So there the cartridge comes first.

mod bootloader;
mod connect;
mod news;
mod stk500v1;
mod stk500v2;

use std::{collections::BTreeSet, ops::ControlFlow};

use bootloader::{Bootloader, Dialect, PATIENCE, Protocol};
pub use news::{Progress, Proof, Report, Stage, UploadError};

use crate::{Firmware, firmware::ERASED, port::Port, talk};

/// A few bytes of each kilobyte show up a different build that another tool has left unfinished.
const SAMPLE_SPACING: usize = 1024;
const SAMPLE_SIZE: usize = 16;

/// `rjmp .`, low byte first.
const HALT: [u8; 2] = [0xff, 0xcf];
/// The least that can be written to a page, to get past it.
const BLANK: &[u8] = &[ERASED; 2];

/// Uploads and verifies. `watch` hears of each step before it is taken, and may cancel it.
pub async fn upload(
    port: &mut impl Port,
    firmware: &Firmware,
    watch: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Report, UploadError> {
    let (board, mut flash) = (firmware.board(), firmware.bytes().to_vec());
    flash.resize(flash.len().next_multiple_of(board.chip.page), ERASED);
    let pages = (0..).step_by(board.chip.page).zip(flash.chunks(board.chip.page));
    let pages: Vec<_> = pages.filter(|(at, _)| !firmware.unused().contains(at)).collect();
    let mut upload = Upload {
        bootloader: Bootloader::new(port, Dialect::of(board)),
        firmware,
        pages: &pages,
        watch,
        written: BTreeSet::new(),
        has_read_all: false,
    };

    upload.put(firmware.fingerprint().is_none()).await?;
    let mut proof = upload.prove().await?;
    if proof.is_none() && !upload.has_read_all {
        let before = upload.written.len();
        upload.put(true).await?;
        if upload.written.len() > before {
            proof = upload.prove().await?;
        }
    }
    // Over a network the line may be fixed at the bootloader's speed, where the firmware is not heard.
    let is_deaf = !upload.bootloader.port.has_speeds();
    let proof =
        proof.or(is_deaf.then_some(Proof::EveryPageRead)).ok_or(UploadError::Unconfirmed)?;
    let (written, screen) = (upload.written.len(), firmware.rig().screen);
    let baud = upload.bootloader.dialect.baud;
    Ok(Report { board, screen, baud, written, pages: pages.len(), proof })
}

/// An address, and what belongs there.
type Page<'a> = (usize, &'a [u8]);

struct Upload<'a, P, W> {
    bootloader: Bootloader<'a, P>,
    firmware: &'a Firmware,
    pages: &'a [Page<'a>],
    watch: W,
    /// The addresses of the pages that have been written.
    written: BTreeSet<usize>,
    /// Whether every page has been read, and was as it should be.
    has_read_all: bool,
}

impl<'a, P: Port, W: FnMut(Progress) -> ControlFlow<()>> Upload<'a, P, W> {
    /// One visit to the bootloader.
    async fn put(&mut self, compares_all: bool) -> Result<(), UploadError> {
        self.connect().await?;
        match self.update(compares_all).await {
            // A garbled command may have written or erased any page, so trust none of them.
            Err(
                UploadError::LostContact | UploadError::StuckOnMarks | UploadError::VerifyFailed(_),
            ) => self.redo().await,
            outcome => outcome,
        }?;
        self.bootloader.leave().await;
        Ok(())
    }

    /// Writes as little as is safe.
    async fn update(&mut self, compares_all: bool) -> Result<(), UploadError> {
        self.check_chip().await?;
        let Some(cartridge) = self.installed_cartridge().await? else {
            return self.replace_all().await;
        };
        let installed = [self.firmware.image(), &cartridge].concat();
        let mut stale = Vec::new();
        for &page @ (at, bytes) in &self.pages[1..] {
            if compares_all {
                self.tell(Stage::Comparing, 0)?;
            }
            let seems_right = at >= self.firmware.unused().end
                || installed.get(at..at + bytes.len()) == Some(bytes);
            if !seems_right || (compares_all && !self.holds(page).await?) {
                stale.push(page);
            }
        }
        self.has_read_all = compares_all;
        if stale.is_empty() { Ok(()) } else { self.replace(&stale).await }
    }

    /// Starts afresh, and writes every page.
    async fn redo(&mut self) -> Result<(), UploadError> {
        if !self.call(PATIENCE).await? {
            return Err(UploadError::LostContact);
        }
        self.check_chip().await?;
        self.replace_all().await
    }

    async fn replace_all(&mut self) -> Result<(), UploadError> {
        self.has_read_all = true;
        self.replace(&self.pages[1..]).await
    }

    /// Has the firmware check itself, which also shows that it runs at the rig's clock.
    async fn prove(&mut self) -> Result<Option<Proof>, UploadError> {
        let Some(expected) = self.firmware.fingerprint() else {
            return Ok(Some(Proof::EveryPageRead));
        };
        self.tell(Stage::Confirming, 100)?;
        // Any byte keeps a Mega's bootloader waiting for seconds more.
        let nudges = self.bootloader.dialect.protocol == Protocol::V1;
        let (port, mhz) = (&mut *self.bootloader.port, u32::from(self.firmware.board().mhz));
        if let Some(found) = talk::fingerprint(port, talk::BAUD, nudges).await? {
            let proof = if port.has_speeds() { Proof::BoardConfirmed } else { Proof::SumAlone };
            return Ok((found == expected).then_some(proof));
        }
        let other_mhz = if mhz == 8 { 16 } else { 8 };
        if port.has_speeds()
            && talk::fingerprint(port, talk::BAUD * other_mhz / mhz, nudges).await?.is_some()
        {
            return Err(UploadError::WrongClock {
                found_mhz: other_mhz as u8,
                board: self.firmware.board(),
            });
        }
        Ok(None)
    }

    /// The pages of the board's cartridge, if the image beside them is this firmware's.
    async fn installed_cartridge(&mut self) -> Result<Option<Vec<u8>>, UploadError> {
        let (image, page_size) = (self.firmware.image(), self.firmware.board().chip.page);
        let room = image.len().saturating_sub(SAMPLE_SIZE - 1)..self.firmware.unused().end;
        let is_sampled = |at: &usize| at.is_multiple_of(SAMPLE_SPACING) && !room.contains(at);
        let samples = self.pages[1..].iter().filter(|(at, _)| is_sampled(at));
        let samples = samples.map(|&(at, bytes)| (at, &bytes[..SAMPLE_SIZE]));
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

    /// Writes `pages` while the first page is halted.
    async fn replace(&mut self, pages: &[Page<'a>]) -> Result<(), UploadError> {
        let (first, writes) = (self.pages[0], self.writes_for(pages));
        let pages: Vec<_> = writes.iter().copied().filter(|&(_, bytes)| bytes != BLANK).collect();
        let halted = HALT.repeat(first.1.len() / HALT.len());
        self.tell(Stage::Writing, 0)?;
        self.bootloader.write(0, &halted).await?;
        self.verify((0, &halted)).await?;
        // All writes come first, so that one which lands on an earlier page is found too.
        for (done, &(address, page)) in writes.iter().enumerate() {
            self.tell(Stage::Writing, 50 * done / writes.len())?;
            self.bootloader.write(address, page).await?;
        }
        for (done, &page) in pages.iter().enumerate() {
            self.tell(Stage::Verifying, 50 + 50 * done / pages.len())?;
            self.verify(page).await?;
        }
        self.tell(Stage::Verifying, 100)?;
        self.bootloader.write(0, first.1).await?;
        self.verify(first).await?;
        self.written.extend(pages.iter().chain([&first]).map(|page| page.0));
        Ok(())
    }

    /// `pages`, and any others that the bootloader has to be taken through to reach them.
    fn writes_for(&self, pages: &[Page<'a>]) -> Vec<Page<'a>> {
        let size = self.firmware.board().chip.page;
        let page_at = |at| self.pages.iter().find(|page| page.0 == at).copied();
        match pages.last() {
            Some(&(last, _)) if self.bootloader.writes_in_order() => {
                (size..=last).step_by(size).map(|at| page_at(at).unwrap_or((at, BLANK))).collect()
            }
            _ => pages.to_vec(),
        }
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

//! The bootloader at the other end of a port, whichever protocol it speaks.

use std::time::Duration;

use super::{
    UploadError,
    stk500v1::Stk500v1,
    stk500v2::{Session, Stk500v2},
};
use crate::{
    Board,
    port::{Port, PortError},
};

/// For the capacitor on the reset pin to recover, if opening the port has just used it.
const RECOVERY: Duration = Duration::from_millis(50);
/// The chip starts 65 ms after a reset, and by now its old firmware's last words have drained.
const START_UP: Duration = Duration::from_millis(250);
/// Optiboot gives up after as long.
pub const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    V1,
    V2,
}

/// How a bootloader is spoken to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Dialect {
    pub baud: u32,
    pub protocol: Protocol,
}

impl Dialect {
    pub fn of(board: &Board) -> Self {
        let is_v2 = board.bootloader == crate::Bootloader::Stk500Boot;
        Self { baud: board.baud, protocol: if is_v2 { Protocol::V2 } else { Protocol::V1 } }
    }
}

pub struct Bootloader<'a, P> {
    pub port: &'a mut P,
    pub dialect: Dialect,
    session: Session,
}

impl<'a, P: Port> Bootloader<'a, P> {
    pub fn new(port: &'a mut P, dialect: Dialect) -> Self {
        Self { port, dialect, session: Session::default() }
    }

    /// Resets the board, and waits until one command can be sent.
    pub async fn restart(&mut self) -> Result<(), PortError> {
        self.port.open(self.dialect.baud).await?;
        self.port.set_reset_lines(false).await;
        listen(self.port, usize::MAX, RECOVERY).await?;
        // The edge resets it. Letting go again would put a spike on the reset pin, which can
        // silence a board that has no diode there.
        self.port.set_reset_lines(true).await;
        listen(self.port, usize::MAX, START_UP).await.map(drop)
    }

    /// Asks once whether it is there. A no always takes all of `patience`.
    pub async fn answers(&mut self, patience: Duration) -> Result<bool, PortError> {
        let deadline = self.port.now() + patience;
        let is_clean = match self.dialect.protocol {
            Protocol::V1 => self.v1().answers(patience).await?,
            Protocol::V2 => self.v2().answers(patience).await?,
        };
        if !is_clean {
            let left = deadline.saturating_sub(self.port.now());
            listen(self.port, usize::MAX, left).await?;
        }
        Ok(is_clean)
    }

    /// Whether a page can be written only after each one before it, from page 0.
    pub fn writes_in_order(&self) -> bool {
        self.dialect.protocol == Protocol::V2
    }

    /// Whether it is an LGT8F328P's, which gives an ATmega328P's signature.
    pub async fn is_lgts(&mut self) -> Result<bool, UploadError> {
        Ok(self.dialect.protocol == Protocol::V1 && self.v1().is_lgts().await?)
    }

    pub async fn signature(&mut self) -> Result<Vec<u8>, UploadError> {
        match self.dialect.protocol {
            Protocol::V1 => self.v1().signature().await,
            Protocol::V2 => self.v2().signature().await,
        }
    }

    /// At most a page, from an even address.
    pub async fn read(&mut self, address: usize, length: usize) -> Result<Vec<u8>, UploadError> {
        match self.dialect.protocol {
            Protocol::V1 => self.v1().read(address, length).await,
            Protocol::V2 => self.v2().read(address, length).await,
        }
    }

    /// A page, from its start. No bootloader checks the address.
    pub async fn write(&mut self, address: usize, page: &[u8]) -> Result<(), UploadError> {
        match self.dialect.protocol {
            Protocol::V1 => self.v1().write(address, page).await,
            Protocol::V2 => self.v2().write(address, page).await,
        }
    }

    /// Has it start the firmware. They all do so a little later anyway, so a failure spoils nothing.
    pub async fn leave(&mut self) {
        _ = match self.dialect.protocol {
            Protocol::V1 => self.v1().leave().await,
            Protocol::V2 => self.v2().leave().await,
        };
    }

    fn v1(&mut self) -> Stk500v1<'_, P> {
        Stk500v1(self.port)
    }

    fn v2(&mut self) -> Stk500v2<'_, P> {
        Stk500v2(self.port, &mut self.session)
    }
}

/// Gathers bytes until there are `enough`, or the time is up.
pub async fn listen(
    port: &mut impl Port,
    enough: usize,
    time: Duration,
) -> Result<Vec<u8>, PortError> {
    let deadline = port.now() + time;
    let mut heard = Vec::new();
    loop {
        let left = deadline.saturating_sub(port.now());
        let news = port.receive(left).await?;
        heard.extend(&news);
        if heard.len() >= enough || news.is_empty() || left.is_zero() {
            return Ok(heard);
        }
    }
}

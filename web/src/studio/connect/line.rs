//! The way to a board, by either of the browser's means, as one [`Port`] that the visitor can cut.

use std::time::Duration;

use dotcade_flash::port::{Port, PortError};
use dotcade_studio::connect::Medium;

use super::session;
use crate::{
    bluetooth::{self, Module},
    devices,
    serial::{self, WebPort},
    wait::{self, first},
};

pub fn is_supported(medium: Medium) -> bool {
    match medium {
        Medium::Serial => serial::is_supported(),
        Medium::LowEnergy => bluetooth::is_supported(),
    }
}

/// Has the next tool ask which board to use.
pub fn forget(medium: Medium) {
    match medium {
        Medium::Serial => serial::set_proven(None),
        Medium::LowEnergy => bluetooth::set_proven(None),
    }
}

pub enum Line {
    Serial(WebPort),
    LowEnergy(Module),
}

impl Line {
    /// The line that a board last answered on, or else the visitor's choice, from a fresh click.
    pub async fn take(medium: Medium) -> Result<Self, PortError> {
        devices::get().plugged_in.take();
        let proven = Self::proven(medium);
        forget(medium);
        Ok(match (proven, medium) {
            (Some(line), _) => line,
            (None, Medium::Serial) => Self::Serial(WebPort::new(serial::choose().await?)),
            (None, Medium::LowEnergy) => Self::LowEnergy(Module::choose().await?),
        })
    }

    pub fn proven(medium: Medium) -> Option<Self> {
        match medium {
            Medium::Serial => serial::proven().map(WebPort::new).map(Self::Serial),
            Medium::LowEnergy => bluetooth::proven().map(Self::LowEnergy),
        }
    }

    /// Has the next tool use this line without asking.
    pub fn keep(&self) {
        match self {
            Self::Serial(line) => serial::set_proven(Some(line.port.clone())),
            Self::LowEnergy(module) => bluetooth::set_proven(Some(module.clone())),
        }
    }

    pub async fn close(&mut self) {
        match self {
            Self::Serial(port) => port.close().await,
            Self::LowEnergy(module) => module.close(),
        }
    }

    /// Moves a closed line whose adapter has gone to one of the same make that has come since.
    pub fn follow_adapter(&mut self) {
        if let Self::Serial(old) = self
            && let Some(new) = devices::get().plugged_in.take()
            && new.replaces(&old.port)
        {
            *self = Self::Serial(WebPort::new(new));
        }
    }
}

/// Every tool spends its time waiting here, so an error is how it learns that it was stopped.
async fn cut<T>() -> Result<T, PortError> {
    session::stopped().await;
    Err(PortError::Unplugged)
}

impl Port for Line {
    async fn open(&mut self, baud: u32) -> Result<(), PortError> {
        match self {
            // This one cannot be called off: the port would open later, and stay open.
            Self::Serial(port) => port.open(baud).await,
            Self::LowEnergy(module) => first(cut(), module.open(baud)).await,
        }
    }

    async fn set_reset_lines(&mut self, is_asserted: bool) {
        if let Self::Serial(port) = self {
            port.set_reset_lines(is_asserted).await;
        }
    }

    async fn send(&mut self, bytes: &[u8]) -> Result<(), PortError> {
        match self {
            Self::Serial(port) => port.send(bytes).await,
            Self::LowEnergy(module) => module.send(bytes).await,
        }
    }

    async fn receive(&mut self, patience: Duration) -> Result<Vec<u8>, PortError> {
        match self {
            Self::Serial(port) => first(cut(), port.receive(patience)).await,
            Self::LowEnergy(module) => first(cut(), module.receive(patience)).await,
        }
    }

    fn now(&self) -> Duration {
        wait::now()
    }
}

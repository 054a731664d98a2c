//! The way to a board, by either of the browser's means, as one [`Port`] that the visitor can cut.

use std::{cell::RefCell, time::Duration};

use dotcade_flash::port::{Port, PortError};
use dotcade_web::dom;
use wasm_bindgen::JsCast;
use web_sys::Event;

use super::{
    bluetooth::{self, Module},
    inbox::first,
    session,
};
use crate::board::serial::{self, SerialPort, WebPort, property};

thread_local! {
    /// An adapter that is plugged in again may come back as a new port.
    static PLUGGED_IN: RefCell<Option<SerialPort>> = const { RefCell::new(None) };
}

pub fn start() {
    if serial::is_supported() {
        dom::on(serial::serial().unchecked_ref(), "connect", |event: Event| {
            PLUGGED_IN.set(Some(property(&event, "target").unchecked_into()));
        });
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// USB, and classic Bluetooth modules that have been paired.
    Serial,
    LowEnergy,
}

impl Medium {
    /// As in `data-medium`.
    pub fn named(name: &str) -> Self {
        if name == "serial" { Self::Serial } else { Self::LowEnergy }
    }

    pub fn is_supported(self) -> bool {
        match self {
            Self::Serial => serial::is_supported(),
            Self::LowEnergy => bluetooth::is_supported(),
        }
    }
}

pub enum Line {
    Serial(WebPort, SerialPort),
    LowEnergy(Module),
}

impl Line {
    /// Needs a fresh click.
    pub async fn choose(medium: Medium) -> Result<Self, PortError> {
        PLUGGED_IN.take();
        Ok(match medium {
            Medium::Serial => Self::over(serial::choose().await?),
            Medium::LowEnergy => Self::LowEnergy(Module::choose().await?),
        })
    }

    fn over(port: SerialPort) -> Self {
        Self::Serial(WebPort::new(port.clone()), port)
    }

    pub async fn close(&mut self) {
        match self {
            Self::Serial(port, _) => port.close().await,
            Self::LowEnergy(module) => module.close(),
        }
    }

    /// Moves a closed line whose adapter has gone to one of the same make that has come since.
    pub fn follow_adapter(&mut self) {
        if let Self::Serial(_, old) = self
            && let Some(new) = PLUGGED_IN.take()
            && old.connected() != Some(true)
            && new.make() == old.make()
        {
            *self = Self::over(new);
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
            Self::Serial(port, _) => port.open(baud).await,
            Self::LowEnergy(module) => first(cut(), module.open(baud)).await,
        }
    }

    async fn set_reset_lines(&mut self, is_asserted: bool) {
        if let Self::Serial(port, _) = self {
            port.set_reset_lines(is_asserted).await;
        }
    }

    async fn send(&mut self, bytes: &[u8]) -> Result<(), PortError> {
        match self {
            Self::Serial(port, _) => port.send(bytes).await,
            Self::LowEnergy(module) => module.send(bytes).await,
        }
    }

    async fn receive(&mut self, patience: Duration) -> Result<Vec<u8>, PortError> {
        match self {
            Self::Serial(port, _) => first(cut(), port.receive(patience)).await,
            Self::LowEnergy(module) => first(cut(), module.receive(patience)).await,
        }
    }

    fn now(&self) -> Duration {
        serial::now()
    }
}

//! What a host lends in order to talk to a board: a serial port and a clock.

use std::time::Duration;

/// A serial port. Whoever owns it closes it.
#[expect(async_fn_in_trait, reason = "no host sends a port to another thread")]
pub trait Port {
    /// Opens it for 8N1 at `baud`, after closing it if it is open.
    async fn open(&mut self, baud: u32) -> Result<(), PortError>;

    /// Goes on at another speed. A port that has to be opened again for that resets the board.
    async fn set_speed(&mut self, baud: u32) -> Result<(), PortError> {
        self.open(baud).await
    }

    /// Whether the speeds that it is given reach the board. Over a network they do not.
    fn has_speeds(&self) -> bool {
        true
    }

    /// What is at its end, if it is on USB.
    fn usb_id(&self) -> Option<UsbId> {
        None
    }

    /// Asserts or releases both DTR and RTS. A port that cannot does nothing.
    async fn set_reset_lines(&mut self, is_asserted: bool);

    /// Queues bytes for the board.
    async fn send(&mut self, bytes: &[u8]) -> Result<(), PortError>;

    /// What has arrived, as soon as anything has; nothing if `patience` runs out first.
    async fn receive(&mut self, patience: Duration) -> Result<Vec<u8>, PortError>;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;
}

/// Why a port is of no use, and what to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PortError {
    /// There is no such port.
    #[error(
        "no board was found. Plug it in with a USB cable that carries data, as some only charge. \
         A clone may need the CH340 driver, and on Linux brltty may have seized it"
    )]
    Missing,
    /// The browser's chooser gave no port. It does not say whether it was closed, empty or blocked.
    #[error(
        "no port was chosen. If no list came up, allow serial ports in the site's settings, or ask \
         whoever manages this computer. If the list lacked your board, see that it is plugged in; \
         a clone may need the CH340 driver"
    )]
    NotChosen,
    /// It is on the network, and nothing listens there.
    #[error("nothing answers there. Start the server, and give its address as net:HOST:PORT")]
    Unreachable,
    /// Another program has it.
    #[error(
        "the port is busy. Close the serial monitor or other program that has it, and try again"
    )]
    Busy,
    /// The user may not open it.
    #[error(
        "you have no permission to use the port. On Linux, run `sudo usermod -aG dialout $USER`, \
         then log out and in again"
    )]
    Forbidden,
    /// The browser would not even offer a choice of ports.
    #[error(
        "the browser keeps this page from serial ports. Open the page in a tab of its own, and allow \
         serial ports in the site's settings"
    )]
    Blocked,
    /// It would not open, and the host does not say why.
    #[error(
        "the port would not open. If it is busy, close the serial monitor or other tab that has it. \
         On Linux, you need the permission of the dialout group. On Windows, try another CH340 driver"
    )]
    Unopened,
    /// It went away while open.
    #[error("the board was unplugged. Plug it in and upload again; no harm is done")]
    Unplugged,
}

/// What a USB device calls itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UsbId {
    /// Its maker.
    pub vendor: u16,
    /// Which of that maker's products it is.
    pub product: u16,
}

const ARDUINO: [u16; 2] = [0x2341, 0x2a03];

impl UsbId {
    /// Whether Arduino made it, so that its product names a board and not just an adapter.
    pub(crate) fn is_arduinos(self) -> bool {
        ARDUINO.contains(&self.vendor)
    }
}

/// Whether a USB vendor makes Arduinos, or the adapters on their clones.
pub fn is_arduino_vendor(id: u16) -> bool {
    // WCH, FTDI, Silicon Labs and Prolific.
    ARDUINO.contains(&id) || [0x1a86, 0x0403, 0x10c4, 0x067b].contains(&id)
}

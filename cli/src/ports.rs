//! Which of the system's serial ports is the board's.

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use dotcade_flash::port::{PortError, is_arduino_vendor};
use dotcade_share::document::closest;
use serialport::{SerialPortInfo, SerialPortType};

use crate::serial::Serial;

/// Does `work` on the port of this name, or else on the only one that could be a board.
pub fn with(name: Option<String>, work: impl FnOnce(&mut Serial) -> Result<()>) -> Result<()> {
    let name = match name {
        Some(name) => name,
        None => only_board(&serialport::available_ports()?)?,
    };
    // Not every port is listed, so a name is only doubted once it has failed.
    work(&mut Serial::new(name.clone())).map_err(|error| match meant(&name, &names()) {
        Some(close) => anyhow!("there is no port called {name}; did you mean {close}?"),
        None => error,
    })
}

/// The ports that are on USB.
pub fn names() -> Vec<String> {
    let ports = serialport::available_ports().unwrap_or_default();
    usb(&ports).map(|(name, _)| name.into()).collect()
}

fn meant<'a>(typed: &str, known: &'a [String]) -> Option<&'a str> {
    let is_there =
        Path::new(typed).exists() || known.iter().any(|name| name.eq_ignore_ascii_case(typed));
    closest(typed, known.iter().map(String::as_str)).filter(|_| !is_there)
}

/// Each one's name and vendor.
fn usb(ports: &[SerialPortInfo]) -> impl Iterator<Item = (&str, u16)> {
    // macOS lists each port twice, and `/dev/cu.` is the one for calling out.
    let ports = ports.iter().filter(|port| !port.port_name.starts_with("/dev/tty."));
    ports.filter_map(|port| match &port.port_type {
        SerialPortType::UsbPort(adapter) => Some((port.port_name.as_str(), adapter.vid)),
        _ => None,
    })
}

fn only_board(ports: &[SerialPortInfo]) -> Result<String> {
    let names = |ports: &[(&str, u16)]| ports.iter().map(|it| it.0).collect::<Vec<_>>().join(", ");
    let (likely, others): (Vec<_>, Vec<_>) = usb(ports).partition(|&(_, id)| is_arduino_vendor(id));
    match (&likely[..], &others[..]) {
        ([(name, _)], _) => Ok(name.to_string()),
        ([], []) => Err(PortError::Missing.into()),
        ([], _) => bail!("no port looks like a board's; try --port with {}", names(&others)),
        _ => {
            bail!("several ports could be the board's; choose with --port from {}", names(&likely))
        }
    }
}

#[cfg(test)]
mod tests {
    use serialport::UsbPortInfo;

    use super::*;

    fn choose(ports: &[(&str, u16)]) -> String {
        let describe = |&(name, vid): &(&str, u16)| SerialPortInfo {
            port_name: name.into(),
            port_type: SerialPortType::UsbPort(UsbPortInfo {
                vid,
                pid: 1,
                serial_number: None,
                manufacturer: None,
                product: None,
            }),
        };
        let mut ports: Vec<_> = ports.iter().map(describe).collect();
        ports.push(SerialPortInfo { port_name: "COM1".into(), port_type: SerialPortType::PciPort });
        only_board(&ports).unwrap_or_else(|error| error.to_string())
    }

    #[test]
    fn a_mistyped_port_is_matched_with_one_that_is_there() {
        let known = ["COM3".to_owned(), "/dev/ttyUSB0".to_owned()];
        assert_eq!(meant("/dev/ttyUBS0", &known), Some("/dev/ttyUSB0"));
        assert_eq!(meant("COM4", &known), Some("COM3"));
        assert_eq!(meant("com3", &known), None);
    }

    #[test]
    fn a_port_is_chosen_only_when_no_other_fits() {
        assert_eq!(choose(&[("COM3", 0x1199), ("COM4", 0x1a86)]), "COM4");
        assert_eq!(choose(&[("/dev/tty.usb1", 0x2341), ("/dev/cu.usb1", 0x2341)]), "/dev/cu.usb1");
        assert!(choose(&[("COM3", 0x2341), ("COM4", 0x0403)]).ends_with("--port from COM3, COM4"));
        assert!(choose(&[("COM3", 0x1199)]).ends_with("try --port with COM3"));
        assert!(choose(&[]).starts_with("no board was found"));
    }
}

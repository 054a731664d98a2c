//! Serial ports: the system's own, and those that are reached over TCP.

use std::{
    io::{self, ErrorKind, Read, Write},
    net::TcpStream,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use dotcade_flash::port::{Port, PortError, is_arduino_vendor};
use serialport::{SerialPort, SerialPortInfo, SerialPortType};

/// To the system, a timeout of zero means for ever.
const SHORTEST_WAIT: Duration = Duration::from_millis(1);
const WRITE_TIMEOUT: Duration = Duration::from_secs(2);

/// A port by its name. It is closed when dropped.
pub struct Serial {
    name: String,
    line: Option<Line>,
    made: Instant,
}

enum Line {
    Device(Box<dyn SerialPort>),
    Network(TcpStream),
}

trait Stream: Read + Write {}
impl<T: Read + Write> Stream for T {}

impl Serial {
    /// The port of this name, or else the only one that could be a board.
    pub fn find(name: Option<&str>) -> Result<Self> {
        let name = match name {
            Some(name) => name.to_owned(),
            None => only_board(&serialport::available_ports()?)?,
        };
        Ok(Self { name, line: None, made: Instant::now() })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    fn stream(&mut self, timeout: Duration) -> io::Result<&mut dyn Stream> {
        Ok(match self.line.as_mut().ok_or(ErrorKind::NotConnected)? {
            Line::Device(device) => {
                device.set_timeout(timeout)?;
                device
            }
            Line::Network(socket) => {
                socket.set_read_timeout(Some(timeout))?;
                socket
            }
        })
    }
}

impl Port for Serial {
    async fn open(&mut self, baud: u32) -> Result<(), PortError> {
        self.line = None;
        self.line = Some(match self.name.strip_prefix("net:") {
            Some(address) => Line::Network(connect(address).map_err(|_| PortError::Unreachable)?),
            None => Line::Device(serialport::new(&self.name, baud).open().map_err(explain)?),
        });
        Ok(())
    }

    /// Over TCP, connecting was the reset.
    async fn set_reset_lines(&mut self, is_asserted: bool) {
        if let Some(Line::Device(device)) = &mut self.line {
            _ = device.write_data_terminal_ready(is_asserted);
            _ = device.write_request_to_send(is_asserted);
        }
    }

    async fn send(&mut self, bytes: &[u8]) -> Result<(), PortError> {
        let sent = self.stream(WRITE_TIMEOUT).and_then(|stream| stream.write_all(bytes));
        sent.map_err(|_| PortError::Unplugged)
    }

    async fn receive(&mut self, patience: Duration) -> Result<Vec<u8>, PortError> {
        let mut buffer = [0; 256];
        let stream = self.stream(patience.max(SHORTEST_WAIT));
        match stream.and_then(|stream| stream.read(&mut buffer)).map_err(|error| error.kind()) {
            Ok(length @ 1..) => Ok(buffer[..length].to_vec()),
            Err(ErrorKind::TimedOut | ErrorKind::WouldBlock | ErrorKind::Interrupted) => Ok(vec![]),
            _ => Err(PortError::Unplugged),
        }
    }

    fn now(&self) -> Duration {
        self.made.elapsed()
    }
}

fn connect(address: &str) -> io::Result<TcpStream> {
    let socket = TcpStream::connect(address)?;
    socket.set_nodelay(true)?;
    Ok(socket)
}

fn explain(error: serialport::Error) -> PortError {
    match error.kind {
        serialport::ErrorKind::Io(ErrorKind::NotFound) => PortError::Missing,
        serialport::ErrorKind::Io(ErrorKind::PermissionDenied) => PortError::Forbidden,
        // On Windows this also stands for a port that is not there.
        serialport::ErrorKind::NoDevice if cfg!(unix) => PortError::Busy,
        _ => PortError::Unopened,
    }
}

fn only_board(ports: &[SerialPortInfo]) -> Result<String> {
    // macOS lists each port twice, and `/dev/cu.` is the one for calling out.
    let usb = ports.iter().filter(|port| !port.port_name.starts_with("/dev/tty."));
    let usb = usb.filter_map(|port| match &port.port_type {
        SerialPortType::UsbPort(adapter) => Some((port.port_name.as_str(), adapter.vid)),
        _ => None,
    });
    let names = |ports: &[(&str, u16)]| ports.iter().map(|it| it.0).collect::<Vec<_>>().join(", ");
    let (likely, others): (Vec<_>, Vec<_>) = usb.partition(|&(_, id)| is_arduino_vendor(id));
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
    fn a_port_is_chosen_only_when_no_other_fits() {
        assert_eq!(choose(&[("COM3", 0x1199), ("COM4", 0x1a86)]), "COM4");
        assert_eq!(choose(&[("/dev/tty.usb1", 0x2341), ("/dev/cu.usb1", 0x2341)]), "/dev/cu.usb1");
        assert!(choose(&[("COM3", 0x2341), ("COM4", 0x0403)]).ends_with("--port from COM3, COM4"));
        assert!(choose(&[("COM3", 0x1199)]).ends_with("try --port with COM3"));
        assert!(choose(&[]).starts_with("no board was found"));
    }
}

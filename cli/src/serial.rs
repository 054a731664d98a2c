//! Serial ports: the system's own, and those that are reached over TCP.

use std::{
    io::{self, ErrorKind, Read, Write},
    net::TcpStream,
    time::{Duration, Instant},
};

use dotcade_flash::port::{Port, PortError, UsbId};
use serialport::{SerialPort, SerialPortType};

const NETWORK: &str = "net:";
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
    pub fn new(name: String) -> Self {
        Self { name, line: None, made: Instant::now() }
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
        self.line = Some(match self.name.strip_prefix(NETWORK) {
            Some(address) => Line::Network(connect(address).map_err(|_| PortError::Unreachable)?),
            None => Line::Device(serialport::new(&self.name, baud).open().map_err(explain)?),
        });
        Ok(())
    }

    /// With no reset, which opening the port again would be.
    async fn set_speed(&mut self, baud: u32) -> Result<(), PortError> {
        match &mut self.line {
            Some(Line::Device(device)) => device.set_baud_rate(baud).map_err(explain),
            _ => Ok(()),
        }
    }

    fn has_speeds(&self) -> bool {
        !self.name.starts_with(NETWORK)
    }

    fn usb_id(&self) -> Option<UsbId> {
        let ports = serialport::available_ports().ok()?;
        match ports
            .into_iter()
            .find(|port| port.port_name.eq_ignore_ascii_case(&self.name))?
            .port_type
        {
            SerialPortType::UsbPort(usb) => Some(UsbId { vendor: usb.vid, product: usb.pid }),
            _ => None,
        }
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

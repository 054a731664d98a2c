//! Web Serial, as a [`Port`].

use std::time::Duration;

use dotcade_flash::port::{Port, PortError, UsbId};
use js_sys::{Object, Promise, Uint8Array, futures::JsFuture};
use wasm_bindgen::prelude::*;
use web_sys::{
    EventTarget, ReadableStream, ReadableStreamDefaultReader, WritableStream,
    WritableStreamDefaultWriter,
};

use crate::{
    devices,
    js::{self, object, property},
    wait::{self, within},
};

const WRITE_TIMEOUT: Duration = Duration::from_secs(2);

// web-sys has these only behind a compiler flag, which a plain `trunk serve` would lack.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = EventTarget)]
    pub type Serial;
    #[wasm_bindgen(method, js_name = requestPort)]
    fn request_port(this: &Serial) -> Promise;

    /// A port that the visitor has chosen.
    #[derive(Clone)]
    pub type SerialPort;
    #[wasm_bindgen(method)]
    fn open(this: &SerialPort, options: &Object) -> Promise;
    #[wasm_bindgen(method)]
    fn close(this: &SerialPort) -> Promise;
    #[wasm_bindgen(method, js_name = setSignals)]
    fn set_signals(this: &SerialPort, signals: &Object) -> Promise;
    #[wasm_bindgen(method, getter)]
    fn readable(this: &SerialPort) -> Option<ReadableStream>;
    #[wasm_bindgen(method, getter)]
    fn writable(this: &SerialPort) -> Option<WritableStream>;
    /// Older browsers do not say, and a Bluetooth port is connected only while it is in use.
    #[wasm_bindgen(method, getter)]
    fn connected(this: &SerialPort) -> Option<bool>;
    #[wasm_bindgen(method, js_name = getInfo)]
    fn info(this: &SerialPort) -> Object;
}

impl SerialPort {
    /// Its adapter's, if it is on USB.
    fn make(&self) -> Option<UsbId> {
        let id = |name| Some(property(&self.info(), name).as_f64()? as u16);
        Some(UsbId { vendor: id("usbVendorId")?, product: id("usbProductId")? })
    }

    pub fn is_usb(&self) -> bool {
        self.make().is_some()
    }

    fn is_unplugged(&self) -> bool {
        self.is_usb() && self.connected() != Some(true)
    }

    /// Whether this may be the adapter of `old`, plugged in again.
    pub fn replaces(&self, old: &Self) -> bool {
        old.is_unplugged() && self.make() == old.make()
    }
}

/// The port that a board last answered on, while it is there.
pub fn proven() -> Option<SerialPort> {
    devices::get().proven_port.borrow().clone().filter(|port| !port.is_unplugged())
}

pub fn set_proven(port: Option<SerialPort>) {
    devices::get().proven_port.replace(port);
}

pub fn serial() -> Serial {
    js::api("serial").unchecked_into()
}

pub fn is_supported() -> bool {
    serial().is_object()
}

/// Needs a fresh click. It has no filter, as one would hide every adapter that it did not name.
pub async fn choose() -> Result<SerialPort, PortError> {
    serial().request_port().await.map(JsCast::unchecked_into).map_err(refusal)
}

/// Why the browser's chooser gave nothing.
pub fn refusal(error: JsValue) -> PortError {
    if property(&error, "name") == "NotFoundError" {
        PortError::NotChosen
    } else {
        PortError::Blocked
    }
}

/// A chosen port. It must be closed, which dropping it cannot do.
pub struct WebPort {
    pub port: SerialPort,
    is_open: bool,
    writer: Option<WritableStreamDefaultWriter>,
    reader: Option<ReadableStreamDefaultReader>,
    /// A read that has timed out still takes the next bytes, so it is kept for the next call.
    read: Option<JsFuture>,
}

impl WebPort {
    pub fn new(port: SerialPort) -> Self {
        Self { port, is_open: false, writer: None, reader: None, read: None }
    }

    /// A port stays open while either of its streams is locked.
    pub async fn close(&mut self) {
        self.read = None;
        if let Some(reader) = self.reader.take() {
            _ = reader.cancel().await;
            reader.release_lock();
        }
        if let Some(writer) = self.writer.take() {
            _ = writer.abort().await;
            writer.release_lock();
        }
        if std::mem::take(&mut self.is_open) {
            _ = self.port.close().await;
        }
    }

    fn pending_read(&mut self) -> Option<&mut JsFuture> {
        if self.reader.is_none() {
            self.reader = Some(ReadableStreamDefaultReader::new(&self.port.readable()?).ok()?);
        }
        let reader = self.reader.as_ref()?;
        Some(self.read.get_or_insert_with(|| reader.read().into()))
    }
}

impl Port for WebPort {
    async fn open(&mut self, baud: u32) -> Result<(), PortError> {
        self.close().await;
        let options = object(&[("baudRate", baud.into())]);
        self.port.open(&options).await.map_err(|_| PortError::Unopened)?;
        self.is_open = true;
        self.writer = self.port.writable().and_then(|stream| stream.get_writer().ok());
        Ok(())
    }

    fn usb_id(&self) -> Option<UsbId> {
        self.port.make()
    }

    async fn set_reset_lines(&mut self, is_asserted: bool) {
        let lines = ["dataTerminalReady", "requestToSend"].map(|line| (line, is_asserted.into()));
        _ = self.port.set_signals(&object(&lines)).await;
    }

    async fn send(&mut self, bytes: &[u8]) -> Result<(), PortError> {
        let writer = self.writer.as_ref().ok_or(PortError::Unplugged)?;
        let write = JsFuture::from(writer.write_with_chunk(&Uint8Array::from(bytes)));
        within(WRITE_TIMEOUT, write)
            .await
            .and_then(Result::ok)
            .map(drop)
            .ok_or(PortError::Unplugged)
    }

    async fn receive(&mut self, patience: Duration) -> Result<Vec<u8>, PortError> {
        let deadline = self.now() + patience;
        while let Some(left) = deadline.checked_sub(self.now()) {
            let read = self.pending_read().ok_or(PortError::Unplugged)?;
            let Some(result) = within(left, read).await else { break };
            self.read = None;
            if let Ok(result) = result {
                let chunk = property(&result, "value").dyn_into::<Uint8Array>();
                return chunk.map(|chunk| chunk.to_vec()).map_err(|_| PortError::Unplugged);
            }
            // Bytes at another speed end the stream. A port that is still there has a new one.
            self.reader.take().inspect(ReadableStreamDefaultReader::release_lock);
        }
        Ok(Vec::new())
    }

    fn now(&self) -> Duration {
        wait::now()
    }
}

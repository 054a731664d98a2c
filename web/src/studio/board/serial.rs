//! Web Serial, as a [`Port`].

use std::time::Duration;

use dotcade_flash::port::{Port, PortError};
use dotcade_web::{dom, timer};
use js_sys::{Array, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{
    ReadableStream, ReadableStreamDefaultReader, WritableStream, WritableStreamDefaultWriter,
};

const WRITE_TIMEOUT: Duration = Duration::from_secs(2);

// web-sys has these only behind a compiler flag, which a plain `trunk serve` would lack.
#[wasm_bindgen]
extern "C" {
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
    /// Whether it is plugged in. Older browsers do not say.
    #[wasm_bindgen(method, getter)]
    pub fn connected(this: &SerialPort) -> Option<bool>;
    #[wasm_bindgen(method, js_name = getInfo)]
    fn info(this: &SerialPort) -> Object;
}

impl SerialPort {
    /// Its adapter's vendor and product, if it is on USB.
    pub fn make(&self) -> [Option<f64>; 2] {
        ["usbVendorId", "usbProductId"].map(|id| property(&self.info(), id).as_f64())
    }
}

pub fn property(of: &JsValue, name: &str) -> JsValue {
    Reflect::get(of, &name.into()).unwrap_or_default()
}

pub fn object(entries: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    entries.iter().for_each(|(name, value)| _ = Reflect::set(&object, &(*name).into(), value));
    object
}

pub fn serial() -> Serial {
    property(&dom::window().navigator(), "serial").unchecked_into()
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
        PortError::Missing
    } else {
        PortError::Blocked
    }
}

pub fn now() -> Duration {
    Duration::from_micros((timer::now() * 1000.0) as u64)
}

pub async fn sleep(time: Duration) {
    _ = within(time, &Promise::new(&mut |_, _| {})).await;
}

/// The outcome of `promise`, or null if `time` runs out first.
async fn within(time: Duration, promise: &Promise) -> Result<JsValue, JsValue> {
    let alarm = Promise::new(&mut |ring, _| {
        let ms = (time.as_secs_f64() * 1000.0).ceil() as i32;
        _ = dom::window().set_timeout_with_callback_and_timeout_and_arguments_1(
            &ring,
            ms,
            &JsValue::NULL,
        );
    });
    Promise::race(&Array::of2(promise, &alarm)).await
}

/// A chosen port. It must be closed, which dropping it cannot do.
pub struct WebPort {
    port: SerialPort,
    is_open: bool,
    writer: Option<WritableStreamDefaultWriter>,
    reader: Option<ReadableStreamDefaultReader>,
    /// A read that has timed out still takes the next bytes, so it is kept for the next call.
    read: Option<Promise>,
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

    fn pending_read(&mut self) -> Option<Promise> {
        if self.reader.is_none() {
            self.reader = Some(ReadableStreamDefaultReader::new(&self.port.readable()?).ok()?);
        }
        let reader = self.reader.as_ref()?;
        Some(self.read.get_or_insert_with(|| reader.read()).clone())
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

    async fn set_reset_lines(&mut self, is_asserted: bool) {
        let lines = ["dataTerminalReady", "requestToSend"].map(|line| (line, is_asserted.into()));
        _ = self.port.set_signals(&object(&lines)).await;
    }

    async fn send(&mut self, bytes: &[u8]) -> Result<(), PortError> {
        let writer = self.writer.as_ref().ok_or(PortError::Unplugged)?;
        let written =
            within(WRITE_TIMEOUT, &writer.write_with_chunk(&Uint8Array::from(bytes))).await;
        written.map(drop).map_err(|_| PortError::Unplugged)
    }

    async fn receive(&mut self, patience: Duration) -> Result<Vec<u8>, PortError> {
        let deadline = self.now() + patience;
        while let Some(left) = deadline.checked_sub(self.now()) {
            let read = self.pending_read().ok_or(PortError::Unplugged)?;
            match within(left, &read).await {
                Ok(result) if result.is_null() => break,
                Ok(result) => {
                    self.read = None;
                    let chunk = property(&result, "value").dyn_into::<Uint8Array>();
                    return chunk.map(|chunk| chunk.to_vec()).map_err(|_| PortError::Unplugged);
                }
                // Bytes at another speed end the stream. A port that is still there has a new one.
                Err(_) => {
                    self.read = None;
                    self.reader.take().inspect(ReadableStreamDefaultReader::release_lock);
                }
            }
        }
        Ok(Vec::new())
    }

    fn now(&self) -> Duration {
        now()
    }
}

//! A Bluetooth LE serial module over Web Bluetooth, as a [`Port`].

use std::time::Duration;

use dotcade_flash::port::{Port, PortError};
use dotcade_web::dom;
use js_sys::{Array, DataView, Object, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

use crate::{
    devices,
    js::{self, object, property},
    serial,
    wait::{self, within},
};

/// The HM-10's and the Nordic UART's. Browsers take them only in lower case.
const SERVICES: [&str; 2] =
    ["0000ffe0-0000-1000-8000-00805f9b34fb", "6e400001-b5a3-f393-e0a9-e50e24dcca9e"];
/// What every module takes in one write.
const LONGEST_WRITE: usize = 20;
/// A browser may wait for ever for a module that is out of range.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);

// web-sys has these only behind a compiler flag.
#[wasm_bindgen]
extern "C" {
    type Bluetooth;
    #[wasm_bindgen(method, js_name = requestDevice)]
    fn request_device(this: &Bluetooth, options: &Object) -> Promise;

    #[derive(Clone)]
    type Server;
    #[wasm_bindgen(method)]
    fn connect(this: &Server) -> Promise;
    #[wasm_bindgen(method)]
    fn disconnect(this: &Server);
    #[wasm_bindgen(method, getter)]
    fn connected(this: &Server) -> bool;
    #[wasm_bindgen(method, js_name = getPrimaryServices)]
    fn services(this: &Server) -> Promise;

    type Service;
    #[wasm_bindgen(method, js_name = getCharacteristics)]
    fn characteristics(this: &Service) -> Promise;

    #[wasm_bindgen(extends = EventTarget)]
    #[derive(Clone)]
    type Characteristic;
    #[wasm_bindgen(method, js_name = startNotifications)]
    fn start_notifications(this: &Characteristic) -> Promise;
    #[wasm_bindgen(method, js_name = writeValueWithResponse)]
    fn write_with_response(this: &Characteristic, bytes: &Uint8Array) -> Promise;
    #[wasm_bindgen(method, js_name = writeValueWithoutResponse)]
    fn write_without_response(this: &Characteristic, bytes: &Uint8Array) -> Promise;
}

impl Characteristic {
    fn can(&self, ability: &str) -> bool {
        property(&property(self, "properties"), ability).is_truthy()
    }
}

/// The module that a board last answered through.
pub fn proven() -> Option<Module> {
    devices::get().proven_module.borrow().clone()
}

pub fn set_proven(module: Option<Module>) {
    devices::get().proven_module.replace(module);
}

fn take_value(event: Event) {
    let view: DataView = property(&property(&event, "target"), "value").unchecked_into();
    let bytes = (0..view.byte_length()).map(|at| view.get_uint8(at)).collect();
    devices::get().from_module.put(bytes);
}

fn bluetooth() -> Bluetooth {
    js::api("bluetooth").unchecked_into()
}

pub fn is_supported() -> bool {
    bluetooth().is_object()
}

#[derive(Clone)]
pub struct Module {
    server: Server,
    outlet: Option<Characteristic>,
}

impl Module {
    /// Needs a fresh click. It has no filter, as many clones do not advertise their service.
    pub async fn choose() -> Result<Self, PortError> {
        let services: Array = SERVICES.into_iter().map(JsValue::from).collect();
        let options =
            object(&[("acceptAllDevices", true.into()), ("optionalServices", services.into())]);
        let device = bluetooth().request_device(&options).await.map_err(serial::refusal)?;
        Ok(Self { server: property(&device, "gatt").unchecked_into(), outlet: None })
    }

    /// This also calls off a connection that is still being made.
    pub fn close(&mut self) {
        self.outlet = None;
        self.server.disconnect();
    }

    /// Starts to listen, and gives the characteristic to write to.
    async fn connect(&self) -> Option<Characteristic> {
        self.server.connect().await.ok()?;
        // The browser lists only those that were asked for.
        let services: Array = self.server.services().await.ok()?.unchecked_into();
        let service: Service = services.iter().next()?.unchecked_into();
        let all: Array = service.characteristics().await.ok()?.unchecked_into();
        let all = || all.iter().map(JsCast::unchecked_into::<Characteristic>);

        let inlet = all().find(|it| it.can("notify") || it.can("indicate"))?;
        let take =
            devices::get().module_listener.get_or_init(|| dom::callback(Box::new(take_value)));
        inlet.add_event_listener_with_callback("characteristicvaluechanged", take).ok()?;
        inlet.start_notifications().await.ok()?;
        // Where the one that notifies also takes writes, any other is for the module's own settings.
        [inlet]
            .into_iter()
            .chain(all())
            .find(|it| it.can("write") || it.can("writeWithoutResponse"))
    }
}

impl Port for Module {
    /// The speed on the wire is the module's own setting.
    async fn open(&mut self, _baud: u32) -> Result<(), PortError> {
        self.close();
        devices::get().from_module.clear();
        self.outlet = within(CONNECT_TIMEOUT, self.connect()).await.flatten();
        self.outlet.as_ref().map(drop).ok_or(PortError::Unopened)
    }

    async fn set_reset_lines(&mut self, _is_asserted: bool) {}

    async fn send(&mut self, bytes: &[u8]) -> Result<(), PortError> {
        let outlet = self.outlet.as_ref().ok_or(PortError::Unplugged)?;
        for piece in bytes.chunks(LONGEST_WRITE).map(Uint8Array::from) {
            let written = match outlet.can("writeWithoutResponse") {
                true => outlet.write_without_response(&piece),
                false => outlet.write_with_response(&piece),
            };
            written.await.map_err(|_| PortError::Unplugged)?;
        }
        Ok(())
    }

    async fn receive(&mut self, patience: Duration) -> Result<Vec<u8>, PortError> {
        if !self.server.connected() {
            return Err(PortError::Unplugged);
        }
        Ok(within(patience, devices::get().from_module.next()).await.unwrap_or_default())
    }

    fn now(&self) -> Duration {
        wait::now()
    }
}

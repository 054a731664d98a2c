//! Reads a picture file of any kind that the browser can decode.

use dotcade_share::import::{self, Reading};
use dotcade_studio::{editor::Action, sentence};
use dotcade_web::dom;
use js_sys::{Promise, futures::spawn_local};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement, Url};

use crate::{app, widgets};

const MOST_BYTES: f64 = 20_000_000.0;
const MOST_SIDE: u32 = 5000;
/// A picture with more pixels is scaled down to this many, so that a phone has the memory for it.
const WORKING_PIXELS: u32 = 2048 * 2048;
const UNREADABLE: &str = "That file is not a picture that this browser can open, or it is damaged.";
const TOO_LARGE: &str = "That picture is too large. The most is 5000 by 5000 pixels, and 20 MB.";

pub fn start() {
    widgets::on_file("#picture-file", |file| {
        spawn_local(async move { app::send(Action::Import(read(&file).await)) });
    });
}

async fn read(file: &File) -> Result<Vec<Reading>, String> {
    if file.size() > MOST_BYTES {
        return Err(TOO_LARGE.into());
    }
    let image = load(file).await.map_err(|_| UNREADABLE)?;
    // The browser has read only its header so far.
    if image.natural_width().max(image.natural_height()) > MOST_SIDE {
        return Err(TOO_LARGE.into());
    }
    let (width, rgba) = pixels(&image).map_err(|_| UNREADABLE)?;
    let pad = app::read(|studio| studio.editor.picture_size());
    import::from_pixels(width, &rgba, pad).map_err(|error| sentence(&error))
}

/// An `<img>` takes more kinds than `createImageBitmap` does, such as SVG.
async fn load(file: &File) -> Result<HtmlImageElement, JsValue> {
    let (image, url) = (HtmlImageElement::new()?, Url::create_object_url_with_blob(file)?);
    let loaded = Promise::new(&mut |done, fail| {
        image.set_onload(Some(&done));
        image.set_onerror(Some(&fail));
    });
    image.set_src(&url);
    let loaded = loaded.await;
    Url::revoke_object_url(&url)?;
    loaded.map(|_| image)
}

/// Its width, and red, green, blue and alpha for each pixel.
fn pixels(image: &HtmlImageElement) -> Result<(usize, Vec<u8>), JsValue> {
    let (width, height) = (image.natural_width(), image.natural_height());
    let scale = (1..).find(|scale| width * height <= WORKING_PIXELS * scale * scale).unwrap_or(1);
    let (width, height) = (width.div_ceil(scale), height.div_ceil(scale));
    let canvas: HtmlCanvasElement = dom::document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    let (across, down) = (width.into(), height.into());
    pen.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, across, down)?;
    Ok((width as usize, pen.get_image_data(0.0, 0.0, across, down)?.data().0))
}

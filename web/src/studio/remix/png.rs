//! Puts a PNG on the pad. The browser decodes it.

use dotcade_share::bitmap::Bitmap;
use dotcade_web::dom::{self, Markup};
use js_sys::{Uint8Array, futures::spawn_local};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, ImageBitmap};

use super::pad;
use crate::take_file;

const MOST_BYTES: f64 = 20_000_000.0;
const MOST_SIDE: u32 = 5000;
/// A larger picture is scaled down to this before its pixels are looked at.
const WORKING_SIDE: u32 = 480;
const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

pub fn start() {
    dom::on_each("#png", "change", |input| {
        let Some(file) = take_file(input) else { return };
        spawn_local(async move {
            let problem = import(&file).await.map(|bitmap| pad::replace(&bitmap)).err();
            dom::find("#png-problem").text(problem.unwrap_or_default());
        });
    });
}

async fn import(file: &File) -> Result<Bitmap, &'static str> {
    const UNREADABLE: &str = "That file is not a PNG picture, or it is damaged.";
    let (width, height) = size(file).await.ok_or(UNREADABLE)?;
    if file.size() > MOST_BYTES || width.max(height) > MOST_SIDE {
        return Err("That picture is too large. The most is 5000 by 5000 pixels, and 20 MB.");
    }
    let bitmap = decode(file, width, height).await.map_err(|_| UNREADABLE)?;
    let is_blank = bitmap.dark_spots().next().is_none();
    if is_blank { Err("That picture is all one shade.") } else { Ok(bitmap) }
}

/// From the header, so that a huge picture is refused before it takes any memory.
async fn size(file: &File) -> Option<(u32, u32)> {
    let start = file.slice_with_i32_and_i32(0, 24).ok()?.array_buffer().await.ok()?;
    match Uint8Array::new(&start).to_vec().strip_prefix(SIGNATURE)?.as_chunks().0 {
        &[_, _, width, height] => Some((u32::from_be_bytes(width), u32::from_be_bytes(height))),
        _ => None,
    }
}

async fn decode(file: &File, width: u32, height: u32) -> Result<Bitmap, JsValue> {
    let image: ImageBitmap =
        dom::window().create_image_bitmap_with_blob(file)?.await?.unchecked_into();
    let scale = width.max(height).div_ceil(WORKING_SIDE);
    let (width, height) = (width.div_ceil(scale), height.div_ceil(scale));
    let canvas: HtmlCanvasElement = dom::document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    let (across, down) = (width.into(), height.into());
    pen.draw_image_with_image_bitmap_and_dw_and_dh(&image, 0.0, 0.0, across, down)?;
    Ok(Bitmap::from_rgba(width as usize, &pen.get_image_data(0.0, 0.0, across, down)?.data()))
}

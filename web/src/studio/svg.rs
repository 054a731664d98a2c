//! Bitmaps as SVG, which is sharp at any size and takes its colours from the style sheet.

use std::fmt::Write;

use dotcade_share::bitmap::Bitmap;
use dotcade_web::dom::Markup;
use web_sys::HtmlElement;

/// A square of `side` at each dark pixel, as the `d` of a path.
pub fn squares(bitmap: &Bitmap, side: &str) -> String {
    bitmap.dark_spots().fold(String::new(), |mut path, (x, y)| {
        _ = write!(path, "M{x} {y}h{side}v{side}h-{side}z");
        path
    })
}

/// Makes `bitmap` the only content of `holder`.
pub fn show(holder: &HtmlElement, bitmap: &Bitmap) {
    let ((width, height), path) = (bitmap.size(), squares(bitmap, "1"));
    holder.flag("data-bitmap", true).set_inner_html(&format!(
        r#"<svg viewBox="0 0 {width} {height}" shape-rendering="crispEdges"><path d="{path}"/></svg>"#
    ));
}

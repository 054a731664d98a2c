//! Bitmaps as SVG, which is sharp at any size and takes its colours from the style sheet.

use std::fmt::Write;

use dotcade_core::variant::Variant;
use dotcade_share::{bitmap::Bitmap, displays::Glass, picture};
use dotcade_studio::shelf;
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

/// Adds a picture of `game` in play, on the glass of its own display.
pub fn add_thumbnail(parent: &HtmlElement, game: &Variant) {
    let frame = shelf::thumbnail(game);
    let glass = parent.add("span");
    glass.set("class", "thumbnail").set("aria-hidden", "true");
    let dots = picture::lit_dots(&frame);
    show(&glass, &dots);
    let Glass { palette: [paper, _, ink], .. } = Glass::of(frame.display());
    let color = |[red, green, blue]: &[u8; 3]| format!("rgb({red} {green} {blue})");
    let (paper, ink, (across, down)) = (color(paper), color(ink), dots.size());
    glass
        .style()
        .set_css_text(&format!("--glass:{paper};--dots:{ink};--across:{across};--down:{down}"));
}

//! Bitmaps as SVG, which is sharp at any size and takes its colours from the style sheet.

use std::fmt::Write;

use dotcade_core::{screen::Frame, variant::Variant};
use dotcade_share::{attract::Snapshot, bitmap::Bitmap, displays::Glass, picture, screens};
use dotcade_web::dom::Markup;
use web_sys::HtmlElement;

/// A square of `side` at each dark pixel, as the `d` of a path.
pub fn squares(bitmap: &Bitmap, side: &str) -> String {
    bitmap.dark_spots().fold(String::new(), |mut path, (x, y)| {
        _ = write!(path, "M{x} {y}h{side}v{side}h-{side}z");
        path
    })
}

/// The same with a side of 1, but much shorter: one bar for each run of dark pixels in a row.
fn bars(bitmap: &Bitmap) -> String {
    let ((width, height), mut path) = (bitmap.size(), String::new());
    for y in 0..height {
        let mut start = None;
        for x in 0..=width {
            if x < width && bitmap.pixel(x, y) {
                start.get_or_insert(x);
            } else if let Some(start) = start.take() {
                _ = write!(path, "M{start} {y}H{x}v1H{start}z");
            }
        }
    }
    path
}

/// Makes `bitmap` the only content of `holder`.
pub fn show(holder: &HtmlElement, bitmap: &Bitmap) {
    let ((width, height), path) = (bitmap.size(), bars(bitmap));
    holder.flag("data-bitmap", true).set_inner_html(&format!(
        r#"<svg viewBox="0 0 {width} {height}" shape-rendering="crispEdges"><path d="{path}"/></svg>"#
    ));
}

/// Adds a picture of `game` in play, on the glass of its own display.
pub fn add_thumbnail(parent: &HtmlElement, game: &Variant) {
    show_screen(&parent.add("span"), &Snapshot::new(game, screens::first(game)).take());
}

/// Makes `glass` a picture of a display that shows `frame`.
pub fn show_screen(glass: &HtmlElement, frame: &Frame) {
    glass.set("class", "thumbnail").set("aria-hidden", "true");
    let dots = picture::lit_dots(frame);
    show(glass, &dots);
    let Glass { palette: [paper, _, ink], .. } = Glass::of(frame.display());
    let color = |[red, green, blue]: &[u8; 3]| format!("rgb({red} {green} {blue})");
    let (paper, ink, (across, down)) = (color(paper), color(ink), dots.size());
    glass
        .style()
        .set_css_text(&format!("--glass:{paper};--dots:{ink};--across:{across};--down:{down}"));
}

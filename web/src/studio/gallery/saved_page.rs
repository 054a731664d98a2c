//! A collection as a single HTML file, with its gallery and its kiosk, which needs no network.

use dotcade_share::collection::Listing;
use dotcade_studio::gallery::{Action, IN_FILE};
use dotcade_web::dom::{self, Markup};
use wasm_bindgen::prelude::*;
use web_sys::{ReadableStream, ReadableWritablePair, Response};

use super::called;
use crate::{
    app,
    share::{
        self,
        single_file::{Parts, Release, data_url},
    },
    site,
};

#[wasm_bindgen]
extern "C" {
    /// web-sys has it only among its unstable parts.
    type CompressionStream;
    #[wasm_bindgen(constructor)]
    fn new(format: &str) -> CompressionStream;
}

/// If this is such a page, hands its collection to the state.
pub fn start() {
    if let Some(listing) = dom::try_find("#saved-collection").and_then(|it| it.text_content()) {
        app::send(Action::Embed(listing));
    }
}

pub async fn page(listing: &Listing) -> Result<String, JsValue> {
    let release = Release::fetch().await?;
    let mut head = String::new();
    for name in ["script-player", "studio"] {
        let code = compressed(&release.file(&format!("{name}_bg.wasm"))).await?;
        let bindings = release.bindings(name).await?;
        head += &format!("<link id=\"{name}-code\" href=\"{code}\">\n");
        head += &format!("<link id=\"{name}-bindings\" href=\"{bindings}\">\n");
    }
    head += &format!(
        "<script id=\"saved-collection\" type=\"text/plain\">\n{}</script>\n",
        listing.text()
    );
    let body = share::detached("body");
    body.set("data-start", IN_FILE).set("data-site", &share::site());
    let script = include_str!("../../../saved-collection.js").into();
    let sheets = &["player", "scripts", "panels"];
    release.page(Parts { title: called(&listing.name), sheets, script, head, body }).await
}

/// The browser does this away from the page's own thread.
async fn compressed(url: &str) -> Result<String, JsValue> {
    let bytes: ReadableStream = site::response(url).await?.body().ok_or(JsValue::NULL)?;
    let gzip: ReadableWritablePair = CompressionStream::new("gzip").unchecked_into();
    let packed = Response::new_with_opt_readable_stream(Some(&bytes.pipe_through(&gzip)))?;
    data_url(&packed, "application/gzip").await
}

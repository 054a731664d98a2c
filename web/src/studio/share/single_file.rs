//! The player and one game as a single HTML file, which needs no network.

use dotcade_core::variant::{Variant, Words};
use dotcade_share::link;
use dotcade_web::dom::{self, Markup};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::Response;

use super::detached;

/// The file may use what it holds, and reach nothing.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; \
    style-src 'unsafe-inline'; connect-src data:; img-src data:";

pub async fn page(game: &Variant) -> Result<String, JsValue> {
    let page = text("./").await?;
    // The site may have been updated since this tab opened, so the page itself names its release.
    let release =
        page.split('"').find_map(|part| part.strip_suffix("boot.js")).ok_or(JsValue::NULL)?;
    let body = page.split_once("<body>").ok_or(JsValue::NULL)?.1;
    let file = |name| [release, name].concat();

    let module = data_url("application/wasm", &bytes(&file("player_bg.wasm")).await?)?;
    let glue = text(&file("player.js")).await?.replace("player_bg.wasm", &module);
    let glue = data_url("text/javascript", glue.as_bytes())?;
    let (style, boot) = (text(&file("player.css")).await?, text(&file("boot.js")).await?);
    let (title, code) =
        (detached("title").text(game.words(Words::Title)).outer_html(), link::code(game));
    Ok(format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
{title}
<style>{style}</style>
<script type="importmap">{{"imports":{{"./player.js":"{glue}"}}}}</script>
<script type="module">{boot}</script>
</head>
<body data-embed data-start="{code}">{body}"#
    ))
}

async fn bytes(url: &str) -> Result<Vec<u8>, JsValue> {
    let response: Response = dom::window().fetch_with_str(url).await?.unchecked_into();
    if !response.ok() {
        return Err(response.into());
    }
    Ok(Uint8Array::new(&response.array_buffer()?.await?).to_vec())
}

async fn text(url: &str) -> Result<String, JsValue> {
    String::from_utf8(bytes(url).await?).map_err(|_| JsValue::NULL)
}

fn data_url(media_type: &str, bytes: &[u8]) -> Result<String, JsValue> {
    let base64 = dom::window().btoa(&bytes.iter().copied().map(char::from).collect::<String>())?;
    Ok(format!("data:{media_type};base64,{base64}"))
}

//! The player and one game as a single HTML file, which needs no network.

use dotcade_core::variant::{Variant, Words};
use dotcade_share::link;
use dotcade_web::dom::{self, Markup};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::Response;

use super::detached;

pub async fn page(game: &Variant) -> Result<String, JsValue> {
    let page = text("./").await?;
    // The site may have been updated since this tab opened, so the page itself names its release.
    let mut parts = page.split('"');
    let release = parts.find_map(|part| part.strip_suffix("boot.js")).ok_or(JsValue::NULL)?;
    let file = |name| [release, name].concat();
    let body = page.split_once("<body>").ok_or(JsValue::NULL)?.1;

    let module = data_url(&file("player_bg.wasm"), "application/wasm").await?;
    let bindings = data_url(&file("player.js"), "text/javascript").await?;
    let (script, style) = (text(&file("boot.js")).await?, text(&file("player.css")).await?);
    let (title, code) =
        (detached("title").text(game.words(Words::Title)).outer_html(), link::code(game));
    // It is drawn after the game was made, so nothing in the game can hold it.
    let mut nonce = [0; 18];
    dom::window().crypto()?.get_random_values_with_u8_array(&mut nonce)?;
    let nonce = base64(&Uint8Array::from(&nonce[..]))?;
    Ok(format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-{nonce}' data: 'wasm-unsafe-eval'; style-src 'nonce-{nonce}'; connect-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
{title}
<style nonce="{nonce}">{style}</style>
<link id="player-code" href="{module}">
<link id="player-bindings" href="{bindings}">
<script nonce="{nonce}" type="module">{script}</script>
</head>
<body data-embed data-start="{code}">{body}"#
    ))
}

async fn fetch(url: &str) -> Result<Response, JsValue> {
    let response: Response = dom::window().fetch_with_str(url).await?.unchecked_into();
    if response.ok() { Ok(response) } else { Err(response.into()) }
}

async fn text(url: &str) -> Result<String, JsValue> {
    fetch(url).await?.text()?.await?.as_string().ok_or(JsValue::NULL)
}

async fn data_url(url: &str, media_type: &str) -> Result<String, JsValue> {
    let bytes = fetch(url).await?.array_buffer()?.await?;
    Ok(format!("data:{media_type};base64,{}", base64(&bytes)?))
}

fn base64(buffer: &JsValue) -> Result<String, JsValue> {
    dom::window()
        .btoa(&Uint8Array::new(buffer).to_vec().into_iter().map(char::from).collect::<String>())
}

//! The player and one game as a single HTML file, which needs no network.

use dotcade_core::variant::{Variant, Words};
use dotcade_share::{is_script, link};
use dotcade_web::dom::{self, Markup};
use wasm_bindgen::prelude::*;

use super::detached;
use crate::site::fetch;

pub async fn page(game: &Variant) -> Result<String, JsValue> {
    let page = text("./").await?;
    // The site may have been updated since this tab opened, so the page itself names its release.
    let mut parts = page.split('"');
    let release = parts.find_map(|part| part.strip_suffix("boot.js")).ok_or(JsValue::NULL)?;
    let file = |name: &str| [release, name].concat();
    let body = page.split_once("<body>").ok_or(JsValue::NULL)?.1;

    let player = if is_script(game) { "script-player" } else { "player" };
    let module = data_url(&file(&format!("{player}_bg.wasm")), "application/wasm").await?;
    let bindings = data_url(&file(&format!("{player}.js")), "text/javascript").await?;
    let (script, mut style) = (text(&file("boot.js")).await?, text(&file("player.css")).await?);
    if is_script(game) {
        style += &text(&file("scripts.css")).await?;
    }
    let (title, code) =
        (detached("title").text(game.words(Words::Title)).outer_html(), link::code(game));
    // It is drawn after the game was made, so nothing in the game can hold it.
    let mut nonce = [0; 18];
    dom::window().crypto()?.get_random_values_with_u8_array(&mut nonce)?;
    let nonce = base64(&nonce)?;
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

async fn text(url: &str) -> Result<String, JsValue> {
    Ok(String::from_utf8_lossy(&fetch(url).await?).into())
}

async fn data_url(url: &str, media_type: &str) -> Result<String, JsValue> {
    Ok(format!("data:{media_type};base64,{}", base64(&fetch(url).await?)?))
}

fn base64(bytes: &[u8]) -> Result<String, JsValue> {
    dom::window().btoa(&bytes.iter().copied().map(char::from).collect::<String>())
}

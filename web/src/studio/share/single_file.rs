//! The player and one game as a single HTML file, which needs no network.

use dotcade_core::variant::{Variant, Words};
use dotcade_share::{is_script, link};
use dotcade_web::dom::{self, Markup};
use wasm_bindgen::prelude::*;
use web_sys::{FileReader, HtmlElement, Response};

use super::detached;
use crate::{
    site::{fetch, response},
    widgets::result_of,
};

/// The release that the site has now, which may be later than this tab's.
pub struct Release {
    folder: String,
    /// All that follows its page's `<body>`.
    markup: String,
}

/// What one saved page has of its own.
pub struct Parts<'a> {
    pub title: &'a str,
    /// The names of its style sheets.
    pub sheets: &'a [&'a str],
    /// What starts it.
    pub script: String,
    /// The markup that holds its modules.
    pub head: String,
    /// An empty element, for its attributes.
    pub body: HtmlElement,
}

pub async fn page(game: &Variant) -> Result<String, JsValue> {
    let release = Release::fetch().await?;
    let (player, sheets): (_, &[_]) = match is_script(game) {
        true => ("script-player", &["player", "scripts"]),
        false => ("player", &["player"]),
    };
    let module = response(&release.file(&format!("{player}_bg.wasm"))).await?;
    let head = format!(
        "<link id=\"player-code\" href=\"{}\">\n<link id=\"player-bindings\" href=\"{}\">\n",
        data_url(&module, "application/wasm").await?,
        release.bindings(player).await?
    );
    let (body, script) = (detached("body"), text(&release.file("boot.js")).await?);
    body.set("data-start", &link::code(game));
    release.page(Parts { title: game.words(Words::Title), sheets, script, head, body }).await
}

impl Release {
    pub async fn fetch() -> Result<Self, JsValue> {
        let page = text("./").await?;
        let folder = page.split('"').find_map(|part| part.strip_suffix("boot.js"));
        let (folder, (_, markup)) = folder.zip(page.split_once("<body>")).ok_or(JsValue::NULL)?;
        Ok(Self { folder: folder.into(), markup: markup.into() })
    }

    pub fn file(&self, name: &str) -> String {
        [&self.folder, name].concat()
    }

    /// The JavaScript that goes with a module, as an address that holds it.
    pub async fn bindings(&self, module: &str) -> Result<String, JsValue> {
        data_url(&response(&self.file(&format!("{module}.js"))).await?, "text/javascript").await
    }

    pub async fn page(&self, parts: Parts<'_>) -> Result<String, JsValue> {
        let Parts { title, sheets, script, head, body } = parts;
        let mut style = String::new();
        for sheet in sheets {
            style += &text(&self.file(&format!("{sheet}.css"))).await?;
        }
        let title = detached("title").text(title).outer_html();
        let body = body.flag("data-embed", true).outer_html().replace("</body>", &self.markup);
        // It is drawn after the games were made, so nothing in them can hold it.
        let mut nonce = [0; 18];
        dom::window().crypto()?.get_random_values_with_u8_array(&mut nonce)?;
        let nonce = String::from_iter(nonce.map(|byte| format!("{byte:02x}")));
        Ok(format!(
            r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-{nonce}' data: 'wasm-unsafe-eval'; style-src 'nonce-{nonce}'; connect-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
{title}
<style nonce="{nonce}">{style}</style>
{head}<script nonce="{nonce}" type="module">{script}</script>
</head>
{body}"#
        ))
    }
}

async fn text(url: &str) -> Result<String, JsValue> {
    Ok(String::from_utf8_lossy(&fetch(url).await?).into())
}

/// An address that holds all of `file`. Not every host gives the right `media_type`.
pub async fn data_url(file: &Response, media_type: &str) -> Result<String, JsValue> {
    let (bytes, reader) = (file.blob()?.await?.unchecked_into(), FileReader::new()?);
    reader.read_as_data_url(&bytes)?;
    let url = result_of(&reader).await.ok_or(JsValue::NULL)?;
    Ok(format!("data:{media_type};base64,{}", url.rsplit(',').next().unwrap_or_default()))
}

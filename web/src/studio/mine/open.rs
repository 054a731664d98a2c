//! Opens whatever someone was given: a link, a code, an embed snippet, a TOML file or a saved page.

use dotcade_share::{
    cartridge, file,
    link::{self, Content},
};
use dotcade_web::{
    dom::{self, Markup},
    sentence,
};
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Event, File, FileReader, KeyboardEvent};

use crate::take_file;

/// Several times the size of a saved page, which is the largest file of ours.
const MOST_BYTES: usize = 2_000_000;
const TOO_LARGE: &str = "That is over 2 MB, which no Dotcade game is.";

pub fn start() {
    dom::on_each("#open", "click", |_| open_typed());
    dom::on(&dom::find("#open-text"), "keydown", |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() {
            event.prevent_default();
            open_typed();
        }
    });
    dom::on_each("#open-file", "change", |input| take_file(input).map_or((), |file| read(&file)));
}

fn open_typed() {
    open(&dom::field("#open-text").value());
}

fn say(problem: &str) {
    dom::find("#open-problem").text(problem);
}

/// A `FileReader` heeds the byte order mark that Notepad writes; `Blob.text` does not.
fn read(file: &File) {
    if file.size() > MOST_BYTES as f64 {
        return say(TOO_LARGE);
    }
    let reader = FileReader::new().unwrap_throw();
    let done: Function = dom::callback(Box::new(|event: Event| {
        let reader: FileReader = event.target().unwrap_throw().unchecked_into();
        match reader.result().ok().and_then(|text| text.as_string()) {
            Some(text) => open(&text),
            None => say("The browser could not read that file."),
        }
    }));
    reader.set_onloadend(Some(&done));
    reader.read_as_text(file).unwrap_throw();
}

fn open(text: &str) {
    match code_in(text) {
        Ok(code) => {
            say("");
            dom::field("#open-text").set_value("");
            // Followed like any link, so that Back returns to what was on show.
            dom::find("#opened").set("href", &["#", &code].concat()).click();
        }
        Err(problem) => say(&problem),
    }
}

fn code_in(text: &str) -> Result<String, String> {
    if text.len() > MOST_BYTES {
        return Err(TOO_LARGE.into());
    }
    if text.trim().is_empty() {
        return Err("Paste a link or a code first.".into());
    }
    let attribute = |name| text.split_once(name)?.1.split('"').next();
    let in_markup = || attribute(" data-start=\"").or_else(|| attribute(" src=\""));
    let content = if text.trim_start().starts_with('<') {
        link::read(in_markup().unwrap_or(text))
    } else if is_toml(text) {
        Ok(Content::Game(file::read(text).map_err(|error| sentence(&error))?))
    } else {
        link::read(text)
    };
    match content.map_err(|error| sentence(&error))? {
        Content::Game(variant) => Ok(link::name_or_code(&variant)),
        Content::Cartridge(games) => cartridge::code(&games).map_err(|error| sentence(&error)),
        Content::Replay(replay) => replay.code().map_err(|error| sentence(&error)),
    }
}

/// A link may hold `=` too, but only after one of these signs.
fn is_toml(text: &str) -> bool {
    text.lines()
        .filter_map(|line| line.split_once('='))
        .any(|(key, _)| !key.contains(['/', '?', '#', '&']))
}

//! Small parts that the panels are made of. Each sends a typed event, and is told what to show.

use dotcade_studio::{Event, News, Tone};
use dotcade_web::dom::{self, Markup};
use wasm_bindgen::prelude::*;
use web_sys::{File, FileList, FileReader, HtmlElement, HtmlInputElement, MouseEvent};

use crate::app;

/// What part of a panel was last drawn from. Building it again would take the focus from it.
pub struct Drawn<T>(Option<T>);

impl<T> Default for Drawn<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> Drawn<T> {
    /// Gives `source` back, if the part must be drawn again.
    pub fn changed(&mut self, source: T) -> Option<&T> {
        if self.0.as_ref() == Some(&source) { None } else { Some(self.0.insert(source)) }
    }
}

pub fn emptied(selector: &str) -> HtmlElement {
    let element = dom::find(selector);
    element.set_text_content(None);
    element
}

/// Moves only those of its children that are out of place.
pub fn put_in_order<'a>(list: &HtmlElement, children: impl Iterator<Item = &'a HtmlElement>) {
    let mut next = list.first_element_child();
    for child in children {
        if next.as_ref() == Some(child) {
            next = child.next_element_sibling();
        } else {
            _ = list.insert_before(child, next.as_deref());
        }
    }
}

pub fn show_if(selector: &str, is_shown: bool) {
    dom::find(selector).flag("hidden", !is_shown);
}

/// Leaves a field that holds `value` alone, and with that its caret.
pub fn show_value(field: &HtmlInputElement, value: &str) {
    if field.value() != value {
        field.set_value(value);
    }
}

pub fn show_tone(element: &HtmlElement, tone: Tone) {
    let name = match tone {
        Tone::Plain => "",
        Tone::Good => "good",
        Tone::Doubtful => "doubtful",
        Tone::Bad => "bad",
    };
    element.set("data-tone", name);
}

pub fn show_news(selector: &str, news: &News) {
    show_tone(dom::find(selector).text(&news.text), news.tone);
}

pub fn on_click(selector: &str, act: impl Fn() + 'static) {
    dom::on(&dom::find(selector), "click", move |_: MouseEvent| act());
}

pub fn send_on_click(button: &HtmlElement, event: impl Into<Event>) {
    let event = event.into();
    dom::on(button, "click", move |_: MouseEvent| app::send(event.clone()));
}

/// Has the button that matches send `event`.
pub fn bind(selector: &str, event: impl Into<Event>) {
    send_on_click(&dom::find(selector), event);
}

/// For a button whose list shifts under the pointer. The second click of a double one does nothing.
pub fn on_single_click(button: &HtmlElement, act: impl Fn() + 'static) {
    dom::on(button, "click", move |click: MouseEvent| {
        if click.detail() < 2 {
            act();
        }
    });
}

pub fn on_input(field: &HtmlElement, take: impl Fn(&HtmlInputElement) + 'static) {
    let input: HtmlInputElement = field.clone().unchecked_into();
    dom::on(field, "input", move |_: web_sys::Event| take(&input));
}

/// Hears each file that is picked, even the same one again.
pub fn on_file(selector: &str, take: fn(File)) {
    on_files(selector, move |files| files.into_iter().take(1).for_each(take));
}

/// The same, for a field that takes several.
pub fn on_files(selector: &str, take: impl Fn(Vec<File>) + 'static) {
    let input = dom::field(selector);
    dom::on(&dom::find(selector), "change", move |_: web_sys::Event| {
        let files = listed(input.files());
        input.set_value("");
        if !files.is_empty() {
            take(files);
        }
    });
}

pub fn listed(files: Option<FileList>) -> Vec<File> {
    (0..).map_while(|at| files.as_ref()?.get(at)).collect()
}

/// The text of `file`. A `FileReader` heeds the byte order mark that Notepad writes; `Blob.text` does not.
pub async fn text_of(file: &web_sys::Blob) -> Option<String> {
    let reader = FileReader::new().ok()?;
    reader.read_as_text(file).ok()?;
    result_of(&reader).await
}

/// What `reader` has just begun to read.
pub async fn result_of(reader: &FileReader) -> Option<String> {
    js_sys::Promise::new(&mut |done, _| reader.set_onloadend(Some(&done))).await.ok()?;
    reader.result().ok()?.as_string()
}

/// A row of radio buttons, one for each value.
pub struct Radios<T>(Vec<(T, HtmlElement, HtmlInputElement)>);

impl<T: Copy + PartialEq + 'static> Radios<T> {
    /// Fills the element with the id `row`.
    pub fn new<S: AsRef<str>>(
        row: &str,
        choices: impl IntoIterator<Item = (T, S)>,
        choose: fn(T),
    ) -> Self {
        let add = |(value, name): (T, S)| {
            let label = dom::find(&format!("#{row}")).add("label");
            let radio = label.add("input");
            on_input(radio.set("type", "radio").set("name", row), move |_| choose(value));
            label.add("span").text(name.as_ref());
            (value, label, radio.unchecked_into())
        };
        Self(choices.into_iter().map(add).collect())
    }

    pub fn show(&self, chosen: T) {
        self.0.iter().for_each(|(value, _, radio)| radio.set_checked(*value == chosen));
    }

    pub fn labels(&self) -> impl Iterator<Item = (T, &HtmlElement)> {
        self.0.iter().map(|(value, label, _)| (*value, label))
    }
}

/// Adds a link to a game on this site.
pub fn add_game_link(row: &HtmlElement, code: &str, is_on_show: bool) -> HtmlElement {
    let link = row.add("a");
    link.set("href", &format!("#{code}")).set("aria-current", &is_on_show.to_string());
    link
}

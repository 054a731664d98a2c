//! Short ways to find, make, change and listen to elements.
//!
//! The markup is our own, so a missing element is a bug, and panics.

use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Element, Event, EventTarget, FocusOptions, HtmlElement, HtmlInputElement,
    ScrollIntoViewOptions, ScrollLogicalPosition, Window,
};

// Each step of a game needs these, and `web_sys::window` takes several calls into JavaScript.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Window;
    #[wasm_bindgen(js_namespace = document, js_name = querySelector)]
    fn query_selector(selector: &str) -> Option<HtmlElement>;
}

/// The window.
pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

/// The document.
pub fn document() -> Document {
    window().document().expect_throw("no document")
}

/// The first element that matches, if any does.
pub fn try_find(selector: &str) -> Option<HtmlElement> {
    query_selector(selector)
}

/// The first element that matches.
pub fn find(selector: &str) -> HtmlElement {
    try_find(selector).unwrap_or_else(|| panic!("the page has no {selector}"))
}

/// The first element that matches, for its `value`. A `<select>` or `<textarea>` has one too.
pub fn field(selector: &str) -> HtmlInputElement {
    find(selector).unchecked_into()
}

/// Every element that matches.
pub fn find_all(selector: &str) -> impl Iterator<Item = HtmlElement> + use<> {
    let list = document().query_selector_all(selector).unwrap_throw();
    (0..).map_while(move |at| list.get(at)).map(JsCast::unchecked_into)
}

/// The element that `event` came to, or its nearest ancestor, if it matches.
pub fn target(event: &Event, selector: &str) -> Option<HtmlElement> {
    let element: Element = event.target()?.dyn_into().ok()?;
    element.closest(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// `handler` as a function that JavaScript may call for as long as the page lives.
pub fn callback(handler: Box<dyn Fn(Event)>) -> js_sys::Function {
    Closure::wrap(handler).into_js_value().unchecked_into()
}

/// Listens for each of the events in `names`, which spaces separate.
pub fn on<E: JsCast>(target: &EventTarget, names: &str, handler: impl Fn(E) + 'static) {
    listen(target, names, Box::new(move |event| handler(event.unchecked_into())));
}

fn listen(target: &EventTarget, names: &str, handler: Box<dyn Fn(Event)>) {
    let handler = callback(handler);
    for name in names.split(' ') {
        target.add_event_listener_with_callback(name, &handler).unwrap_throw();
    }
}

/// Gives `element` the focus, and scrolls nothing to show it.
pub fn focus_in_place(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// Scrolls no further than it takes to show `element`.
pub fn scroll_into_sight(element: &HtmlElement) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Changes to an element, which can be chained.
pub trait Markup {
    /// Appends a new child, and gives it.
    fn add(&self, tag: &str) -> HtmlElement;
    /// An attribute, or nothing if it is absent.
    fn get(&self, name: &str) -> String;
    /// Sets an attribute.
    fn set(&self, name: &str, value: &str) -> &Self;
    /// Adds or removes an attribute that has no value, such as `hidden`.
    fn flag(&self, name: &str, is_on: bool) -> &Self;
    /// Replaces the content with text, which is never read as markup.
    fn text(&self, text: &str) -> &Self;
}

impl Markup for HtmlElement {
    fn add(&self, tag: &str) -> HtmlElement {
        let child = document().create_element(tag).unwrap_throw();
        self.append_child(&child).unwrap_throw().unchecked_into()
    }

    fn get(&self, name: &str) -> String {
        self.get_attribute(name).unwrap_or_default()
    }

    fn set(&self, name: &str, value: &str) -> &Self {
        self.set_attribute(name, value).unwrap_throw();
        self
    }

    fn flag(&self, name: &str, is_on: bool) -> &Self {
        self.toggle_attribute_with_force(name, is_on).unwrap_throw();
        self
    }

    fn text(&self, text: &str) -> &Self {
        // Screen readers would say a live region again, even with the same words.
        if self.text_content().as_deref() != Some(text) {
            self.set_text_content(Some(text));
        }
        self
    }
}

//! The `<code-editor>` of `web/editor/`, which loads when it is first shown.

use dotcade_script::assist;
use dotcade_studio::{
    code::{Action, Code, Sheet, places},
    course::MISSIONS,
    editor,
    live::ToRun,
};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
    mistake::add_words,
};
use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, Event, HtmlElement};

use super::advice;
use crate::{
    app,
    js::object,
    share, site,
    widgets::{Drawn, on_click, show_if},
};

/// What the buttons in the text say.
const OPENERS: [(Sheet, &str); 4] = [
    (Sheet::Knobs, "Slide"),
    (Sheet::Pictures, "Draw"),
    (Sheet::Levels, "Build"),
    (Sheet::Tunes, "Compose"),
];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = HtmlElement)]
    type CodeEditor;
    #[wasm_bindgen(method)]
    fn start(this: &CodeEditor, studio: &Object);
    #[wasm_bindgen(method, getter)]
    fn text(this: &CodeEditor) -> String;
    #[wasm_bindgen(method)]
    fn change(this: &CodeEditor, from: usize, to: usize, insert: &str, caret: usize);
    #[wasm_bindgen(method)]
    fn reveal(this: &CodeEditor, at: usize);
    #[wasm_bindgen(method)]
    fn mark(this: &CodeEditor, mistakes: Array, openers: Option<Array>);
    #[wasm_bindgen(method)]
    fn indent(this: &CodeEditor, is_deeper: bool);
}

fn element() -> Option<CodeEditor> {
    dom::try_find("code-editor").map(JsCast::unchecked_into)
}

#[derive(Default)]
pub struct Shell {
    /// The text, and what is marked in it.
    marked: Drawn<(String, Vec<dotcade_script::Mistake>)>,
    step: Drawn<Option<(usize, usize)>>,
}

impl Shell {
    pub fn load() -> Self {
        let script = dom::find("head").add("script");
        dom::on(&script, "load", |_: Event| start());
        dom::on(&script, "error", |_: Event| {
            dom::find("#code").set_inner_html(&dom::find("#panel-failure").inner_html());
        });
        script.set("type", "module").set("src", &site::in_release("editor.js"));
        dom::on(&dom::find("#code"), "open-part", |event: CustomEvent| {
            let part = event.detail().as_string().unwrap_or_default();
            let numbers: Vec<usize> = part.split(' ').filter_map(|it| it.parse().ok()).collect();
            app::send(Action::Part(OPENERS[numbers[0]].0, numbers[1]));
        });
        for (button, is_deeper) in [("#indent", true), ("#unindent", false)] {
            on_click(button, move || _ = element().inspect(|editor| editor.indent(is_deeper)));
            // The phone's keyboard stays.
            dom::on(&dom::find(button), "mousedown", |event: Event| event.prevent_default());
        }
        Self::default()
    }

    /// Scrolls to where a mission's step is to be done, once for each step.
    pub fn follow_step(&mut self, code: &Code, step: Option<(usize, usize)>) {
        if let Some(editor) = element()
            && let Some(&Some((mission, step))) = self.step.changed(step)
        {
            let at = MISSIONS[mission].steps[step].place_in(code.text());
            editor.reveal(places::units(code.text(), at));
        }
    }

    pub fn draw(&mut self, code: &Code, mistakes: &[dotcade_script::Mistake]) {
        let (Some(editor), text) = (element(), code.text()) else { return };
        show_if("#code > p", false);
        let (shown, unit) = (editor.text(), |at| JsValue::from(places::units(text, at)));
        if shown != text {
            let (gone, new) = places::difference(&shown, text);
            // Another game is read from its top, and a change is seen where it ends.
            let is_new_game = shown.is_empty() || !code.can_undo() && !code.can_redo();
            let caret = if is_new_game { 0 } else { places::units(text, gone.start + new.len()) };
            editor.change(
                places::units(&shown, gone.start),
                places::units(&shown, gone.end),
                new,
                caret,
            );
            self.marked = Drawn::default();
        }
        if self.marked.changed((text.into(), mistakes.into())).is_none() {
            return;
        }
        let marks = mistakes.iter().map(|it| {
            let message = it.message.replace('`', "").into();
            object(&[
                ("from", unit(it.span.start)),
                ("to", unit(it.span.end)),
                ("message", message),
            ])
        });
        let openers = OPENERS.into_iter().enumerate().flat_map(|(kind, (sheet, label))| {
            code.parts(sheet).into_iter().enumerate().map(move |(place, (_, at))| {
                object(&[
                    ("at", unit(at)),
                    ("label", label.into()),
                    ("part", format!("{kind} {place}").into()),
                ])
            })
        });
        editor.mark(marks.collect(), code.has_parsed().then(|| openers.collect()));
    }
}

/// Shows the code, with the caret at the byte `at`.
pub fn go_to(at: usize) {
    app::send(Action::Sheet(Sheet::Code));
    app::send(Action::Caret(at));
    if let Some(editor) = element() {
        editor.reveal(with_text(|text| places::units(text, at)));
        _ = editor.focus();
    }
}

fn with_text<T>(look: impl FnOnce(&str) -> T) -> T {
    app::read(|studio| look(studio.text().unwrap_or_default()))
}

fn start() {
    let editor: CodeEditor = dom::find("#code").add("code-editor").unchecked_into();
    // The player leaves every key to an element of this role.
    editor
        .set("role", "application")
        .set("aria-label", "Code editor")
        .set("aria-describedby", "code-keys");
    let typed = |text: String, caret| {
        let caret = places::bytes(&text, caret);
        app::send(Action::Type(text, caret));
    };
    let moved = |caret| app::send(Action::Caret(with_text(|text| places::bytes(text, caret))));
    editor.start(&object(&[
        ("typed", Closure::<dyn Fn(String, usize)>::new(typed).into_js_value()),
        ("moved", Closure::<dyn Fn(usize)>::new(moved).into_js_value()),
        ("complete", Closure::<dyn Fn(usize) -> Object>::new(complete).into_js_value()),
        ("help", Closure::<dyn Fn(usize) -> Option<Object>>::new(help).into_js_value()),
        ("ask", Closure::<dyn Fn(String)>::new(obey).into_js_value()),
    ]));
    app::send(Action::Caret(0));
}

fn complete(at: usize) -> Object {
    with_text(|text| {
        let (start, suggestions) = assist::complete(text, places::bytes(text, at));
        let options = suggestions.into_iter().map(|it| {
            let info = it.help.replace('`', "").into();
            object(&[("label", it.text.into()), ("detail", it.detail.into()), ("info", info)])
        });
        object(&[
            ("from", places::units(text, start).into()),
            ("options", options.collect::<Array>().into()),
        ])
    })
}

fn help(at: usize) -> Option<Object> {
    with_text(|text| {
        let help = assist::help_on(text, places::bytes(text, at))?;
        let words: HtmlElement = dom::document().create_element("p").ok()?.unchecked_into();
        words.add("b").text(&help.usage);
        add_words(&words, &help.words);
        let unit = |at| JsValue::from(places::units(text, at));
        Some(object(&[
            ("pos", unit(help.span.start)),
            ("end", unit(help.span.end)),
            ("dom", words.into()),
        ]))
    })
}

fn obey(command: String) {
    match command.as_str() {
        "undo" => app::send(editor::Action::Undo),
        "redo" => app::send(editor::Action::Redo),
        "mend" => app::send(Action::Mend(0)),
        "find" => advice::go_to_mistake(),
        "restart" => bridge::send(&ToRun::Restart),
        "save" => share::save_text(),
        _ => {}
    }
}

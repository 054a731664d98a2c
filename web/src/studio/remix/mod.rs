//! The Remix panel: the game being edited, its history, and the sections that change it.

mod arrays;
mod fields;
mod history;
mod level;
mod pad;
mod pictures;
mod plot;
mod png;
mod rules;
mod stock;
mod tunes;
mod verdict;
mod words;

use std::cell::RefCell;

use dotcade_core::{
    run::Setup,
    variant::{Variant, Words},
};
use dotcade_share::{Invalid, demo, validate};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
};
use history::History;
use web_sys::{Event, KeyboardEvent};

use crate::drafts::Draft;

/// Any would do. Keeping to one keeps the preview's scene the same from edit to edit.
const PREVIEW_SEED: u32 = 4;

/// What the player shows of a change.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Preview {
    Title,
    Play,
}

struct Editor {
    /// Its present may be invalid for a while, as when a picture has just been cleared.
    history: History,
    /// The latest valid state, which is what the player has.
    on_show: Variant,
    draft: Option<Draft>,
}

impl Editor {
    fn of(variant: Variant) -> Self {
        Self {
            history: History::new(variant.clone()),
            draft: Draft::of(&variant),
            on_show: variant,
        }
    }
}

thread_local! {
    static EDITOR: RefCell<Editor> = RefCell::new(Editor::of(bridge::game()));
}

pub fn start() {
    dom::find("#remix").set_inner_html(include_str!("panel.html"));
    words::start();
    rules::start();
    pad::start();
    pictures::start();
    stock::start();
    arrays::start();
    png::start();
    level::start();
    tunes::start();

    dom::on_each("#undo", "click", |_| travel(History::undo));
    dom::on_each("#redo", "click", |_| travel(History::redo));
    dom::on(&dom::document(), "keydown", shortcut);
    dom::on_each("[name=section]", "change", |_| dom::find("#remix-sheet").set_scroll_top(0));
    dom::on_each("[name=section], [data-view] input", "change", |_| {
        fields::forget();
        refresh();
    });
    // A field is left only after the press that starts a stroke, which must stay one gesture.
    dom::on(&dom::find("#remix"), "change focusout", |_: Event| {
        if !pad::is_in_stroke() {
            end_gesture();
        }
    });
    bridge::follow("remix", || {
        let game = bridge::game();
        if EDITOR.with_borrow(|editor| editor.on_show != game) {
            EDITOR.set(Editor::of(game));
            fields::forget();
        }
        refresh();
    });
}

fn current() -> Variant {
    EDITOR.with_borrow(|editor| editor.history.present().clone())
}

fn before_gesture() -> Variant {
    EDITOR.with_borrow(|editor| editor.history.before_gesture().clone())
}

/// Makes a change that is undone together with the others of its gesture, such as a drag.
fn change(preview: Preview, edit: &dyn Fn(&mut Variant)) {
    let mut variant = current();
    edit(&mut variant);
    if EDITOR.with_borrow_mut(|editor| editor.history.change(variant)) {
        publish(preview);
    }
    refresh();
}

fn end_gesture() {
    EDITOR.with_borrow_mut(|editor| editor.history.end_gesture());
}

/// Makes a change that is undone by itself.
fn step(edit: &dyn Fn(&mut Variant)) {
    end_gesture();
    change(Preview::Play, edit);
    end_gesture();
}

fn travel(go: fn(&mut History)) {
    let title = |variant: Variant| variant.words(Words::Title).to_owned();
    let old_title = title(current());
    EDITOR.with_borrow_mut(|editor| go(&mut editor.history));
    publish(if title(current()) == old_title { Preview::Play } else { Preview::Title });
    fields::forget();
    refresh();
}

fn shortcut(event: KeyboardEvent) {
    let is_ours = bridge::panel() == "remix" && dom::target(&event, "#array").is_none();
    if is_ours && (event.ctrl_key() || event.meta_key()) && !event.alt_key() {
        match (event.key().as_str(), event.shift_key()) {
            ("z" | "Z", false) => travel(History::undo),
            ("z" | "Z" | "y", _) => travel(History::redo),
            _ => return,
        }
        event.prevent_default();
    }
}

/// Hands the present state to the player and to My games, if it is valid and new to them.
fn publish(preview: Preview) {
    let variant = current();
    EDITOR.with_borrow_mut(|editor| {
        if variant == editor.on_show || validate(&variant).is_err() {
            return;
        }
        let rules = variant.rules();
        if rules.display() != editor.on_show.rules().display() {
            dom::choose("display", rules.display().name());
        }
        let setup = Setup {
            display: bridge::display(),
            controls: bridge::controls(),
            difficulty: rules.difficulty(),
            other_ship: pictures::is_other_ship_chosen(),
            seed: PREVIEW_SEED,
        };
        let run = (preview == Preview::Play).then(|| demo::replay(&variant, setup));
        bridge::edit(&variant, run.as_ref());

        let draft = Draft::after(editor.draft.take(), &variant);
        dom::find("#unsaved").flag("hidden", draft.save());
        editor.draft = Some(draft);
        editor.on_show = variant;
    });
}

fn refresh() {
    let (variant, section) = (current(), dom::chosen("section"));
    EDITOR.with_borrow(|Editor { history, .. }| {
        dom::find("#undo").flag("disabled", !history.can_undo());
        dom::find("#redo").flag("disabled", !history.can_redo());
    });
    for part in dom::find_all("[data-section]") {
        part.flag("hidden", part.get("data-section") != section);
    }
    words::refresh(&variant);
    match section.as_str() {
        "pictures" => pictures::refresh(&variant),
        "rules" => rules::refresh(&variant),
        "level" => level::refresh(&variant),
        "tunes" => tunes::refresh(&variant),
        _ => {}
    }
    match validate(&variant) {
        Ok(()) => verdict::refresh(&variant),
        Err(Invalid::Part { key, problem }) => {
            let part =
                key.split_once('.').map_or(key.clone(), |(kind, of)| [of, " ", kind].concat());
            let part = part.replace('_', " ");
            verdict::refuse(&format!("Not playable yet: the {part} {problem}."));
        }
        Err(invalid) => verdict::refuse(&dotcade_web::sentence(&invalid)),
    }
}

//! The mistakes that keep a script from opening.

use dotcade_share::script::{Faulty, Place};
use dotcade_web::{dom::Markup, mistake};

use crate::widgets::{emptied, show_if};

/// Fills the list that matches `list`, or hides it.
pub fn show(list: &str, faulty: Option<&Faulty>) {
    show_if(list, faulty.is_some());
    let list = emptied(list);
    let Some(Faulty { text, mistakes }) = faulty else { return };
    for each in mistakes {
        let Place { line, column } = each.span.place(text);
        mistake::add(&list.add("li"), &format!("Line {line}, column {column}"), each, text);
    }
}

//! A mistake in a script, as its author sees it: the place, what to change, and the line itself.

use dotcade_share::script::Mistake;
use web_sys::HtmlElement;

use crate::dom::Markup;

/// Adds `mistake` to `parent`, under `heading`. Its span is in `text`.
pub fn add(parent: &HtmlElement, heading: &str, mistake: &Mistake, text: &str) {
    let words = parent.add("p");
    words.add("strong").text(&format!("{heading}: "));
    add_words(&words, &mistake.message);

    let (before, rest) = text.split_at(mistake.span.start);
    let rest = rest.lines().next().unwrap_or_default();
    let (marked, after) = rest.split_at_checked(mistake.span.range().len()).unwrap_or((rest, ""));
    let line = parent.add("pre");
    line.add("span").text(before.rsplit('\n').next().unwrap_or_default());
    line.add("mark").text(marked);
    line.add("span").text(after);
}

/// Adds a message, which has its code between backticks.
pub fn add_words(parent: &HtmlElement, message: &str) {
    for (piece, tag) in message.split('`').zip(["span", "code"].into_iter().cycle()) {
        parent.add(tag).text(piece);
    }
}

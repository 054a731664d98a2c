//! The names that could be meant by the start of one.

use super::{
    help::{NAMES, WORDS, bare_usage, belongs_to, stands_alone},
    words::{COMMENT, QUOTED, code_of, own_names, owner_of, word_at},
};

/// Something to type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// It takes the place of what was begun.
    pub text: String,
    /// What follows it when it is written out, such as its parameters.
    pub detail: String,
    /// What it is or does, or nothing.
    pub help: &'static str,
}

/// Where the word before `at` starts, and all that could stand there, with the author's own names first.
///
/// A word that is whole has none, so that Enter after it starts a new line.
pub fn complete(text: &str, at: usize) -> (usize, Vec<Suggestion>) {
    let code = code_of(text);
    let start = word_at(&code, at).start;
    let (before, begun) = (&code[..start], &code[start..at]);
    let owner = owner_of(&code, start);
    let is_number = |word: &str| word.starts_with(char::is_numeric);
    if before.ends_with([QUOTED, COMMENT]) || is_number(begun) || owner.is_some_and(is_number) {
        return (start, Vec::new());
    }
    let line: Vec<_> = before.rsplit('\n').next().unwrap_or(before).split_whitespace().collect();
    let mut found = match line[..] {
        ["def"] => handlers(),
        // New names go here.
        ["def", ..] | ["for"] => Vec::new(),
        ["from", module, "import", ..] => members(module),
        _ => in_reach(&code, start, owner),
    };
    let begun_small = begun.to_lowercase();
    found.retain(|it| it.text.to_lowercase().starts_with(&begun_small));
    // Those with the same capitals come first.
    found.sort_by_key(|it| !it.text.starts_with(begun));
    let mut distinct: Vec<Suggestion> = Vec::new();
    for suggestion in found {
        if suggestion.text == begun {
            return (start, Vec::new());
        } else if distinct.iter().all(|it| it.text != suggestion.text) {
            distinct.push(suggestion);
        }
    }
    (start, distinct)
}

fn suggest(text: &str, usage: &str, help: &'static str) -> Suggestion {
    let detail = usage.strip_prefix(text).filter(|it| it.starts_with('(')).unwrap_or_default();
    Suggestion { text: text.into(), detail: detail.into(), help }
}

fn handlers() -> Vec<Suggestion> {
    let head = |usage: &'static str| usage.strip_prefix("def ");
    NAMES.iter().filter_map(|it| Some(suggest(head(&it.usage)?, "", it.help))).collect()
}

fn members(owner: &str) -> Vec<Suggestion> {
    let members = NAMES.iter().filter(|name| belongs_to(name, owner));
    members.map(|name| suggest(name.name, bare_usage(name), name.help)).collect()
}

fn in_reach(code: &str, start: usize, owner: Option<&str>) -> Vec<Suggestion> {
    let own = own_names(code).into_iter();
    let own = own.filter(|it| it.start != start && it.is_attribute == owner.is_some());
    let own = own.map(|it| suggest(it.name, "", ""));
    match owner {
        Some(owner @ ("game" | "random" | "math")) => members(owner),
        Some(owner) => {
            let is_built_in = |own: &Suggestion| NAMES.iter().any(|name| name.name == own.text);
            own.filter(|it| !is_built_in(it)).chain(members(owner)).collect()
        }
        None => {
            let built_in = NAMES.iter().filter(|name| stands_alone(name) && !name.is_handler());
            let built_in = built_in.map(|name| suggest(name.name, bare_usage(name), name.help));
            own.chain(WORDS.map(|(word, _, help)| suggest(word, "", help)))
                .chain(built_in)
                .collect()
        }
    }
}

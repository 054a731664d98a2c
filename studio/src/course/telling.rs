//! Puts what a check saw into a mission's own sentences.

use super::look::{Look, Sight, tenths};

/// A longer text is cut short.
const MOST_LETTERS: usize = 60;

/// What `look` does to the game, to follow "When I".
pub fn deed(look: &Look) -> String {
    match (look.tap, look.hold, look.knobs) {
        (Some(control), ..) => format!("pressed {}", control.key().1),
        (_, Some(control), _) => format!("held {}", control.key().1),
        (.., Some(_)) => "turned the knobs all the way".into(),
        _ => "played it".into(),
    }
}

/// For a look that was not met. `has_met` is whether its actors have been there at all.
pub fn advice(look: &Look, before: &Sight, after: &Sight, has_met: bool) -> String {
    let thing = look.of.to_lowercase();
    match after {
        Sight::NoActor if has_met => {
            format!("The {thing} was gone before I could see what it does. Is it too fast?")
        }
        Sight::NoActor => format!("I cannot find the {thing}. Does a line still spawn it?"),
        _ => filled(&look.advice, before, after),
    }
}

/// `sentence` with `{seen}` and `{change}` filled in. A word may follow either, as in `{seen dot}`.
pub fn filled(sentence: &str, before: &Sight, after: &Sight) -> String {
    let mut pieces = sentence.split(['{', '}']);
    let mut whole = pieces.next().unwrap_or_default().to_owned();
    while let Some(gap) = pieces.next() {
        let (what, thing) = gap.split_once(' ').unwrap_or((gap, ""));
        whole += &match (before, after) {
            (Sight::Number(old), Sight::Number(new)) if what == "change" => {
                counted(tenths(new - old).abs(), thing)
            }
            (_, Sight::Number(number)) => counted(*number, thing),
            (_, Sight::Text(text)) => quoted(text),
            (_, Sight::NoActor) => counted(0.0, thing),
        };
        whole += pieces.next().unwrap_or_default();
    }
    whole
}

fn quoted(text: &str) -> String {
    let start: String = text.replace('`', "'").chars().take(MOST_LETTERS).collect();
    match text.len() {
        0 => "nothing".into(),
        1..=MOST_LETTERS => format!("`{start}`"),
        _ => format!("`{start}…`"),
    }
}

fn counted(number: f64, thing: &str) -> String {
    match number {
        _ if thing.is_empty() => number.to_string(),
        0.0 => format!("no {thing}s"),
        1.0 => format!("1 {thing}"),
        _ => format!("{number} {thing}s"),
    }
}

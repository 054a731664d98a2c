//! Tells who sent a link, from the words on its line. It is a guess, which a person can put right.

use super::{SENDER_LIMIT, tidy};

/// Nothing further from a link than so many bytes is looked at.
const REACH: usize = 200;
const MOST_WORDS: usize = 3;

/// `before` runs from the start of the line up to the link, and `after` from there on.
pub fn beside(before: &str, after: &str) -> String {
    let before = &before[..before.floor_char_boundary(REACH)];
    let after = after[..after.floor_char_boundary(REACH)].lines().next().unwrap_or_default();
    let is_cell_edge = |edge: Option<char>| edge.is_some_and(|it| "\t,;|".contains(it));
    let name = if is_cell_edge(before.trim_end_matches([' ', '"']).chars().last()) {
        // `Ada: here it is,` is a chat all the same.
        speaker(before).or_else(|| first_cell(before))
    } else if before.trim_matches([' ', '"']).is_empty() {
        first_cell(after).filter(|_| is_cell_edge(after.trim_start_matches('"').chars().next()))
    } else {
        speaker(before).or_else(|| as_name(before).filter(|name| is_capitalised(name)))
    };
    tidy(name.unwrap_or_default(), SENDER_LIMIT)
}

/// As in `[10:32] Ada: mine` and `3/9/26, 10:32 pm - Ada: mine`.
fn speaker(line: &str) -> Option<&str> {
    let (start, _) = line.split_once(": ")?;
    let name = start.rsplit_once(']').or(start.rsplit_once(" - ")).map_or(start, |it| it.1);
    as_name(name)
}

fn first_cell(row: &str) -> Option<&str> {
    let mut cells =
        row.split(|it| if row.contains('\t') { it == '\t' } else { ",;|".contains(it) });
    cells.find_map(|cell| as_name(cell).filter(|name| cell.trim_matches([' ', '"']) == *name))
}

/// Without the time, number or marks around it, if it is short enough for a name.
fn as_name(words: &str) -> Option<&str> {
    let name = words.trim_start_matches(|it: char| !it.is_alphabetic());
    let name = name.trim_end_matches(|it: char| !it.is_alphanumeric() && it != '.');
    let is_short = (1..=MOST_WORDS).contains(&name.split_whitespace().count());
    (is_short && !name.contains(['@', '/', '<', '=', ':'])).then_some(name)
}

fn is_capitalised(name: &str) -> bool {
    !name.split_whitespace().any(|word| word.starts_with(char::is_lowercase))
}

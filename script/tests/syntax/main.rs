//! The parser: text in, and a tree or a mistake out.

mod habits;
mod left_out;
mod limits;
mod mutations;
mod punctuation;
mod spelling;
mod structure;
mod trees;

use dotcade_script::syntax::{clean, parse};

/// Checks the line, the column and the words of the mistake in `text`.
#[track_caller]
fn refused(text: &str, place: (usize, usize), message: &str) {
    let text = clean(text);
    let mistake = parse(&text).expect_err("it should be refused");
    let found = mistake.span.place(&text);
    assert_eq!(((found.line, found.column), mistake.message.as_str()), (place, message));
}

/// Checks the tree of `text`, as `spelling` writes it.
#[track_caller]
fn parsed(text: &str, tree: &str) {
    assert_eq!(spelling::module(&parse(&clean(text)).unwrap()).trim_end(), tree);
}

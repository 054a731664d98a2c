//! From text to a tree. Whatever parses means what it means in CPython 3.11.

mod atom;
mod block;
mod definition;
mod depth;
mod expression;
mod format;
mod habits;
mod indentation;
mod lexer;
mod number;
mod parser;
mod statement;
mod strays;
mod stuck;
mod text;
mod token;
#[allow(missing_docs)]
pub mod tree;

use crate::{Mistake, Span};
use parser::{Dialect, Parser};
use tree::Module;

/// The most bytes that a script's text may have.
pub const MAX_TEXT_BYTES: usize = 32_000;

/// How deep brackets, blocks and operators may nest in all, so that a pass may recurse over a tree.
pub const MAX_DEPTH: usize = 60;

type Parsed<T> = Result<T, Mistake>;

/// The same text however an editor saved it: no byte order mark, LF alone, and one last newline.
pub fn clean(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    format!("{}\n", text.trim_end_matches('\n'))
}

/// The tree of a script whose text is [`clean`], or its first mistake.
pub fn parse(text: &str) -> Result<Module, Mistake> {
    parse_as(Dialect::Script, text)
}

/// As [`parse`], but with classes, decorators, `*rest` and `...`.
pub fn parse_library(text: &str) -> Result<Module, Mistake> {
    parse_as(Dialect::Library, text)
}

fn parse_as(dialect: Dialect, text: &str) -> Parsed<Module> {
    if text.len() > MAX_TEXT_BYTES {
        let start = text.floor_char_boundary(MAX_TEXT_BYTES);
        let message = format!(
            "A script can hold {MAX_TEXT_BYTES} bytes, and this one is full here. Make it shorter."
        );
        return refuse(Span { start, end: text.len() }, message);
    }
    // Python refuses this one even in comments and quotes.
    if let Some(start) = text.find('\0') {
        return refuse(Span { start, end: start + 1 }, strays::INVISIBLE);
    }
    let mut parser = Parser::new(text, lexer::lines(text), dialect);
    parser.module().map_err(|mistake| parser.unclosed_bracket().unwrap_or(mistake))
}

fn refuse<T>(span: Span, message: impl Into<String>) -> Parsed<T> {
    Err(Mistake::new(span, message))
}

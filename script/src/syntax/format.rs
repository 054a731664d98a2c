//! What stands between the braces of an f-string.

use super::number::PLACES;
use super::parser::Parser;
use super::text::{self, Inside, add_text};
use super::token::Kind;
use super::tree::{Align, Expression, Layout, Piece, Style};
use super::{Parsed, lexer, refuse};
use crate::Span;

const PLAIN: Layout =
    Layout { fill: None, align: None, pads_with_zeros: false, width: 0, style: Style::Plain };

impl Parser<'_> {
    /// `{value}`, `{value=}` or `{value:layout}`
    pub fn field(&mut self, inside: &mut Inside, pieces: &mut Vec<Piece>) -> Parsed<()> {
        let brace = inside.skip(1);
        let written = inside.rest;
        let Some(length) = value_length(written).filter(|&end| written[end..].contains('}')) else {
            return refuse(
                brace,
                "This `{` is never closed. Add `}`, or write `{{` to show a brace.",
            );
        };
        let span = inside.skip(length);
        if written[..length].trim().is_empty() {
            return refuse(brace, "Put a value between these braces, as in `{score}`.");
        }
        if written[..length].contains('\\') {
            let message = "A `\\` cannot stand between braces. Give that text a name first.";
            return refuse(span, message);
        }
        let value = self.nested(|parser| parser.field_value(span))?;
        let mut layout = None;
        if inside.eat("=") {
            inside.skip(inside.rest.len() - inside.rest.trim_ascii_start().len());
            add_text(pieces, &written[..written.len() - inside.rest.len()]);
            layout = Some(Layout { style: Style::Quoted, ..PLAIN });
        }
        let ending = &inside.rest[..inside.rest.find('}').unwrap_or_default()];
        let ending_span = inside.skip(ending.len());
        inside.eat("}");
        match ending.strip_prefix(':') {
            Some("") => layout = None,
            Some(written) if let Some(understood) = parse_layout(written) => {
                layout = Some(understood)
            }
            Some(_) => {
                let message = "Scripts do not have this layout. \
                               Use one like `:5`, `:<5`, `:03d` or `:.2f`, with at most 4 places.";
                return refuse(ending_span, message);
            }
            None if ending.is_empty() => {}
            None => {
                let message = format!("Scripts do not have `{ending}` in an f-string. Remove it.");
                return refuse(ending_span, message);
            }
        }
        pieces.push(Piece::Value(value, layout));
        Ok(())
    }

    fn field_value(&mut self, span: Span) -> Parsed<Expression> {
        self.detour(lexer::field(self.source, span), |parser| {
            let value = parser.expressions()?;
            match parser.peek().kind {
                Kind::End => Ok(value),
                _ => Err(parser.expected("`}`")),
            }
        })
    }
}

/// How much of `field` is its value, if that ends.
fn value_length(field: &str) -> Option<usize> {
    let (bytes, mut at, mut depth) = (field.as_bytes(), 0, 0usize);
    loop {
        match bytes[at..] {
            [] | [b'#', ..] => return None,
            [b'"' | b'\'', ..] => at += text::length(&field[at..]).ok()? - 1,
            [b'=' | b'!' | b'<' | b'>', b'=', ..] => at += 1,
            [b'}' | b':' | b'=' | b'!', ..] if depth == 0 => return Some(at),
            [b'(' | b'[' | b'{', ..] => depth += 1,
            [b')' | b']' | b'}', ..] => depth = depth.saturating_sub(1),
            _ => {}
        }
        at += 1;
    }
}

/// `[[fill]align][0][width][d | .Nf]`
fn parse_layout(written: &str) -> Option<Layout> {
    if written.contains(['{', '\\']) {
        return None;
    }
    let mut characters = written.chars();
    let (first, second) = (characters.next()?, characters.next());
    let (fill, align, rest) = match (alignment(first), second.and_then(alignment)) {
        (_, Some(align)) => (Some(first), Some(align), characters.as_str()),
        (Some(align), None) => (None, Some(align), &written[1..]),
        (None, None) => (None, None, written),
    };
    let style = rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let width = &rest[..rest.len() - style.len()];
    let style = match *style.as_bytes() {
        [] => Style::Plain,
        [b'd'] => Style::Whole,
        [b'.', digit @ b'0'..=b'9', b'f'] if digit - b'0' <= PLACES => Style::Places(digit - b'0'),
        _ => return None,
    };
    let pads_with_zeros = fill.is_none() && width.starts_with('0');
    let width = if width.is_empty() { 0 } else { width.parse().ok()? };
    Some(Layout { fill, align, pads_with_zeros, width, style })
}

fn alignment(sign: char) -> Option<Align> {
    match sign {
        '<' => Some(Align::Left),
        '^' => Some(Align::Centre),
        '>' => Some(Align::Right),
        _ => None,
    }
}

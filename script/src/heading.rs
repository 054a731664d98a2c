//! What a script says of itself: its title, its author, and the screens that it is written for.

use dotcade_core::screen::Display;

use crate::{
    Mistake,
    syntax::tree::{Expression, Form, Module, Term},
};

/// The names whose text is for people, and so may have any letters.
pub const WORDS: [&str; 2] = ["TITLE", "AUTHOR"];

/// A script's heading, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    /// `TITLE`, or nothing.
    pub title: String,
    /// `AUTHOR`, or nothing.
    pub author: String,
    /// The docstring on one line, or nothing.
    pub how_to_play: String,
    /// `SCREEN`, in its order. There is at least one.
    pub screens: Vec<Display>,
}

pub fn read(module: &Module) -> Result<Heading, Mistake> {
    let [title, author] = WORDS.map(|name| match assigned(module, name) {
        None => Ok(String::new()),
        Some(Expression { term: Term::Text(text), .. }) => Ok(text.clone()),
        Some(other) => {
            Err(Mistake::new(other.span, format!("Write `{name}` as plain text in quotes.")))
        }
    });
    let screens = match assigned(module, "SCREEN") {
        None => vec![Display::Nokia],
        Some(Expression { term: Term::Tuple(names) | Term::List(names), .. })
            if !names.is_empty() =>
        {
            names.iter().map(screen).collect::<Result<_, _>>()?
        }
        Some(name) => vec![screen(name)?],
    };
    let words: Vec<&str> =
        module.docstring.iter().flat_map(|text| text.split_whitespace()).collect();
    Ok(Heading { title: title?, author: author?, how_to_play: words.join(" "), screens })
}

fn assigned<'a>(module: &'a Module, name: &str) -> Option<&'a Expression> {
    module.body.iter().rev().find_map(|statement| match &statement.form {
        Form::Assign { targets, value } if matches!(&targets[0].term, Term::Name(it) if it == name) => Some(value),
        _ => None,
    })
}

fn screen(name: &Expression) -> Result<Display, Mistake> {
    let is_named = |display: &&Display| matches!(&name.term, Term::Text(it) if it.eq_ignore_ascii_case(display.name()));
    Display::ALL.iter().find(is_named).copied().ok_or_else(|| {
        Mistake::new(
            name.span,
            "`SCREEN` is \"16x2\", \"nokia\" or \"oled\", or several of them with commas between.",
        )
    })
}

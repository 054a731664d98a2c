//! Things to tell the visitor.

use std::fmt::Display;

/// How a piece of news should look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// It is neither good nor bad.
    #[default]
    Plain,
    /// All went well.
    Good,
    /// Something needs a look.
    Doubtful,
    /// It failed.
    Bad,
}

/// Whole sentences, or nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct News {
    /// What it says.
    pub text: String,
    /// How it looks.
    pub tone: Tone,
}

impl Tone {
    /// News in this tone.
    pub fn news(self, text: impl Into<String>) -> News {
        News { text: text.into(), tone: self }
    }
}

/// `problem`, which the libraries word to follow a colon, as a sentence of its own.
pub fn sentence(problem: &dyn Display) -> String {
    let mut text = problem.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if !matches!(text.as_bytes().last(), Some(b'.' | b'?')) {
        text.push('.');
    }
    text
}

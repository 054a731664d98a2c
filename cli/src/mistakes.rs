//! A script's mistakes, in the form that editors and terminals turn into links.

use std::{fmt, path::Path};

use dotcade_core::variant::Variant;
use dotcade_share::{file, link::LinkError, script::Mistake};

/// Lines of `FILE:LINE: message`.
#[derive(Debug)]
pub struct Mistakes(Vec<String>);

impl Mistakes {
    /// Their places are in `text`, which is clean.
    pub fn new(file: &str, text: &str, mistakes: &[Mistake]) -> Self {
        let line =
            |it: &Mistake| format!("{file}:{}: {}", it.span.place(text).line, plain(&it.message));
        Self(mistakes.iter().map(line).collect())
    }

    /// Those that stopped runs of `game`. If `argument` is no file, it is named as it would be saved.
    pub fn of_runs(argument: &str, game: &Variant, mistakes: &[Mistake]) -> Self {
        let is_file = crate::input::is_python(Path::new(argument));
        let name = if is_file { argument.into() } else { file::saved(game).0 };
        Self::new(&name, &game.text, mistakes)
    }
}

/// The lines for `error`, if it is about a script's mistakes, in a file or in a link.
pub fn in_lines(error: &anyhow::Error) -> Option<String> {
    match error.downcast_ref() {
        Some(LinkError::Mistakes(it)) => {
            Some(Mistakes::new("link", &it.text, &it.mistakes).to_string())
        }
        _ => error.downcast_ref().map(Mistakes::to_string),
    }
}

/// A message may quote a stranger's text, which must not steer the terminal.
fn plain(message: &str) -> String {
    message.replace(char::is_control, "?")
}

impl fmt::Display for Mistakes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.join("\n"))
    }
}

impl std::error::Error for Mistakes {}

//! What a word in a script means.

use std::sync::LazyLock;

use super::words::{code_of, own_names, owner_of, word_at};
use crate::{
    Span,
    reference::{self, Name},
};

pub(super) static NAMES: LazyLock<Vec<Name>> = LazyLock::new(reference::names);
/// These stand for any value of their kind. All other owners are written as they are.
const ANY_VALUE: [&str; 3] = ["actor", "items", "words"];

/// The words that the library does not declare, each with how it is written and what it does.
pub(super) const WORDS: [(&str, &str, &str); 28] = [
    ("if", "if lives > 0:", "Runs the indented lines under it, if this is true."),
    ("elif", "elif lives > 0:", "Tests something else, if no test above it was true."),
    ("else", "else:", "Runs the indented lines under it, if no test above it was true."),
    ("while", "while lives > 0:", "Runs the indented lines again and again, while this is true."),
    ("for", "for i in range(10):", "Runs the indented lines once for each item."),
    ("in", "item in items", "Whether a list or a text holds it. After `for`, what to go through."),
    ("break", "break", "Leaves the loop at once."),
    ("continue", "continue", "Goes straight to the loop's next turn."),
    ("def", "def jump(height):", "Gives the indented lines a name, so that you can call them."),
    ("return", "return value", "Ends a function, and hands this back."),
    ("global", "global speed", "Lets a function change a name from outside it."),
    ("pass", "pass", "Does nothing, where a line is needed."),
    ("and", "a and b", "True if both are."),
    ("or", "a or b", "True if at least one is."),
    ("not", "not a", "True if it is not."),
    ("import", "import random", "Lets you use the names in `random` or `math`."),
    ("from", "from random import randint", "Lets you use one name from `random` or `math`."),
    ("True", "True", "Yes."),
    ("False", "False", "No."),
    ("None", "None", "Nothing at all."),
    ("game", "game.score", "The score, the lives and the time. Type a dot after it to see all."),
    ("random", "random.randint(1, 6)", "Chance. Type a dot after it to see all."),
    ("math", "math.sqrt(9)", "Angles and roots. Type a dot after it to see all."),
    ("TITLE", "TITLE = \"My Game\"", "The game's name. A display shows 16 letters of it."),
    ("AUTHOR", "AUTHOR = \"Me\"", "Who made the game."),
    ("SCREEN", "SCREEN = \"nokia\"", "\"16x2\", \"nokia\" or \"oled\", or several with commas."),
    ("COVER", "COVER = HERO", "The picture for the title screen, if not the first one."),
    ("LESS_IS_BETTER", "LESS_IS_BETTER = True", "Makes the record the lowest score that won."),
];

/// What to say of a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Help {
    /// The word.
    pub span: Span,
    /// How it is written.
    pub usage: String,
    /// What it is or does. Code stands between backticks.
    pub words: String,
}

/// Whether `name` can follow `owner` and a dot.
pub(super) fn belongs_to(name: &Name, owner: &str) -> bool {
    let is_fixed = !ANY_VALUE.contains(&owner) && NAMES.iter().any(|it| it.owner == owner);
    if is_fixed && !owner.is_empty() {
        name.owner == owner
    } else {
        ANY_VALUE.contains(&name.owner)
    }
}

/// Whether `name` can stand with no dot before it, if need be after an import.
pub(super) fn stands_alone(name: &Name) -> bool {
    name.owner != "game" && !ANY_VALUE.contains(&name.owner)
}

/// How `name` is written with no dot before it.
pub(super) fn bare_usage(name: &Name) -> &str {
    name.usage.strip_prefix(name.owner).unwrap_or(&name.usage).trim_start_matches('.')
}

/// The help on the word at `at`.
pub fn help_on(text: &str, at: usize) -> Option<Help> {
    explain(text, &code_of(text), at)
}

/// The help on the word at a caret, or else on the call whose brackets it is in.
pub fn help_while_typing(text: &str, at: usize) -> Option<Help> {
    let (code, mut closed) = (code_of(text), 0);
    let line_start = code[..at].rfind('\n').map_or(0, |end| end + 1);
    let open = code[line_start..at].rfind(|letter| {
        closed += i32::from(letter == ')') - i32::from(letter == '(');
        closed < 0
    });
    let call = open.and_then(|open| explain(text, &code, line_start + open));
    call.or_else(|| explain(text, &code, at))
}

fn explain(text: &str, code: &str, at: usize) -> Option<Help> {
    let span = word_at(code, at);
    let (word, owner) = (&code[span.range()], owner_of(code, span.start));
    let help = |usage: &str, words: &str| Help { span, usage: usage.into(), words: words.into() };
    let mut named = NAMES.iter().filter(|name| name.name == word);
    let own = || {
        let mut names = own_names(code).into_iter();
        let own = names.find(|it| it.name == word && it.is_attribute == owner.is_some())?;
        let line = Span { start: own.start, end: own.start }.place(text).line;
        let written = text.lines().nth(line - 1).unwrap_or_default().trim();
        Some(help(written, &format!("This name is your own, from line {line}.")))
    };
    if let Some(owner) = owner {
        let name = named.find(|name| belongs_to(name, owner));
        return name.map(|name| help(&name.usage, name.help)).or_else(own);
    }
    let name = named.find(|name| stands_alone(name));
    let is_called = code[span.end..].starts_with('(');
    match (WORDS.iter().find(|it| it.0 == word), name) {
        (Some((_, usage, words)), _) if !is_called || name.is_none() => Some(help(usage, words)),
        (_, Some(name)) if name.is_handler() => Some(help(&name.usage, name.help)),
        _ => own().or(name.map(|name| help(bare_usage(name), name.help))),
    }
}

impl Name {
    /// Whether a script defines it, for the game to call.
    pub(super) fn is_handler(&self) -> bool {
        self.usage.starts_with("def ")
    }
}

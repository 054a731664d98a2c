//! The lists and named numbers in a piece of an Arduino sketch, or of a Python program.

/// The items between a pair of brackets.
#[derive(Debug)]
pub struct List {
    /// What the sketch calls it, if anything.
    pub name: String,
    /// Its items, as they stand on their lines.
    pub lines: Vec<Vec<String>>,
}

impl List {
    fn new(name: &str, items: &str) -> Self {
        let is_gap = |c: char| c.is_whitespace() || ",;".contains(c);
        let line = |line: &str| -> Vec<String> {
            line.split(is_gap).filter(|item| !item.is_empty()).map(String::from).collect()
        };
        let lines = items.lines().map(line).filter(|line| !line.is_empty()).collect();
        Self { name: name.into(), lines }
    }

    /// Every item.
    pub fn items(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().flatten().map(String::as_str)
    }
}

/// The innermost lists, in order. Text with no brackets is one list, and so is half of one.
pub fn lists(text: &str) -> Vec<List> {
    let code = without_comments(text, true);
    let [open, close] = if code.contains(['{', '}']) { ['{', '}'] } else { ['[', ']'] };
    let (mut lists, mut name) = (Vec::new(), "");
    for (place, piece) in code.split(close).enumerate() {
        match piece.rsplit_once(open) {
            Some((before, items)) => {
                name = declared_name(before).unwrap_or(name);
                lists.push(List::new(name, items));
            }
            None if place == 0 => lists.push(List::new("", piece)),
            None => {}
        }
    }
    lists.retain(|list| !list.lines.is_empty());
    lists
}

fn declared_name(before: &str) -> Option<&str> {
    let statement = before.rsplit(';').next()?;
    let (declaration, _) = statement.split_once(['[', '='])?;
    words(declaration).filter(|word| !word.ends_with("PROGMEM")).last()
}

/// The values of each `#define NAME 8` and `name = 8` whose name holds `part`, in any case.
pub fn numbers_named(text: &str, part: &str) -> Vec<usize> {
    let code = without_comments(text, false).to_ascii_lowercase();
    let pairs = words(&code).zip(words(&code).skip(1));
    pairs.filter(|(name, _)| name.contains(part)).filter_map(|(_, it)| it.parse().ok()).collect()
}

/// The names and numbers in `text`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// With `hashes`, a word that starts with `#` ends its line, as in Python or a `#define`.
pub fn without_comments(mut text: &str, hashes: bool) -> String {
    let mut code = String::new();
    while let Some(next) = text.chars().next() {
        let starts_word = !code.ends_with(|c: char| c.is_ascii_alphanumeric());
        if let Some(comment) = text.strip_prefix("/*") {
            text = comment.split_once("*/").map_or("", |(_, rest)| rest);
            code.push(' ');
        } else if text.starts_with("//") || (hashes && next == '#' && starts_word) {
            text = text.trim_start_matches(|c| c != '\n');
        } else {
            text = &text[next.len_utf8()..];
            code.push(next);
        }
    }
    code
}

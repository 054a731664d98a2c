//! Says why a file is not TOML, and shows the line as it should be.

use toml::de::DeTable;

use super::{FileError, Keys, shortened};

const CURLY: [char; 10] = ['“', '”', '„', '‘', '’', '‚', '«', '»', '`', '´'];
const BLOCKS: [&str; 2] = ["'''", "\"\"\""];
const CURLY_CAUSE: &str = "TOML has only straight quotes";
const COMMENT_CAUSE: &str = "a comment starts with #";

/// `complaint` is the parser's, about the line with this `number`.
pub fn explain(text: &str, number: usize, complaint: &str, keys: &Keys) -> FileError {
    let error = |line, message| FileError { line, message };
    if text.starts_with("{\\rtf") || text.contains('\0') {
        return error(None, "this is not plain text; save it as plain text, in UTF-8".into());
    }
    if let Some((start, quotes)) = open_block(text).filter(|&(start, _)| start <= number) {
        return error(
            Some(start),
            format!("the {quotes} here is never closed; put {quotes} after the last row"),
        );
    }
    let line = text.lines().nth(number - 1).unwrap_or_default().trim();
    let key = shortened(line.split('=').next().unwrap_or_default().trim(), 40);
    let message = match mend(line, keys) {
        _ if line.ends_with('=') => {
            format!(
                "{key} has no value; a drawing goes between ''' here and ''' after its last row"
            )
        }
        Some((cause, mended)) => format!("{cause}; write: {}", shortened(&mended, 100)),
        None if complaint.contains("duplicate key") => format!("{key} is set twice; keep just one"),
        None => format!("this is not TOML ({complaint}): {}", shortened(line, 60)),
    };
    error(Some(number), message)
}

/// The line of the first triple quote that is still open at the next one's key, or at the end.
fn open_block(text: &str) -> Option<(usize, &'static str)> {
    let mut open = None;
    for (number, line) in (1..).zip(text.lines()) {
        let value = line.split_once('=').map_or("", |(_, value)| value.trim());
        match open {
            Some((_, quotes)) if value.starts_with(quotes) => break,
            Some((_, quotes)) if line.contains(quotes) => open = None,
            Some(_) => {}
            None => {
                let opens =
                    |quotes: &&str| value.starts_with(quotes) && !value[3..].contains(quotes);
                open = BLOCKS.into_iter().find(opens).map(|quotes| (number, quotes));
            }
        }
    }
    open
}

/// The first thing that is wrong with `line`, and the line with nothing wrong.
fn mend(line: &str, keys: &Keys) -> Option<(&'static str, String)> {
    if let Some(comment) = ["//", ";", "/*", "--"].iter().find_map(|it| line.strip_prefix(it)) {
        return Some((COMMENT_CAUSE, format!("# {}", comment.trim_end_matches("*/").trim())));
    }
    let is_key = |(key, _): &(&str, &str)| keys.find(key).is_some();
    let (mut cause, (key, value)) = match line.split_once('=') {
        Some(pair) if !pair.1.starts_with('=') => (None, pair),
        _ => {
            match ["==", ":", " ", "\t"].iter().find_map(|it| line.split_once(it).filter(is_key)) {
                Some(pair) => (Some("one = goes between a key and its value"), pair),
                None if line.starts_with(char::is_alphabetic) => {
                    return Some((
                        "a line that is not key = value must be a comment",
                        format!("# {line}"),
                    ));
                }
                None => return None,
            }
        }
    };
    let mut key = key.trim();
    if !is_toml(&format!("{key} = 0")) {
        // As in a sketch's `const int button`.
        key = keys.find(key).or_else(|| keys.find(key.rsplit(' ').next()?))?;
        cause = cause.or(Some("a key is one word"));
    }
    let (value_cause, value, rest) = mend_value(value.trim())?;
    let unended = rest.trim().trim_start_matches([';', ',']).trim();
    let comment = unended.trim_start_matches(['#', '/', '*']).trim_end_matches("*/").trim();
    let rest_cause = if unended == rest.trim() {
        (!unended.is_empty() && !unended.starts_with('#')).then_some(COMMENT_CAUSE)
    } else {
        Some(if rest.trim().starts_with(';') {
            "a line does not end with ;"
        } else {
            "a line does not end with a comma"
        })
    };
    let comment = if comment.is_empty() || unended.starts_with('#') {
        String::new()
    } else {
        format!(" # {comment}")
    };
    Some((cause.or(value_cause).or(rest_cause)?, format!("{key} = {value}{comment}")))
}

/// What is wrong with the value that starts `text`, the value mended, and what follows it.
fn mend_value(text: &str) -> Option<(Option<&'static str>, String, &str)> {
    let is_quote = |c: char| CURLY.contains(&c) || c == '"' || c == '\'';
    if text.chars().all(is_quote) && text.chars().count() != 2 {
        let cause = match text {
            _ if text.contains(CURLY) => CURLY_CAUSE,
            _ => "several lines need three quotes before and after them",
        };
        return Some((Some(cause), "'''".into(), "")).filter(|_| !BLOCKS.contains(&text));
    }
    if text.starts_with(['[', '{']) {
        let straight = text.replace(CURLY, "\"");
        let (list, rest) = text.split_at(text.rfind([']', '}'])? + 1);
        return match list.strip_prefix('{').and_then(|it| it.strip_suffix('}')) {
            _ if is_value(list) => Some((None, list.into(), rest)),
            _ if is_value(&straight) => Some((Some(CURLY_CAUSE), straight, "")),
            Some(items) => Some((Some("a sketch's list needs quotes"), quoted(items.trim()), rest)),
            None => None,
        };
    }
    let Some(inner) = text.strip_prefix(is_quote) else { return Some(mend_bare(text)) };
    let is_end = |rest: &str| rest.is_empty() || rest.starts_with(['#', '/', ';', ',']);
    let mut closings =
        inner.match_indices(is_quote).map(|(at, quote)| (at, &inner[at + quote.len()..]));
    let Some((end, rest)) = closings.find(|(_, rest)| is_end(rest.trim())) else {
        return Some((Some("the closing quote is missing"), quoted(inner), ""))
            .filter(|_| !inner.contains('"'));
    };
    let written = &text[..text.len() - rest.len()];
    let cause = match written {
        _ if is_value(written) => return Some((None, written.into(), rest)),
        _ if written.starts_with(CURLY) || written.ends_with(CURLY) => CURLY_CAUSE,
        _ if written.chars().next() != written.chars().last() => "the two quotes must be alike",
        _ => "a quote or \\ inside the text ends it too soon",
    };
    Some((Some(cause), quoted(&inner[..end]), rest))
}

fn mend_bare(text: &str) -> (Option<&'static str>, String, &str) {
    let ends = [" #", "\t#", "//", "/*", ";"].iter().filter_map(|mark| text.find(mark)).min();
    let word = text[..ends.unwrap_or(text.len())].trim_end().trim_end_matches(',');
    let (lower, rest) = (word.to_ascii_lowercase(), &text[word.len()..]);
    let (cause, mended) = match word.parse::<u32>() {
        _ if is_value(word) => return (None, word.into(), rest),
        _ if lower == "true" || lower == "false" => ("true and false have no capitals", lower),
        Ok(number) => ("a number does not start with 0", number.to_string()),
        _ => ("text needs quotes", quoted(word.trim_end_matches(['"', '\'']))),
    };
    (Some(cause), mended, rest)
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

fn is_value(text: &str) -> bool {
    is_toml(&format!("a = {text}"))
}

fn is_toml(text: &str) -> bool {
    DeTable::parse(text).is_ok()
}

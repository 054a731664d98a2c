//! What is left of a script without all that cannot change its play.
//!
//! Records are kept under this, so it may never change. That is why it does not use the compiler's lexer.

/// The statements of a script that compiles, each after its depth, without comments, spaces, the
/// docstring, `TITLE` and `AUTHOR`.
pub fn essence(text: &str) -> Vec<u8> {
    let (mut rest, mut margins, mut essence) = (text.as_bytes(), Vec::new(), Vec::new());
    while !rest.is_empty() {
        let margin = rest.iter().take_while(|byte| b" \t".contains(byte)).count();
        let line = take_line(&mut rest);
        if !line.is_empty() && !is_for_people(&line) {
            margins.retain(|&outer| outer < margin);
            essence.push(margins.len() as u8);
            essence.extend(line);
            margins.push(margin);
        }
    }
    essence
}

/// Takes one line, with those that brackets, quotes or a backslash join to it.
fn take_line(rest: &mut &[u8]) -> Vec<u8> {
    let (mut line, mut open_brackets) = (Vec::new(), 0);
    while let Some(&first) = rest.first() {
        let length = match first {
            b'"' | b'\'' => quoted_length(rest),
            b'#' => rest.iter().take_while(|&&byte| byte != b'\n').count(),
            b'\\' => rest.len().min(2),
            _ => 1,
        };
        let piece;
        (piece, *rest) = rest.split_at(length);
        open_brackets += i32::from(b"([{".contains(&first)) - i32::from(b")]}".contains(&first));
        match first {
            b'\n' if open_brackets == 0 => break,
            b'#' | b'\\' | b' ' | b'\t' | b'\n' => {}
            _ => line.extend(piece),
        }
    }
    line
}

/// The length of the text in quotes at the start of `bytes`, with its quotes.
fn quoted_length(bytes: &[u8]) -> usize {
    let quotes = &bytes[..if bytes.starts_with(&[bytes[0]; 3]) { 3 } else { 1 }];
    let mut at = quotes.len();
    while at < bytes.len() && !bytes[at..].starts_with(quotes) {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    bytes.len().min(at + quotes.len())
}

fn is_for_people(line: &[u8]) -> bool {
    let words = line.strip_prefix(b"TITLE=").or(line.strip_prefix(b"AUTHOR=")).unwrap_or(line);
    matches!(words.first(), Some(b'"' | b'\'')) && quoted_length(words) == words.len()
}

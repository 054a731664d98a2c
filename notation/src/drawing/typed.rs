//! Makes rows of `#` and `.` out of a drawing as someone typed it.

const INK: [char; 9] = ['#', 'X', 'x', '*', '1', '@', '█', '■', '⬛'];
const PAPER: [char; 7] = ['.', '0', '_', '-', '·', '□', '⬜'];
/// Ink where nothing else is, as beside other ink they could be either.
const RINGS: [char; 3] = ['O', 'o', '0'];

/// Each line of `text`. Paper is `.` or a space, and a line that holds nothing is empty.
///
/// With `keeps_margins`, spaces that are paper are so even at the start of every row.
pub fn rows(text: &str, most_width: usize, keeps_margins: bool) -> Result<Vec<String>, String> {
    // Word processors join three dots.
    let text = text.replace('…', "...").replace('\t', "    ");
    let rings_are_ink = !text.contains(INK) && text.contains(['.', '_', '-', 'O', 'o']);
    let mut lines: Vec<&str> = text.lines().collect();
    // What stands before the closing quotes is their indentation.
    let indent =
        lines.pop_if(|last| last.trim().is_empty() && !text.ends_with('\n')).map_or(0, str::len);
    let is_numbers = text.contains(['0', '1']);
    let blank_start = lines.iter().take_while(|line| line.trim().is_empty()).count();

    let mut rows: Vec<String> = Vec::new();
    for (place, line) in (1..).zip(lines) {
        let bare = line.trim().trim_end_matches(',');
        let digits = bare.strip_prefix("0b").or_else(|| bare.strip_prefix('B'));
        let number = usize::saturating_sub(place, blank_start);
        if bare.starts_with("0x") && bare[2..].starts_with(|c: char| c.is_ascii_hexdigit()) {
            return Err(format!("has a byte in hex in row {number}; draw with # and . instead"));
        }
        let pixel = |character| match character {
            _ if INK.contains(&character) || (rings_are_ink && RINGS.contains(&character)) => {
                Ok('#')
            }
            _ if PAPER.contains(&character) => Ok('.'),
            ' ' => Ok(' '),
            stray => {
                Err(format!("has {stray:?} in row {number}; draw with # for ink and . for paper"))
            }
        };
        let characters = digits.unwrap_or(line).chars().filter(|&c| !(is_numbers && c == ','));
        rows.push(characters.map(pixel).collect::<Result<_, _>>()?);
    }

    let drawn = || rows.iter().filter(|row| !row.trim().is_empty());
    let first = drawn().next().map_or("", |row| row.trim_end());
    let has_dots = drawn().any(|row| row.contains('.'));
    let is_spaced_out = |row: &String| {
        row.split_whitespace().all(|pixel| pixel.len() == 1) && !row.trim().contains("  ")
    };
    if has_dots && drawn().all(is_spaced_out) {
        return Ok(rows.iter().map(|row| row.replace(' ', "")).collect());
    }
    let are_even = drawn().all(|row| row.trim().len() == first.trim().len());
    let is_block = !first.trim().contains(' ')
        && drawn().all(|row| row.trim_end() == first)
        && (!keeps_margins || drawn().count() > 1);
    let has_gaps = drawn().any(|row| row.trim().contains(' '));
    let first_length = drawn().next().map_or(0, String::len);
    let is_boxed = drawn().all(|row| row.len() == first_length);
    if is_block || (has_dots && (are_even || !(has_gaps || is_boxed))) {
        return Ok(rows.iter().map(|row| row.trim().into()).collect());
    }

    // Spaces are paper, and an editor may have cut them off the ends of the rows.
    let margin = drawn().map(|row| row.len() - row.trim_start().len()).min().unwrap_or(0);
    let (left, right) = if keeps_margins {
        (margin.min(indent), rows.iter().map(String::len).max())
    } else {
        (margin, drawn().map(|row| row.trim_end().len()).max())
    };
    // One more than fits is enough to be refused.
    let width = right.unwrap_or(0).saturating_sub(left).min(most_width + 1);
    let is_lane = |row: &str| keeps_margins && row.len() > left;
    let padded = |row: &String| {
        let pixels = row.chars().skip(left).chain(std::iter::repeat(' ')).take(width);
        if row.trim().is_empty() && !is_lane(row) { String::new() } else { pixels.collect() }
    };
    Ok(rows.iter().map(padded).collect())
}

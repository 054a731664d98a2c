//! Shrinks text, which Trunk leaves undone: its minifier cannot read wasm-bindgen's JavaScript.

/// How each kind of comment starts and ends.
const NOISE: [(&str, &str); 4] =
    [("//", "\n"), ("/*", "*/"), ("<!--", "-->"), ("<link data-trunk", ">")];

/// Drops indentation, comments that start a line, and Trunk's own instructions.
pub fn without_comments(text: &str) -> String {
    let (mut rest, mut kept) = (text.trim_start(), String::new());
    while !rest.is_empty() {
        let noise = NOISE.iter().find(|(start, _)| rest.starts_with(start));
        let (piece, after) =
            rest.split_once(noise.map_or("\n", |(_, end)| end)).unwrap_or((rest, ""));
        if noise.is_none() {
            kept.extend([piece, "\n"]);
        }
        rest = after.trim_start();
    }
    kept
}

/// A style sheet with no space beside its punctuation, even within a string.
pub fn tight_styles(sheet: &str) -> String {
    let sheet = without_comments(sheet).replace('\n', " ");
    let tight = [": ", "; ", ", ", " {", "{ ", " }", "} "].into_iter();
    tight.fold(sheet, |sheet, loose| sheet.replace(loose, loose.trim())).replace(";}", "}")
}

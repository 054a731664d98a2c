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

/// A style sheet with no space beside its punctuation, outside its strings.
pub fn tight_styles(sheet: &str) -> String {
    let sheet = without_comments(sheet).replace('\n', " ");
    let pieces = sheet.split('"').enumerate();
    let pieces =
        pieces.map(|(at, piece)| if at % 2 == 0 { tightened(piece) } else { piece.into() });
    pieces.collect::<Vec<_>>().join("\"")
}

fn tightened(styles: &str) -> String {
    let loose = [": ", "; ", ", ", " {", "{ ", " }", "} "].into_iter();
    loose
        .fold(styles.to_owned(), |text, loose| text.replace(loose, loose.trim()))
        .replace(";}", "}")
}

#[test]
fn strings_keep_their_spaces() {
    assert_eq!(tight_styles(r#"a, b { content: "c, d: e"; }"#), r#"a,b{content:"c, d: e"}"#);
}

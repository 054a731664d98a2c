//! A rig in a page's address: `?rig=elegoo-kit`, or with changes, `?rig=elegoo-kit.button.D3`.
//!
//! Its words are a rig file's, and none of its marks is one that a mail program would encode.

use super::{Rig, file, presets};

/// What a rig follows in a query.
const NAME: &str = "rig=";
/// Several times that of any rig.
const LONGEST: usize = 1000;

/// The address of the site at `url`, with a valid `rig` and whatever games it had after its `#`.
pub fn add(rig: &Rig, url: &str) -> String {
    let wanted = settings(rig);
    let codes = presets().into_iter().map(|preset| {
        let given = settings(&preset.rig);
        let changes = wanted.iter().filter(|setting| !given.contains(setting));
        changes.fold(preset.name.to_owned(), |code, setting| code + "." + setting)
    });
    let code = codes.min_by_key(|code| code.matches('.').count()).unwrap_or_default();
    let (page, fragment) = url.split_at(url.find('#').unwrap_or(url.len()));
    format!("{page}{}{NAME}{code}{fragment}", if page.contains('?') { '&' } else { '?' })
}

/// Each line of its file, as `key.value`.
fn settings(rig: &Rig) -> Vec<String> {
    let setting = |line: &str| {
        let (key, value) = line.split('#').next()?.split_once(" = ")?;
        Some(format!("{key}.{}", value.trim().trim_matches('"')))
    };
    file::write(rig).lines().filter_map(setting).collect()
}

/// The rig in a link or a query, or why it does not open; nothing if there is none.
pub fn find(text: &str) -> Option<Result<Rig, String>> {
    let (_, rest) = ['?', '&'].iter().find_map(|mark| text.split_once(&format!("{mark}{NAME}")))?;
    let is_in_code = |it: &char| it.is_ascii_alphanumeric() || "._-".contains(*it);
    let code: String = rest.chars().take_while(is_in_code).take(LONGEST).collect();
    // A full stop after it is the sentence's.
    let words: Vec<_> = ["base"].into_iter().chain(code.trim_end_matches('.').split('.')).collect();
    let (settings, []) = words.as_chunks() else {
        return Some(Err("the link's rig is cut short. Ask for the link again".into()));
    };
    let text: String = settings.iter().map(|[key, value]| format!("{key} = '{value}'\n")).collect();
    Some(
        file::read(&text)
            .map_err(|error| format!("the link's rig does not open: {}", error.message)),
    )
}

//! All that a browser keeps of someone's work, as one file of text to take to another.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

const MARK: &str = "dotcade-backup ";
const FORMAT: &str = "1";
const COMMENT: &str =
    "# Your Dotcade games, records and rigs. To bring them back, open this file under My games.";
/// The last line, by which a file that was cut short is known.
const END: &str = "end";
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'%').add(b'#').add(b'=');

/// The browser's keys and values.
pub type Stored = BTreeMap<String, String>;

/// Why a backup does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    /// It has a later format.
    #[error("this backup is from a newer version of Dotcade; update to open it")]
    Newer,
    /// It is not as it was written.
    #[error("this backup is cut short or altered; download it again")]
    Damaged,
}

/// The file.
pub fn write(stored: &Stored) -> String {
    let escaped = |text| utf8_percent_encode(text, ESCAPED);
    let lines = stored.iter().map(|(key, value)| format!("{}={}\n", escaped(key), escaped(value)));
    format!("{MARK}{FORMAT}\n{COMMENT}\n{}{END}\n", String::from_iter(lines))
}

/// All of it. Nothing, if `text` is not meant as a backup.
pub fn read(text: &str) -> Option<Result<Stored, BackupError>> {
    let text = text.trim_start_matches('\u{feff}').trim().strip_prefix(MARK)?;
    let mut lines = text.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with('#'));
    if lines.next() != Some(FORMAT) {
        return Some(Err(BackupError::Newer));
    }
    let plain = |text| Some(percent_decode_str(text).decode_utf8().ok()?.into_owned());
    let is_whole = lines.next_back() == Some(END);
    let pairs = lines.map(|line| line.split_once('=').and_then(|it| plain(it.0).zip(plain(it.1))));
    Some(pairs.collect::<Option<_>>().filter(|_| is_whole).ok_or(BackupError::Damaged))
}

//! Games as TOML.

use dotcade_share::{built_in, document::FileError, file, link};

use crate::game;

pub fn seeds() -> Vec<Vec<u8>> {
    let remix = |name| format!("base = '{name}'\nlives = 2\n[glyph]\nship = ['#.', '.#']");
    let remixes = built_in::presets().iter().map(|game| remix(game.name));
    let typed = ["[rules]\nstepMs = '1.5 s'\ngun = 'yes'\nname = 'Käfer'\ncourse = '''\n X \n\n  *'''".into()];
    let remixes = remixes.chain(typed);
    game::all().map(|game| file::write(&game)).chain(remixes).map(String::into_bytes).collect()
}

/// It blames a line that is there, and holds nothing that a terminal would obey.
pub fn check_refusal(text: &str, error: &FileError) {
    assert!(error.line.is_none_or(|line| (1..=text.split(['\n', '\r']).count()).contains(&line)));
    assert!(!error.message.contains(char::is_control), "{error:?}");
}

pub fn check(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let Ok(variant) = file::read(&text).inspect_err(|error| check_refusal(&text, error)) else {
        return false;
    };
    game::check(&variant);
    assert_eq!(file::read(&file::write(&variant)).as_ref(), Ok(&variant));
    assert_eq!(link::open(&link::code(&variant)), Ok(variant));
    true
}

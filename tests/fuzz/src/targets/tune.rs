//! Tunes, in each notation.

use dotcade_core::variant::TUNE_NOTES;
use dotcade_share::file::notes;

pub fn seeds() -> Vec<Vec<u8>> {
    let tunes = [
        "C5 F#4:1 -:4 Bb7:8",
        "Hop:d=8,o=5,b=150:c,e,4g,p,16f#6,4a.",
        "int melody[] = {NOTE_B0, NOTE_FS5, 0}; int durations[] = {4, 8, 200};",
        "int tempo = 90; int song[] = {440, 4, 9000, -8};",
        "tone(8, NOTE_E5, 200); tone(8, 440); delay(50);",
    ];
    tunes.map(|tune| tune.into()).into()
}

pub fn check(input: &[u8]) -> bool {
    let read = notes::read(&String::from_utf8_lossy(input));
    let Ok(tune) = read.inspect_err(|it| assert!(!it.contains(char::is_control))) else {
        return false;
    };
    assert_eq!(tune.notes.len(), tune.length.min(TUNE_NOTES));
    assert_eq!(notes::parse(&notes::format(tune.notes.iter().copied())), Ok(tune.notes));
    true
}

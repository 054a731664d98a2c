//! Tunes as people type them, and as ringtones and sketches have them.

use dotcade_core::variant::Tune;
use dotcade_share::file::{self, notes};

fn read(text: &str) -> String {
    notes::format(notes::read(text).unwrap().notes.into_iter())
}

#[test]
fn each_notation_gives_its_pitches_with_the_nearest_lengths_in_files_too() {
    let hop = "C5:4 E5:4 G5:8 -:4 F#6 A5:8";
    for (text, tune) in [
        ("Hop:d=8,o=5,b=150:c,e,4g,p,16f#6,4a.", hop),
        ("char *song = \"Hop: Two: B=150, O=5, D=8: C, E, 4G, P,\n 16F#6, 4A.5,\";", hop),
        ("d=16,o=4,b=300:h,8a.,32c#5", "B4:1 A4:4 C#5:1"),
        ("Bare::32c", "C6"),
        ("int jingle[] = { NOTE_D5, NOTE_FS5, 0, NOTE_A5 };", "D5 F#5 - A5"),
        ("NOTE_D5, NOTE_FS5, REST, NOTE_A5", "D5 F#5 - A5"),
        ("NOTE_D5, 0, NOTE_A5, 0", "D5 - A5 -"),
        ("587, 740, 0, 880", "D5 F#5 - A5"),
        ("song = ['D5', 'FS5', 'P', 'A5']", "D5 F#5 - A5"),
        ("d5 F♯5 | – a5", "D5 F#5 - A5"),
        (
            "#define NOTE_C4 262\nint melody[] = {NOTE_C4, NOTE_G3, 0}; // tune\nint noteDurations[] = {4, 8, 2};",
            "C4:4 G3 -:8",
        ),
        ("int ms[] = {50, 400};\nint hz[] = {NOTE_A4, NOTE_A5};", "A4:1 A5:8"),
        (
            "int tempo = 300;\nint melody[] = {NOTE_E5, 4, NOTE_B4, 8, REST, 16, NOTE_C5, -8};",
            "E5:4 B4 -:1 C5:4",
        ),
        ("int song[][2] = {{NOTE_E5, 200}, {NOTE_B4, 50}};", "E5:4 B4:1"),
        (
            "void loop() { tone(8, NOTE_E5, 200); delay(250); tone(8, 440); delay(50); noTone(8); }",
            "E5:4 A4:1",
        ),
        ("", ""),
    ] {
        assert_eq!(read(text), tune, "{text}");
        let game = file::read(&format!("tune.win = '''{text}'''")).unwrap();
        assert_eq!(notes::format(game.tune(Tune::Win)), tune);
    }
}

#[test]
fn a_tune_out_of_range_moves_by_octaves_and_says_so() {
    assert_eq!(read("NOTE_A1, NOTE_C3, NOTE_E2"), "A3 C5 E4");
    assert_eq!(read("NOTE_DS8, NOTE_C7"), "D#7 C6");
    assert_eq!(read("NOTE_B1, NOTE_C8"), "B3 C8");
    assert!(notes::read("NOTE_A1").unwrap().remark().unwrap().contains("whole octaves"));
    assert_eq!(notes::read("NOTE_A3").unwrap().remark(), None);
}

#[test]
fn a_long_tune_is_cut_with_a_remark_but_a_file_refuses_it_and_shows_its_start() {
    let (long, start) =
        (format!("Long:d=8,o=5,b=300:{}", "c,d,".repeat(20)), ["C5 D5"; 8].join(" "));
    assert_eq!(read(&long), start);
    assert_eq!(
        notes::read(&long).unwrap().remark().unwrap(),
        "The tune has 40 notes, so only the first 16 are kept."
    );
    assert_eq!(
        file::read(&format!("tune.win = '{long}'")).unwrap_err().to_string(),
        format!("line 1: tune.win has 40 notes, and the most is 16; its start is \"{start}\"")
    );
}

#[test]
fn an_error_names_the_note_and_the_notation() {
    for (text, start) in [
        ("C5 H5", "has a bad note at place 2, \"H5\"; write C3 to C8"),
        ("C2", "has a bad note at place 1"),
        ("A:d=4:c,x", "has a bad note at place 2, \"x\"; a ringtone's"),
        ("A:d=4,b=0:c", "has \"b=0\", where a ringtone has"),
        ("{NOTE_C4, NOTE_X4}", "has a bad note at place 2, \"NOTE_X4\"; a sketch's"),
        ("int melody[] = {NOTE_C4, NOTE_D4}; int durations[] = {4};", "has 2 notes, but 1 lengths"),
        ("{4, 8, 8}", "has no notes"),
    ] {
        let message = notes::read(text).unwrap_err();
        assert!(message.starts_with(start), "{message}");
    }
}

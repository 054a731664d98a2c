//! What `dotcade hex` says beside its file. `flash` says the same.

use std::{fs, process::Command};

use crate::{PROGRAM, anywhere, check::WINDS_BACK};

/// Standard error, for a game file and a rig file.
fn notes(game: &str, rig: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.toml"), game).unwrap();
    fs::write(folder.path().join("rig.toml"), rig).unwrap();
    let arguments = "hex game.toml --rig rig.toml -o -".split(' ');
    let output = Command::new(PROGRAM).current_dir(&folder).args(arguments).output().unwrap();
    assert!(output.status.success() && output.stdout.ends_with(b":00000001FF\n"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn it_warns_of_what_would_ruin_the_display_and_points_to_the_sheet() {
    for (rig, warning) in [
        ("base = 'nokia-joystick'", "warning: The Nokia runs on 3.3 V"),
        ("base = 'nokia-joystick'\nboard = 'pro-mini-8mhz'", "adapter's supply to RAW"),
        ("base = 'oled-joystick'", "others with VCC and GND"),
    ] {
        let notes = notes("base = 'snake'", rig);
        assert!(notes.contains(warning) && notes.contains("Parts and wiring diagram"), "{notes}");
    }
}

#[test]
fn it_notes_a_game_that_nobody_can_get_through_on_that_rig() {
    let is_noted = |rig| notes(WINDS_BACK, rig).contains("note: nobody can get through");
    assert!(is_noted("base = 'lcd-one-button'") && !is_noted("base = 'i2c-joystick'"));
}

#[test]
fn no_other_command_takes_a_dash_for_a_name() {
    for line in
        [&["replay", "snake", "--gif", "-"][..], &["pull", "-o", "-"], &["doctor", "-o", "-"]]
    {
        assert!(anywhere(line).unwrap_err().contains("cannot go to standard output"));
    }
}

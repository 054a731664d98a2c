//! `dotcade check`: what it says, and when it fails.

use crate::{anywhere, with_file};

/// Three lanes, and a passage that goes back up: one button cannot follow it.
pub const WINDS_BACK: &str = "spawner = 'course'\nlanes = 3\ncourse = ['..#.', '#...', '####']";

fn check(text: &str) -> Result<String, String> {
    with_file(text, &["check", "mine.toml"])
}

fn check_for(rig: &str, text: &str) -> Result<String, String> {
    with_file(text, &["check", "mine.toml", "--rig", rig])
}

#[test]
fn it_tells_the_tightest_move_on_each_display_and_what_the_display_changes() {
    let report = anywhere(&["check", "snake-maze"]).unwrap();
    for display in ["nokia", "16x2"] {
        let line = format!("\n{display}: Fair. The tightest move leaves 150 ms.\n");
        assert!(report.contains(&line), "{report}");
    }
    assert!(report.contains("five pillars") && !report.contains("With "), "{report}");
}

#[test]
fn it_fails_what_is_invalid_or_impassable() {
    assert_eq!(
        check("spawner = 'course'\ncourse = ['.#.', '..#']").unwrap_err(),
        "error: nobody can get through it on the nokia display. \
         Impassable: no ship gets past column 3 of the course.\n"
    );
    let invalid = check("lanes = 5").unwrap_err();
    assert!(invalid.starts_with("error: mine.toml: line 1: lanes must be 2 to 4"), "{invalid}");
}

#[test]
fn it_tells_of_other_flaws_and_does_not_fail() {
    for (text, words) in [
        ("base = 'dodger'\nstep_ms = 60\nroom_ms = 50", "tight. The tightest move leaves 60 ms"),
        ("base = 'dodger'\nstep_ms = 100", "A real 16x2 will smear"),
        ("base = 'dodger'\nspeed_up = 'level'", "16x2: Too easy: no enemy ever arrives"),
        ("base = 'dodger'\nscoring = 'kills'", "Nothing can score, so it cannot be won."),
        ("base = 'snake'\nwin_score = 9999", "Not sure that it can be won"),
        ("base = 'starship'", "  With no button to fire: Too easy"),
        (WINDS_BACK, "  With one button: Impassable"),
    ] {
        let report = check(text).unwrap();
        assert!(report.contains(words), "{report}");
    }
}

#[test]
fn with_a_rig_it_judges_for_that_display_and_those_controls_alone() {
    let report = check_for("i2c-joystick", WINDS_BACK).unwrap();
    assert!(report.contains("\n16x2 with up, down and a button: Fair."), "{report}");
    assert!(!report.contains("nokia") && !report.contains("one button"), "{report}");
    let error = check_for("lcd-one-button", WINDS_BACK).unwrap_err();
    assert!(error.contains("on the 16x2 display with one button. Impassable"), "{error}");
    assert!(
        check_for("lcd-one-buton", WINDS_BACK)
            .unwrap_err()
            .contains("did you mean lcd-one-button?")
    );
}

#[test]
fn it_says_when_the_rigs_board_cannot_hold_the_game() {
    let report = |game| anywhere(&["check", game, "--rig", "atmega8-two-buttons"]).unwrap();
    assert!(report("starship").contains("It cannot be uploaded to this rig: "));
    assert!(!report("dodger").contains("cannot"));
}

#[test]
fn smearing_is_told_once() {
    let report = check("base = 'starship'\nstep_ms = 100").unwrap();
    let of_16x2 = report.split_once("\n16x2: ").unwrap().1;
    assert!(of_16x2.contains("  With ") && report.matches("will smear").count() == 1, "{report}");
}

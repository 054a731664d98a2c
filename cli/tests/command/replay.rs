//! `dotcade replay`.

use std::fs;

use dotcade_core::{input::Controls, run::Setup, screen::Display, variant::Difficulty};
use dotcade_share::{demo, link, picture, replay::Replay};

use crate::anywhere;

pub fn won_dodger() -> Replay {
    let (display, controls) = (Display::Lcd, Controls::Axis);
    let setup =
        Setup { display, controls, difficulty: Difficulty::Normal, other_ship: false, seed: 1 };
    Replay { slow_motion: true, ..demo::replay(&link::open("dodger").unwrap(), setup) }
}

#[test]
fn prints_the_score_and_the_last_screen_and_writes_the_gif() {
    let folder = tempfile::tempdir().unwrap();
    let gif = folder.path().join("run.gif");
    let link = format!("https://example.org/#{}.", won_dodger().code().unwrap());
    let printed = anywhere(&["replay", &link, "--gif", gif.to_str().unwrap()]).unwrap();
    let lines: Vec<&str> = printed.lines().collect();
    assert_eq!(lines[..2], ["Dodger, won after 29.7 s", "Score 99 (slow motion)"]);
    assert!(lines[2].contains("YOU WIN!") && lines[3].contains("99"), "{printed}");
    assert_eq!(fs::read(gif).unwrap(), picture::gif(&won_dodger(), drop));
}

#[test]
fn says_why_a_link_will_not_do() {
    let code = won_dodger().code().unwrap();
    for (link, reason) in [
        ("snake", "holds no run"),
        ("snak", "holds no run"),
        (&code[..code.len() - 1], "cut short"),
    ] {
        assert!(anywhere(&["replay", link]).unwrap_err().contains(reason));
    }
}

//! Text that a script has put where it cannot be read.

use dotcade_core::{
    engines::Run,
    input::Controls,
    run::{Engine, Setup},
    variant::Difficulty,
};
use dotcade_judge::misplaced_text;
use dotcade_share::{screens, script};

fn told(text: &str) -> String {
    let game = script::open(text).unwrap();
    let (display, controls) = (screens::first(&game), Controls::StickAndSwitch);
    let setup =
        Setup { display, controls, difficulty: Difficulty::Normal, other_ship: false, seed: 0 };
    let run = Run::new(&game.game(), &setup);
    assert!(!run.has_failed());
    misplaced_text(&game, run.script().unwrap()).unwrap_or_default()
}

#[test]
fn text_off_the_screen_or_over_the_score_is_told_with_its_remedy() {
    for (text, words) in [
        ("text(0, 42, 'Hi')", "“Hi” is off the screen. Its `y` is 42, and can be from 0 to 40."),
        ("text(0, -1, 'Hi')", "Its `y` is -1"),
        ("text(100, 8, 'Hi')", "Its `x` is 100, and the screen goes from 0 to 83."),
        ("text(0, 8, 'Hello everybody')", "runs off the screen. From there, 14 letters fit."),
        ("SCREEN = '16x2'\ntext(0, 16, 'Hi')", "can be from 0 to 8."),
        ("SCREEN = '16x2'\ntext(7, 0, 'x' * 16)", "15 letters fit."),
        ("game.score = 5\ntext(0, 0, 'x' * 14)", "hides the score"),
        ("game.lives = 3\ngame.score = 100\ntext(0, 5, 'x' * 10)", "hides the score"),
        ("text(0, 99, '`' + 'x' * 30)", "“?xxxxxxxxxxxxxxx…”"),
    ] {
        assert!(told(text).contains(words), "{text}: {}", told(text));
    }
}

#[test]
fn text_that_just_fits_is_left_alone() {
    for text in [
        "text(1, 41, 'x' * 14)",
        "text(0, 0, 'x' * 14)",
        "text(0, 8, 'Hi' + ' ' * 20)",
        "text(0, 60, 'Hi')\ntext(0, 60, '')",
        "game.score = 5\ntext(0, 0, 'x' * 13)\ntext(0, 6, 'x' * 14)",
        "SCREEN = '16x2'\ngame.score = 5\ntext(4, 0, 'x' * 16)\ntext(0, 15, 'Hi')",
        "SCREEN = 'oled'\ntext(0, 56, 'x' * 21)",
    ] {
        assert_eq!(told(text), "", "{text}");
    }
}

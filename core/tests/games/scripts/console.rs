//! A script's sound, printing and mistakes, as the console passes them on.

use dotcade_core::{Phase, input::Key, screen::Display};

use super::playing;
use crate::desk::Desk;

/// To the nearest ten.
fn hz(desk: &Desk) -> u32 {
    desk.console.tone().map_or(0, |tone| (500_000 / u32::from(tone.half_period_us) + 5) / 10 * 10)
}

#[test]
fn music_repeats_and_waits_for_an_effect() {
    let mut desk = playing("music('A4 A5')\ndef on_press(key):\n    play('A3')", Display::Nokia);
    assert_eq!([50, 100, 100].map(|ms| hz(desk.wait(ms))), [440, 880, 440]);
    desk.tap(Key::Up);
    assert_eq!([50, 100, 100].map(|ms| hz(desk.wait(ms))), [220, 880, 440]);
}

#[test]
fn music_rests_in_a_pause_and_ends_with_the_run() {
    let mut desk = playing("music('A4')\nsleep(1)\ngame.lose()", Display::Nokia);
    assert_eq!(hz(desk.send("p").wait(550)), 0);
    assert_eq!(hz(desk.send("p").wait(50)), 440);
    desk.wait_for(Phase::Over);
    assert_eq!(desk.wait(1000).console.next_work(), None);
}

#[test]
fn printing_reaches_the_serial_line_as_whole_lines() {
    let text = "print('a', 1)\nprint('=')\nprint('x' * 130)\nprint('open', end='')";
    let lines = ["a 1", " =", &"x".repeat(120), &"x".repeat(10), "open", ""];
    assert_eq!(playing(text, Display::Nokia).said(), lines.join("\r\n"));
}

#[test]
fn a_mistake_is_shown_and_told_once_and_sets_no_record() {
    let text = "SCREEN = '16x2'\ngame.score = 9\nsleep(0.1)\nprint(1 // (game.score - 9))";
    let mut desk = playing(text, Display::Lcd);
    desk.said();
    assert_eq!(desk.wait_for(Phase::Over), 100);
    assert_eq!(desk.rows(), ["     Line 4     ", "  Divided by 0  "]);
    assert!(desk.said().starts_with("Line 4: Divided by 0\r\n"));
    assert_eq!(desk.wait(1000).said(), "");
    assert!(!desk.console.is_new_record());
}

#[test]
fn an_endless_loop_is_a_mistake_and_the_game_can_be_played_again() {
    let text = "SCREEN = '16x2'\ndef on_press(key):\n    while True: pass";
    let mut desk = playing(text, Display::Lcd);
    assert_eq!(desk.tap(Key::Up).rows(), ["     Line 3     ", "  Endless loop  "]);
    assert_eq!(desk.wait(1000).tap(Key::Up).phase(), Phase::Playing);
}

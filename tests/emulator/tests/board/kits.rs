//! The kits that people own, as they are wired out of the box, and the tutorials' variations.

use dotcade_core::input::{Key, Keys};
use dotcade_emulator::{
    Board,
    recipes::{game, rig, script},
};

use crate::{scripts::RIGS, twins::Twins};

pub const KEY_TESTER: &str = include_str!("key-tester.py");

/// What a board that runs [`KEY_TESTER`] has said since the last call, in short: `+up -up`.
pub fn keys_heard(board: &mut Board) -> String {
    let said = String::from_utf8(board.take_serial()).unwrap();
    let lines = said.lines().map(|line| line.replace("press ", "+").replace("release ", "-"));
    lines.filter(|line| line.starts_with(['+', '-'])).collect::<Vec<_>>().join(" ")
}

/// It prints nothing: random play presses 36 times a second, and 9600 baud cannot tell of so many.
const KEY_COUNTER: &str = "SCREEN = '16x2'
counts = [0, 0]
def on_press(key):
    counts[0] += key
    text(0, 0, counts[0])
def on_release(key):
    counts[1] += key
    text(0, 8, counts[1])";

#[test]
fn each_kit_plays_a_classic_and_a_script_as_the_host_does() {
    for name in ["elegoo-kit", "arduino-kit", "keypad-shield", "oled-joystick", "oled-buttons"] {
        for game in [game("dodger"), script(KEY_COUNTER)] {
            let mut twins = Twins::new(&[game], &rig(name));
            twins.press(Key::Button, 50).play(1, 8000);
            assert!(twins.frames > 4, "{name}: {} frames", twins.frames);
        }
    }
}

#[test]
fn a_script_that_prints_each_key_misses_none_of_twenty_a_second() {
    for name in RIGS {
        let mut twins = Twins::new(&[script(KEY_TESTER)], &rig(name));
        twins.press(Key::Button, 50).wait(1100).said();
        for _ in 0..40 {
            twins.press(Key::Button, 25).wait(11);
        }
        twins.wait(200);
        assert_eq!(keys_heard(&mut twins.board), ["+button -button"; 40].join(" "), "{name}");
    }
}

#[test]
fn four_direction_buttons_and_the_button_are_each_their_own_key() {
    for recipe in ["oled-buttons", "oled-buttons; pressed = 'high'; left = 'A0'; right = 'D12'"] {
        let mut twins = Twins::new(&[script(KEY_TESTER)], &rig(recipe));
        twins.press(Key::Button, 50).wait(1100).said();
        for key in [Key::Up, Key::Down, Key::Left, Key::Right] {
            twins.press(key, 50).wait(50);
        }
        let (right, both) = (Key::Right.into(), Keys::from(Key::Right).with(Key::Button));
        twins.set_keys(right).wait(50).set_keys(both).wait(50).set_keys(Keys::NONE).wait(200);
        assert_eq!(
            keys_heard(&mut twins.board),
            "+up -up +down -down +left -left +right -right +right +button -right -button"
        );
    }
}

#[test]
fn the_tutorials_variations_play() {
    for recipe in [
        "lcd-one-button; rs = 2; rw = 3; e = 4; d4 = 9; d5 = 10; d6 = 11; d7 = 12",
        "arduino-kit; backlight = 13",
        "elegoo-kit; backlight = 'A2'; invert_backlight = true; display = '20x4'",
        "i2c-joystick; display = '20x4-i2c'",
        "atmega8-two-buttons; rw = 10; backlight = 11; display = '20x4'",
        "nokia-joystick; ce = 'none'",
        "nokia-joystick; ce = 'GND'; backlight = 9; invert_backlight = true",
    ] {
        let mut twins = Twins::new(&[game("dodger")], &rig(recipe));
        twins.play(1, 6000);
        assert!(twins.frames > 8, "{recipe}: {} frames", twins.frames);
    }
}

#[test]
fn firmware_that_knows_nothing_of_a_variation_shows_no_picture() {
    for change in ["rw = 9", "backlight = 9", "display = '20x4'"] {
        let plain = dotcade_flash::Firmware::new(&[game("dodger")], &rig("lcd-one-button"));
        let desk = rig(&format!("lcd-one-button; {change}"));
        let mut board = Board::new(plain.unwrap().bytes(), &desk);
        board.run(300);
        assert_eq!(board.frame(), None, "{change}");
    }
}

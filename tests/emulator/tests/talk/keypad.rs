//! Keys that are held over the serial line.

use std::time::Duration;

use dotcade_core::input::{Key, Keys};
use dotcade_emulator::recipes::{rig, script};
use dotcade_flash::talk::{Heard, Talk};
use pollster::block_on;

use crate::shared::Shared;

const GAME: &str = include_str!("../board/key-tester.py");

/// What the board says in so many quarters of a second.
fn heard(talk: &mut Talk<Shared>, quarters: u32, is_linked: bool) -> String {
    let mut lines = Vec::new();
    for _ in 0..quarters {
        while let Some(Heard::Text(line)) = block_on(talk.hear(Duration::from_millis(250))).unwrap()
        {
            lines.push(line);
        }
        if let Some((keys, _)) = talk.reminder().filter(|_| is_linked) {
            block_on(talk.hold(keys)).unwrap();
        }
    }
    lines.join(", ")
}

#[test]
fn a_key_stays_down_while_the_link_says_so_and_no_longer() {
    let mut port = Shared::new(&[script(GAME)], &rig("nokia-bluetooth")).running();
    let sent = port.sent.clone();
    let talk = &mut block_on(Talk::greet(&mut port)).unwrap();
    block_on(talk.send(b"f")).unwrap();
    heard(talk, 12, true);
    let mut hold = |keys: Keys, quarters, is_linked| {
        block_on(talk.hold(keys)).unwrap();
        heard(talk, quarters, is_linked)
    };
    let right = Keys::from(Key::Right);
    assert_eq!(hold(right, 10, true), "press right");
    assert_eq!(hold(right.with(Key::Button), 2, true), "press button");
    assert_eq!(hold(right, 2, true), "release button");
    assert_eq!(hold(Keys::NONE, 1, true), "release right");
    assert_eq!(hold(Key::Up.into(), 4, false), "press up, release up");

    // A typed key is a tap, and neither noise nor a module's words press one.
    block_on(talk.send(b"a")).unwrap();
    assert_eq!(heard(talk, 1, false), "press left, release left");
    block_on(talk.send(b"\x9fOK+LOST\x81\xff")).unwrap();
    assert_eq!(heard(talk, 4, false), "");
    assert!(sent.borrow().iter().all(|&(_, byte)| byte != b'd'));
}

use std::time::Duration;

use dotcade_emulator::{
    Cable,
    recipes::{game, rig},
};
use dotcade_flash::{
    port::Port,
    talk::{Talk, TalkError},
};
use pollster::block_on;

use crate::shared::Shared;

fn title(port: &mut impl Port) -> Result<String, TalkError> {
    block_on(Talk::greet(port)).map(|talk| talk.title)
}

#[test]
fn behind_either_bootloader_nothing_is_sent_before_the_greeting() {
    for board in ["uno", "nano-old", "pro-mini-8mhz"] {
        let mut port =
            Shared::new(&[game("snake")], &rig(&format!("nokia-bluetooth; board = '{board}'")));
        assert_eq!(title(&mut port), Ok("Snake".into()));
        assert_eq!(*port.sent.borrow(), []);
    }
}

#[test]
fn over_bluetooth_it_asks_after_two_seconds() {
    let mut port = Shared::new(&[game("snake")], &rig("nokia-bluetooth")).running();
    let connected = port.now();
    assert_eq!(title(&mut port), Ok("Snake".into()));
    let [(at, b'?')] = port.sent.borrow()[..] else { panic!("it sent {:?}", port.sent) };
    assert!(at - connected >= Duration::from_secs(2));
}

#[test]
fn an_empty_board_is_silent_and_the_wrong_clock_is_gibberish() {
    // `rjmp .`: a sketch that says nothing.
    assert_eq!(
        title(&mut Cable::new(&[0xff, 0xcf], &rig("nokia-joystick"))),
        Err(TalkError::Silent)
    );
    let (believed, desk) =
        (rig("nokia-joystick; board = 'pro-mini-8mhz'"), rig("nokia-joystick; board = 'pro-mini'"));
    assert_eq!(
        title(&mut Shared::miswired(&[game("snake")], &believed, &desk)),
        Err(TalkError::Gibberish)
    );
}

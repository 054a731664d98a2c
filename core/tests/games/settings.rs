//! What a control that is held at power-on leads to.

use dotcade_core::{
    Phase, contrast_key,
    input::{Controls, Key},
    records::{Record, Records},
};

use crate::desk::Desk;

/// Switched on again with a key held, and with the records that it had.
fn restart(mut desk: Desk, recipe: &str, key: Key) -> Desk {
    let mut again = Desk::at_title(recipe, desk.console.setup().controls);
    *again.console.records() = desk.console.records().clone();
    again.console.load_contrast(60);
    again.console.open_settings(key.into());
    again
}

#[test]
fn a_saved_contrast_that_would_harm_the_glass_is_lowered() {
    let mut desk = Desk::at_title("snake", Controls::Stick);
    desk.console.records().save(contrast_key(60), Record { score: 1, name: [219, 0, 0] });
    desk.console.load_contrast(60);
    assert_eq!(desk.console.contrast(), 90);
}

#[test]
fn the_nokias_contrast_sweeps_until_the_control_is_let_go_and_is_remembered() {
    let mut desk = restart(Desk::at_title("snake", Controls::Stick), "snake", Key::Left);
    assert_eq!(desk.wait(999).console.contrast(), 60);
    let sweep: Vec<u8> = (0..61).map(|_| desk.wait(200).console.contrast()).collect();
    assert_eq!(sweep, (61..=90).chain(30..=60).collect::<Vec<_>>());
    assert_eq!(desk.wait(1000).release().wait(5000).console.contrast(), 65);
    assert_eq!(desk.phase(), Phase::Settings);

    let mut again = restart(desk, "snake", Key::Up);
    assert_eq!(again.console.contrast(), 65);
    again.console.load_contrast(40);
    assert_eq!(again.console.contrast(), 40, "a new upload's contrast takes effect");
}

#[test]
fn the_menu_after_it_keeps_or_clears_the_records_with_one_button() {
    let mut desk = Desk::at_title("dodger", Controls::OneButton).begin(1);
    desk.wait_for(Phase::Over);
    let record = desk.console.record();
    assert!(record.score > 0);

    let mut desk = restart(desk, "dodger", Key::Button);
    assert_eq!(desk.wait(3000).rows(), ["  Test picture  ", "0123456789ABCDEF"]);
    assert_eq!(desk.release().rows(), [" Hold to choose ", "  Keep records  "]);
    assert_eq!((desk.hold(Key::Button).phase(), desk.console.record()), (Phase::Title, record));

    let mut desk = restart(desk, "dodger", Key::Button);
    assert_eq!(desk.release().tap(Key::Button).rows()[1], " Clear records  ");
    assert_eq!((desk.hold(Key::Button).phase(), desk.console.record().score), (Phase::Title, 0));
}

#[test]
fn with_a_stuck_button_the_serial_line_still_gets_to_a_game() {
    let mut desk = restart(Desk::at_title("dodger", Controls::OneButton), "dodger", Key::Button);
    assert_eq!(desk.send("ff").phase(), Phase::Playing);
}

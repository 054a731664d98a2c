//! What a control that is held at power-on leads to.

use dotcade_core::{
    Phase, Random,
    input::{Controls, Key},
    screen::Display,
};

use crate::desk::{Desk, variant};

/// Switched on with a key held, and with a record.
fn held_at_power_on(display: Display, controls: Controls, key: Key) -> Desk {
    let mut desk = Desk::with(vec![variant("dodger")], display, controls, 1).begin(1);
    desk.wait_for(Phase::Over);
    desk.console.power_on(display, controls, 1);
    desk.console.set_contrast(60);
    desk.console.open_settings(key.into());
    desk
}

fn has_record(desk: &mut Desk) -> bool {
    !desk.console.records().store.is_empty()
}

#[test]
fn a_saved_contrast_that_would_harm_the_glass_is_lowered() {
    let mut desk = Desk::at_title("snake", Controls::Stick);
    desk.console.set_contrast(219);
    assert_eq!(desk.console.contrast(), 90);
}

#[test]
fn the_nokias_contrast_sweeps_until_the_control_is_let_go_and_is_kept_with_the_answer() {
    let mut desk = held_at_power_on(Display::Nokia, Controls::Stick, Key::Left);
    assert_eq!(desk.wait(999).console.contrast(), 60);
    let sweep: Vec<u8> = (0..61).map(|_| desk.wait(200).console.contrast()).collect();
    assert_eq!(sweep, (61..=90).chain(30..=60).collect::<Vec<_>>());
    assert_eq!(desk.wait(1000).release().wait(5000).console.contrast(), 65);
    assert_eq!(desk.phase(), Phase::Settings { clears: false });
    assert_eq!(desk.hold(Key::Up).wait(1999).console.take_chosen_contrast(), None);
    assert_eq!(desk.wait(1).console.take_chosen_contrast(), Some(65));
    assert_eq!((desk.phase(), desk.console.contrast()), (Phase::Title, 65));
}

#[test]
fn the_menu_after_it_keeps_or_clears_the_records_with_one_button() {
    let mut desk = held_at_power_on(Display::Lcd, Controls::OneButton, Key::Button);
    assert_eq!(desk.wait(3000).rows(), ["  Test picture  ", "0123456789ABCDEF"]);
    assert_eq!(desk.release().wait(1000).rows(), [" Hold to choose ", "  Keep records  "]);
    let mut clearing = desk.clone();
    assert_eq!(desk.hold(Key::Button).rows(), ["     Saving     ", "   Hands off    "]);
    assert_eq!(desk.wait(2000).phase(), Phase::Title);
    assert!(has_record(&mut desk) && desk.console.take_chosen_contrast().is_none());

    assert_eq!(clearing.tap(Key::Button).rows()[1], " Clear records  ");
    assert_eq!(clearing.hold(Key::Button).wait(2000).phase(), Phase::Title);
    assert!(!has_record(&mut clearing) && clearing.console.record().score == 0);
}

#[test]
fn a_button_that_is_wired_the_wrong_way_round_changes_nothing_however_it_is_tapped_and_held() {
    let mut reached_menu = 0;
    for seed in 0..400 {
        let random = &mut Random::new(seed);
        let controls = [Controls::OneButton, Controls::AxisAndSwitch][seed as usize % 2];
        let mut desk = held_at_power_on(Display::Nokia, controls, Key::Button);
        for _ in 0..12 {
            // To the console, the time between presses is the press.
            let (pause, press) = (random.below(3000), random.below(2000));
            desk.press(Key::Button).wait(pause.into()).release().wait(press.into());
            reached_menu += u32::from(matches!(desk.phase(), Phase::Settings { .. }));
        }
        desk.press(Key::Button).wait(30_000);
        assert!(has_record(&mut desk) && desk.console.take_chosen_contrast().is_none(), "{seed}");
        assert_eq!(desk.console.contrast(), 60);
    }
    assert!(reached_menu > 300);
}

#[test]
fn a_control_that_is_stuck_or_comes_back_by_itself_changes_nothing() {
    let mut stuck = held_at_power_on(Display::Nokia, Controls::Axis, Key::Up);
    let mut mended = stuck.clone();
    assert_eq!((stuck.wait(26_000).phase(), stuck.console.contrast()), (Phase::Title, 60));
    mended.wait(7100).release().wait(600_000);
    assert_eq!(
        stuck.console.take_chosen_contrast().or(mended.console.take_chosen_contrast()),
        None
    );
}

#[test]
fn with_a_stuck_button_the_serial_line_still_gets_to_a_game() {
    let mut desk = held_at_power_on(Display::Nokia, Controls::OneButton, Key::Button);
    assert_eq!(desk.wait(7100).send("ff").phase(), Phase::Playing);
    assert_eq!((desk.console.contrast(), desk.console.take_chosen_contrast()), (60, None));
}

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

/// Lets go and holds in turn for these times, from just after the menu's answer.
fn alternate(desk: &mut Desk, key: Key, times_ms: &[u16]) {
    for (place, &ms) in times_ms.iter().enumerate() {
        if place % 2 == 0 { desk.release() } else { desk.press(key) }.wait(ms.into());
    }
}

/// Each prompt is obeyed after about 450 ms. The last has 1 ms to go.
const OBEDIENT: [u16; 5] = [1000, 2000, 3000, 4000, 4607];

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
    alternate(desk.hold(Key::Up), Key::Up, &OBEDIENT);
    assert_eq!(desk.console.take_chosen_contrast(), None);
    assert_eq!(desk.wait(1).console.take_chosen_contrast(), Some(65));
    assert_eq!((desk.phase(), desk.console.contrast()), (Phase::Title, 65));
}

#[test]
fn the_menu_after_it_keeps_or_clears_the_records_with_one_button() {
    let mut desk = held_at_power_on(Display::Lcd, Controls::OneButton, Key::Button);
    assert_eq!(desk.wait(3000).rows(), ["  Test picture  ", "0123456789ABCDEF"]);
    assert_eq!(desk.release().wait(1000).rows(), [" Hold to choose ", "  Keep records  "]);
    let mut clearing = desk.clone();
    assert_eq!(desk.hold(Key::Button).phase(), Phase::Title);
    assert!(has_record(&mut desk) && desk.console.take_chosen_contrast().is_none());

    assert_eq!(clearing.tap(Key::Button).rows()[1], " Clear records  ");
    assert_eq!(clearing.hold(Key::Button).rows(), ["     Saving     ", "   Hands off    "]);
    assert_eq!(clearing.clone().wait(800).rows(), ["     Saving     ", "    Now hold    "]);
    for (slip, ms) in (0..5).flat_map(|slip| [(slip, 300), (slip, 5200)]).take(9) {
        let (mut desk, mut times) = (clearing.clone(), OBEDIENT.to_vec());
        times[slip] = ms;
        times.push(9000);
        times[4] += 1;
        alternate(&mut desk, Key::Button, &times);
        assert!(has_record(&mut desk), "{ms} ms at prompt {slip}");
    }
    alternate(&mut clearing, Key::Button, &OBEDIENT);
    assert_eq!(clearing.wait(1).phase(), Phase::Title);
    assert!(!has_record(&mut clearing) && clearing.console.record().score == 0);
}

/// Whether anything is lost or saved when a control reads as held and at rest in turn for these times.
fn does_harm(start: &Desk, key: Key, times_ms: impl IntoIterator<Item = u16>) -> bool {
    let mut desk = start.clone();
    for (place, ms) in times_ms.into_iter().enumerate() {
        if place % 2 == 0 { desk.press(key) } else { desk.release() }.wait(ms.into());
        if desk.phase() == Phase::Title {
            break;
        }
    }
    desk.wait(30_000);
    !has_record(&mut desk) || desk.console.take_chosen_contrast().is_some()
}

#[test]
fn a_reversed_button_or_a_loose_wire_passes_in_no_steady_rhythm_and_hardly_ever_by_chance() {
    for (controls, key) in [
        (Controls::OneButton, Key::Button),
        (Controls::AxisAndSwitch, Key::Button),
        (Controls::Stick, Key::Up),
    ] {
        let start = held_at_power_on(Display::Nokia, controls, key);
        let to_clearing: &[u16] = match controls {
            Controls::AxisAndSwitch => &[1500, 1500, 100],
            _ => &[1500, 1500, 150, 300, 1000],
        };
        let then = |rest: &[u16]| does_harm(&start, key, [to_clearing, rest].concat());
        assert!(then(&OBEDIENT) && !then(&[2200, 100]) && !then(&[60_000]));
        let times = || (100..6000).step_by(200);
        for (rest, held) in times().flat_map(|rest| times().map(move |held| (rest, held))) {
            assert!(!then(&[rest, held, rest, held, 60_000]), "{rest} and {held} ms");
        }
        // A hand and a fault look alike, so noise with the prompts' own pace does fit now and then.
        for (longest_ms, most_harmed) in [(1000, 0), (3000, 0), (6000, 2)] {
            let mut random = Random::new(1);
            let harmed = (0..10_000)
                .filter(|_| does_harm(&start, key, (0..24).map(|_| random.below(longest_ms))))
                .count();
            assert!(harmed <= most_harmed, "{harmed} with up to {longest_ms} ms");
        }
    }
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

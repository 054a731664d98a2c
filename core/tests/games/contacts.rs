//! Real buttons bounce, and real sticks rest off centre.

use dotcade_core::input::{Debouncer, Key, Keys, Stick};

/// A character for each millisecond, `#` while closed.
fn debounced(contact: &str) -> String {
    let mut debouncer = Debouncer::OPEN;
    contact.chars().map(|raw| if debouncer.sample(raw == '#') { '#' } else { '.' }).collect()
}

/// What a stick that rested at `rest` makes of these readings of its X axis, out of 1023.
fn directions(rest: u16, readings: &[u16]) -> String {
    let mut stick = Stick::UNMEASURED;
    stick.sample((rest / 4) as u8, 128);
    let direction = |keys: Keys| {
        if keys.has(Key::Left) {
            '<'
        } else if keys.has(Key::Right) {
            '>'
        } else {
            '.'
        }
    };
    readings.iter().map(|reading| direction(stick.sample((reading / 4) as u8, 128))).collect()
}

#[test]
fn a_bouncing_press_is_one_press_and_comes_at_once() {
    assert_eq!(
        debounced("..#.#..##.#.########.#..#.#..#......"),
        "..##################................"
    );
}

#[test]
fn a_tap_of_one_millisecond_counts() {
    assert_eq!(debounced(".#..............."), ".#############...");
}

#[test]
fn a_stick_re_arms_well_before_it_is_back_at_512() {
    assert_eq!(directions(512, &[1023, 700, 600, 1023, 512, 0, 330, 420, 0]), ">>.>.<<.<");
}

#[test]
fn a_stick_that_rests_far_off_centre_still_steers_both_ways() {
    for rest in [300, 605, 790] {
        assert_eq!(
            directions(rest, &[rest, 1023, rest + 20, 0, rest - 20]),
            ".>.<.",
            "at rest {rest}"
        );
    }
}

#[test]
fn noise_at_the_threshold_makes_one_flick() {
    assert_eq!(directions(512, &[760, 780, 750, 790, 740, 800]), ".>>>>>");
}

#[test]
fn an_unplugged_stick_is_still_until_it_is_plugged_in() {
    assert_eq!(directions(1023, &[1023, 1000, 1023, 520, 1023]), "....>");
}

#[test]
fn a_tilt_sensor_steers_with_a_small_change() {
    let mut sensor = Stick::UNMEASURED;
    sensor.is_tilt_sensor = true;
    // An ADXL335 on 3.3 V is level at 84 of 255, and moves 17 when it is stood on edge.
    let (left, right) = (Key::Left.into(), Key::Right.into());
    let expected = [Keys::NONE, Keys::NONE, right, right, Keys::NONE, left];
    assert_eq!([84, 90, 94, 89, 86, 74].map(|x| sensor.sample(x, 84)), expected);
}

#[test]
fn a_push_that_drifts_into_a_diagonal_stays_one_push() {
    let mut stick = Stick::UNMEASURED;
    let path = [(128, 128), (128, 0), (255, 0), (255, 128), (128, 128)];
    let (up, right) = (Key::Up.into(), Key::Right.into());
    assert_eq!(path.map(|(x, y)| stick.sample(x, y)), [Keys::NONE, up, up, right, Keys::NONE]);
}

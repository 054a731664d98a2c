//! Each limit that the manual states: input at it works, and input just past it is refused.

use dotcade_core::{
    engines::RULES,
    input::Controls,
    run::{Action, Moment, Setup},
    screen::Display,
    variant::{Difficulty, Kind},
};
use dotcade_fuzz::code::{seal, unseal};
use dotcade_share::{
    file,
    replay::{Replay, Tape},
};

use crate::cap::{KIB, assert_refused, capped, check, padded, under_cap};

fn show(text: impl AsRef<[u8]>) -> Result<String, String> {
    capped("show mine", text)
}

fn hex(arguments: &str, contents: impl AsRef<[u8]>) -> Result<String, String> {
    capped(&format!("hex -o out.hex {arguments}"), contents)
}

#[test]
fn a_link_holds_16_000_characters() {
    let show = |link| capped(&format!("show {link}"), "");
    check(16_000, "longer than 16000", |length| show(padded("#snake?", "x", length)));
    assert_refused(show(padded("#", "z9Z", 5_000)), "cut short or altered");
}

#[test]
fn a_file_holds_256_kib() {
    let (reason, game) = ("larger than 256 KiB", |length| padded("lives = 2 ", "#", length));
    check(256 * KIB, reason, |length| show(game(length)));
    check(256 * KIB, reason, |length| {
        let marked = format!("\u{feff}{}", game(length));
        show(marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
    });
    check(256 * KIB, reason, |length| {
        hex("snake --rig mine", padded("base = 'i2c-joystick' ", "#", length))
    });
    assert_refused(capped("show /dev/zero", ""), reason);
}

#[test]
fn a_file_within_the_limit_cannot_take_all_the_memory_or_stack() {
    let keys: String = (0..12_000).map(|number| format!("k{number}=1\n")).collect();
    for text in [
        padded("a = ", "[", 256 * KIB),
        "a.".repeat(100_000) + "a = 1",
        format!("course = [{}]", "1,".repeat(100_000)),
        format!("[{}]\n{keys}", "t".repeat(128 * KIB)),
        keys,
    ] {
        assert_refused(show(text), "error: mine: ");
    }
}

#[test]
fn words_tunes_pictures_and_levels_have_their_sizes() {
    for (key, piece, limit) in [
        ("title", "A", 16),
        ("words.game_over", "A", 16),
        ("words.ship", "A", 8),
        ("tune.win", "C4 ", 16),
        ("sprite.ship", "#", 15),
        ("sprite.ship", "#\n", 15),
        ("glyph.ship", "#", 5),
        ("glyph.ship", "#\n", 8),
        ("course", "#", 80),
        ("maze", ".", 27),
        ("maze", ".\n", 15),
    ] {
        let attempt = |count| show(format!("{key} = '''{}'''", piece.repeat(count)));
        check(limit, &limit.to_string(), attempt);
        assert_refused(attempt(80_000), key);
    }
}

#[test]
fn every_number_has_its_range() {
    for rule in RULES {
        let Kind::Number { min, max, .. } = rule.kind else { continue };
        let attempt = |value: i64| show(format!("{} = {value}", rule.key));
        let reason = format!("{} must be {min} to {max}", rule.key);
        check(max.into(), &reason, |value| attempt(value as i64));
        attempt(min.into()).unwrap();
        assert_refused(attempt(i64::from(min) - 1), &reason);
    }
    check(90, "contrast must be 0 to 90", |contrast| {
        hex("snake --rig mine", format!("base = 'nokia-joystick'\ncontrast = {contrast}"))
    });
}

#[test]
fn a_link_holds_forty_games_an_uno_eight_and_an_atmega8_one() {
    let games = |count| vec!["dodger"; count].join(" ");
    check(40, "1 to 40 games", |count| capped(&format!("link {}", games(count)), ""));
    for (rig, limit, reason) in [("nokia-joystick", 8, "1 to 8"), ("atmega8-two-buttons", 1, "one")]
    {
        check(limit, reason, |count| hex(&format!("{} --rig {rig}", games(count)), ""));
    }
}

#[test]
fn an_image_leaves_room_for_the_games_and_the_bootloader() {
    let with_image = |file, length| {
        hex(&format!("snake --rig nokia-joystick --image {file}"), crate::image(length))
    };
    // One game's cartridge takes five pages.
    check(30_720 - 5 * 128, "the board has 30720", |length| with_image("mine", length));
    assert_refused(with_image("mine", 256 * KIB), "the board has 30720");
    assert_refused(with_image("mine", dotcade_flash::image::SIZE_LIMIT + 1), "too large");
    assert_refused(with_image("/dev/zero", 0), "too large");
}

/// In a game in which nothing can hit a ship that stays put.
fn endless_run(step_ms: u16, moments: impl Iterator<Item = Moment>) -> String {
    let course = "spawner = 'course'\nlanes = 3\ncourse = ['#..', '...', '.#.']";
    let game = format!("step_ms = {step_ms}\n{course}");
    let (display, controls, difficulty) = (Display::Nokia, Controls::Stick, Difficulty::Normal);
    let mut tape = Tape::new(Setup { display, controls, difficulty, other_ship: false, seed: 0 });
    moments.for_each(|moment| tape.note(moment));
    Replay { variant: file::read(&game).unwrap(), tape, slow_motion: false }.code().unwrap()
}

fn replay(code: &str) -> Result<String, String> {
    capped(&format!("replay {code}"), "")
}

// Where the bytes of a replay's code hold the lowest bits of its length, and of its count of moves.
const LENGTH_AT: usize = 8;
const COUNT_AT: usize = 10;

#[test]
fn a_replay_holds_an_hour() {
    let hour = endless_run(20, [Moment::Passed(60_000); 60].into_iter());
    assert!(replay(&hour).unwrap().contains("left after 3600.0 s"));
    let mut longer = unseal(&hour);
    longer[LENGTH_AT] += 1;
    assert_refused(replay(&seal(&longer)), "altered");
}

#[test]
fn a_gif_holds_ten_minutes_and_says_when_there_was_more() {
    for (minutes, is_cut) in [(10, false), (60, true)] {
        let run = endless_run(2000, vec![Moment::Passed(60_000); minutes].into_iter());
        let (mut command, _folder) = under_cap(&format!("replay {run} --gif run.gif"), "");
        let output = command.output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{said}");
        assert_eq!(said.contains("the last 10 minutes"), is_cut, "{said}");
    }
}

#[test]
fn a_replay_holds_10_000_moves() {
    // Each of these moves is one zero bit, so a zero byte makes room for another.
    let with_one_more = |count| {
        let mut bytes =
            unseal(&endless_run(20, vec![Moment::Acted(Action::Fire); count].into_iter()));
        bytes[COUNT_AT] += 1 << 6;
        bytes.splice(100..100, count.is_multiple_of(8).then_some(0));
        replay(&seal(&bytes))
    };
    with_one_more(9_992).unwrap();
    replay(&endless_run(20, [Moment::Acted(Action::Fire); 10_000].into_iter())).unwrap();
    assert_refused(with_one_more(10_000), "altered");
}

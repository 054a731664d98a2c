//! Replays: that they repeat a run exactly, stay short, survive abuse, and never rot.

use std::{fs, path::Path};

use dotcade_core::{
    Console, Phase, Random,
    input::{Controls, Key, Keys},
    records::checksum,
    run::{Action, Moment, Setup},
    screen::{Display, Frame},
    variant::{Difficulty, Variant},
};
use dotcade_share::{
    built_in, format_1, is_script,
    link::{self, Content, LinkError},
    records,
    replay::{LENGTH_LIMIT_MS, MOVE_LIMIT, Recorder, Replay, TICK_MS, Tape, TooLong},
    surprise,
};

const SETUP: Setup = Setup {
    display: Display::Nokia,
    controls: Controls::StickAndSwitch,
    difficulty: Difficulty::Normal,
    other_ship: false,
    seed: 0xdead_beef,
};

fn game(name: &str) -> Variant {
    link::open(name).unwrap()
}

fn read(code: &str) -> Replay {
    match link::read(code) {
        Ok(Content::Replay(replay)) => replay,
        other => panic!("{code} is no replay: {other:?}"),
    }
}

/// Mashes keys, pause among them. Gives the replay, the score, and the screen after each key.
fn mash(variant: &Variant, seed: u32) -> (Replay, u32, Vec<(u32, Frame)>) {
    let random = &mut Random::new(seed);
    let mut pick = |count: usize| usize::from(random.below(count as u16));
    let setup = Setup {
        display: Display::ALL[pick(Display::ALL.len())],
        controls: Controls::ALL[pick(5)],
        difficulty: Difficulty::ALL[pick(3)],
        other_ship: pick(2) == 0,
        seed,
    };
    let mut console = Console::<_, _, _>::observed(variant, (), Recorder::default());
    console.power_on(setup.display, setup.controls, 0);
    console.begin(setup);
    let tick = [1, TICK_MS][pick(2)];
    let mut screens = Vec::new();
    while !console.run().is_over() && screens.len() < 200 {
        let keys = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Button, Key::Pause];
        console.set_keys(keys.get(pick(9)).map_or(Keys::NONE, |&key| key.into()));
        if console.phase() == Phase::Playing {
            screens.push((console.observer().0.as_ref().unwrap().length_ms(), console.frame()));
        }
        console.advance(tick * (1 + pick(300 / usize::from(tick))) as u16);
    }
    let tape = console.observer().0.take().unwrap();
    (
        Replay { variant: variant.clone(), tape, slow_motion: pick(2) == 0 },
        console.run().score(),
        screens,
    )
}

#[test]
fn any_run_comes_back_from_its_link_with_its_score() {
    let built_in = built_in::ALL.iter().map(|game| game.variant.clone());
    let mut total = 0;
    for (seed, variant) in (0..).zip(built_in.chain((0..150).map(surprise::variant))) {
        let (replay, score, _) = mash(&variant, seed);
        let code = replay.code().unwrap();
        assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        assert_eq!(read(&code), replay, "seed {seed}");
        assert_eq!(read(&code).rerun().run().score(), score, "seed {seed}");
        assert_eq!(link::open(&code).unwrap(), variant);
        total += score;
    }
    assert!(total > 0);
}

#[test]
fn a_replay_shows_the_screens_that_the_player_saw() {
    let mut compared = 0;
    for seed in 0..100 {
        let (replay, _, screens) = mash(&surprise::variant(seed), seed);
        let (mut console, mut playback) = replay.start();
        for (at_ms, screen) in screens.iter().filter(|(at_ms, _)| *at_ms < replay.tape.length_ms())
        {
            playback.advance(&mut console, at_ms - playback.at_ms());
            assert_eq!(console.frame(), *screen, "seed {seed}, at {at_ms} ms");
            compared += 1;
        }
    }
    assert!(compared > 1000, "{compared}");
}

/// A minute in which `actions` come at random, about `per_second` a second.
fn minute(actions: &[Action], per_second: u16, seed: u32) -> Tape {
    let (mut tape, mut random) = (Tape::new(SETUP), Random::new(seed));
    for _ in 0..60_000 / TICK_MS {
        tape.note(Moment::Passed(TICK_MS));
        if random.below(1000 / TICK_MS) < per_second {
            tape.note(Moment::Acted(actions[usize::from(random.below(actions.len() as u16))]));
        }
    }
    tape
}

#[test]
fn a_busy_minute_adds_at_most_400_characters() {
    use Action::*;
    let players: [(&[Action], u16); 3] =
        [(&[Cycle], 5), (&[Up, Down, Fire], 4), (&[Up, Down, Left, Right], 4)];
    for (seed, (actions, per_second)) in (0..30).zip(players.into_iter().cycle()) {
        let (variant, tape) = (game("starship"), minute(actions, per_second, seed));
        let plain = link::code(&variant).len();
        let added = Replay { variant, tape, slow_motion: false }.code().unwrap().len() - plain;
        assert!(added <= 400, "{added} characters for {actions:?}");
    }
}

#[test]
fn a_run_past_a_limit_is_refused() {
    let code = |moment, times| {
        let mut tape = Tape::new(SETUP);
        (0..times).for_each(|_| tape.note(moment));
        Replay { variant: game("endless-eel"), tape, slow_motion: false }.code()
    };
    let (minutes, minute) = (LENGTH_LIMIT_MS as usize / 60_000, Moment::Passed(60_000));
    assert_eq!(read(&code(minute, minutes).unwrap()).rerun().phase(), Phase::Paused);
    assert_eq!(code(minute, minutes + 1), Err(TooLong));
    assert!(code(Moment::Acted(Action::Up), MOVE_LIMIT).is_ok());
    assert_eq!(code(Moment::Acted(Action::Up), MOVE_LIMIT + 1), Err(TooLong));
}

/// The code whose bytes are those of `code` after `tamper`, with a checksum to match.
fn forge(code: &str, tamper: impl FnOnce(&mut Vec<u8>)) -> String {
    const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let mut bytes = base_x::decode(ALPHABET, code).unwrap();
    bytes.truncate(bytes.len() - 4);
    tamper(&mut bytes);
    bytes.extend(checksum(&bytes).to_le_bytes());
    base_x::encode(ALPHABET, &bytes)
}

#[test]
fn a_cut_link_is_reported_and_a_forged_one_never_panics() {
    let code = mash(&game("rainy-day"), 5).0.code().unwrap();
    for end in 3..code.len() {
        assert_eq!(link::read(&code[..end]), Err(LinkError::Damaged));
    }
    assert_eq!(link::read(&forge(&code, |bytes| bytes[2] += 2)), Err(LinkError::Newer));

    let (mut random, mut opened) = (Random::new(1), 0);
    for _ in 0..3000 {
        let forged = forge(&code, |bytes| {
            let at = 3 + usize::from(random.below(bytes.len() as u16 - 3));
            bytes[at] = random.bits() as u8;
        });
        if let Ok(Content::Replay(replay)) = link::read(&forged) {
            replay.rerun();
            opened += 1;
        }
    }
    assert!((100..2900).contains(&opened), "{opened}");
}

/// The game's checksum, the score, a checksum of every screen of play, and the code.
/// A script's score goes with whether it was won, a checksum of what it printed, and its record's key.
fn frozen_line(code: &str) -> String {
    let replay = read(code);
    let (mut console, mut playback) = replay.start();
    let mut screens = Vec::new();
    while let Some(ms) = playback.next_work(&console).filter(|_| console.phase() == Phase::Playing)
    {
        let frame = console.frame();
        let (width, height) = frame.size();
        let pixels: Vec<u8> =
            (0..width * height).map(|at| frame.pixel(at % width, at / width).into()).collect();
        screens.push(checksum(&pixels).to_le_bytes());
        playback.advance(&mut console, ms.into());
    }
    screens.dedup();
    let (game, screens) = (&replay.variant, checksum(screens.as_flattened()));
    let mut score = console.run().score().to_string();
    let stored = if is_script(game) {
        let (printed, key) = (console.take_printed(), records::keys(game, console.setup())[0]);
        score += &format!("/{}/{:08x}/{key:08x}", console.run().is_won(), checksum(&printed));
        game.text.clone().into_bytes()
    } else {
        [&format_1::write(game)[..], game.head.author.as_bytes(), game.head.how_to_play.as_bytes()]
            .concat()
    };
    format!("{:08x} {score} {screens:08x} {code}\n", checksum(&stored))
}

fn play_frozen(name: &str) {
    let frozen = fs::read_to_string(Path::new("tests").join(name)).unwrap();
    let today: String =
        frozen.lines().map(|line| frozen_line(line.rsplit(' ').next().unwrap())).collect();
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, &today).unwrap();
    assert!(frozen.lines().count() > built_in::ALL.len());
    assert!(today == frozen, "old replays now play differently; see {}", path.display());
}

#[test]
fn replays_never_rot() {
    play_frozen("frozen-replays.txt");
}

#[test]
fn nor_do_those_of_scripts_or_on_the_oled() {
    play_frozen("frozen-replays-2.txt");
}

use std::{mem::offset_of, time::Duration};

use dotcade_core::{
    Random,
    engines::script::program::Header,
    input::{Key, Keys},
    screen::{Frame, Stage},
    variant::Variant,
};
use dotcade_emulator::{
    Fault,
    recipes::{game, glass_of, rig, script},
};
use dotcade_flash::{
    Firmware,
    port::Port,
    talk::{Heard, Mirror, Talk, TalkError, View},
};
use dotcade_share::link::{self, Content};
use pollster::block_on;

use crate::shared::Shared;

/// Starts a mirror, and hands it to `play` with the port, which the mirror also has.
fn watch(
    games: &[Variant],
    recipe: &str,
    play: impl FnOnce(Shared, &mut dyn FnMut() -> Result<View, TalkError>),
) {
    let mut port = Shared::new(games, &rig(recipe));
    let hands = port.clone();
    let mut talk = block_on(Talk::greet(&mut port)).unwrap();
    let mut mirror = block_on(Mirror::start(&mut talk)).unwrap();
    play(hands, &mut || block_on(mirror.next(&mut talk)));
}

/// The mirror is told of runs, and not of the record that a larger display shows under the stage.
fn without_record(mut frame: Frame) -> Frame {
    let geometry = frame.display().geometry();
    if let Frame::Pixels(pixels) = &mut frame
        && let (left, top @ 1..) = Stage::corner(geometry)
    {
        pixels.put(top + Stage::BANKS as u8, left, &[0; Stage::WIDTH]);
    }
    frame
}

#[test]
fn the_mirror_shows_only_the_boards_own_frames_for_whole_games_and_each_becomes_a_replay() {
    let games =
        ["snake-maze; lives = 9", "starship-plus; lives = 5", "space-race; lives = 5"].map(game);
    for (recipe, slot) in [
        ("nokia-joystick", 0),
        ("nokia-joystick", 2),
        ("i2c-joystick", 1),
        ("lcd-one-button", 2),
        ("oled-joystick", 1),
        ("nokia-joystick; board = 'mega'", 1),
    ] {
        watch(&games, recipe, |hands, next| {
            assert_eq!(next(), Ok(View::Waiting));
            hands.board().keeps_frames = true;
            for key in "s".repeat(slot).bytes().chain(*b"ff") {
                hands.board().send(key);
                next().unwrap();
            }
            // A snake waits this out, and it is longer than the mirror's words can count.
            for _ in 0..20 * usize::from(slot == 0) {
                next().unwrap();
            }
            let mut random = Random::new(1);
            let mut mirrored: Vec<Frame> = Vec::new();
            let (score, replay) = loop {
                let key = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Button]
                    [usize::from(random.below(5))];
                if random.below(3) == 0 {
                    hands.board().set_keys(if random.below(2) == 0 {
                        key.into()
                    } else {
                        Keys::NONE
                    });
                }
                match next().unwrap() {
                    View::Playing { frame, .. } => mirrored.push(glass_of(frame)),
                    View::Ended { frame, score, replay } => {
                        mirrored.push(glass_of(frame));
                        break (score, replay);
                    }
                    View::Waiting => {}
                    View::Lost => panic!("nothing was lost"),
                }
            };
            hands.board().run(60);

            // Each is one of the board's, in order. The line merges those that come within 20 ms.
            mirrored.dedup();
            let shown: Vec<_> = hands.board().frames.drain(..).map(without_record).collect();
            let mut rest = shown.iter();
            let mut found = 0;
            for frame in &mirrored {
                if let Some(skipped) = rest.clone().position(|own| own == frame) {
                    found += usize::from(rest.nth(skipped).is_some());
                }
            }
            // A backpack and a Mega leave a picture unfinished when a key moves in the middle of it.
            let gives_way = recipe == "i2c-joystick" || recipe.contains("mega");
            let unfinished = if gives_way { mirrored.len() / 50 } else { 0 };
            assert!(mirrored.len() > 30, "{recipe}: only {} frames", mirrored.len());
            assert!(
                found + unfinished >= mirrored.len(),
                "{recipe}: {found} of {}",
                mirrored.len()
            );

            let Ok(Content::Replay(opened)) = link::read(&replay.code().unwrap()) else {
                panic!("not a replay")
            };
            assert_eq!((opened.rerun().run().score(), &opened.variant), (score, &games[slot]));
        });
    }
}

#[test]
fn lost_or_changed_bytes_are_reported_and_the_next_run_is_shown() {
    watch(&[game("space-race; name_entry = false")], "nokia-joystick", |hands, next| {
        next().unwrap();
        let mut reported = 0;
        for (offset, fault) in (0..40).zip([Fault::Drop, Fault::Flip(1)].into_iter().cycle()) {
            hands.board().send(b'f');
            assert!((0..5).any(|_| matches!(next(), Ok(View::Playing { .. }))));
            let at = hands.cable().bytes_passed + offset;
            hands.cable().fault = Some((at, fault));
            let last =
                (0..60).map(|_| next().unwrap()).find(|view| !matches!(view, View::Playing { .. }));
            reported += u32::from(last == Some(View::Lost));
            let end = hands.now() + Duration::from_secs(4);
            while hands.now() < end {
                assert!(matches!(
                    (next().unwrap(), &last),
                    (View::Lost, Some(View::Lost))
                        | (View::Ended { score: 0, .. }, Some(View::Ended { .. }))
                ));
            }
        }
        // The others hit a carriage return, which carries nothing.
        assert!(reported >= 37, "{reported}");
    });
}

#[test]
fn more_input_than_the_line_can_carry_is_reported_too() {
    watch(&[game("starship")], "i2c-joystick", |mut hands, next| {
        block_on(hands.send(&b"fsw".repeat(40))).unwrap();
        assert!((0..20).any(|_| next() == Ok(View::Lost)));
    });
}

#[test]
fn a_reset_ends_the_mirror() {
    watch(&[game("starship")], "i2c-joystick", |mut hands, next| {
        next().unwrap();
        block_on(hands.set_reset_lines(true));
        assert_eq!(next(), Err(TalkError::Unreliable));
    });
}

#[test]
fn lines_for_people_still_come_between_the_packets() {
    let mut port =
        Shared::new(&[game("dodger; step_ms = 20; win_score = 9")], &rig("lcd-one-button"));
    block_on(async {
        let mut talk = Talk::greet(&mut port).await.unwrap();
        Mirror::start(&mut talk).await.unwrap();
        talk.send(b"f").await.unwrap();
        let mut heard = Vec::new();
        for _ in 0..20 {
            heard.extend(talk.hear(Duration::from_secs(1)).await.unwrap());
        }
        assert!(heard.contains(&Heard::Text("WON 9".into())));
    });
}

/// The board holds this script as a release of another bytecode would have marked it.
fn mirror_of_another_release(text: &str) -> Result<View, TalkError> {
    let (game, rig) = (script(text), rig("nokia-joystick"));
    let mut flash = Firmware::new(std::slice::from_ref(&game), &rig).unwrap().bytes().to_vec();
    let program = flash.windows(game.body().len()).position(|it| it == game.body()).unwrap();
    flash[program + offset_of!(Header, version)] += 1;
    let mut port = Shared::holding(&flash, &rig);
    block_on(async {
        let mut talk = Talk::greet(&mut port).await?;
        let mut mirror = Mirror::start(&mut talk).await?;
        talk.send(b"f").await?;
        for _ in 0..5 {
            mirror.next(&mut talk).await?;
        }
        mirror.next(&mut talk).await
    })
}

#[test]
fn another_releases_script_is_mirrored_from_its_text_and_refused_without_it() {
    let text = "TITLE = 'Old'\ngame.score = 7\n";
    assert!(matches!(mirror_of_another_release(text), Ok(View::Playing { score: 7, .. })));

    let mut random = Random::new(1);
    let mut noise = || format!("# {:x}{:x}\n", random.bits(), random.bits());
    let too_long_to_keep = text.to_owned() + &String::from_iter((0..900).map(|_| noise()));
    let refusal = mirror_of_another_release(&too_long_to_keep).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "Old was put on the board by another version of Dotcade, with no room for its text, so it \
         cannot be shown here. Upload it again"
    );
}

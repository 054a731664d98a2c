//! The built-in games keep their pace on a board, while a bot plays them from its display.

use dotcade_bots::{Screen, Script};
use dotcade_emulator::recipes::{rig, script};
use dotcade_share::screens;

use super::playing_alone;

/// Each image, with all five keys.
const RIGS: [&str; 4] = [super::RIGS[0], super::RIGS[1], "keypad-shield", super::RIGS[3]];
const FRAME_MS: u32 = 33;
/// Building a level takes a few frames, and these games build so many after their first.
const LATER_LEVELS: [(&str, usize); 4] =
    [("brick-bash", 2), ("cheese-chase", 2), ("cliff-walk", 2), ("crate-mover", 9)];
/// Only one of them gets to another level within seconds.
const EARLY_LEVELS: [(&str, usize); 1] = [("crate-mover", 2)];

/// How long the board was at work each time that it took a frame's time or more, in so many seconds
/// or until the run ends. It sleeps only once the display has the whole picture.
fn delays(game: &Script, recipe: &str, seconds: u32) -> Vec<u32> {
    let display = rig(recipe).screen.display();
    let (mut board, mut bot) = (playing_alone(&game.text, recipe), game.bot());
    // The first level is built while the player gets ready.
    board.run(1000);
    let (mut stretches, mut looks, mut said) = (vec![0], 0, String::new());
    for ms in 0..1000 * seconds {
        if !board.tick().slept {
            *stretches.last_mut().unwrap() += 1;
            continue;
        }
        stretches.push(0);
        if ms * 30 / 1000 >= looks {
            looks = ms * 30 / 1000 + 1;
            board.set_keys(bot(&Screen::of(&board.frame().unwrap(), display)));
        }
        said.extend(board.take_serial().into_iter().map(char::from));
        if said.contains("GAME OVER") || said.contains("WON") {
            break;
        }
    }
    let (longest, last_line) = (stretches.iter().max().unwrap(), said.lines().last());
    println!("{} on {recipe}: at most {longest} ms, {last_line:?}", game.name);
    stretches.retain(|&ms| ms >= FRAME_MS);
    stretches
}

fn no_frame_is_late(recipe: &str, seconds: u32, levels: &[(&str, usize)]) {
    let display = rig(recipe).screen.display();
    let mut games = Script::all();
    games.retain(|game| screens::played_as(&script(&game.text), display) == Some(display));
    assert!(!games.is_empty());
    let late = games.iter().filter_map(|game| {
        let built = levels.iter().find(|it| it.0 == game.name).map_or(0, |it| it.1);
        let delays = delays(game, recipe, seconds);
        let is_late = delays.len() > built || delays.iter().any(|&ms| ms > 10 * FRAME_MS);
        is_late.then(|| format!("{}: {delays:?} ms", game.name))
    });
    assert_eq!(Vec::from_iter(late), [""; 0], "{recipe}");
}

#[test]
fn no_frame_is_late_on_the_nokia() {
    no_frame_is_late(RIGS[0], 5, &EARLY_LEVELS);
}

#[test]
fn no_frame_is_late_on_the_oled() {
    no_frame_is_late(RIGS[1], 5, &EARLY_LEVELS);
}

#[test]
fn no_frame_is_late_on_either_16x2() {
    no_frame_is_late(RIGS[2], 5, &EARLY_LEVELS);
    no_frame_is_late(RIGS[3], 5, &EARLY_LEVELS);
}

#[test]
#[ignore = "takes ten minutes; `./dev soak` runs it"]
fn soak_with_each_game_to_its_end() {
    for recipe in RIGS {
        no_frame_is_late(recipe, 300, &LATER_LEVELS);
    }
}

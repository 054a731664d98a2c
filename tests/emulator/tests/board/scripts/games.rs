//! The built-in games keep their pace on a board, while a bot plays them from its display.

use dotcade_bots::{Screen, Script};
use dotcade_core::screen::Display;
use dotcade_emulator::recipes::{rig, script};
use dotcade_share::screens;

use super::playing;

/// Each image, with all five keys.
const RIGS: [&str; 4] = [super::RIGS[0], super::RIGS[1], "keypad-shield", super::RIGS[3]];
const FRAME_MS: u32 = 33;
/// How far the board's frames may fall behind the test's count of them.
const MOST_DRIFT_MS: u32 = 8;
/// A new level changes all of an OLED, which takes its bus most of a frame. These games have so many
/// after their first.
const LATER_LEVELS: [(&str, usize); 3] =
    [("cheese-chase", 2), ("cliff-walk", 2), ("crate-mover", 9)];

/// How long after it was due each late frame was on show, in so many seconds or until the run ends.
/// A board sleeps only once the display has the whole picture.
fn delays(game: &Script, recipe: &str, seconds: u32) -> Vec<u32> {
    let display = rig(recipe).screen.display();
    let (mut twins, mut bot) = (playing(&game.text, recipe), game.bot());
    // The first level is built while the player gets ready. Time here counts from the first frame.
    while twins.host.run().script().unwrap().session().frames() == 0 {
        twins.wait(1);
    }
    let (mut board, mut delays) = (twins.board, vec![0]);
    let (mut woke, mut looks, mut said) = (0u32, 0, String::new());
    for ms in 0..1000 * seconds {
        if !board.tick().slept {
            continue;
        }
        // A key may have woken it before the frame was due.
        let due = (woke.saturating_sub(MOST_DRIFT_MS) * 30).div_ceil(1000) * 1000 / 30;
        delays.push(ms.saturating_sub(due.max(woke)));
        woke = ms + 1;
        if ms * 30 / 1000 >= looks {
            looks = ms * 30 / 1000 + 1;
            board.set_keys(bot(&Screen::of(&board.frame().unwrap(), display)));
        }
        said.extend(board.take_serial().into_iter().map(char::from));
        if said.contains("GAME OVER") || said.contains("WON") {
            break;
        }
    }
    let (longest, last_line) = (delays.iter().max().unwrap(), said.lines().last());
    println!("{} on {recipe}: at most {longest} ms, {last_line:?}", game.name);
    delays.retain(|&ms| ms >= FRAME_MS);
    delays
}

fn no_frame_is_late(recipe: &str, seconds: u32) {
    let display = rig(recipe).screen.display();
    let levels = if display == Display::Oled { &LATER_LEVELS[..] } else { &[] };
    let mut games = Script::all();
    games.retain(|game| screens::played_as(&script(&game.text), display) == Some(display));
    assert!(!games.is_empty());
    let late = games.iter().filter_map(|game| {
        let built = levels.iter().find(|it| it.0 == game.name).map_or(0, |it| it.1);
        let delays = delays(game, recipe, seconds);
        let is_late = delays.len() > built || delays.iter().any(|&ms| ms > 3 * FRAME_MS);
        is_late.then(|| format!("{}: {delays:?} ms", game.name))
    });
    assert_eq!(Vec::from_iter(late), [""; 0], "{recipe}");
}

#[test]
fn no_frame_is_late_on_the_nokia() {
    no_frame_is_late(RIGS[0], 5);
}

#[test]
fn no_frame_is_late_on_the_oled() {
    no_frame_is_late(RIGS[1], 5);
}

#[test]
fn no_frame_is_late_on_either_16x2() {
    no_frame_is_late(RIGS[2], 5);
    no_frame_is_late(RIGS[3], 5);
}

#[test]
#[ignore = "takes minutes; `./dev soak` runs it"]
fn soak_with_each_game_to_its_end_on_the_nokia() {
    no_frame_is_late(RIGS[0], 300);
}

#[test]
#[ignore = "takes minutes; `./dev soak` runs it"]
fn soak_with_each_game_to_its_end_on_the_oled() {
    no_frame_is_late(RIGS[1], 300);
}

#[test]
#[ignore = "takes minutes; `./dev soak` runs it"]
fn soak_with_each_game_to_its_end_on_either_16x2() {
    no_frame_is_late(RIGS[2], 300);
    no_frame_is_late(RIGS[3], 300);
}

//! A board shows each frame of a script as the host does, within its RAM.

use dotcade_bots::Script;
use dotcade_core::{
    serial::packet::{ATTENTION, QUIT, Topic},
    variant::Variant,
};
use dotcade_emulator::recipes::{rig, script};
use dotcade_flash::Firmware;
use dotcade_share::screens;

use super::{MEDLEY, RIGS};
use crate::{parity::RAM_BUDGET, twins::Twins};

/// The board serves each of these in turn while it is played.
const REQUESTS: [u8; 4] = [QUIT, Topic::Mirror as u8, Topic::Cartridge as u8, Topic::Eeprom as u8];

fn play(games: &[Variant], recipe: &str, requests: &[u8], fewest_frames: u32) {
    let mut twins = Twins::new(games, &rig(recipe));
    // A key must wait while the board builds the first level, and its run is then behind the host's.
    twins.send("f\n").wait(300);
    for (seed, &request) in (0..).zip(requests) {
        twins.send(str::from_utf8(&[&ATTENTION[..], &[request]].concat()).unwrap());
        twins.play(seed, 3000);
    }
    let (frames, ram) = (twins.frames, twins.board.peak_ram());
    println!("{recipe}: {frames} frames, {ram} B of RAM");
    assert!(ram <= RAM_BUDGET, "{ram} bytes of RAM");
    assert!(frames >= fewest_frames, "only {frames} frames");
}

/// Every game that is written for the display must fit the board too.
fn each_game_on(recipe: &str) {
    let display = rig(recipe).screen.display();
    let games = Script::all().into_iter().map(|game| (script(&game.text), game.name));
    let games = Vec::from_iter(games.filter(|it| screens::played_as(&it.0, display).is_some()));
    assert!(games.len() >= REQUESTS.len(), "only {} games", games.len());
    for ((game, name), request) in games.into_iter().zip(REQUESTS.chunks(1).cycle()) {
        println!("{name}");
        play(&[game], recipe, request, 3);
    }
}

#[test]
fn every_game_on_the_nokia() {
    each_game_on(RIGS[0]);
}

#[test]
fn every_game_on_the_oled() {
    each_game_on(RIGS[1]);
}

#[test]
fn every_game_on_the_parallel_16x2() {
    each_game_on(RIGS[2]);
}

#[test]
fn every_game_on_the_backpack() {
    each_game_on(RIGS[3]);
}

#[test]
fn every_kind_of_drawing_on_each_display() {
    for recipe in RIGS {
        play(&[script(MEDLEY)], recipe, &REQUESTS, 50);
    }
}

#[test]
fn a_smaller_screen_in_the_middle_of_a_larger_display() {
    for (screen, recipe) in [("16x2", RIGS[0]), ("16x2", RIGS[1]), ("nokia", RIGS[1])] {
        let text = MEDLEY.replace(r#""16x2", "nokia", "oled""#, &format!("{screen:?}"));
        play(&[script(&text)], recipe, &REQUESTS, 50);
    }
}

#[test]
fn several_scripts_with_their_menu() {
    let games = ["A", "B", "C"].map(|name| {
        script(&format!(
            "TITLE = '{name}'\nSCREEN = '16x2'\ntext(0, 0, '{name}')\nsleep(1)\ngame.score = 1\ngame.win()"
        ))
    });
    for recipe in RIGS {
        play(&games, recipe, &REQUESTS, 5);
    }
}

#[test]
fn each_image_leaves_room_for_games() {
    for recipe in RIGS {
        let (image, _) = Firmware::plan(&[script(MEDLEY)], &rig(recipe)).unwrap();
        let room = Firmware::room(image.size, &rig(recipe));
        assert!(room >= 5000, "{recipe}: {room} bytes");
    }
}

//! The Mega's images, which have every engine and seventy pins.

use dotcade_core::{Phase, cartridge::mega::MOST_GAMES, input::Key, variant::Variant};
use dotcade_emulator::{
    Board,
    recipes::{game, rig, script},
};
use dotcade_flash::{
    Firmware, cartridge,
    rig::{Pin, Rig, Wire},
};
use dotcade_share::built_in;

use crate::{scripts::MEDLEY, twins::Twins};

/// One for each image, with the ports that lie outside I/O space and the second eight analog pins.
pub const RIGS: [&str; 4] = [
    "nokia-joystick; board = 'mega'; button = 'D2'; buzzer = 'D9'",
    "oled-joystick; board = 'mega'; stick_x = 'A15'; stick_y = 'A7'; buzzer = 'D49'",
    "lcd-one-button; board = 'mega'; rs = 22; e = 14; d4 = 'A8'; d5 = 41; d6 = 42; d7 = 53",
    "i2c-joystick; board = 'mega'; stick_x = 'A4'; stick_y = 'A8'; button = 'D17'",
];

/// Those of `games` that the rig's display can show.
pub fn playable(games: impl Iterator<Item = Variant>, rig: &Rig) -> Vec<Variant> {
    games.filter(|game| cartridge::write(std::slice::from_ref(game), rig).is_ok()).collect()
}

/// Each is chosen from the menu of one cartridge, after a game of the other kind has used the memory.
fn classics_and_scripts_by_turns_on(recipe: &str) {
    let rig = rig(recipe);
    let named = ["flappy-bat", "fence-hopper", "stack-up", "quick-draw"];
    let named = named.map(|name| built_in::find(name).unwrap().variant.clone());
    let scripts = [script(MEDLEY)].into_iter().chain(named);
    let classics = ["space-race", "snake-maze", "starship-plus", "deep-dive"].map(game);
    let games: Vec<_> =
        classics.into_iter().zip(playable(scripts, &rig)).flat_map(<[_; 2]>::from).collect();
    let mut twins = Twins::new(&games, &rig);
    for slot in 0..games.len() as u8 {
        let before = twins.choose(slot).frames;
        twins.play(slot.into(), 3000);
        assert!(twins.frames > before, "game {slot} never moved");
    }
    println!("{recipe}: {} frames, {} B of RAM", twins.frames, twins.board.peak_ram());
    assert!(games.len() >= 6 && twins.frames > 150, "only {} frames", twins.frames);
}

#[test]
fn classics_and_scripts_on_the_nokia() {
    classics_and_scripts_by_turns_on(RIGS[0]);
}

#[test]
fn classics_and_scripts_on_the_oled() {
    classics_and_scripts_by_turns_on(RIGS[1]);
}

#[test]
fn classics_and_scripts_on_the_parallel_16x2() {
    classics_and_scripts_by_turns_on(RIGS[2]);
}

#[test]
fn classics_and_scripts_on_the_backpack() {
    classics_and_scripts_by_turns_on(RIGS[3]);
}

/// The emulator takes its pins from the Arduino core, and the firmware from a table of its own.
#[test]
fn every_pin_drives_a_display_and_every_analog_one_reads_a_stick() {
    let mut rig = rig(RIGS[0]);
    let pins: Vec<_> = rig.board.pins().skip(2).collect();
    for nth in 0..16 {
        let stick = [Pin::a(nth), Pin::a((nth + 9) % 16)];
        let free = pins.iter().cycle().skip(5 * usize::from(nth)).filter(|it| !stick.contains(it));
        let wires = Wire::NOKIA.iter().copied().zip(free.copied());
        rig.pins = wires.chain([Wire::StickX, Wire::StickY].into_iter().zip(stick)).collect();
        let mut twins = Twins::new(&[game("snake")], &rig);
        twins.send("f");
        for key in [Key::Up, Key::Left, Key::Down, Key::Right] {
            twins.press(key, 50).wait(250);
        }
        assert!(twins.frames > 4, "{:?}", rig.pins);
        let driven = pins.iter().filter(|&&pin| twins.board.output(pin).is_some());
        assert_eq!(driven.count(), Wire::NOKIA.len());
    }
}

#[test]
fn forty_games_have_a_menu_and_records_that_outlive_the_power() {
    let wall =
        |ms| game(&format!("starship; spawner = 'course'; course = ['#', '#']; step_ms = {ms}"));
    let (games, rig) = (Vec::from_iter((100..).take(MOST_GAMES).map(wall)), rig(RIGS[3]));
    let mut twins = Twins::new(&games, &rig);
    for slot in [39, 9] {
        twins.choose(slot).wait_for(Phase::Over).wait(200);
    }
    let mut board = Board::with_games(&games, &rig);
    board.eeprom().copy_from_slice(twins.board.eeprom());
    let mut say = |keys: &str, ms| {
        for key in keys.bytes() {
            board.run(300);
            board.send(key);
        }
        board.run(ms);
        board.frame().unwrap().to_string()
    };
    assert!(say("w", 100).contains("Game 40 of 40"));
    let over = say("ff", 8000);
    assert!(over.contains("Best"), "{over}");
}

#[test]
fn games_fill_the_room_and_the_last_one_plays() {
    let rig = rig(RIGS[0]);
    let padded = |nth| script(&format!("{MEDLEY}\nTITLE = 'Medley {nth}'"));
    let mut games = Vec::from_iter((0..MOST_GAMES).map(padded));
    while let Err(error) = Firmware::new(&games, &rig) {
        assert!(error.to_string().contains("the board has 61184 for it"), "{error}");
        games.pop();
    }
    let size = Firmware::new(&games, &rig).unwrap().size();
    assert!(size > 55_000, "{size} bytes");
    let mut twins = Twins::new(&games, &rig);
    twins.choose(games.len() as u8 - 1).wait(3000);
    assert!(twins.frames > 30, "only {} frames", twins.frames);
}

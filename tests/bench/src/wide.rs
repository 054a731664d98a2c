//! The heaviest things that the rules and rigs allow.

use dotcade_core::{engines::snake::Maze, variant::Variant};
use dotcade_emulator::{Board, recipes};
use dotcade_flash::Firmware;
use dotcade_share::{built_in, surprise};

use crate::{Figure, board::cost_of_play};

/// Where the bootloader of an LGT8F328P clone starts.
const BELOW_ANY_BOOTLOADER: f64 = 29_696.0;

/// A wall costs as much to draw as a piece of snake, so this is a snake that fills the board.
fn full_snake() -> Variant {
    let mut game = recipes::game("snake; wrap = true; growth = 0; step_ms = 50");
    game.set_maze(Maze::from_fn(|_, y| y != 7));
    game
}

fn busy_lanes() -> Variant {
    recipes::game(
        "deep-dive; lives = 9; grace_ms = 5000; step_ms = 220; gun = true; boss_every = 20; boss_hits = 3",
    )
}

fn flash(name: &str, games: &[Variant], rig: &str) -> Figure {
    let firmware = Firmware::new(games, &recipes::rig(rig)).expect("they fit");
    Figure::new(format!("Flash, {name}"), "B", firmware.bytes().len() as f64)
}

pub fn figures() -> Vec<Figure> {
    let mut figures = Vec::new();
    for (name, game) in [
        ("a full snake at 50 ms a step", full_snake()),
        ("a boss and four busy lanes", busy_lanes()),
    ] {
        for (on, rig) in [
            ("Nokia", "nokia-joystick"),
            ("Nokia at 8 MHz", "nokia-joystick; board = 'pro-mini-8mhz'"),
            ("OLED", "oled-joystick"),
            ("I2C 16x2", "i2c-joystick"),
        ] {
            let rig = recipes::rig(rig);
            let mut board = Board::with_games(std::slice::from_ref(&game), &rig);
            for key in *b"ff" {
                board.run(200);
                board.send(key);
            }
            let (_, awake) = cost_of_play(&mut board, 15_000);
            let figure = Figure::new(format!("CPU awake, {name}, {on}"), "%", awake);
            // The aim is for boards at 16 MHz, with the displays that the peers drive.
            figures.push(if rig.board.mhz == 16 && on != "OLED" {
                figure.aiming_at(15.0)
            } else {
                figure
            });
        }
    }
    let built_in: Vec<Variant> =
        built_in::ALL[8..].iter().map(|game| game.variant.clone()).collect();
    let noise: Vec<Variant> = (0..8).map(surprise::variant).collect();
    for (on, rig) in [
        ("Nokia", "nokia-joystick"),
        ("I2C 16x2", "i2c-joystick"),
        ("parallel 16x2", "lcd-one-button"),
    ] {
        figures.extend([
            flash(&format!("eight built-in games, {on}"), &built_in, rig)
                .aiming_at(BELOW_ANY_BOOTLOADER),
            flash(&format!("eight games of noise, {on}"), &noise, rig).aiming_at(30_720.0),
        ]);
    }
    figures.push(
        flash("eight built-in games, OLED", &built_in, "oled-joystick")
            .aiming_at(BELOW_ANY_BOOTLOADER),
    );
    let dodger = [recipes::game("dodger-levels")];
    figures.push(flash("ATmega8", &dodger, "atmega8-two-buttons").aiming_at(7168.0));
    figures
}

//! The three original builds' games on their own rigs, in emulated cycles.

use dotcade_core::{
    input::Key,
    serial::packet::{ATTENTION, TEST_PICTURE},
    variant::Variant,
};
use dotcade_emulator::{Board, MS, recipes};
use dotcade_flash::Firmware;
use dotcade_share::built_in;

use crate::{Figure, latency::Trial};

const NOKIA: Trial = Trial {
    game: "space-race",
    rig: "nokia-joystick",
    key: Key::Left,
    between_ms: (100, 900),
    from: (18, 32),
    to: (2, 32),
    size: (15, 15),
};
const OLED: Trial = Trial { rig: "oled-joystick", from: (40, 40), to: (24, 40), ..NOKIA };
const I2C: Trial = Trial {
    game: "starship",
    rig: "i2c-joystick",
    key: Key::Down,
    between_ms: (1000, 2900),
    from: (0, 0),
    to: (0, 8),
    size: (5, 8),
};
const PARALLEL: Trial = Trial {
    game: "canyon-run; choose_ship = false",
    rig: "lcd-one-button",
    key: Key::Button,
    between_ms: (4000, 7500),
    from: (20, 0),
    to: (20, 8),
    size: (5, 8),
};

pub fn in_ms(time: u64) -> f64 {
    time as f64 / MS as f64
}

fn at_title(game: &str, rig: &str) -> Board {
    let mut board = Board::with_games(&[recipes::game(game)], &recipes::rig(rig));
    board.run(200);
    board
}

/// Just after the first picture of a run.
pub fn playing(game: &str, rig: &str) -> Board {
    let mut board = at_title(game, rig);
    board.send(b'f');
    board.run(30);
    board
}

/// The median time on the display's bus of each change, and the share of time awake, over `ms` of play.
pub fn cost_of_play(board: &mut Board, ms: u64) -> (f64, f64) {
    board.start_measuring();
    board.run(ms);
    let mut bursts: Vec<u64> = board.bursts.iter().map(|burst| burst.end - burst.start).collect();
    bursts.sort_unstable();
    (in_ms(bursts[bursts.len() / 2]), 100.0 * board.awake())
}

fn longest_burst(board: &Board) -> f64 {
    in_ms(board.bursts.iter().map(|burst| burst.end - burst.start).max().expect("the bus was used"))
}

/// All 504 bytes go out as the display is set up.
fn nokia_full_screen() -> f64 {
    let mut board = Board::with_games(&[recipes::game(NOKIA.game)], &recipes::rig(NOKIA.rig));
    board.run(6);
    longest_burst(&board)
}

/// This title differs from the test picture in all 32 cells.
fn i2c_full_screen() -> f64 {
    let mut board = at_title("starship; title = '################'", I2C.rig);
    board.start_measuring();
    for byte in ATTENTION.into_iter().chain([TEST_PICTURE]) {
        board.send(byte);
    }
    board.run(100);
    longest_burst(&board)
}

pub fn figures() -> Vec<Figure> {
    let mut figures = Vec::new();
    for (name, trial, peers, aims) in [
        ("Nokia", NOKIA, [146.0, 196.0, 101.0], [4.0, 8.0]),
        ("OLED", OLED, [43.6, 62.5, 39.5], [8.0, 16.0]),
        ("I2C 16x2", I2C, [82.0, 132.0, 102.0], [4.0, 12.0]),
        ("parallel 16x2", PARALLEL, [1.1, 11.7, 10.6], [1.5, 5.0]),
    ] {
        let (median, worst) = trial.latency();
        figures.extend([
            Figure::new(format!("Input to pixel, {name}, median"), "ms", median)
                .beside(peers[0])
                .aiming_at(aims[0]),
            Figure::new(format!("Input to pixel, {name}, worst"), "ms", worst)
                .beside(peers[1])
                .aiming_at(aims[1]),
            Figure::new(format!("Shortest tap, {name}"), "ms", trial.shortest_tap())
                .beside(peers[2])
                .aiming_at(5.0),
        ]);
    }

    let mut peak_ram = 0;
    for (name, trial, peer, aim) in [
        ("Nokia", NOKIA, 12.4, 1.0),
        ("OLED", OLED, 37.0, 8.0),
        ("I2C 16x2", I2C, 51.3, 4.0),
        ("parallel 16x2", PARALLEL, 10.3, 4.0),
    ] {
        // With nine lives a ship that nobody steers stays in play.
        let mut board = playing(&format!("{}; lives = 9", trial.game), trial.rig);
        let (bus, awake) = cost_of_play(&mut board, 15_000);
        peak_ram = peak_ram.max(board.peak_ram());
        figures.extend([
            Figure::new(format!("Bus time per step, {name}"), "ms", bus)
                .beside(peer)
                .aiming_at(aim),
            Figure::new(format!("CPU awake in play, {name}"), "%", awake)
                .beside(100.0)
                .aiming_at(15.0),
        ]);
    }

    let five: Vec<Variant> = built_in::presets().iter().map(|game| game.variant.clone()).collect();
    let flash =
        Firmware::new(&five, &recipes::rig(NOKIA.rig)).expect("five games fit").bytes().len();
    figures.extend([
        Figure::new("Full screen, Nokia", "ms", nokia_full_screen()).beside(6.6).aiming_at(4.4),
        Figure::new("Full screen, I2C 16x2", "ms", i2c_full_screen()).beside(18.9).aiming_at(13.5),
        Figure::new("Peak RAM", "B", peak_ram as f64).beside(942.0).aiming_at(1948.0),
        Figure::new("Flash, five games (the peer has one)", "B", flash as f64)
            .beside(4576.0)
            .aiming_at(28_672.0),
    ]);
    figures
}

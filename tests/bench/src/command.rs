//! The command, from start to exit.

use std::{process::Command, time::Instant};

use dotcade_core::{input::Controls, run::Setup};
use dotcade_emulator::recipes;
use dotcade_share::{built_in, demo};

use crate::Figure;

const RUNS: usize = 7;

/// The median, in ms.
fn time(command: &str, arguments: &[&str]) -> f64 {
    let mut times: Vec<f64> = (0..RUNS)
        .map(|_| {
            let start = Instant::now();
            let output =
                Command::new(command).args(arguments).output().expect("the command starts");
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            1000.0 * start.elapsed().as_secs_f64()
        })
        .collect();
    times.sort_by(f64::total_cmp);
    times[RUNS / 2]
}

fn replay_of(minutes: u32) -> String {
    let variant = recipes::game("space-race");
    let rules = variant.rules();
    let setup = Setup {
        display: rules.display(),
        controls: Controls::Stick,
        difficulty: rules.difficulty(),
        other_ship: false,
        seed: 1,
    };
    // At top speed the run's timer goes off every 35 ms.
    demo::replay_of(&variant, setup, (minutes * 60_000 / 35) as usize)
        .code()
        .expect("it fits a link")
}

pub fn figures(command: &str) -> Vec<Figure> {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let [hex_file, gif_file] =
        ["games.hex", "run.gif"].map(|name| folder.path().join(name).display().to_string());
    let eight: Vec<&str> = built_in::ALL[..8].iter().map(|game| game.name).collect();
    let hex = |games: &[&str]| {
        time(command, &[&["hex"], games, &["--rig", "nokia-joystick", "-o", &hex_file]].concat())
    };
    let mut figures = vec![
        Figure::new("`--version`, the cost of any process", "ms", time(command, &["--version"])),
        Figure::new("`hex`", "ms", hex(&eight[..1])).aiming_at(20.0),
        Figure::new("`hex`, eight games", "ms", hex(&eight)).aiming_at(20.0),
        Figure::new("`check`, four lanes", "ms", time(command, &["check", "rush-hour"])),
    ];
    for (size, file) in [("short", "quick-draw"), ("long", "cliff-walk")] {
        let path = format!("{}/../../games/scripts/{file}.py", env!("CARGO_MANIFEST_DIR"));
        figures.extend([
            Figure::new(format!("`hex`, a {size} script"), "ms", hex(&[&path])).aiming_at(20.0),
            Figure::new(format!("`run`, a {size} script"), "ms", time(command, &["run", &path])),
            Figure::new(
                format!("`check`, a {size} script"),
                "ms",
                time(command, &["check", &path]),
            ),
        ]);
    }
    for minutes in [1, 10, 50] {
        let (code, scale) = (replay_of(minutes), f64::from(minutes.max(10)) / 10.0);
        figures.extend([
            Figure::new(
                format!("`replay`, {minutes} min"),
                "ms",
                time(command, &["replay", &code]),
            )
            .aiming_at(50.0 * scale),
            Figure::new(
                format!("`replay --gif`, {minutes} min"),
                "ms",
                time(command, &["replay", &code, "--gif", &gif_file]),
            )
            .aiming_at(2000.0 * scale),
        ]);
    }
    figures
}

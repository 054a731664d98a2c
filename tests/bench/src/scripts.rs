//! From a key's contact, through a script's `on_press`, to the player in a new place on the glass.

use dotcade_core::{
    Random,
    input::{Key, Keys},
};
use dotcade_emulator::{Board, MS, US, recipes};

use crate::{Figure, board::in_ms};

const SWARM: &str = include_str!("../swarm.py");
/// The worst is a press just as a frame begins, which takes hundreds to meet. The test has less time.
const SAMPLES: usize = if cfg!(test) { 41 } else { 401 };
const FRAME_US: u16 = 33_333;

/// The median and the worst, in ms, over presses at random instants.
fn latency(actors: u8, recipe: &str) -> (f64, f64) {
    let (text, rig) =
        (SWARM.replace("BALLS = 20", &format!("BALLS = {actors}")), recipes::rig(recipe));
    let middle = usize::from(rig.screen.display().geometry().height / 2);
    let places =
        |board: &Board| board.frame().map(|it| [middle - 4, middle + 4].map(|y| it.pixel(1, y)));
    let (mut board, mut random) =
        (Board::with_games(&[recipes::script(&text)], &rig), Random::new(1));
    board.run(300);
    board.send(b'f');
    board.run(1200);
    let mut times = Vec::from_iter((0..SAMPLES).map(|_| {
        board.run_until(board.now() + 50 * MS + u64::from(random.below(FRAME_US)) * US);
        let (pushed, moved) = (board.now(), places(&board).map(|[upper, lower]| [lower, upper]));
        assert_ne!(places(&board), moved, "{recipe}: the player is in neither place");
        board.set_keys(Key::Up.into());
        while places(&board) != moved {
            assert!(board.now() < pushed + 500 * MS, "{recipe}: the player never moved");
            board.run_until(board.now() + 50 * US);
        }
        let time = board.now() - pushed;
        board.run(20);
        board.set_keys(Keys::NONE);
        time
    }));
    times.sort_unstable();
    (in_ms(times[SAMPLES / 2]), in_ms(times[SAMPLES - 1]))
}

pub fn figures() -> Vec<Figure> {
    let mut figures = Vec::new();
    for (name, recipe, aims) in [
        ("Nokia", "nokia-joystick", [4.0, 8.0]),
        ("OLED", "oled-joystick", [6.0, 12.0]),
        ("I2C 16x2", "i2c-joystick", [6.0, 12.0]),
        ("parallel 16x2", "elegoo-kit", [6.0, 12.0]),
    ] {
        let figure = |what, ms| Figure::new(format!("Key to pixel, {name}, {what}"), "ms", ms);
        let [few, many] = [5, 20].map(|actors| latency(actors, recipe));
        figures.extend([
            figure("5 actors, median", few.0).aiming_at(aims[0]),
            figure("5 actors, worst", few.1).aiming_at(aims[1]),
            figure("20 actors, median", many.0).aiming_at(8.0),
            figure("20 actors, worst", many.1),
        ]);
    }
    figures
}

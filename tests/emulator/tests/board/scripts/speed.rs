//! Frames and latency. Emulated cycles repeat exactly, so these are not wall-clock tests.

use dotcade_core::{
    Random,
    input::{Key, Keys},
};
use dotcade_emulator::{Board, MS, US, recipes::rig};

use super::{RIGS, playing, playing_alone};

const SWARM: &str = include_str!("swarm.py");

#[test]
fn twenty_moving_actors_are_shown_thirty_times_a_second() {
    for recipe in &RIGS[..3] {
        let mut twins = playing(SWARM, recipe);
        let before = twins.wait(1500).frames;
        // Only a picture that is whole and equal to the host's is counted.
        let frames = twins.wait(2000).frames - before;
        assert!(frames >= 58, "{recipe}: {frames} frames in two seconds");
    }
}

/// Its bus needs more than a frame's time for eight new glyphs, so it never rests on a whole picture.
#[test]
fn a_backpack_shows_them_as_often_as_it_can() {
    let counter = "def count():\n    text(0, 0, str(turn // 5))\nevery(0.033, count)";
    let mut board = playing_alone(&format!("{SWARM}{counter}"), RIGS[3]);
    board.run(1500);
    let mut counts = Vec::from_iter((0..2000).map(|_| {
        board.run(1);
        board.frame().and_then(|frame| frame.to_string().chars().next())
    }));
    counts.dedup();
    let frames = counts.len() - 1;
    println!("backpack: {frames} frames in two seconds");
    assert!(frames >= 46, "{frames} frames in two seconds");
}

/// Microseconds from a key's contact until the player has left one place and reached the other.
fn median_latency(text: &str, recipe: &str) -> u64 {
    let key = if rig(recipe).controls().has(Key::Up) { Key::Up } else { Key::Button };
    let middle = usize::from(rig(recipe).screen.display().geometry().height / 2);
    let places =
        |board: &Board| board.frame().map(|it| [middle - 4, middle + 4].map(|y| it.pixel(1, y)));
    let (mut board, mut random) = (playing_alone(text, recipe), Random::new(1));
    board.run(1200);
    let mut latencies = Vec::from_iter((0..21).map(|_| {
        board.run_until(board.now() + 50 * MS + u64::from(random.below(33_333)) * US);
        let (start, moved) = (board.now(), places(&board).map(|[upper, lower]| [lower, upper]));
        assert_ne!(places(&board), moved, "{recipe}: the player is in neither place");
        board.set_keys(key.into());
        while places(&board) != moved {
            assert!(board.now() < start + 500 * MS, "{recipe}: the player never moved");
            board.run_until(board.now() + 100 * US);
        }
        let latency = (board.now() - start) / US;
        board.run(20);
        board.set_keys(Keys::NONE);
        latency
    }));
    latencies.sort();
    latencies[latencies.len() / 2]
}

#[test]
fn a_key_soon_reaches_the_glass() {
    let few = SWARM.replace("range(20)", "range(5)").replace("% 20", "% 5");
    // The aim is 8 ms, which among twenty only the Nokia meets.
    let limits = [[5000, 8000], [6000, 13_000], [5000, 14_000], [7000, 16_000]];
    for (recipe, most) in RIGS.into_iter().zip(limits) {
        let [among_five, among_twenty] = [&few, SWARM].map(|text| median_latency(text, recipe));
        println!("{recipe}: {among_five} us among 5 actors, {among_twenty} us among 20");
        assert!(among_five <= most[0] && among_twenty <= most[1], "{recipe}");
    }
}

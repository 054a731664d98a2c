//! Frames a second. Emulated cycles repeat exactly, so this is no wall-clock test.

use dotcade_emulator::recipes::glass_of;

use super::{RIGS, playing};

const SWARM: &str = include_str!("../../../../bench/swarm.py");

#[test]
fn twenty_moving_actors_are_shown_thirty_times_a_second() {
    for recipe in RIGS {
        let mut twins = playing(SWARM, recipe);
        twins.wait(1500).board.keeps_frames = true;
        let mut pictures = Vec::from_iter((0..200).map(|_| glass_of(twins.wait(10).host.frame())));
        pictures.dedup();
        // Only a picture that was whole and equal to the host's is counted.
        let frames = pictures.iter().filter(|it| twins.board.frames.contains(it)).count();
        println!("{recipe}: {frames} frames in two seconds");
        assert!(frames >= 58, "{recipe}: {frames} frames in two seconds");
    }
}

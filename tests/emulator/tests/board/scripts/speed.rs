//! Frames a second. Emulated cycles repeat exactly, so this is no wall-clock test.

use super::{RIGS, playing};

const SWARM: &str = include_str!("../../../../bench/swarm.py");

#[test]
fn twenty_moving_actors_are_shown_thirty_times_a_second() {
    for recipe in RIGS {
        let mut twins = playing(SWARM, recipe);
        let before = twins.wait(1500).frames;
        // Only a picture that is whole and equal to the host's is counted.
        let frames = twins.wait(2000).frames - before;
        assert!(frames >= 58, "{recipe}: {frames} frames in two seconds");
    }
}

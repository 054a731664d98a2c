//! Replays, decoded and played back. An input is the body of a replay's code.

use dotcade_core::Phase;
use dotcade_share::{
    demo,
    link::{self, Content},
    replay::{LENGTH_LIMIT_MS, Replay},
};

use crate::{code::{seal, unseal}, game};

/// The format, and the kind of code.
const ENVELOPE: [u8; 2] = [1, 1];

pub fn seeds() -> Vec<Vec<u8>> {
    let runs = (0..).zip(game::all()).map(|(seed, it)| demo::replay_of(&it, game::setup(seed), 99));
    runs.map(|run| unseal(&run.code().unwrap()).split_off(ENVELOPE.len())).collect()
}

pub fn check(input: &[u8]) -> bool {
    let Ok(Content::Replay(replay)) = link::read(&seal(&[&ENVELOPE, input].concat())) else {
        return false;
    };
    assert!(replay.tape.length_ms() <= LENGTH_LIMIT_MS);
    check_playback(&replay);
    assert_eq!(link::read(&replay.code().unwrap()), Ok(Content::Replay(replay)));
    true
}

/// It stops with its tape, and ends the same however its time is cut.
fn check_playback(replay: &Replay) {
    let whole = replay.rerun();
    assert_ne!(whole.phase(), Phase::Playing);
    let (mut console, mut playback) = replay.start();
    let length = replay.tape.length_ms();
    for ms in [length / 7; 7].into_iter().chain([length % 7]) {
        playback.advance(&mut console, ms);
        console.frame();
    }
    assert_eq!((console.run().score(), console.frame()), (whole.run().score(), whole.frame()));
}

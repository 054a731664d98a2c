//! A board may hold a program without its text, so one that has today's mark must run as it always did.

use dotcade_core::{
    engines::script::{
        program::VERSION,
        stage::{Axis, Shared},
    },
    input::{Controls, Key},
    records::checksum,
    screen::Display,
    variant::Variant,
};

use super::script;
use crate::desk::Desk;

/// `medley.py`, as the first compiler of this version wrote it.
const PROGRAM: &[u8] = include_bytes!("medley.bin");

#[test]
fn a_program_of_this_version_plays_as_it_did() {
    let game = Variant::new(script("").head, PROGRAM);
    let mut desk = Desk::with(vec![game], Display::Nokia, Controls::StickAndSwitch, 1).begin(1);
    let mut story = Vec::new();
    for _ in 0..100 {
        let console = &desk.wait(200).tap(Key::Up).console;
        let scene = console.run().script().unwrap().session().scene(PROGRAM);
        let actors = scene.actors().filter_map(|actor| scene.actor(actor));
        story.extend(actors.flat_map(|actor| [Axis::X, Axis::Y].map(|axis| actor.place(axis))));
        story.extend([Shared::Score, Shared::ScrollX, Shared::MapRows].map(|slot| scene.get(slot)));
    }
    assert!(!desk.console.run().is_over());
    let bytes = Vec::from_iter(story.into_iter().flat_map(i16::to_le_bytes));
    assert_eq!(
        (PROGRAM[0], checksum(&bytes)),
        (VERSION, 995_885_423),
        "if the machine has changed, raise VERSION, and compile medley.bin again"
    );
}

//! No bytecode makes the core panic or hang.

use dotcade_core::{
    Random,
    engines::script::{
        machine::{Mode, Op, Signal},
        program::{Header, POOL},
        stage::{SHARED_SLOTS, Shared},
    },
    input::{Controls, Key},
    screen::Display,
    variant::Variant,
};

use super::script;
use crate::desk::Desk;

/// Tells whether it ran for all of that time.
fn play(program: &[u8], seed: u32) -> bool {
    let display = Display::ALL[seed as usize % Display::ALL.len()];
    let game = Variant::new(script("").head, program);
    let desk = Desk::with(vec![game], display, Controls::Axis, seed);
    desk.console.frame();
    let mut desk = desk.begin(seed);
    for _ in 0..6 {
        // This draws it too.
        desk.wait(120).tap(Key::Up).said();
    }
    !desk.console.run().is_over()
}

#[test]
fn a_program_with_a_few_bytes_changed() {
    let program = script(include_str!("medley.py")).body().to_vec();
    let lasted = (0..3000).filter(|&seed| {
        let (mut damaged, mut random) = (program.clone(), Random::new(seed));
        for _ in 0..=random.below(6) {
            damaged[usize::from(random.below(program.len() as u16))] = random.bits() as u8;
        }
        play(&damaged, seed)
    });
    assert!((500..2900).contains(&lasted.count()), "the damage is all fatal, or all harmless");
}

#[test]
fn random_bytes() {
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let length = random.below(300);
        // Small bytes are more often an operation, a slot or an address that means something.
        let byte = |_| (random.bits() >> (24 + random.below(8))) as u8;
        play(&Vec::from_iter((0..length).map(byte)), seed);
    }
}

/// Random instructions seldom last until a picture is drawn, so this fills the memory directly.
#[test]
fn a_scene_of_random_words() {
    const OBJECTS: u8 = 6;
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let header = Header {
            globals: 40,
            reach: 40,
            screens: 7,
            traits: 3,
            entry: POOL.to_le_bytes(),
            ..Header::default()
        };
        let mut program = bytemuck::bytes_of(&header).to_vec();
        let (spare, small) = (SHARED_SLOTS + OBJECTS, |op| op as u8 | Mode::Small as u8);
        let any = |random: &mut Random, slot| match random.below(5) {
            0 => [Op::Load as u8, slot, random.bits() as u8, random.bits() as u8],
            1 => [
                Op::Load as u8,
                slot,
                random.bits() as u8,
                [1, 2, 0x7f, 0x80][usize::from(random.below(4))],
            ],
            2 => [small(Op::Copy), slot, 0, random.below(40) as u8],
            _ => [Op::Copy as u8, slot, 0, SHARED_SLOTS + random.below(OBJECTS.into()) as u8],
        };
        for object in SHARED_SLOTS..spare {
            program.extend([small(Op::New), object, object, 18]);
        }
        for (object, word) in
            (SHARED_SLOTS..spare).flat_map(|object| (0..9).map(move |word| (object, word)))
        {
            program.extend(any(&mut random, spare));
            program.extend([small(Op::Set), spare, object, word]);
        }
        for slot in Shared::Time as u8..SHARED_SLOTS {
            program.extend(any(&mut random, slot));
        }
        let again = (program.len() as u16).to_le_bytes();
        program.extend([Op::Touching as u8, spare, SHARED_SLOTS, SHARED_SLOTS + 1]);
        program.extend([
            Op::Signal as u8,
            Signal::Wait as u8,
            0,
            0,
            Op::Leap as u8,
            0,
            again[0],
            again[1],
            1,
            1,
            1,
        ]);
        play(&program, seed);
    }
}

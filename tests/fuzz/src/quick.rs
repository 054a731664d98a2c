//! Tries a target on its seeds, and on the same damaged copies of them each time.

use dotcade_core::Random;

const ROUNDS: u32 = 1500;

fn damage(input: &mut Vec<u8>, random: &mut Random) {
    // The front of an input holds its header, so it gets more than its share.
    let reach = input.len().min([48, u16::MAX.into()][usize::from(random.below(2))]);
    let (at, byte) = (usize::from(random.below(reach as u16)), random.bits() as u8);
    match random.below(8) {
        0 => input.truncate(at + 1),
        1 => input.insert(at, byte),
        2 if input.len() > 1 => _ = input.remove(at),
        3 => input[at] = [0, 1, 0x7f, 0xff][usize::from(byte % 4)],
        4 => input[at] = byte,
        _ => input[at] ^= 1 << (byte % 8),
    }
}

pub fn try_out(seeds: &[Vec<u8>], check: fn(&[u8]) -> bool) {
    for (number, seed) in seeds.iter().enumerate() {
        assert!(check(seed), "it refuses its seed {number}");
    }
    check(&[]);
    let mut accepted = 0;
    for (round, seed) in (0..ROUNDS).zip(seeds.iter().cycle()) {
        let (mut input, random) = (seed.clone(), &mut Random::new(round));
        (0..=random.below(3)).for_each(|_| damage(&mut input, random));
        let outcome = std::panic::catch_unwind(|| check(&input));
        accepted += u32::from(outcome.unwrap_or_else(|_| panic!("it fails on {input:?}")));
    }
    // Otherwise a checksum or a header is turning everything away, and the properties are not tried.
    assert!(accepted > ROUNDS / 50, "it accepts only {accepted} damaged inputs");
}

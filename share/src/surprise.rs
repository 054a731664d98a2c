//! Valid variants made by chance, with every rule, word, tune, picture and level changed.
//!
//! Property tests and the parity tests play them, to reach what no built-in game does.

use dotcade_core::{
    Random,
    engines::RULES,
    variant::{Art, Glyph, Kind, Note, Sprite, TUNE_NOTES, Tune, Variant, Words, is_showable},
};

use crate::{bitmap::Bitmap, engines::LEVELS};

/// The same seed gives the same variant. Its drawn levels need not be passable.
pub fn variant(seed: u32) -> Variant {
    let random = &mut Random::new(seed);
    let mut variant = Variant::blank();
    for rule in RULES {
        variant.set_rule(rule, value(random, rule.kind));
    }
    for words in Words::ALL {
        let length = usize::from(random.below(2 * words.limit() as u16)) + 1;
        let rest = std::iter::repeat_with(|| character(random)).take(length - 1);
        variant.set_words(words, &std::iter::once('A').chain(rest).collect::<String>());
    }
    for tune in Tune::ALL {
        let length = random.below(2 * TUNE_NOTES as u16).into();
        let note = || {
            Note::new(Note::LOWEST + random.below(Note::HIGHEST.into()) as u8, 1 << random.below(4))
        };
        variant.set_tune(tune, std::iter::repeat_with(note).take(length));
    }
    for art in Art::ALL {
        let noise = Bitmap::noise((Sprite::SIDE, Sprite::SIDE), 2, random);
        let dots = |x, y| noise.pixel(x, y);
        variant.set_sprite(art, Sprite::from_fn(|x, y| x == y || dots(x, y)));
        let built_in = Glyph::from_character(character(random)).filter(|_| random.below(4) == 0);
        variant.set_glyph(art, built_in.unwrap_or(Glyph::from_fn(|x, y| x == y || dots(x, y))));
    }
    for level in LEVELS {
        let drawn = level.surprise(&variant.rules(), random);
        level.set(&mut variant, &drawn);
    }
    variant
}

/// Both ends of a range come up often, and so do the small numbers that make things happen soon.
fn value(random: &mut Random, kind: Kind) -> u16 {
    match kind {
        Kind::Switch => random.below(2),
        Kind::Choice(names) => random.below(names.len() as u16),
        Kind::Number { min, max, .. } => match random.below(8) {
            0 => min,
            1 => max,
            2 => min + random.below(max - min + 1),
            _ => min + random.below((max - min + 1).min(12 + 10 * min)),
        },
    }
}

fn character(random: &mut Random) -> char {
    Some(char::from(b' ' + random.below(94) as u8))
        .filter(|&character| is_showable(character))
        .unwrap_or(' ')
}

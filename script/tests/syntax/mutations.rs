//! Damaged programs, as an editor sends them while their author types.

use dotcade_core::Random;
use dotcade_script::syntax::{parse, parse_library};

const SAMPLE: &str = include_str!("sample.py");
const SIGNS: &str = "()[]{}:,;.=+-*/<>!\\'\"#_@ \t\n\r\x00019efrbxé“😀";

/// Whether `text` parses. If not, its mistake must be fit to show.
fn survives(text: &str) -> bool {
    let results = [parse(text), parse_library(text)];
    for mistake in results.iter().filter_map(|result| result.as_ref().err()) {
        assert!(text.get(mistake.span.range()).is_some(), "{mistake:?} in {text:?}");
        assert!(mistake.message.ends_with('.'), "{mistake:?} in {text:?}");
        assert!(!mistake.message.contains("``"), "{mistake:?} in {text:?}");
    }
    results[0].is_ok()
}

#[test]
fn a_program_may_be_cut_anywhere() {
    assert!(survives(SAMPLE));
    for (at, _) in SAMPLE.char_indices() {
        survives(&SAMPLE[..at]);
        survives(&SAMPLE[at..]);
    }
}

#[test]
fn a_mutated_program_gives_a_tree_or_a_mistake() {
    let (sample, signs): (Vec<_>, Vec<_>) = (SAMPLE.chars().collect(), SIGNS.chars().collect());
    let survivors = (0..20_000).filter(|&seed| {
        let mut random = Random::new(seed);
        let mut below = |limit: usize| usize::from(random.below(limit as u16));
        let mut text = sample.clone();
        for _ in 0..=below(3) {
            let (at, from) = (below(text.len() - 8), below(sample.len() - 8));
            let replacement = match below(3) {
                0 => &sample[from..from + below(8)],
                _ => &signs[below(signs.len())..][..1],
            };
            text.splice(at..at + below(3) * below(4), replacement.iter().copied());
        }
        survives(&String::from_iter(text))
    });
    let count = survivors.count();
    assert!((1000..19_000).contains(&count), "the mutations are too wild or too tame: {count}");
}

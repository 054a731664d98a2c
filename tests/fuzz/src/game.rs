//! What must hold for a game, whichever parser accepted it.

use dotcade_core::{
    Console, Random,
    input::Controls,
    records::checksum,
    run::{Action, Setup},
    screen::Display,
    variant::{Difficulty, Variant},
};
use dotcade_share::{Invalid, built_in, script::Mistake, validate};

/// The built-in games.
pub fn all() -> impl Iterator<Item = Variant> {
    built_in::ALL.iter().map(|game| game.variant.clone())
}

/// The texts of some games in Python.
pub const SCRIPTS: [&str; 4] = [
    include_str!("../../../games/scripts/flappy-bat.py"),
    include_str!("../../../games/scripts/quick-draw.py"),
    include_str!("../../../games/scripts/stack-up.py"),
    include_str!("../../../games/scripts/cliff-walk.py"),
];

/// Each has words, and a place that can be cut out of the text.
pub fn check_mistakes(text: &str, mistakes: &[Mistake]) {
    assert!(!mistakes.is_empty());
    for Mistake { span, message } in mistakes {
        assert!(text.get(span.range()).is_some() && !message.is_empty(), "{span:?}: {message}");
    }
}

/// Any display, controls, difficulty and ship, as `seed` has it.
pub fn setup(seed: u32) -> Setup {
    let at = seed as usize;
    Setup {
        display: Display::ALL[at % Display::ALL.len()],
        controls: Controls::ALL[at % 5],
        difficulty: Difficulty::ALL[at % 3],
        other_ship: at % 7 < 3,
        seed,
    }
}

/// It is valid, or a script's bare program, and both its title and a short run can be drawn.
pub fn check(variant: &Variant) {
    assert!(matches!(validate(variant), Ok(()) | Err(Invalid::NoText)));
    let setup = setup(checksum(variant.body()));
    let (mut console, mut random) = (Console::new(variant, ()), Random::new(setup.seed));
    console.power_on(setup.display, setup.controls, 0);
    console.frame();
    console.begin(setup);
    for _ in 0..8 {
        console.act(Action::ALL[usize::from(random.below(8))]);
        console.advance(random.below(1500));
        console.frame();
    }
}

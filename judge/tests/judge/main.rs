//! Verdicts and autopilots, held to the real engines.

mod brute_lanes;
mod brute_snake;
mod built_in;
mod lanes;
mod pilots;
mod snake;
mod texts;

use dotcade_core::{Random, input::Controls, run::Setup, screen::Display, variant::Variant};
use dotcade_judge::{Finding, Verdict};
use dotcade_share::file;

/// From lines of TOML that end in `;`.
fn game(recipe: &str) -> Variant {
    file::read(&recipe.replace(';', "\n")).unwrap_or_else(|error| panic!("{error}: {recipe}"))
}

fn verdict(recipe: &str, display: Display, controls: Controls) -> Verdict {
    Verdict::of(&game(recipe), display, controls)
}

/// The weightiest finding.
fn gist(verdict: &Verdict) -> Finding {
    verdict.findings().next().unwrap()
}

fn setup(variant: &Variant, display: Display, controls: Controls, seed: u32) -> Setup {
    Setup { display, controls, difficulty: variant.rules().difficulty(), other_ship: false, seed }
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[usize::from(random.below(choices.len() as u16))]
}

//! What is said of the built-in games.

use dotcade_core::{input::Controls, screen::Display};
use dotcade_judge::{Finding, Verdict};
use dotcade_share::built_in;

use crate::{gist, verdict};

#[test]
fn the_presets_tightest_moves_are_what_their_numbers_say() {
    // Two moves in 12 steps of 70 ms; 600 ms less a cell; one empty column at top speed, twice; a step.
    for (recipe, display, finding) in [
        ("base = 'space-race'", Display::Nokia, Finding::Fair(420)),
        ("base = 'starship'; gun = false", Display::Lcd, Finding::Fair(400)),
        ("base = 'canyon-run'", Display::Lcd, Finding::Fair(150)),
        ("base = 'dodger'", Display::Lcd, Finding::Fair(300)),
        ("base = 'snake'", Display::Nokia, Finding::Tight(50)),
    ] {
        let verdict = verdict(recipe, display, Controls::StickAndSwitch);
        assert_eq!(Vec::from_iter(verdict.findings()), [finding], "{recipe}");
    }
}

#[test]
fn every_built_in_game_is_fair_on_every_rig_but_for_its_known_flaws() {
    for game in built_in::ALL {
        for &display in Display::ALL {
            for controls in Controls::ALL {
                let verdict = Verdict::of(&game.variant, display, controls);
                let fires_by_itself = !controls.has_spare_button();
                let is_right = match (game.name, gist(&verdict)) {
                    ("snake", gist) => gist == Finding::Tight(50),
                    ("starship", gist) if fires_by_itself => gist == Finding::NeedsNoHands,
                    ("moon-guard", Finding::NeedsNoHands) => fires_by_itself,
                    (_, gist) => matches!(gist, Finding::Fair(_)),
                };
                assert!(is_right, "{} on {display:?} with {controls:?}: {verdict}", game.name);
            }
        }
    }
}

#[test]
fn of_those_made_for_the_16x2_only_starship_plus_is_too_fast_for_it() {
    let smears = built_in::ALL.iter().filter(|game| {
        let verdict = Verdict::of(&game.variant, game.variant.rules().display(), Controls::Axis);
        verdict.findings().any(|finding| finding == Finding::Smears)
    });
    assert_eq!(Vec::from_iter(smears.map(|game| game.name)), ["starship-plus"]);
}

//! The autopilots, and the way through that generated enemies always leave them.

use dotcade_core::{
    engines::{
        EngineKind, Run,
        lanes::{Spawner, Track},
    },
    input::Controls,
    run::{Action, Setup},
    screen::Display,
    variant::Variant,
};
use dotcade_judge::{FAIR_MS, Finding, Pilot, Verdict, fly};
use dotcade_share::{built_in, file, surprise};

use crate::game;

fn setup(variant: &Variant, seed: u32) -> Setup {
    crate::setup(variant, Display::ALL[seed as usize % 2], Controls::ALL[seed as usize % 5], seed)
}

/// The seeds out of `seeds` on which the autopilot loses a life.
fn crashes(variant: &Variant, reaction_ms: u16, seeds: u32, steps: u32) -> Vec<u32> {
    let crashed = |&seed: &u32| fly(variant, &setup(variant, seed), reaction_ms, steps).is_err();
    (0..seeds).filter(crashed).collect()
}

/// 800 steps take each preset well into its top speed.
fn survives_10_000_seeds(name: &str) {
    assert_eq!(crashes(&built_in::find(name).unwrap().variant, FAIR_MS, 10_000, 800), []);
}

#[test]
fn the_autopilot_survives_10_000_seeds_of_space_race() {
    survives_10_000_seeds("space-race");
}

#[test]
fn the_autopilot_survives_10_000_seeds_of_starship() {
    survives_10_000_seeds("starship");
}

#[test]
fn the_autopilot_survives_10_000_seeds_of_canyon_run() {
    survives_10_000_seeds("canyon-run");
}

#[test]
fn the_autopilot_survives_10_000_seeds_of_dodger() {
    survives_10_000_seeds("dodger");
}

#[test]
fn an_autopilot_that_is_1_ms_too_slow_crashes() {
    let canyon = &built_in::find("canyon-run").unwrap().variant;
    assert_eq!(crashes(canyon, FAIR_MS + 1, 10, 800).len(), 10);
}

#[test]
fn the_autopilot_survives_every_built_in_remix_that_has_lanes() {
    let remixes = built_in::remixes().iter();
    let remixes =
        Vec::from_iter(remixes.filter(|it| it.variant.rules().engine() == EngineKind::Lanes));
    assert!(remixes.len() >= 8);
    for remix in remixes {
        assert_eq!(crashes(&remix.variant, FAIR_MS, 100, 1500), [], "{}", remix.name);
    }
}

#[test]
fn any_mix_of_rules_leaves_the_room_that_it_promises() {
    let is_generated = |variant: &Variant| {
        variant.rules().engine() == EngineKind::Lanes
            && variant.rules().spawner() != Spawner::Course
    };
    for (variant, seed) in (0..).map(surprise::variant).filter(is_generated).zip(0..3000) {
        let (rules, setup) = (variant.rules(), setup(&variant, seed));
        let ticks_in_sight =
            2 * u32::from(Track::new(&rules, setup.display).reach()) / u32::from(rules.lanes() - 1);
        let in_sight_ms = ticks_in_sight * u32::from(rules.fastest_step_ms(setup.difficulty)) / 2;
        let room_ms = in_sight_ms.min(rules.room_ms().into()) as u16;
        assert!(
            fly(&variant, &setup, room_ms, 300).is_ok(),
            "seed {seed}:\n{}",
            file::write(&variant)
        );
    }
}

#[test]
fn the_autopilot_grows_a_long_snake_with_any_controls() {
    let snake = game("base = 'snake'");
    for (seed, controls) in (0..).zip(Controls::ALL) {
        let least = if controls == Controls::OneButton { 15 } else { 40 };
        let score = fly(&snake, &crate::setup(&snake, Display::Nokia, controls, seed), 0, 1000);
        assert!(score.is_ok_and(|score| score >= least), "{controls:?}: {score:?}");
    }
}

#[test]
fn the_autopilot_uses_only_the_controls_that_the_rig_has() {
    for built_in in built_in::ALL {
        let (game, variant) = (built_in.variant.game(), &built_in.variant);
        let setup = crate::setup(variant, Display::Lcd, Controls::OneButton, 1);
        let mut run = Run::new(&game, &setup);
        let mut pilot = Pilot::new(game.rules(), &setup, FAIR_MS).showing_off();
        let mut actions = Vec::new();
        for _ in 0..500 {
            while let Some(action) = pilot.steer(&run) {
                run.act(&game, action);
                actions.push(action);
            }
            run.advance(&game, run.next_work());
        }
        actions.dedup();
        assert_eq!(actions, [Action::Cycle], "{}", built_in.name);
    }
}

#[test]
fn any_game_gets_a_verdict_and_few_searches_give_up() {
    let mut lost = 0;
    for seed in 0..500 {
        let variant = surprise::variant(seed);
        let Setup { display, controls, .. } = setup(&variant, seed);
        let verdict = Verdict::of(&variant, display, controls);
        assert!(verdict.sentences().all(|it| it.ends_with('.')) && verdict.sentences().count() > 0);
        // Many of these snakes must score thousands, which nobody can be sure of.
        let has_given_up = verdict.findings().any(|finding| finding == Finding::NotSure);
        lost += u32::from(has_given_up && !verdict.to_string().contains("the autopilot got"));
    }
    assert!(lost < 20, "{lost}");
}

//! Generated enemies always leave a way through, and the check tells how much time it takes.

use dotcade_core::{
    input::Controls,
    lanes::Track,
    run::Setup,
    variant::{Display, Engine, Spawner, Variant},
};
use dotcade_judge::{FAIR_MS, Finding, Place, Tone, Verdict, fly};
use dotcade_share::{built_in, file, surprise};

fn setup(variant: &Variant, seed: u32) -> Setup {
    Setup {
        display: Display::ALL[seed as usize % 2],
        controls: Controls::ALL[seed as usize % 5],
        difficulty: variant.rules().difficulty(),
        other_ship: false,
        seed,
    }
}

/// The seeds out of `seeds` on which the autopilot loses a life.
fn crashes(variant: &Variant, reaction_ms: u16, seeds: u32, steps: u32) -> Vec<u32> {
    let crashed = |&seed: &u32| fly(variant, &setup(variant, seed), reaction_ms, steps).is_err();
    (0..seeds).filter(crashed).collect()
}

fn verdict(text: &str, controls: Controls) -> Verdict {
    let variant = file::read(text).unwrap();
    Verdict::of(&variant, variant.rules().display(), controls)
}

fn gist(verdict: &Verdict) -> (Finding, Option<Place>) {
    (verdict.findings().next().unwrap(), verdict.place())
}

fn course(rows: &str, controls: Controls) -> (Finding, Option<Place>) {
    let lanes = rows.matches(',').count() + 1;
    gist(&verdict(
        &format!("base = 'dodger'\nspawner = 'course'\nlanes = {lanes}\ncourse = {rows}"),
        controls,
    ))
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
fn every_built_in_remix_is_fair_on_both_displays_and_with_one_button() {
    assert!(built_in::remixes().len() >= 10);
    for game in built_in::remixes() {
        for &display in Display::ALL {
            for controls in [Controls::StickAndSwitch, Controls::OneButton] {
                let verdict = Verdict::of(&game.variant, display, controls);
                assert!(verdict.tone() == Tone::Good, "{}: {verdict}", game.name);
            }
        }
        if game.variant.rules().engine() == Engine::Lanes {
            assert_eq!(crashes(&game.variant, FAIR_MS, 100, 1500), [], "{}", game.name);
        }
    }
}

#[test]
fn any_mix_of_rules_leaves_the_room_that_it_promises() {
    let is_generated = |variant: &Variant| {
        variant.rules().engine() == Engine::Lanes && variant.rules().spawner() != Spawner::Course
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
fn the_presets_tightest_moves_are_what_their_numbers_say() {
    // Two moves in 12 steps of 70 ms; 600 ms less a cell; one empty column at top speed, twice; a step.
    for (name, ms) in [
        ("space-race", 420),
        ("starship", 400),
        ("canyon-run", 150),
        ("dodger", 300),
        ("snake", 50),
    ] {
        assert_eq!(
            gist(&verdict(&format!("base = '{name}'"), Controls::StickAndSwitch)).0,
            if ms < FAIR_MS { Finding::Tight(ms) } else { Finding::Fair(ms) }
        );
    }
}

#[test]
fn a_remix_may_be_tighter_and_is_told_so() {
    let verdict = verdict("base = 'canyon-run'\nfastest_ms = 80\nroom_ms = 50", Controls::Axis);
    assert_eq!(
        verdict.to_string(),
        "Passable, but tight. The tightest move leaves 80 ms; most people need 150."
    );
}

#[test]
fn a_course_is_timed_by_its_tightest_spot() {
    assert_eq!(course("['#.....', '...#..']", Controls::Axis), (Finding::Fair(600), None));
    assert_eq!(
        course("['#...', '#.#.', '#.#.', '..#.']", Controls::Axis),
        (Finding::Tight(100), None)
    );
}

#[test]
fn a_course_that_cannot_be_passed_names_the_column() {
    let blocked = |column: u8| (Finding::Impassable, Some(Place::Column(column - 1)));
    assert_eq!(course("['...#.', '...#.']", Controls::Axis), blocked(4));
    assert_eq!(course("['.#...', '..#..']", Controls::Axis), blocked(3));
    assert_eq!(
        course("['#...', '...#']", Controls::Axis),
        blocked(1),
        "where the course starts again"
    );
    let winds_back = "['..#...', '#.....', '######']";
    assert_eq!(
        (course(winds_back, Controls::Axis), course(winds_back, Controls::OneButton)),
        ((Finding::Fair(300), None), blocked(1))
    );
}

#[test]
fn a_maze_names_the_cell_that_is_shut_off_or_a_dead_end() {
    let maze = |rows: &str| {
        verdict(&format!("base = 'pocket-snake'\nwrap = false\nmaze = {rows}"), Controls::Axis)
    };
    let shut_off =
        "['............#...', '............#...', '............####', '............####']";
    assert!(maze(shut_off).to_string().contains("cannot reach column 14, row 1"));
    let pocket = "['..........#.#...', '................', '................', '................']";
    assert!(maze(pocket).to_string().contains("column 12, row 1 of the maze is a dead end"));
}

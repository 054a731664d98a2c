//! Verdicts on lanes games whose answers can be worked out by hand.

use dotcade_core::{
    engines::Run,
    input::Controls,
    screen::Display::{Lcd, Nokia},
};
use dotcade_judge::{
    Finding::{self, *},
    Place, Tone, Verdict,
};

use crate::{game, gist, setup, verdict};

/// A wall across both lanes in the fourth of ten columns. It arrives on step 19.
const WALL: &str = "course = ['...#......', '...#......']";

fn on_lcd(recipe: &str) -> Verdict {
    verdict(recipe, Lcd, Controls::StickAndSwitch)
}

/// Steps of 300 ms, a point for each, and no end, unless `recipe` says otherwise.
fn course_with(controls: Controls, recipe: &str) -> Verdict {
    let step = if recipe.contains("step_ms") { "" } else { "step_ms = 300;" };
    verdict(&format!("spawner = 'course'; {step} {recipe}"), Lcd, controls)
}

fn course(recipe: &str) -> Finding {
    gist(&course_with(Controls::StickAndSwitch, recipe))
}

#[test]
fn a_remix_may_be_tighter_and_is_told_so() {
    let verdict =
        verdict("base = 'canyon-run'; fastest_ms = 80; room_ms = 50", Nokia, Controls::Axis);
    assert_eq!(
        (verdict.tone(), verdict.to_string().as_str()),
        (
            Tone::Doubtful,
            "Passable, but tight. The tightest move leaves 80 ms; most people need 150."
        )
    );
}

#[test]
fn a_course_is_timed_by_its_tightest_spot() {
    assert_eq!(course("course = ['#.....', '...#..']"), Fair(600));
    assert_eq!(course("lanes = 4; course = ['#...', '#.#.', '#.#.', '..#.']"), Tight(100));
}

#[test]
fn a_course_that_cannot_be_passed_names_the_column() {
    let winds_back = "lanes = 3; course = ['..#...', '#.....', '######']";
    assert_eq!(course(winds_back), Fair(300));
    for (recipe, controls, column) in [
        (WALL, Controls::Axis, 4),
        ("course = ['.#...', '..#..']", Controls::Axis, 3),
        ("course = ['#...', '...#']", Controls::Axis, 1),
        (winds_back, Controls::OneButton, 1),
    ] {
        let verdict = course_with(controls, recipe);
        let words = format!("Impassable: no ship gets past column {column} of the course.");
        assert_eq!(verdict.to_string(), words);
        assert_eq!((verdict.tone(), verdict.place()), (Tone::Bad, Some(Place::Column(column - 1))));
    }
}

#[test]
fn a_wall_does_not_count_if_the_win_a_level_or_a_boss_comes_first() {
    let rock_then_wall = "course = ['#....#', '.....#'];";
    assert_eq!(course(&format!("{rock_then_wall} win_score = 21")), Impassable);
    for rule in ["win_score = 20", "speed_up = 'level'; speed_every = 20", "boss_every = 5"] {
        assert!(matches!(course(&format!("{rock_then_wall} {rule}")), Fair(_)), "{rule}");
    }
}

#[test]
fn a_lane_that_is_hit_in_the_last_instant_of_a_level_is_open_in_the_next() {
    // The fifth column arrives as the fourth scores, so the ship must be in the second lane by then.
    let recipe = "lanes = 4; course = ['....#', '##...', '#..##', '.##.#'];
        scoring = 'waves'; speed_up = 'level'; speed_every = 4; fastest_ms = 300";
    assert_eq!(course(recipe), Fair(600));
}

#[test]
fn the_gun_clears_a_wall() {
    let recipe = "gun = true; scoring = 'kills'; win_score = 5; spawner = 'course';
        course = ['#.......', '#.......']";
    // A wall comes every eight steps of 200 ms.
    assert_eq!(
        verdict(recipe, Nokia, Controls::StickAndSwitch).to_string(),
        "Fair. The tightest move leaves 1600 ms. Only shooting gets a ship through."
    );
    assert!(matches!(gist(&on_lcd(recipe)), Fair(_)));
    assert_eq!(gist(&verdict(recipe, Lcd, Controls::OneButton)), NeedsNoHands);
}

#[test]
fn a_solid_wall_takes_a_shot_on_every_step() {
    let solid = "gun = true; step_ms = 20; bullet_ms = 250; course = ['#', '#']";
    assert_eq!(gist(&course_with(Controls::AxisAndSwitch, solid)), Tight(20));
    assert_eq!(gist(&course_with(Controls::Axis, solid)), NeedsNoHands, "it hits at arm's length");
}

#[test]
fn lives_get_a_ship_through_as_many_walls_as_they_last() {
    let with_lives = |rules| course(&format!("{WALL}; lives = 3; {rules}"));
    assert_eq!(with_lives("win_score = 38"), CostsALife);
    assert_eq!(with_lives("win_score = 39"), Impassable);
    assert_eq!(with_lives("win_score = 0"), Impassable);
    assert_eq!(with_lives("win_score = 58; grace_ms = 3100"), CostsALife);
}

#[test]
fn a_wall_that_only_a_pickup_gets_past_is_a_risk() {
    for pickup in ["'shield'", "'life'", "'points'; win_score = 25"] {
        assert_eq!(course(&format!("{WALL}; pickup = {pickup}")), NeedsLuck, "{pickup}");
    }
    assert_eq!(course(&format!("{WALL}; pickup = 'points'")), Impassable);
    assert_eq!(course("course = ['#...', '#...']; pickup = 'shield'"), Impassable);
}

#[test]
fn a_wall_that_comes_in_time_only_on_hard_does_not_fail_the_game() {
    // The wall arrives after 4.3 s on hard, and after 5.7 s on normal.
    let recipe = format!("{WALL}; scoring = 'time'; win_score = 5; choose_difficulty = true");
    let verdict = course_with(Controls::Axis, &recipe);
    assert!(verdict.to_string().starts_with("Impassable on hard: ") && !verdict.is_impassable());
    assert_eq!(course(&format!("{WALL}; choose_difficulty = true")), Impassable);
}

#[test]
fn a_boss_counts_on_an_empty_course() {
    let recipe = "spawner = 'course'; course = '........'; step_ms = 20; room_ms = 50;
        boss_every = 1; boss_hits = 30; ship_column = 6; panel = true";
    let variant = game(recipe);
    let mut alone = Run::new(&variant.game(), &setup(&variant, Nokia, Controls::Axis, 0));
    alone.advance(&variant.game(), 280);
    assert!(alone.is_over());
    // It attacks every fourth step, in each lane by turns, and a shot closes its lane for one.
    for (display, boss_every) in [(Nokia, "1"), (Lcd, "1"), (Lcd, "9999")] {
        let recipe = recipe.replace("boss_every = 1", &format!("boss_every = {boss_every}"));
        let verdict = verdict(&recipe, display, Controls::Axis);
        assert_eq!(gist(&verdict), Tight(60), "{verdict}");
        assert!(verdict.to_string().contains("That is against the boss."));
    }
}

#[test]
fn a_speed_that_the_win_comes_before_does_not_count() {
    let rising =
        "step_ms = 400; speed_every = 10; speed_by_ms = 50; fastest_ms = 20; room_ms = 50;";
    for spawner in ["spawner = 'canyon'", "spawner = 'course'; course = ['#...', '..#.']"] {
        for speed_up in ["score", "step"] {
            let until = |win| {
                gist(&on_lcd(&format!(
                    "{rising} {spawner}; speed_up = '{speed_up}'; win_score = {win}"
                )))
            };
            let (short, endless) = (until(40), until(0));
            assert!(
                matches!((short, endless), (Fair(250..), Tight(..=60))),
                "{short:?} {endless:?}"
            );
        }
    }
}

#[test]
fn a_move_that_is_made_once_is_timed_at_the_speed_of_the_start() {
    // Its points must be fetched, or the empty lane would make it too easy.
    let recipe = "step_ms = 100; speed_up = 'step'; speed_every = 100; fastest_ms = 20;
        scoring = 'kills'; pickup = 'points'; ship_column = 6; course = ['#', '.']";
    assert_eq!(course(recipe), Fair(1000));
}

#[test]
fn a_game_in_which_no_enemy_arrives_needs_no_hands() {
    let recipe = "base = 'dodger'; speed_up = 'level'";
    assert_eq!(
        on_lcd(recipe).to_string(),
        "Too easy: no enemy ever arrives, so it is won with no hands."
    );
    assert_eq!(verdict(recipe, Nokia, Controls::Axis).tone(), Tone::Good);
    assert_eq!(course("course = ['....', '#.#.']"), NeedsNoHands);
    assert_eq!(gist(&on_lcd("base = 'dodger'; lives = 9; grace_ms = 5000")), NeedsNoHands);
}

#[test]
fn a_lane_that_is_always_safe_is_too_easy_unless_the_ship_must_leave_it() {
    let recipe = "lanes = 3; course = ['#.......', '....#...', '........'];";
    assert_eq!(
        course_with(Controls::Axis, recipe).to_string(),
        "Too easy: row 3 of the course has no enemies, so that lane is always safe."
    );
    for rules in ["boss_every = 5", "gun = true; scoring = 'kills'"] {
        assert!(matches!(course(&format!("{recipe} {rules}")), Fair(_)), "{rules}");
    }
}

#[test]
fn a_game_in_which_nothing_scores_cannot_be_won() {
    let kills = "base = 'space-race'; scoring = 'kills';";
    let with = |rules| verdict(&format!("{kills} {rules}"), Nokia, Controls::StickAndSwitch);
    assert_eq!(
        with("win_score = 5").to_string(),
        "Nothing can score, so it cannot be won. Points come from shooting, and the ship has no gun."
    );
    assert_eq!(with("win_score = 5").tone(), Tone::Bad);
    assert_eq!(gist(&with("win_score = 0")), Scoreless);
    assert_eq!(with("win_score = 5; gun = true").tone(), Tone::Good);
    assert_eq!(with("win_score = 5; pickup = 'points'").tone(), Tone::Good);
    assert_eq!(course("course = '....'; scoring = 'distance'; win_score = 5"), Unwinnable);
}

#[test]
fn only_a_16x2_smears_and_only_with_steps_under_150_ms() {
    let smears = |recipe, display| {
        verdict(recipe, display, Controls::Axis).findings().any(|finding| finding == Smears)
    };
    assert!(smears("step_ms = 149", Lcd) && smears("step_ms = 190; difficulty = 'hard'", Lcd));
    assert!(!smears("step_ms = 150", Lcd) && !smears("step_ms = 20", Nokia));
}

#[test]
fn a_search_that_gives_up_says_so() {
    // Nine laps of the longest course are more than it has work for.
    let wall = format!("'#{}'", ".".repeat(79));
    let recipe = format!(
        "spawner = 'course'; lanes = 4; course = [{wall}, {wall}, {wall}, {wall}]; stride = 2; lives = 9"
    );
    let verdict = verdict(&recipe, Nokia, Controls::Axis);
    assert_eq!(
        verdict.to_string(),
        "Not sure that the lives are enough: no ship gets past column 1 of the course without losing one."
    );
    assert_eq!((verdict.tone(), verdict.place()), (Tone::Doubtful, Some(Place::Column(0))));
}

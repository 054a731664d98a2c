//! Which games share a record.

use dotcade_core::{
    engines::RULES,
    input::Controls,
    records::{Record, Records},
    run::Setup,
    screen::Display,
    variant::{Difficulty, FIRST_RULE_OF_PLAY, Variant},
};
use dotcade_share::{
    built_in, demo, file,
    records::{Book, keys},
    surprise, validate,
};

const SETUP: Setup = Setup {
    display: Display::Lcd,
    controls: Controls::StickAndSwitch,
    difficulty: Difficulty::Normal,
    other_ship: false,
    seed: 0,
};

fn game(text: &str) -> Variant {
    file::read(&format!("base = {}", text.replace(';', "\n"))).unwrap()
}

fn key(variant: &Variant, setup: Setup) -> u32 {
    keys(variant, &setup)[0]
}

#[test]
fn games_that_share_a_record_play_alike() {
    let mut shared = 0;
    for seed in 0..60 {
        let (original, other) = (surprise::variant(seed), surprise::variant(!seed));
        let setup =
            Setup { display: Display::ALL[seed as usize % Display::ALL.len()], seed, ..SETUP };
        let run = demo::replay_of(&original, setup, 300);
        for rule in RULES {
            let mut changed = run.clone();
            changed.variant.set_rule(rule, other.rules().get(rule));
            let is_same_key = validate(&changed.variant).is_ok()
                && key(&changed.variant, setup) == key(&original, setup);
            assert!(is_same_key || rule.id >= FIRST_RULE_OF_PLAY, "{}", rule.key);
            if is_same_key && changed != run {
                let [ours, theirs] = [&run, &changed].map(|it| it.rerun().run().score());
                assert_eq!(ours, theirs, "{} with seed {seed}", rule.key);
                shared += 1;
            }
        }
    }
    assert!(shared > 500, "{shared}");
}

#[test]
fn rules_level_display_difficulty_and_a_gun_that_fires_by_itself_each_have_their_own() {
    let starship = game("'starship'");
    let mut all = vec![
        key(&starship, SETUP),
        key(&game("'starship'; bullet_ms = 50"), SETUP),
        key(&game("'starship'; spawner = 'course'"), SETUP),
        key(&game("'starship'; spawner = 'course'; course = ['#', '.']"), SETUP),
        key(&game("'snake'"), SETUP),
        key(&game("'snake'; maze = ['#', '.', '.']"), SETUP),
        key(&starship, Setup { display: Display::Nokia, ..SETUP }),
        key(&starship, Setup { difficulty: Difficulty::Easy, ..SETUP }),
        key(&starship, Setup { controls: Controls::Stick, ..SETUP }),
    ];
    all.sort_unstable();
    all.dedup();
    assert_eq!(all.len(), 9);
}

#[test]
fn what_cannot_affect_play_keeps_the_record() {
    let other_player =
        Setup { other_ship: true, seed: 9, controls: Controls::AxisAndSwitch, ..SETUP };
    let (plain, maze) = (game("'starship'"), game("'snake-maze'"));
    let mut with_levels = plain.clone();
    with_levels.set_course(game("'slalom'").course());
    with_levels.set_maze(maze.maze());
    let changes = [
        "title = 'Mine'; glyph.ship = 'S'; tune.win = 'C4'",
        "wrap = true",
        "boss_hits = 9",
        "stride = 4",
    ];
    let changed = changes.map(|change| game(&format!("'starship'; {change}")));
    for remix in changed.iter().chain([&with_levels]) {
        assert_eq!(key(remix, other_player), key(&plain, SETUP));
    }
}

#[test]
fn a_record_from_the_first_release_is_found_by_a_remix_that_plays_the_same() {
    // As that release's page stored it for Space Race on the Nokia.
    const FIRST_RELEASE_KEY: u32 = 1214107046;
    let (setup, record) =
        (Setup { display: Display::Nokia, ..SETUP }, Record { score: 7, name: *b"ADA" });
    for variant in
        [built_in::ALL[0].variant.clone(), game("'space-race'; wrap = true; panel = false")]
    {
        let mut book = Book::empty(std::slice::from_ref(&variant));
        book.store.insert(FIRST_RELEASE_KEY, record);
        assert_eq!(book.load(0, &setup), record);
        assert_eq!(book.store[&key(&variant, setup)], record);
    }
}

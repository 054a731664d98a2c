use dotcade_core::{
    Phase,
    input::Controls,
    records::{Record, key},
    run::Setup,
    variant::{Difficulty, Display, FIRST_RULE_OF_PLAY, RULES},
};

use crate::desk::{Desk, variant};

const SETUP: Setup = Setup {
    display: Display::Lcd,
    controls: Controls::StickAndSwitch,
    difficulty: Difficulty::Normal,
    other_ship: false,
    seed: 0,
};

#[test]
fn every_rule_of_play_has_a_record_of_its_own() {
    let original = variant("starship");
    for rule in RULES {
        let mut changed = original.clone();
        changed.set_rule(rule, original.rules().get(rule) ^ 1);
        let is_shared = key(&changed.game(), &SETUP) == key(&original.game(), &SETUP);
        assert_eq!(is_shared, rule.id < FIRST_RULE_OF_PLAY, "{}", rule.key);
    }
}

#[test]
fn so_do_level_display_difficulty_and_a_gun_that_fires_by_itself() {
    let of = |recipe, setup| key(&variant(recipe).game(), &setup);
    let mut keys = vec![
        of("starship", SETUP),
        of("starship; course = ['#', '.']", SETUP),
        of("starship; maze = '#'", SETUP),
        of("starship", Setup { display: Display::Nokia, ..SETUP }),
        of("starship", Setup { difficulty: Difficulty::Easy, ..SETUP }),
        of("starship", Setup { controls: Controls::Stick, ..SETUP }),
    ];
    keys.sort_unstable();
    keys.dedup();
    assert_eq!(keys.len(), 6);
}

#[test]
fn new_words_art_and_tunes_keep_the_record() {
    let dressed = variant("starship; title = 'Mine'; glyph.ship = 'S'; tune.win = 'C4'");
    let other_player =
        Setup { other_ship: true, seed: 9, controls: Controls::AxisAndSwitch, ..SETUP };
    assert_eq!(key(&dressed.game(), &other_player), key(&variant("starship").game(), &SETUP));
}

#[test]
fn a_record_is_saved_at_the_crash_and_again_with_its_name() {
    let mut desk = Desk::playing("starship");
    let score = desk.wait_for(Phase::Ending);
    let saved = |desk: &mut Desk| desk.console.records().0.values().copied().collect::<Vec<_>>();
    assert_eq!(saved(&mut desk), [Record { score, name: *b"---" }]);
    desk.wait(2000).send("f").send("sfff");
    assert_eq!(saved(&mut desk), [Record { score, name: *b"BAA" }]);
}

#[test]
fn equalling_the_record_does_not_take_it() {
    let mut desk = Desk::playing("starship");
    desk.wait_for(Phase::Over);
    assert!(desk.console.is_new_record());
    let mut again = desk.begin(1);
    again.wait_for(Phase::Over);
    assert!(!again.console.is_new_record());
}

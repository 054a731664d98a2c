//! The small core on simavr's ATmega8, against the whole core on the host.

use dotcade_core::{Phase, engines::RULES, input::Key, variant::Variant};
use dotcade_emulator::{
    Board,
    recipes::{game, rig},
};
use dotcade_flash::{Firmware, cartridge::CartridgeError};
use dotcade_share::surprise;

use crate::twins::Twins;

/// The board gets `variant` as it is. The host gets it without name entry, which the board leaves out.
fn twins(variant: &Variant, recipe: &str) -> Twins {
    let rig = rig(&format!("atmega8-two-buttons; {recipe}"));
    let mut nameless = variant.clone();
    nameless.set_rule(RULES.iter().find(|rule| rule.key == "name_entry").unwrap(), 0);
    Twins::on(Board::with_games(std::slice::from_ref(variant), &rig), &[nameless], &rig)
}

#[test]
fn dodger_is_won_at_either_clock() {
    for board in ["atmega8", "atmega8-8mhz"] {
        let mut twins = twins(&game("dodger"), &format!("board = '{board}'"));
        twins.press(Key::Up, 0).fly(31_000);
        assert_eq!(
            twins.wait_for(Phase::Over).wait(50).board.frame().unwrap().to_string(),
            "    YOU WIN!    \nScore         99\n"
        );
    }
}

#[test]
fn dodger_has_levels_within_1_kb_of_ram() {
    let mut twins = twins(&game("dodger-levels"), "");
    twins.press(Key::Up, 0).fly(60_000);
    assert_eq!(twins.host.run().speed(), 2);
    twins.play(1, 120_000);
    println!("{} frames, {} B of RAM", twins.frames, twins.board.peak_ram());
    assert!(twins.frames > 400 && twins.board.peak_ram() <= 1000);
}

#[test]
fn a_button_that_is_held_through_a_break_does_as_on_the_host() {
    let mut twins = twins(&game("dodger-levels; speed_every = 2"), "");
    twins.press(Key::Up, 0).wait(700).press(Key::Down, 1400);
    assert!(twins.host.run().speed() > 0 && twins.frames > 3);
}

#[test]
fn random_remixes_of_dodger_match_the_host() {
    let rigs = [
        "",
        "board = 'atmega8-8mhz'; pressed = 'low'",
        "up = 'none'; down = 'none'; button = 'A2'; e = 'D12'",
    ];
    let frames = (0..30).map(|seed| {
        let mut remix = surprise::variant(seed);
        RULES
            .iter()
            .filter(|rule| !rule.is_small)
            .for_each(|rule| remix.set_rule(rule, rule.default));
        let mut twins = twins(&remix, rigs[seed as usize % 3]);
        twins.play(seed, 30_000);
        twins.frames
    });
    assert!(frames.sum::<u32>() > 2000);
}

#[test]
fn it_fits_below_the_bootloader_and_refuses_by_name_the_rule_that_does_not() {
    let firmware = |recipe| {
        Firmware::new(&[game(recipe)], &rig("atmega8-two-buttons")).map(|it| it.bytes().len())
    };
    assert!(firmware("dodger-levels").unwrap() <= 7168);
    for (recipe, rule) in [
        ("dodger; lives = 2", "lives"),
        ("dodger; gun = true", "gun"),
        ("snake", "engine"),
        ("starship", "spawner"),
    ] {
        assert_eq!(firmware(recipe), Err(CartridgeError::NeedsMore(rule)));
    }
}

use dotcade_core::{
    Phase,
    input::{Controls, Key},
};

use crate::desk::{Desk, assert_share};

fn one_button() -> Desk {
    Desk::at_title("canyon-run", Controls::OneButton)
}

/// At the instant of a crash into the first rock, which hangs in the top row.
fn crashed() -> Desk {
    let seed = (0..).find(|&seed| one_button().begin(seed).columns(1) == [1]).unwrap();
    let mut desk = one_button().begin(seed);
    desk.wait_for(Phase::Ending { picture: 0 });
    desk
}

#[test]
fn a_tap_switches_the_side_and_holding_for_700_ms_starts() {
    let mut desk = one_button();
    assert_eq!(desk.rows(), ["   Canyon Run   ", "> Push to play @"]);
    assert_eq!(desk.tap(Key::Button).rows(), [" Hold to choose ", "  > < Light >   "]);
    let light = desk.cell(2, 1);
    assert_eq!(desk.press(Key::Button).wait(699).release().rows()[1], "   > < Dark >   ");
    assert_eq!(
        desk.press(Key::Button).wait(699).phase(),
        Phase::ChoosingShip { second_frame: false }
    );
    assert_eq!(desk.wait(1).phase(), Phase::Playing);
    assert_eq!(
        desk.cell(4, 0),
        [".....", ".####", "###..", "####.", "###..", ".####", ".....", "....."]
    );
    assert_ne!(desk.cell(4, 0), light);
}

#[test]
fn the_ship_on_offer_is_animated() {
    let mut desk = one_button();
    let first = desk.tap(Key::Button).cell(2, 1);
    assert_ne!(desk.wait(300).cell(2, 1), first);
    assert_eq!(desk.wait(300).cell(2, 1), first);
}

#[test]
fn the_screen_starts_empty_and_a_press_swaps_the_row_between_steps() {
    let mut desk = one_button().begin(1);
    assert_eq!(desk.wait(123).field(), ["    >           ", "                "]);
    assert_eq!(desk.press(Key::Button).field(), ["                ", "    >           "]);
    assert_eq!(desk.release().press(Key::Button).field(), ["    >           ", "                "]);
}

#[test]
fn the_ship_bobs_every_300_ms() {
    let mut desk = one_button().begin(1);
    let high = [".....", "##...", "#.##.", ".#..#", "#.##.", "##...", ".....", "....."];
    let low = [".....", ".....", "##...", "#.##.", ".#..#", "#.##.", "##...", "....."];
    assert_eq!(desk.wait(299).cell(4, 0), high);
    assert_eq!(desk.wait(1).cell(4, 0), low);
    assert_eq!(desk.wait(299).cell(4, 0), low);
    assert_eq!(desk.wait(1).cell(4, 0), high);
}

#[test]
fn with_even_odds_a_rock_follows_in_the_same_row_or_after_one_gap_in_the_other() {
    let columns = one_button().begin(1).piloted().columns(5000);
    assert_ne!(columns[0], 0);
    let (mut rocks, mut gaps) = (0, 0);
    for three in columns.windows(3) {
        match *three {
            [0, next, _] => assert_ne!(next, 0),
            [rock, 0, other] => {
                assert_eq!(rock ^ other, 0b11);
                gaps += 1;
            }
            [rock, next, _] => {
                assert!(rock == next && rock != 0b11);
                rocks += 1;
            }
            _ => unreachable!(),
        }
    }
    assert_share(gaps, rocks + gaps, 0.5);
}

#[test]
fn top_rocks_hang_and_bottom_rocks_stand() {
    let mut desk = one_button().begin(1).piloted();
    desk.wait_until(|desk| desk.entered() == 1);
    assert_eq!(
        desk.cell(15, 0),
        ["#####", "#####", "####.", ".###.", ".###.", ".##..", "..#..", "....."]
    );
    desk.wait_until(|desk| desk.entered() == 2);
    assert_eq!(
        desk.cell(15, 1),
        [".....", "..#..", "..##.", ".###.", ".###.", ".####", "#####", "#####"]
    );
}

#[test]
fn a_step_lasts_700_ms_then_2_less_each_time_down_to_a_floor_of_150() {
    let mut desk = one_button().begin(1).piloted();
    for step in 0..400 {
        let start = desk.now;
        desk.wait_until(|desk| desk.lanes().is_mid_step());
        let lasted = desk.wait_until(|desk| !desk.lanes().is_mid_step()) - start;
        assert_eq!(lasted, 700u32.saturating_sub(2 * step).max(150));
    }
}

#[test]
fn hitting_the_first_rock_scores_0_and_each_column_after_it_1() {
    assert_eq!(crashed().score(), 0);
    let mut desk = one_button().begin(1).piloted();
    desk.columns(12);
    assert_eq!(desk.score(), 0);
    desk.columns(25);
    assert_eq!(desk.score(), 25);
}

#[test]
fn a_crash_explodes_twice_wipes_the_screen_flickers_and_shows_the_score() {
    let mut desk = crashed();
    let frames: Vec<_> = (0..6)
        .map(|_| {
            let frame = desk.cell(4, 0);
            assert_eq!(desk.wait(199).cell(4, 0), frame);
            desk.wait(1);
            frame
        })
        .collect();
    assert_eq!(frames[0], [".....", ".....", "..#..", ".###.", ".###.", "..#..", ".....", "....."]);
    assert!(frames[0] != frames[1] && frames[1] != frames[2] && frames[..3] == frames[3..]);

    for cells in 1..=32usize {
        let rows = desk.rows();
        assert!(rows[0].starts_with(&"#".repeat(cells.min(16))));
        assert!(rows[1].ends_with(&"#".repeat(cells.saturating_sub(16))));
        assert_eq!(rows.concat().matches('#').count(), cells);
        assert_eq!(desk.cell(0, 0), ["#####"; 8]);
        desk.wait(100);
    }

    let blank = "                ";
    for (ms, top) in [(1000, "   GAME OVER    "), (100, blank), (1000, "   GAME OVER    ")] {
        assert_eq!(desk.rows(), [top, blank]);
        assert_eq!(desk.wait(ms - 1).rows(), [top, blank]);
        desk.wait(1);
    }
    assert_eq!(desk.rows(), ["Score          0", "Best           0"]);
    assert_eq!(desk.tap(Key::Button).phase(), Phase::ChoosingShip { second_frame: false });
}

#[test]
fn a_fresh_press_skips_the_show_but_one_that_came_just_too_late_does_not() {
    assert_eq!(crashed().wait(50).tap(Key::Button).phase(), Phase::Ending { picture: 0 });
    assert_eq!(crashed().wait(600).tap(Key::Button).wait(5000).phase(), Phase::Over);
}

#[test]
fn a_second_game_starts_from_nothing() {
    let mut desk = crashed();
    desk.wait_for(Phase::Over);
    desk.tap(Key::Button).hold(Key::Button);
    assert_eq!(
        (desk.field(), desk.step_ms()),
        (vec!["    >           ".into(), " ".repeat(16)], 700)
    );
    desk.columns(12);
    assert_eq!(desk.score(), 0);
}

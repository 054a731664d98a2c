use dotcade_core::{
    Phase,
    input::{Controls, Key},
    screen::Frame,
};

use crate::desk::{Desk, assert_share};

fn two_buttons(recipe: &str) -> Desk {
    Desk::at_title(recipe, Controls::Axis).begin(1)
}

#[test]
fn ship_and_enemies_are_plain_rom_characters() {
    let mut desk = two_buttons("dodger");
    desk.wait_until(|desk| desk.entered() == 2);
    let Frame::Cells(frame) = desk.console.frame() else { panic!("not the 16x2") };
    assert_eq!((frame.codes[0][0], frame.codes[1][15]), (b'>', b'@'));
    assert!(frame.codes.as_flattened().iter().all(|code| b" >@0123456789".contains(code)));
}

#[test]
fn each_button_takes_its_row_at_once_so_no_tap_between_steps_is_lost() {
    let mut desk = two_buttons("dodger");
    assert_eq!(desk.wait(10).tap(Key::Down).field(), ["                ", ">               "]);
    assert_eq!(desk.wait(10).tap(Key::Down).field(), ["                ", ">               "]);
    assert_eq!(desk.wait(10).tap(Key::Up).field(), [">               ", "                "]);
}

#[test]
fn enemies_move_a_cell_left_every_300_ms() {
    let mut desk = two_buttons("dodger").piloted();
    desk.wait(6000);
    let before = desk.field();
    assert!(before.concat().contains('@'));
    assert_eq!(
        desk.wait(299).field().iter().map(|row| &row[1..]).collect::<Vec<_>>(),
        [&before[0][1..], &before[1][1..]]
    );
    assert_eq!(
        desk.wait(1).field().iter().map(|row| &row[1..15]).collect::<Vec<_>>(),
        [&before[0][2..], &before[1][2..]]
    );
}

#[test]
fn about_1_in_10_enter_each_row_never_both_and_a_column_stays_free_between_opposites() {
    let columns = two_buttons("dodger; win_score = 0").piloted().columns(20_000);
    for row in [1, 2] {
        // Those that would leave no room are dropped.
        assert_share(columns.iter().filter(|&&column| column == row).count(), 20_000, 0.09);
    }
    assert!(columns.windows(2).all(|pair| pair[0] | pair[1] != 0b11));
    assert!(columns.windows(3).any(|three| three == [1, 0, 2]));
}

#[test]
fn the_score_is_the_steps_survived() {
    let mut desk = two_buttons("dodger");
    let crashed_at = desk.wait_for(Phase::Ending { picture: 0 });
    assert_eq!(desk.score(), crashed_at / 300 - 1);
}

#[test]
fn at_99_the_game_is_won_and_a_button_plays_again() {
    let mut desk = two_buttons("dodger; name_entry = false").piloted();
    assert_eq!(desk.wait_for(Phase::Ending { picture: 0 }), 99 * 300);
    desk.take_over();
    desk.wait_for(Phase::Over);
    assert_eq!(desk.rows(), ["    YOU WIN!    ", "Score         99"]);
    assert_eq!((desk.tap(Key::Down).phase(), desk.score()), (Phase::Playing, 0));
}

#[test]
fn levels_take_the_place_of_the_end_each_faster() {
    let mut desk = two_buttons("dodger-levels").piloted();
    for (level, step_ms) in [(2, 270), (3, 240), (4, 210)] {
        desk.wait_until(|desk| desk.score() == 99 * (level - 1));
        assert_eq!(desk.rows()[0][9..], format!("LEVEL {level}"));
        assert!(!desk.rows().concat().contains('@'));
        assert_eq!((desk.wait(1000).score(), desk.step_ms()), (99 * (level - 1), step_ms));
    }
}

use dotcade_core::{
    Phase,
    input::{Controls, Key},
    screen::Frame,
};

use crate::desk::{Desk, assert_share};

/// The time and lanes of each enemy that enters in `ms`.
fn entries(mut desk: Desk, ms: u32) -> Vec<(u32, u8)> {
    (0..ms / 100)
        .map(|_| (desk.wait(100).now, desk.entered()))
        .filter(|&(_, lanes)| lanes != 0)
        .collect()
}

/// At the instant that the first enemy enters, which it does in the top row.
fn facing_an_enemy() -> Desk {
    let first = |seed| {
        let mut desk = Desk::playing("starship").begin(seed);
        desk.wait_until(|desk| desk.entered() != 0);
        desk
    };
    (0..).map(first).find(|desk| desk.entered() == 1).unwrap()
}

#[test]
fn ship_bullet_and_enemy_are_custom_glyphs() {
    let mut desk = facing_an_enemy();
    assert_eq!(desk.tap(Key::Button).rows(), [">-             @", "                "]);
    let Frame::Cells(frame) = desk.console.frame() else { panic!("not the 16x2") };
    assert!([0, 1, 15].iter().all(|&column| frame.codes[0][column] < 8));
    assert_eq!(
        desk.cell(0, 0),
        [".....", "##...", ".##..", ".####", ".####", ".##..", "##...", "....."]
    );
}

#[test]
fn the_ship_starts_top_left_and_up_and_down_choose_the_row() {
    let mut desk = Desk::at_title("starship", Controls::AxisAndSwitch).begin(1);
    assert_eq!(desk.field(), [">               ", "                "]);
    assert_eq!(
        desk.tap(Key::Down).tap(Key::Down).field(),
        ["                ", ">               "]
    );
    assert_eq!(desk.tap(Key::Up).tap(Key::Up).field(), [">               ", "                "]);
}

#[test]
fn w_s_and_f_play_over_serial_without_a_newline() {
    let mut desk = Desk::at_title("starship", Controls::AxisAndSwitch).begin(1);
    assert_eq!(desk.send("sf").field(), ["                ", ">-              "]);
    assert_eq!(desk.send("w").field(), [">               ", " -              "]);
}

#[test]
fn one_bullet_at_a_time_flies_a_cell_per_100_ms_from_column_1_to_15() {
    let mut desk = Desk::playing("starship; spawner = 'course'; course = ['.', '.']");
    desk.wait(37).tap(Key::Button);
    for column in 1..=15 {
        assert_eq!(desk.field()[0].match_indices('-').collect::<Vec<_>>(), [(column, "-")]);
        assert_eq!(desk.wait(99).tap(Key::Button).field()[0].rfind('-'), Some(column));
        desk.wait(1);
    }
    assert_eq!(desk.field()[0], ">               ");
    assert_eq!(desk.tap(Key::Button).field()[0], ">-              ");
}

#[test]
fn each_enemy_enters_at_column_15_and_moves_a_cell_per_200_ms_on_its_own_clock() {
    let entries = entries(Desk::playing("starship").piloted(), 20_000);
    assert!([0, 100].iter().all(|&phase| entries.iter().any(|(at, _)| at % 200 == phase)));
    let mut desk = Desk::playing("starship").piloted();
    while desk.wait(50).now < 20_000 {
        let mut expected = [[b' '; 16]; 2];
        expected[usize::from(desk.lanes().lane())][0] = b'>';
        for &(at, lanes) in entries.iter().filter(|&&(at, _)| (at..at + 3200).contains(&desk.now)) {
            expected[usize::from(lanes / 2)][15 - (desk.now - at) as usize / 200] = b'@';
        }
        assert_eq!(desk.field(), expected.map(|row| String::from_utf8_lossy(&row).into_owned()));
    }
}

#[test]
fn there_are_at_most_five_enemies() {
    let mut desk = Desk::playing("starship; enemy_odds = 2").piloted();
    let counts = (0..600).map(|_| desk.wait(100).rows().concat().matches('@').count());
    assert_eq!(counts.max(), Some(5));
}

#[test]
fn from_600_ms_after_an_enemy_each_100_ms_rolls_1_in_6_for_each_row() {
    let entries = entries(Desk::playing("starship; most_enemies = 30").piloted(), 3_000_000);
    let gaps: Vec<u32> = entries.windows(2).map(|pair| pair[1].0 - pair[0].0).collect();
    assert_eq!(gaps.iter().min(), Some(&600));
    let rolls = gaps.iter().map(|gap| (gap - 500) as usize / 100).sum();
    for row in [1, 2] {
        assert_share(entries.iter().filter(|&&(_, lanes)| lanes == row).count(), rolls, 1.0 / 6.0);
    }
}

#[test]
fn a_bullet_destroys_an_enemy_at_any_timing_even_when_they_swap_cells() {
    for delay in (0..600).step_by(25) {
        let mut desk = facing_an_enemy();
        desk.wait(delay).tap(Key::Button).wait(3100 - delay);
        assert_eq!(desk.phase(), Phase::Playing, "fired after {delay} ms");
    }
    assert_eq!(facing_an_enemy().wait(3000).phase(), Phase::Ending { picture: 0 });
}

#[test]
fn the_score_is_the_time_survived_in_ms() {
    let mut desk = facing_an_enemy();
    let entered = desk.now;
    desk.tap(Key::Down).wait(3042).tap(Key::Up).wait(5000);
    assert_eq!(desk.score(), entered + 3042);
}

#[test]
fn game_over_shows_the_score_and_the_record() {
    let mut desk = Desk::playing("starship; spawner = 'course'; course = ['#', '.']");
    desk.tap(Key::Down).wait(12_345).tap(Key::Up).wait_for(Phase::Over);
    assert_eq!(desk.rows(), ["Score      12345", "  New record!   "]);
    desk.send("ffff").send("f").wait_for(Phase::Over);
    assert_eq!(desk.rows(), ["Score       3200", "Best AAA   12345"]);
}

#[test]
fn the_title_fits_the_display_and_waits_for_any_control() {
    for key in [Key::Up, Key::Down, Key::Button] {
        let mut desk = Desk::at_title("starship", Controls::AxisAndSwitch);
        assert_eq!(desk.wait(600_000).rows(), ["    Starship    ", "> Push to play @"]);
        assert_eq!(desk.press(key).phase(), Phase::Playing);
    }
}

#[test]
fn a_held_stick_does_not_skip_the_score() {
    let mut desk = facing_an_enemy();
    assert_eq!(desk.press(Key::Up).wait(60_000).phase(), Phase::Over);
    assert_eq!(desk.release().wait(60_000).phase(), Phase::Over);
    assert_eq!(desk.press(Key::Up).phase(), Phase::Naming { letter: 0 });
}

#[test]
fn starship_plus_grants_all_five_wishes() {
    let mut desk = Desk::at_title("starship-plus", Controls::AxisAndSwitch);
    assert_eq!(desk.tap(Key::Button).rows(), ["Click to choose ", "   < Normal >   "]);
    desk.tap(Key::Button);
    assert_eq!((desk.lives(), desk.step_ms()), (3, 200));
    let mut desk = desk.piloted();
    desk.wait_until(|desk| desk.rows().concat().contains('B'));
    assert_eq!(desk.step_ms(), 180);
    desk.take_over();
    desk.wait_for(Phase::Over);
    assert_eq!(desk.tap(Key::Button).phase(), Phase::Naming { letter: 0 });
}

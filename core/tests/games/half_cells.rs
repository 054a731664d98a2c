//! Three or four lanes, and the snake, within the 16x2's eight glyphs.

use dotcade_core::{input::Key, screen::Frame};

use crate::{desk::Desk, snake::on_lcd};

#[test]
fn four_lanes_share_two_rows() {
    let course = "course = ['#..#', '.#.#', '..#.', '...#']";
    let art =
        "glyph.enemy = ['#...#', '.....', '.#.#.', '.....', '..#..', '.....', '#####', '.....']";
    let mut desk =
        Desk::playing(&format!("dodger; lanes = 4; spawner = 'course'; {course}; {art}"));
    desk.wait(4 * 300);
    #[rustfmt::skip]
    assert_eq!(desk.pixels(60, 0, 20, 16), [
        "#...#..........#...#",
        ".#.#............#.#.",
        "..#..............#..",
        "#####..........#####",
        ".....#...#.....#...#",
        "......#.#.......#.#.",
        ".......#.........#..",
        ".....#####.....#####",
        "..........#...#.....",
        "...........#.#......",
        "............#.......",
        "..........#####.....",
        "...............#...#",
        "................#.#.",
        ".................#..",
        "...............#####",
    ]);
}

#[test]
fn the_snake_has_16_by_4_half_cells() {
    let mut desk = on_lcd("snake; start_length = 3", 1);
    assert_eq!(desk.snake().area().spots().count(), 64);
    desk.tap(Key::Up).step();
    #[rustfmt::skip]
    assert_eq!(desk.pixels(30, 4, 20, 8), [
        "..........#####.....",
        "..........#...#.....",
        "..........#...#.....",
        "..........#####.....",
        ".....##########.....",
        ".....##########.....",
        ".....##########.....",
        "....................",
    ]);
}

#[test]
fn when_glyphs_run_out_pickups_and_bullets_fall_back_to_rom_characters() {
    let busy = "dodger; win_score = 0; lanes = 4; enemy_odds = 2; gun = true; pickup = 'points'; pickup_odds = 2";
    let mut desk = Desk::playing(busy).piloted();
    let mut fallbacks = Vec::new();
    for _ in 0..5000 {
        let Frame::Cells(frame) = desk.tap(Key::Button).wait(100).console.frame() else {
            panic!("not the 16x2")
        };
        for &code in
            frame.codes.as_flattened().iter().filter(|&&code| code > b' ' && !code.is_ascii_digit())
        {
            assert!(
                frame.stand_ins.iter().all(|&stand_in| stand_in != 0),
                "a glyph was still free"
            );
            fallbacks.push(char::from(code));
        }
    }
    fallbacks.sort_unstable();
    fallbacks.dedup();
    assert_eq!(fallbacks, ['+', '-']);
}

#[test]
fn coils_in_one_cell_keep_a_gap_unless_they_are_joined() {
    let mut desk =
        Desk::playing("pocket-snake; start_length = 7; step_ms = 100; speed_up = 'never'");
    desk.tap(Key::Down).tap(Key::Left).wait(400);
    let column =
        |desk: &Desk, cell| desk.cell(cell, 1).iter().map(|row| &row[..1]).collect::<String>();
    assert_eq!([column(&desk, 7), column(&desk, 8)], ["###.###.", "#######."]);
}

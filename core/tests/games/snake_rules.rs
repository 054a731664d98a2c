use dotcade_core::{Phase, engines::snake::Cell, input::Key};

use crate::{desk::Desk, snake::on_lcd};

const BONUS: &str = "snake; bonus_every = 2; bonus_steps = 5; bonus_points = 7";

#[test]
fn with_wrap_every_edge_leads_to_the_opposite_one() {
    let mut desk =
        Desk::playing("snake; wrap = true; growth = 0; start_length = 2; speed_up = 'never'");
    for (key, steps, head) in [
        (Key::Right, 14, (0, 7)),
        (Key::Up, 8, (0, 14)),
        (Key::Left, 1, (26, 14)),
        (Key::Down, 1, (26, 0)),
    ] {
        assert_eq!(desk.tap(key).wait(400 * steps).head(), head);
    }
    assert_eq!((desk.phase(), desk.length()), (Phase::Playing, 2));
}

#[test]
fn a_wall_of_the_maze_is_solid_and_kills() {
    let mut desk = Desk::playing("snake-maze");
    assert_eq!(desk.pixels(24, 15, 7, 5), [".......", ".######", ".######", ".######", "......."]);
    desk.tap(Key::Up).wait_until(|desk| desk.lives() == 2);
    assert_eq!(desk.now, 2 * 260);
}

#[test]
fn a_maze_too_large_for_the_16x2_becomes_pillars_and_a_small_one_stays() {
    let walls = |game| {
        on_lcd(game, 1)
            .spots(Cell::Wall)
            .iter()
            .map(|spot| (spot.x - 5, spot.y - 5))
            .collect::<Vec<_>>()
    };
    assert_eq!(walls("snake-maze"), [(2, 1), (5, 1), (8, 1), (11, 1), (14, 1)]);
    assert_eq!(walls("pocket-snake"), [(0, 0), (0, 3), (15, 0), (15, 3)]);
}

#[test]
fn growth_comes_a_cell_a_step() {
    let mut desk = on_lcd("snake; start_length = 2; growth = 3", 2);
    while desk.step_round_the_loop().score() == 0 {}
    let lengths: Vec<_> = (0..3).map(|_| desk.step_round_the_loop().length()).collect();
    assert_eq!((lengths, desk.score()), (vec![4, 5, 5], 1));
}

#[test]
fn a_bonus_comes_after_its_fruits_and_leaves_after_its_steps() {
    let mut desk = on_lcd(BONUS, 1);
    while desk.step_round_the_loop().spots(Cell::Bonus).is_empty() {}
    assert_eq!(desk.score(), 2);
    let shown: Vec<_> =
        (0..5).map(|_| desk.step_round_the_loop().spots(Cell::Bonus).len()).collect();
    assert_eq!(shown, [1, 1, 1, 1, 0]);
}

#[test]
fn a_bonus_gives_its_points_and_no_length() {
    let mut desk = on_lcd(&BONUS.replace("= 5", "= 250"), 1);
    while desk.step_round_the_loop().spots(Cell::Bonus).is_empty() {}
    while !desk.step_round_the_loop().spots(Cell::Bonus).is_empty() {}
    assert_eq!(desk.score(), desk.length() as u32 - 7 + 7);
}

#[test]
fn a_full_board_wins_with_bonus_fruit_too() {
    for seed in 0..20 {
        let mut desk = on_lcd("snake; bonus_every = 1; bonus_steps = 250", seed);
        while desk.step_round_the_loop().phase() == Phase::Playing {}
        assert_eq!((desk.console.run().is_won(), desk.length()), (true, 64));
    }
}

#[test]
fn a_lost_life_keeps_the_score_and_starts_a_new_snake_after_a_break() {
    let mut desk = on_lcd("snake; lives = 2", 1);
    while desk.step_round_the_loop().score() < 3 {}
    desk.wait_until(|desk| desk.lives() == 1);
    assert!(desk.score() >= 3 && desk.rows()[0].ends_with("LIVES 1"));
    desk.tap(Key::Up).wait(5000);
    assert_eq!((desk.head(), desk.length()), ((13, 7), 7));
    desk.tap(Key::Up).wait_for(Phase::Over);
}

#[test]
fn a_new_level_stops_the_snake_until_it_is_steered() {
    let mut desk = on_lcd("snake; speed_up = 'level'; speed_every = 2", 1);
    while desk.step_round_the_loop().score() < 2 {}
    let head = desk.head();
    assert!(desk.rows()[0].ends_with("LEVEL 2"));
    assert_eq!((desk.wait(5000).head(), desk.step_ms()), (head, 370));
    assert_ne!(desk.step_round_the_loop().head(), head);
}

#[test]
fn the_speed_can_rise_by_steps() {
    let mut desk = Desk::playing("snake; speed_up = 'step'; speed_every = 2; speed_by_ms = 100");
    desk.tap(Key::Right);
    assert_eq!(
        (0..6).map(|_| desk.step().step_ms()).collect::<Vec<_>>(),
        [400, 300, 300, 200, 200, 100]
    );
}

use dotcade_core::{
    Phase,
    input::{Controls, Key},
    variant::{Art, Sprite},
};

use crate::desk::{Desk, assert_share, variant};

fn shows(desk: &Desk, art: Art, x: usize, y: usize) -> bool {
    let frame = desk.console.frame();
    variant("space-race").sprite(art) == Some(Sprite::from_fn(|dx, dy| frame.pixel(x + dx, y + dy)))
}

/// At the instant that the first wave appears.
fn first_wave(seed: u32) -> Desk {
    let mut desk = Desk::playing("space-race").begin(seed);
    desk.wait_until(|desk| desk.entered() != 0);
    desk
}

#[test]
fn a_wave_falls_on_the_ship_between_borders_beside_speed_and_score() {
    let mut desk = first_wave(1);
    desk.wait(300);
    assert_eq!(
        desk.pixels(0, 0, 76, 48),
        [
            "#.................................................#.........................",
            "#.................................................#....##.##..###.###.##....",
            "#.................................................#...#...#.#.#...#...#.#...",
            "#.................................................#....#..##..##..##..#.#...",
            "#.................................................#.....#.#...#...#...#.#...",
            "#.................................................#...##..#...###.###.##....",
            "#...................#.........#.....#.........#...#.........................",
            "#....................#.......#.......#.......#....#.........................",
            "#.....................#######.........#######.....#....###..................",
            "#....................#########.......#########....#...#...#.................",
            "#...................###########.....###########...#...#..##.................",
            "#..................###...#...###...###...#...###..#...#.#.#.................",
            "#.................####.#.#.#.####.####.#.#.#.####.#...##..#.................",
            "#.................####...#...####.####...#...####.#...#...#.................",
            "#.................###############.###############.#....###..................",
            "#.................#.###########.#.#.###########.#.#.........................",
            "#.................#..##.#.#.##..#.#..##.#.#.##..#.#.........................",
            "#.................#...#######...#.#...#######...#.#....##..#...#..##..###...",
            "#.................##...#...#...##.##...#...#...##.#...#...#.#.#.#.#.#.#.....",
            "#..................#..##...##..#...#..##...##..#..#....#..#...#.#.##..##....",
            "#.................................................#.....#.#.#.#.#.#.#.#.....",
            "#.................................................#...##...#...#..#.#.###...",
            "#.................................................#.........................",
            "#.................................................#.........................",
            "#.................................................#....###..................",
            "#.................................................#...#...#.................",
            "#.................................................#...#..##.................",
            "#.................................................#...#.#.#.................",
            "#.................................................#...##..#.................",
            "#.................................................#...#...#.................",
            "#.................................................#....###..................",
            "#.................................................#.........................",
            "#........................#........................#.........................",
            "#.......................###.......................#.........................",
            "#.......................###.......................#.........................",
            "#......................##.##......................#.........................",
            "#......................#...#......................#.........................",
            "#......................##.##......................#.........................",
            "#..................#...#####...#..................#.........................",
            "#..................#..#######..#..................#.........................",
            "#..................#.#########.#..................#.........................",
            "#..................#############..................#.........................",
            "#.................######.#.######.................#.........................",
            "#.................###.##.#.##.###.................#.........................",
            "#.................##..#######..##.................#.........................",
            "#.................#....#.#.#....#.................#.........................",
            "#........................#........................#.........................",
            "###################################################........................."
        ]
    );
}

#[test]
fn the_lanes_lie_at_2_18_and_34_and_the_ship_starts_in_the_middle() {
    let mut desk = Desk::playing("space-race");
    assert!(shows(&desk, Art::Ship, 18, 32));
    assert!(shows(desk.tap(Key::Left), Art::Ship, 2, 32));
    assert!(shows(desk.tap(Key::Left), Art::Ship, 2, 32));
    assert!(shows(desk.tap(Key::Right).tap(Key::Right), Art::Ship, 34, 32));
    assert!(shows(desk.tap(Key::Right), Art::Ship, 34, 32));
}

#[test]
fn the_stick_must_come_back_before_it_moves_again() {
    let mut desk = Desk::playing("space-race");
    desk.tap(Key::Left).press(Key::Right).wait(1000);
    assert_eq!(desk.lanes().lane(), 1);
    assert_eq!(desk.release().press(Key::Right).lanes().lane(), 2);
}

#[test]
fn a_wave_takes_the_players_lane_and_with_equal_odds_lane_1_2_3_or_none() {
    let waves: Vec<u8> = (0..4000).map(|seed| first_wave(seed).entered()).collect();
    let count = |lanes| waves.iter().filter(|&&wave| wave == lanes).count();
    assert_share(count(0b011), 4000, 0.25);
    assert_share(count(0b110), 4000, 0.25);
    assert_share(count(0b010), 4000, 0.5);
    assert_eq!(count(0b011) + count(0b110) + count(0b010), 4000);
}

#[test]
fn a_wave_is_aimed_wherever_the_player_is() {
    for seed in 0..20 {
        let mut desk = Desk::playing("space-race").begin(seed);
        assert_eq!(desk.tap(Key::Left).wait(100).entered() & 1, 1);
    }
}

#[test]
fn a_wave_starts_at_the_top_and_falls_2_pixels_a_step() {
    let mut desk = first_wave(1);
    for step in 0..9 {
        assert!(shows(&desk, Art::Enemy, 18, 2 * step));
        assert!(shows(desk.wait(99), Art::Enemy, 18, 2 * step));
        desk.wait(1);
    }
}

#[test]
fn sharing_its_lane_is_a_crash_from_step_12() {
    let mut desk = first_wave(1);
    assert_eq!(desk.wait(1199).phase(), Phase::Playing);
    assert_eq!(desk.wait(1).phase(), Phase::Ending { picture: 0 });
}

#[test]
fn moving_into_it_is_a_crash_up_to_step_20() {
    let alone = (0..).find(|&seed| first_wave(seed).entered() == 0b010).unwrap();
    for (ms, phase) in [(2099, Phase::Ending { picture: 0 }), (2100, Phase::Playing)] {
        assert_eq!(first_wave(alone).tap(Key::Left).wait(ms).tap(Key::Right).phase(), phase);
    }
}

#[test]
fn step_21_scores_1_and_only_then_does_the_next_wave_start() {
    let mut desk = first_wave(1).piloted();
    let on_road =
        |desk: &Desk| desk.lanes().road().iter().filter(|slice| !slice.is_empty()).count();
    desk.wait(2099);
    assert_eq!((desk.score(), desk.entered(), on_road(&desk)), (0, 0, 1));
    desk.wait(1);
    assert_eq!((desk.score(), on_road(&desk)), (1, 1));
    assert_ne!(desk.entered(), 0);
}

#[test]
fn speed_rises_above_10_20_and_30_and_holds_above_40() {
    let mut desk = Desk::playing("space-race").piloted();
    let table = [
        (10, 0, 100),
        (11, 1, 90),
        (20, 1, 90),
        (21, 2, 80),
        (30, 2, 80),
        (31, 3, 70),
        (41, 3, 70),
        (99, 3, 70),
    ];
    for (score, speed, step_ms) in table {
        let start = desk.clone().wait_until(|desk| desk.score() == score);
        desk.wait(start - desk.now);
        assert_eq!(desk.console.run().speed(), speed, "at {score}");
        assert_eq!(
            desk.clone().wait_until(|desk| desk.score() > score) - start,
            21 * step_ms,
            "at {score}"
        );
    }
}

#[test]
fn the_moment_of_the_start_deals_other_waves() {
    let waves = |delay| {
        let mut desk = Desk::at_title("space-race", Controls::Stick);
        desk.wait(delay).tap(Key::Up);
        desk.piloted().columns(200)
    };
    assert_eq!(waves(500), waves(500));
    assert_ne!(waves(500), waves(501));
}

#[test]
fn game_over_shows_the_score_and_the_stick_alone_plays_again() {
    let mut desk =
        Desk::at_title("space-race; name_entry = false", Controls::Stick).begin(1).piloted();
    desk.wait_until(|desk| desk.score() == 2);
    desk.take_over();
    desk.wait_for(Phase::Over);
    assert_eq!(
        desk.pixels(0, 18, 84, 7),
        [
            ".####..........................................................................###..",
            "#.............................................................................#...#.",
            "#......###...###..#.##...###......................................................#.",
            ".###..#.....#...#.##..#.#...#....................................................#..",
            "....#.#.....#...#.#.....#####...................................................#...",
            "....#.#...#.#...#.#.....#......................................................#....",
            "####...###...###..#......###..................................................#####."
        ]
    );
    assert_eq!((desk.tap(Key::Left).phase(), desk.score()), (Phase::Playing, 0));
}

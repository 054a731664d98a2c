use dotcade_core::{
    Phase,
    engines::lanes::Thing,
    input::{Controls, Key},
    run::{Banner, Engine},
    screen::Display,
};

use crate::desk::Desk;

/// Dodger on a drawn course, with no end. An enemy that enters on step 1 arrives on step 16.
fn course(rows: &str, changes: &str) -> Desk {
    Desk::playing(&format!("dodger; win_score = 0; spawner = 'course'; course = {rows}; {changes}"))
}

const EMPTY: &str = "['.', '.']";
const TOP_WALL: &str = "['#', '.']";

#[test]
fn a_course_comes_as_drawn_and_then_again() {
    let mut desk = course("['#..#.', '..#..']", "");
    assert_eq!(desk.wait(12 * 300).field(), [">   @  @ @  @ @ ", "      @    @    "]);
}

#[test]
fn a_flick_moves_one_lane_a_row_slides_on_and_a_toggle_goes_round() {
    let lanes = |steering: &str| {
        let mut desk = course(EMPTY, &format!("lanes = 4; steering = '{steering}'"));
        let pressed = desk.press(Key::Down).lanes().lane();
        let held = desk.wait(200).lanes().lane();
        [
            pressed,
            held,
            desk.release().tap(Key::Down).tap(Key::Down).lanes().lane(),
            desk.tap(Key::Up).lanes().lane(),
        ]
    };
    assert_eq!(lanes("flick"), [2, 2, 3, 2]);
    assert_eq!(lanes("row"), [2, 3, 3, 2]);
    assert_eq!(lanes("toggle"), [2, 2, 0, 1]);
}

#[test]
fn one_button_cycles_the_lanes() {
    let mut desk = Desk::at_title("space-race", Controls::OneButton).begin(1);
    assert_eq!([(); 4].map(|()| desk.tap(Key::Button).lanes().lane()), [2, 0, 1, 2]);
}

#[test]
fn a_gun_with_no_button_to_spare_fires_by_itself() {
    for controls in Controls::ALL {
        let mut desk = Desk::at_title("starship", controls).begin(1);
        let has_switch = matches!(controls, Controls::StickAndSwitch | Controls::AxisAndSwitch);
        assert_eq!(desk.wait(100).lanes().bullet().is_none(), has_switch, "{controls:?}");
    }
}

#[test]
fn moving_into_an_enemy_is_a_crash() {
    let mut desk = course(TOP_WALL, "");
    assert_eq!(desk.tap(Key::Down).wait(16 * 300 + 10).phase(), Phase::Playing);
    assert_eq!(desk.tap(Key::Up).phase(), Phase::Ending { picture: 0 });
}

#[test]
fn a_spare_life_gives_a_moment_of_blinking_grace() {
    let mut desk = course(TOP_WALL, "lives = 3; grace_ms = 1000; panel = true");
    let hit = desk.wait_until(|desk| desk.lives() == 2);
    assert_eq!(desk.rows(), [">@@@@@@@@@@@  12", "              x2"]);
    assert!(desk.wait(100).rows()[0].starts_with(' ') && desk.wait(100).rows()[0].starts_with('>'));
    assert_eq!(desk.wait_until(|desk| desk.lives() == 1) - hit, 1200);
    assert_eq!(desk.wait_for(Phase::Ending { picture: 0 }) - hit, 2400);
}

#[test]
fn a_pickup_gives_points_a_life_or_a_shield() {
    let collected = |pickup: &str| {
        let mut desk = course(
            EMPTY,
            &format!(
                "scoring = 'kills'; pickup = '{pickup}'; pickup_odds = 250; pickup_points = 7"
            ),
        );
        desk.wait_until(|desk| desk.rows()[0].starts_with(">+"));
        desk.wait(300);
        desk
    };
    let (points, life, mut shield) = (collected("points"), collected("life"), collected("shield"));
    assert_eq!(
        [&points, &life, &shield].map(|desk| (desk.score(), desk.lives())),
        [(7, 1), (0, 2), (0, 1)]
    );
    assert!(
        shield.wait(4900).rows()[0].starts_with(' ') && shield.wait(200).rows()[0].starts_with('>')
    );
}

#[test]
fn lives_stop_at_nine() {
    assert_eq!(course(EMPTY, "pickup = 'life'; pickup_odds = 2").wait(60_000).lives(), 9);
}

#[test]
fn easy_is_a_quarter_slower_and_hard_a_quarter_faster() {
    for (difficulty, step_ms) in [("easy", 375), ("normal", 300), ("hard", 225)] {
        let mut desk = course(TOP_WALL, &format!("difficulty = '{difficulty}'"));
        assert_eq!(desk.wait_for(Phase::Ending { picture: 0 }), 16 * step_ms);
    }
}

#[test]
fn each_way_of_scoring_counts_its_own_thing() {
    let score = |scoring: &str| {
        let mut desk =
            course("['#.........', '.....#....']", &format!("gun = true; scoring = '{scoring}'"));
        // One kill in the top row; then the enemy in the bottom row passes on step 22.
        desk.wait(300).tap(Key::Button).wait(22 * 300 + 50).score()
    };
    assert_eq!(["waves", "time", "distance", "kills", "steps"].map(score), [2, 6950, 2, 1, 23]);
}

#[test]
fn with_time_as_the_score_a_point_is_a_second() {
    let mut desk =
        course(EMPTY, "scoring = 'time'; speed_up = 'score'; speed_every = 4; panel = true");
    assert_eq!((desk.wait(3999).step_ms(), desk.wait(1).step_ms()), (300, 290));
    assert_eq!(desk.rows()[0], ">              4");
}

#[test]
fn a_boss_takes_over_shoots_and_sends_out_enemies_until_it_is_shot_down() {
    let mut desk =
        course(EMPTY, "gun = true; scoring = 'steps'; boss_every = 10; boss_hits = 3").piloted();
    assert_eq!(desk.wait_until(|desk| desk.lanes().boss().is_some()), 10 * 300);
    assert_eq!(desk.field()[0], ">              B");
    for thing in [Thing::Shot, Thing::Enemy] {
        desk.wait_until(|desk| {
            (0..2).any(|lane| desk.lanes().road()[0].thing(lane) == Some(thing))
        });
    }
    let mut healths = vec![3];
    while let Some(boss) = desk.tap(Key::Button).wait(50).lanes().boss() {
        healths.push(boss.health);
    }
    healths.dedup();
    assert_eq!(healths, [3, 2, 1]);
    assert_eq!(desk.score(), desk.now / 300 + 3);
    let beaten = desk.score();
    desk.wait_until(|desk| desk.lanes().boss().is_some());
    assert_eq!(desk.score(), beaten + 10);
}

#[test]
fn with_no_gun_a_boss_tires_after_its_attacks() {
    let mut desk = course(EMPTY, "boss_every = 100; boss_hits = 4").piloted();
    desk.wait_until(|desk| desk.lanes().boss().is_some());
    assert_eq!(desk.columns(60).iter().filter(|&&column| column != 0).count(), 4);
    assert_eq!(desk.lanes().boss(), None);
}

#[test]
fn animated_enemies_change_picture_on_each_step() {
    let mut desk =
        course(TOP_WALL, "enemy_look = 'animated'; glyph.enemy = 'X'; glyph.enemy_2 = 'x'");
    assert_eq!(desk.wait(900).rows()[0], ">            xxx");
    assert_eq!(desk.wait(300).rows()[0], ">           XXXX");
}

#[test]
fn sprites_are_15_pixels_with_three_lanes_and_11_with_four_in_both_directions() {
    let block = format!("sprite.ship = {:?}", ["#".repeat(15).as_str(); 15]);
    for (lanes, direction, x, y, side) in [
        (3, "vertical", 18, 32, 15),
        (4, "vertical", 14, 36, 11),
        (3, "horizontal", 1, 16, 15),
        (4, "horizontal", 1, 12, 11),
    ] {
        let desk = Desk::playing(&format!(
            "space-race; lanes = {lanes}; direction = '{direction}'; {block}"
        ));
        let framed = format!(".{}.", "#".repeat(side));
        let expected = [vec![".".repeat(side + 2)], vec![framed; side]].concat();
        assert_eq!(desk.pixels(x - 1, y - 1, side + 2, side + 1), expected, "{lanes} {direction}");
    }
}

#[test]
fn a_wide_canyon_winds_by_one_lane_at_a_time() {
    let columns = Desk::playing("deep-dive; pickup = 'none'").piloted().columns(500);
    let passages: Vec<u8> = columns.iter().map(|walls| !walls & 15).collect();
    assert!(passages.iter().all(|passage| [1, 2, 4, 8, 3, 6, 12].contains(passage)));
    assert!(passages.windows(2).all(|pair| pair[0] & pair[1] != 0));
    assert!(passages.contains(&1) && passages.contains(&8));
}

#[test]
fn every_built_in_game_shows_its_score_on_the_16x2_whole_or_not_at_all() {
    for game in dotcade_share::built_in::ALL {
        let games = vec![game.variant.clone()];
        let mut desk =
            Desk::with(games, Display::Lcd, Controls::StickAndSwitch, 1).begin(1).piloted();
        let (mut shown, mut looks) = (0, 0);
        for _ in 0..100 {
            let digits: String =
                desk.wait(170).rows()[0].chars().filter(char::is_ascii_digit).collect();
            let tally = desk.console.run().tally();
            let is_in_play = desk.phase() == Phase::Playing && tally.banner == Banner::None;
            looks += u32::from(is_in_play);
            if is_in_play && !digits.is_empty() {
                assert_eq!(digits, tally.points.to_string(), "{}", game.name);
                shown += 1;
            }
        }
        // Where no cell is spare, the digits give way to whatever flies through them.
        assert!(10 * shown > looks, "{}: {shown} of {looks}", game.name);
    }
}

use dotcade_core::{
    Phase,
    engines::snake::{Cell, Spot},
    input::{Controls, Key},
    screen::Display,
};

use crate::desk::{Desk, variant};

impl Desk {
    pub fn step(&mut self) -> &mut Self {
        self.wait(self.step_ms().into())
    }

    /// Takes a step round a loop through every cell of the 16 x 4 field, which the snake starts on.
    pub fn step_round_the_loop(&mut self) -> &mut Self {
        let (x, y) = self.head();
        let key = match (x - 5, y - 5) {
            (0, 1..) => Key::Up,
            (15, 0 | 2) | (1, 1) => Key::Down,
            (_, 0 | 2) => Key::Right,
            _ => Key::Left,
        };
        self.tap(key).step()
    }
}

pub fn on_lcd(recipe: &str, seed: u32) -> Desk {
    Desk::with(vec![variant(recipe)], Display::Lcd, Controls::StickAndSwitch, 0).begin(seed)
}

#[test]
fn the_field_is_27_by_15_cells_of_3_pixels_inside_a_border() {
    let desk = Desk::playing("snake");
    assert_eq!(desk.snake().area().spots().count(), 27 * 15);
    assert_eq!(desk.pixels(0, 0, 4, 3), ["####", "#...", "#..."]);
    assert_eq!(desk.pixels(80, 44, 4, 4), ["...#", "...#", "...#", "####"]);
}

#[test]
fn it_is_7_long_mid_field_and_the_fruit_is_a_diamond() {
    let desk = Desk::playing("snake");
    assert_eq!((desk.head(), desk.length()), ((13, 7), 7));
    let body = ["....................##.", "..#####################", "..#####################"];
    assert_eq!(desk.pixels(21, 22, 23, 3), body);
    let [Spot { x, y }] = desk.spots(Cell::Fruit)[..] else { panic!("not one fruit") };
    assert_eq!(
        desk.pixels(3 * usize::from(x) + 1, 3 * usize::from(y) + 1, 3, 3),
        [".#.", "#.#", ".#."]
    );
}

#[test]
fn it_waits_for_the_first_direction_and_none_of_them_kills() {
    for (key, head) in
        [(Key::Right, (14, 7)), (Key::Down, (13, 8)), (Key::Up, (13, 6)), (Key::Left, (14, 7))]
    {
        let mut desk = Desk::playing("snake");
        assert_eq!(desk.wait(60_000).head(), (13, 7));
        assert_eq!(desk.tap(key).wait(399).head(), (13, 7));
        assert_eq!((desk.wait(1).head(), desk.phase()), (head, Phase::Playing));
    }
}

#[test]
fn a_fruit_adds_1_to_length_and_score_and_takes_30_ms_off_a_step_down_to_50() {
    let mut desk = on_lcd("snake", 1);
    while desk.score() < 20 {
        let score = desk.step_round_the_loop().score();
        assert_eq!(desk.length() as u32, 7 + score);
        assert_eq!(u32::from(desk.step_ms()), 400u32.saturating_sub(30 * score).max(50));
    }
}

#[test]
fn the_wall_kills() {
    let mut desk = Desk::playing("snake; speed_up = 'never'");
    assert_eq!(desk.tap(Key::Up).wait_for(Phase::Ending { picture: 0 }), 8 * 400);
    assert_eq!(desk.head(), (13, 0));
}

#[test]
fn its_own_body_kills_but_the_cell_that_the_tail_is_leaving_is_free() {
    for (length, phase) in [(5, Phase::Ending { picture: 0 }), (4, Phase::Playing)] {
        let mut desk = Desk::playing(&format!("snake; start_length = {length}"));
        desk.tap(Key::Up).step().tap(Key::Left).step();
        assert_eq!(desk.tap(Key::Down).step().phase(), phase);
    }
}

#[test]
fn reversing_is_ignored() {
    let mut desk = Desk::playing("snake");
    desk.tap(Key::Right).step().tap(Key::Left).step();
    assert_eq!((desk.head(), desk.phase()), ((15, 7), Phase::Playing));
}

#[test]
fn two_quick_turns_are_taken_one_a_step() {
    let mut desk = Desk::playing("snake");
    desk.tap(Key::Right).step().tap(Key::Up).tap(Key::Left);
    assert_eq!(desk.step().head(), (14, 6));
    assert_eq!((desk.step().head(), desk.phase()), ((13, 6), Phase::Playing));
}

#[test]
fn fruit_never_lands_on_the_snake_and_a_full_board_wins() {
    for seed in 0..20 {
        let mut desk = on_lcd("snake", seed);
        while desk.phase() == Phase::Playing {
            assert_eq!(
                (desk.spots(Cell::Fruit).len(), desk.length() as u32),
                (1, 7 + desk.score())
            );
            desk.step_round_the_loop();
        }
        assert!(desk.console.run().is_won());
        assert_eq!((desk.length(), desk.score()), (64, 57));
    }
}

#[test]
fn the_keypad_steers_with_2_4_6_8_and_5_starts_and_pauses() {
    let mut desk = Desk::at_title("snake", Controls::StickAndSwitch);
    assert_eq!(desk.send("5").send("5").step().head(), (14, 7));
    for (digit, head) in
        [("2", (14, 6)), ("6", (15, 6)), ("8", (15, 7)), ("8", (15, 8)), ("4", (14, 8))]
    {
        assert_eq!(desk.send(digit).step().head(), head);
    }
    assert_eq!(desk.send("5").wait(5000).head(), (14, 8));
    assert_eq!(desk.send("5").step().head(), (13, 8));
}

#[test]
fn the_board_speaks_when_ready_on_each_fruit_and_on_death() {
    let mut desk = on_lcd("snake", 1);
    assert_eq!(desk.said(), "READY Snake\r\n");
    for score in 1..=2 {
        while desk.step_round_the_loop().score() < score {}
        assert_eq!(desk.said(), format!("SCORE {score}\r\n"));
    }
    desk.wait_for(Phase::Ending { picture: 0 });
    assert!(desk.said().ends_with(&format!("GAME OVER {}\r\n", desk.score())));
}

#[test]
fn one_axis_turns_left_and_right_and_one_button_clockwise() {
    let mut desk = Desk::at_title("snake", Controls::Axis).begin(1);
    for (key, head) in
        [(Key::Up, (14, 7)), (Key::Up, (14, 6)), (Key::Up, (13, 6)), (Key::Down, (13, 5))]
    {
        assert_eq!(desk.tap(key).step().head(), head);
    }
    let mut desk = Desk::at_title("snake; start_length = 3", Controls::OneButton).begin(1);
    for head in [(14, 7), (14, 8), (13, 8), (13, 7), (14, 7)] {
        assert_eq!(desk.tap(Key::Button).step().head(), head);
    }
}

#[test]
fn coils_that_lie_side_by_side_stay_apart() {
    let mut desk = Desk::playing("snake");
    desk.tap(Key::Down).tap(Key::Left).wait(1600);
    assert_eq!(
        desk.pixels(31, 22, 13, 7),
        [
            ".............",
            "....########.",
            "....########.",
            ".##.......##.",
            "############.",
            "############.",
            ".##..........",
        ]
    );
}

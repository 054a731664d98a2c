//! The keypad shield, with each of its ladders and no setting.

use dotcade_core::{
    Random,
    input::{Key, Keys},
    variant::Variant,
};
use dotcade_emulator::{
    Board, Resistors,
    recipes::{game, rig, script},
};
use dotcade_flash::rig::Wire;

use crate::kits::{KEY_TESTER, keys_heard};

const AT_REST: u32 = 1023;
const NOISE: u16 = 15;

/// A shield whose line is noisy, and takes its time from one reading to the next.
struct Shield {
    board: Board,
    random: Random,
    level: u32,
}

impl Shield {
    fn new(games: &[Variant], ladder: Resistors) -> Self {
        let mut board = Board::with_games(games, &rig("keypad-shield"));
        board.ladder = ladder;
        board.run(300);
        Self { board, random: Random::new(1), level: AT_REST }
    }

    fn stay(&mut self, level: u32, ms: u32) {
        for _ in 0..ms {
            let noisy = level + u32::from(self.random.below(2 * NOISE + 1));
            self.board.set_analog(Wire::Keypad, noisy.saturating_sub(NOISE.into()).min(AT_REST));
            self.board.run(1);
        }
    }

    /// It rests for 8 ms on each key that lies on the way.
    fn go(&mut self, keys: Keys) {
        let (from, to) = (self.level, self.board.ladder.reading(keys));
        let mut passed = self.board.ladder.0.to_vec();
        passed.retain(|level| (from.min(to) + 1..from.max(to)).contains(level));
        passed.sort_by_key(|level| level.abs_diff(from));
        passed.into_iter().for_each(|level| self.stay(level, 8));
        self.stay(to, 80);
        self.level = to;
    }

    fn tap(&mut self, keys: &[Key]) -> String {
        for &key in keys {
            self.go(key.into());
            self.go(Keys::NONE);
        }
        keys_heard(&mut self.board)
    }

    fn screen(&self) -> String {
        self.board.frame().unwrap().to_string()
    }
}

#[test]
fn after_select_every_key_is_right_on_every_ladder_and_with_resistors_that_are_a_little_off() {
    for Resistors(exact) in Resistors::ALL {
        for percent in [97, 100, 103] {
            let ladder = Resistors(exact.map(|level| level * percent / 100));
            let mut shield = Shield::new(&[script(KEY_TESTER)], ladder);
            assert!(shield.screen().contains("Press SELECT"));
            shield.tap(&[Key::Button]);
            assert_eq!(
                shield.tap(&[
                    Key::Down,
                    Key::Left,
                    Key::Right,
                    Key::Button,
                    Key::Up,
                    Key::Left,
                    Key::Down
                ]),
                "+down -down +left -left +right -right +button -button +up -up +left -left +down -down",
                "{ladder:?}"
            );
            for keys in [Key::Left.into(), Key::Right.into(), Keys::NONE] {
                shield.go(keys);
            }
            assert_eq!(keys_heard(&mut shield.board), "+left -left +right -right", "{ladder:?}");
        }
    }
}

#[test]
fn a_first_key_that_tells_nothing_does_nothing_and_one_that_tells_the_ladder_will_do() {
    let [_, v1_1, clone] = Resistors::ALL;
    for (ladder, doubtful) in [(v1_1, Key::Down), (clone, Key::Left)] {
        let mut shield = Shield::new(&[script(KEY_TESTER)], ladder);
        shield.tap(&[doubtful, Key::Right]);
        assert!(shield.screen().contains("Press SELECT"));
        shield.tap(&[Key::Up]);
        assert_eq!(shield.tap(&[Key::Down, Key::Left]), "+down -down +left -left");
    }
}

#[test]
fn left_in_place_of_select_on_v1_1_is_put_right_by_the_next_up() {
    let mut shield = Shield::new(&[script(KEY_TESTER)], Resistors::ALL[1]);
    shield.tap(&[Key::Left]);
    assert_eq!(shield.tap(&[Key::Up, Key::Down, Key::Left]), "+up -up +down -down +left -left");
}

#[test]
fn the_answer_chooses_no_game_from_a_menu() {
    let mut shield = Shield::new(&[game("dodger"), game("snake")], Resistors::ALL[2]);
    assert!(shield.screen().contains("Press SELECT"));
    shield.tap(&[Key::Button]);
    assert!(shield.screen().contains("Game 1 of 2"));
    shield.tap(&[Key::Down, Key::Button]);
    assert!(shield.screen().contains("Snake") && shield.screen().contains("Push to play"));
}

#[test]
fn select_held_at_power_on_opens_the_settings() {
    let mut board = Board::with_games(&[game("dodger")], &rig("keypad-shield"));
    board.set_keys(Key::Button.into());
    board.run(300);
    assert!(board.frame().unwrap().to_string().contains("Test picture"));
}

//! A player who presses and lets go of keys at random.

use dotcade_core::{
    Random,
    engines::Run,
    input::{Controls, Key, Keys},
    run::Action,
};

use crate::pilot::Steer;

const PRESSES: [(Key, Action); 5] = [
    (Key::Up, Action::Up),
    (Key::Down, Action::Down),
    (Key::Left, Action::Left),
    (Key::Right, Action::Right),
    (Key::Button, Action::Fire),
];
/// The longest waits between moves, in frames. Each player keeps to one, since some games want
/// hammering and others a key that stays down.
const PACES: [u16; 4] = [16, 4, 8, 40];

#[derive(Clone)]
pub struct Masher {
    random: Random,
    presses: Vec<(Key, Action)>,
    held: Keys,
    pace: u16,
    frames_to_wait: u16,
}

impl Masher {
    pub fn new(controls: Controls, seed: u32) -> Self {
        // Its dice must not be the game's.
        let mut random = Random::new(!seed);
        let pace = PACES[seed as usize % PACES.len()];
        Self {
            frames_to_wait: random.below(pace),
            random,
            presses: PRESSES.into_iter().filter(|&(key, _)| controls.has(key)).collect(),
            held: Keys::NONE,
            pace,
        }
    }
}

impl Steer for Masher {
    fn steer(&mut self, run: &Run) -> Option<Action> {
        if self.frames_to_wait > 0 || run.is_over() {
            self.frames_to_wait = self.frames_to_wait.saturating_sub(1);
            return None;
        }
        self.frames_to_wait = self.random.below(self.pace);
        let (key, press) = self.presses[usize::from(self.random.below(self.presses.len() as u16))];
        let was_held = self.held.has(key);
        self.held = if was_held { self.held.without(key) } else { self.held.with(key) };
        if was_held { Action::release_of(key) } else { Some(press) }
    }

    fn boxed(&self) -> Box<dyn Steer> {
        Box::new(self.clone())
    }
}

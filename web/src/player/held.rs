//! Which keys are down, when several fingers, a keyboard and gamepads may each hold some.

use dotcade_core::input::{Controls, Key, Keys, Stick};

/// As in `data-key` and `data-down`.
const NAMES: [(&str, Key); 7] = [
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("button", Key::Button),
    ("pause", Key::Pause),
    ("menu", Key::Menu),
];

pub fn key_named(name: &str) -> Keys {
    NAMES.iter().find(|named| named.0 == name).map_or(Keys::NONE, |named| named.1.into())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// The key at this place among those that play.
    Keyboard(usize),
    Pointer(i32),
    Gamepads,
    /// A click with no press of its own, as a screen reader makes.
    Click,
}

#[derive(Default)]
pub struct Held(Vec<(Source, Keys)>);

impl Held {
    /// Tells whether anything changed.
    pub fn set(&mut self, source: Source, keys: Keys) -> bool {
        let old = self.0.iter().find(|held| held.0 == source).map_or(Keys::NONE, |held| held.1);
        self.0.retain(|held| held.0 != source);
        self.0.extend((keys != Keys::NONE).then_some((source, keys)));
        old != keys
    }

    /// What a rig with `controls` feels. A key that it lacks works the nearest that it has.
    pub fn keys(&self, controls: Controls) -> Keys {
        let is_down = |key| self.0.iter().any(|held| held.1.has(key));
        let felt = |key| match key {
            Key::Pause | Key::Menu => Some(key),
            _ if controls.has(key) => Some(key),
            _ if controls == Controls::OneButton => Some(Key::Button),
            Key::Left => Some(Key::Up),
            Key::Right => Some(Key::Down),
            _ => None,
        };
        let down = NAMES.iter().map(|named| named.1).filter(|&key| is_down(key));
        down.filter_map(felt).fold(Keys::NONE, Keys::with)
    }

    /// For the style sheet, which tilts the stick and presses the buttons on screen.
    pub fn names(keys: Keys) -> String {
        let down = NAMES.iter().filter(|named| keys.has(named.1));
        down.fold(String::new(), |names, named| names + named.0 + " ")
    }
}

/// An analog stick, read with the firmware's own thresholds.
#[derive(Clone, Copy)]
pub struct Thumb {
    stick: Stick,
    direction: Keys,
}

impl Thumb {
    pub fn at_rest() -> Self {
        let mut thumb = Self { stick: Stick::UNMEASURED, direction: Keys::NONE };
        thumb.tilt(0.0, 0.0, false);
        thumb
    }

    /// The directions held at a tilt from -1 (left, up) to 1.
    pub fn tilt(&mut self, x: f64, y: f64, takes_diagonals: bool) -> Keys {
        // A thumb lands far out at once, where the weaker axis may be past its threshold too.
        let (x, y) = match self.direction {
            _ if takes_diagonals => (x, y),
            Keys::NONE if x.abs() > y.abs() => (x, 0.0),
            Keys::NONE => (0.0, y),
            _ => (x, y),
        };
        let reading = |tilt: f64| (128.0 + 128.0 * tilt) as u8;
        self.direction = self.stick.sample(reading(x), reading(y));
        if takes_diagonals { self.stick.directions() } else { self.direction }
    }
}

//! One part of a check: what to play, and what must then be seen. `missions/README.md` has each key.

use dotcade_core::input::Key;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    #[serde(default)]
    pub restart: bool,
    pub knobs: Option<End>,
    pub screen: Option<String>,
    pub adds: Option<String>,
    pub tap: Option<Control>,
    pub times: Option<u32>,
    pub hold: Option<Control>,
    pub chase: Option<String>,
    #[serde(default)]
    pub wait: f64,
    #[serde(default)]
    pub until_score: bool,

    pub see: Measure,
    #[serde(default)]
    pub of: String,
    #[serde(default)]
    pub change: bool,
    least: Option<f64>,
    most: Option<f64>,
    has: Option<String>,
    pub advice: String,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    Low,
    High,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    Button,
}

impl Control {
    /// The key, and what a pupil calls it.
    pub fn key(self) -> (Key, &'static str) {
        match self {
            Self::Up => (Key::Up, "up"),
            Self::Down => (Key::Down, "down"),
            Self::Left => (Key::Left, "left"),
            Self::Right => (Key::Right, "right"),
            Self::Button => (Key::Button, "the button"),
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    X,
    Y,
    Dots,
    Count,
    Arrivals,
    Columns,
    Highest,
    Words,
    Printed,
    Messages,
    Sounds,
    Score,
    Won,
    Flash,
}

/// What a [`Measure`] came to.
pub enum Sight {
    Number(f64),
    Text(String),
    NoActor,
}

impl Look {
    pub fn starts_a_run(&self) -> bool {
        self.restart || self.knobs.is_some() || self.screen.is_some() || self.adds.is_some()
    }

    pub fn is_met(&self, before: &Sight, after: &Sight) -> bool {
        let is_within = |number: f64| {
            self.least.is_none_or(|least| number >= least)
                && self.most.is_none_or(|most| number <= most)
        };
        match (before, after) {
            (_, Sight::Number(number)) if !self.change => is_within(*number),
            (Sight::Number(old), Sight::Number(new)) => is_within(tenths(new - old)),
            (_, Sight::Text(text)) => {
                self.has.as_ref().is_some_and(|part| spaced(text).contains(&spaced(part)))
            }
            _ => false,
        }
    }
}

/// Finer than this means nothing to a beginner.
pub fn tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

/// Its words and numbers in small letters, with a space on each side of each.
fn spaced(text: &str) -> String {
    let letters: Vec<_> = text.to_ascii_lowercase().chars().collect();
    let kind = |letter: &char| (letter.is_alphabetic(), letter.is_numeric());
    let runs = letters.chunk_by(|one, next| kind(one) == kind(next));
    let words = runs.filter(|run| run[0].is_alphanumeric());
    words.fold(" ".into(), |all, word| format!("{all}{} ", String::from_iter(word)))
}

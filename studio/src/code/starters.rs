//! The tiny games that a new one starts from. Each plays on every display.

use dotcade_core::screen::Display;

/// One of them.
pub struct Starter {
    /// What it is called in the list.
    pub name: &'static str,
    /// A few words on it.
    pub summary: &'static str,
    text: &'static str,
}

macro_rules! starter {
    ($file:literal, $name:literal, $summary:literal) => {
        Starter {
            name: $name,
            summary: $summary,
            text: include_str!(concat!("../../../games/starters/", $file, ".py")),
        }
    };
}

/// From the simplest on.
pub const STARTERS: [Starter; 4] = [
    starter!("hello", "Hello", "One line, and the rest is yours"),
    starter!("collect", "Collect", "Steer to the coin"),
    starter!("jump", "Jump", "One button, and rocks to clear"),
    starter!("press", "Press", "Words, waiting and a score"),
];

impl Starter {
    /// Its text, for `display`.
    pub fn text(&self, display: Display) -> String {
        self.text.replace("SCREEN = \"nokia\"", &format!("SCREEN = \"{}\"", display.name()))
    }
}

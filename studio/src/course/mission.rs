//! The missions, as `missions/README.md` describes their files.

use std::sync::LazyLock;

use serde::Deserialize;

use super::look::Look;

macro_rules! files {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../../missions/", $name, ".toml")))),+]
    };
}

/// In the order in which they are taken.
pub static MISSIONS: LazyLock<[Mission; 9]> = LazyLock::new(|| {
    files!("ship", "knob", "variables", "if", "events", "loops", "lists", "functions", "board")
        .map(|(name, text)| Mission { name, ..toml::from_str(text).expect("the tests read it") })
});

/// A script to start from, and a few things to do to it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    /// That of its file.
    #[serde(skip)]
    pub name: &'static str,
    /// What the pupil will make.
    pub title: String,
    /// What they will learn by it.
    pub teaches: String,
    /// The script.
    pub starter: String,
    /// At least one.
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

/// One thing to do. Its words have their code between backticks.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// What to do, and why.
    pub say: String,
    /// Lines to type, or nothing.
    #[serde(default)]
    pub show: String,
    /// For a pupil who is stuck.
    pub hint: String,
    /// Words in the line that is to be changed, or nothing if lines are to be added at the end.
    #[serde(default)]
    near: String,
    /// What a check says when it has passed.
    pub(super) done: String,
    #[serde(rename = "look")]
    pub(super) looks: Vec<Look>,
}

impl Step {
    /// The byte of a pupil's `text` at which the work is to be done.
    pub fn place_in(&self, text: &str) -> usize {
        let start = text.find(&self.near).filter(|_| !self.near.is_empty());
        start.and_then(|start| Some(start + text[start..].find('\n')?)).unwrap_or(text.len())
    }
}

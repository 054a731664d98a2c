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
    #[serde(rename = "look")]
    pub(super) looks: Vec<Look>,
}

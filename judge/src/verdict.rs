//! What the judge says of a game, whichever engine plays it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The time for a move that a fair game always leaves.
pub const FAIR_MS: u16 = 150;
/// Reaction times are not measured past this.
pub const RELAXED_MS: u16 = 2000;

/// How a tight game is summed up, unless something worse is found.
const PASSABLE: &str = "Passable, but tight. ";

/// How a verdict should look. The worse is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    /// Nothing is wrong.
    Good,
    /// It can be played, but its maker should know something.
    Doubtful,
    /// Nobody can get through it, or win it.
    Bad,
}

/// The part of a drawn level that a verdict is about, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    /// A column of the course.
    Column(u8),
    /// A cell of the maze's whole 27 x 15 grid, on any display.
    Cell {
        /// From the left.
        column: u8,
        /// From the top.
        row: u8,
    },
}

/// One thing that can be found of a game. The weightiest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Finding {
    /// No player gets through.
    Impassable,
    /// No player can score enough.
    Unwinnable,
    /// No player gets through on hard, but an easier difficulty is on offer.
    ImpassableOnHard,
    /// It has no winning score, and nothing earns a point.
    Scoreless,
    /// The search gave up before it knew.
    NotSure,
    /// Skill alone may not get a player through.
    NeedsLuck,
    /// Every way through has a crash in it.
    CostsALife,
    /// It plays itself, at once or from a lane that is always safe.
    NeedsNoHands,
    /// The tightest move leaves this many ms, which is under [`FAIR_MS`].
    Tight(u16),
    /// A player who takes this many ms over each move gets through.
    Fair(u16),
    /// It moves faster than the display can show.
    Smears,
}

/// A finding, and how it is told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Remark {
    pub finding: Finding,
    words: String,
    place: Option<Place>,
}

impl Remark {
    pub fn new(finding: Finding, words: impl Into<String>) -> Self {
        Self { finding, words: words.into(), place: None }
    }

    pub fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    pub fn and(self, sentence: &str) -> Self {
        Self { words: format!("{} {sentence}", self.words), ..self }
    }

    /// That there is a way through with `ms` for each move.
    pub fn timed(ms: u16) -> Self {
        let tightest = format!("The tightest move leaves {ms} ms");
        match ms {
            RELAXED_MS.. => {
                Self::new(Finding::Fair(ms), format!("Fair. Every move leaves at least {ms} ms."))
            }
            FAIR_MS.. => Self::new(Finding::Fair(ms), format!("Fair. {tightest}.")),
            _ => Self::new(
                Finding::Tight(ms),
                format!("{PASSABLE}{tightest}; most people need {FAIR_MS}."),
            ),
        }
    }
}

/// All that was found of a game on one display with one set of controls. It prints as a paragraph.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict(Vec<Remark>);

impl Verdict {
    /// A game with a flaw is not also called fair or passable, and of an impassable one nothing else matters.
    pub(crate) fn from_remarks(mut remarks: Vec<Remark>) -> Self {
        remarks.sort_by_key(|remark| remark.finding);
        match remarks.first().map(|remark| remark.finding) {
            Some(Finding::Impassable) => remarks.truncate(1),
            Some(Finding::NeedsNoHands) => {
                remarks.retain(|it| !matches!(it.finding, Finding::Fair(_) | Finding::Tight(_)));
            }
            Some(Finding::Fair(_)) => {}
            _ => remarks.retain(|remark| !matches!(remark.finding, Finding::Fair(_))),
        }
        for lesser in remarks.iter_mut().skip(1) {
            lesser.words = lesser.words.replacen(PASSABLE, "", 1);
        }
        Self(remarks)
    }

    /// An impassable verdict, for a game that also has an easier difficulty with a way through.
    pub(crate) fn on_hard_alone(mut self) -> Self {
        for remark in &mut self.0 {
            remark.finding = Finding::ImpassableOnHard;
            remark.words = remark.words.replacen("Impassable", "Impassable on hard", 1);
        }
        self
    }

    /// That of its worst finding.
    pub fn tone(&self) -> Tone {
        let tone = |finding| match finding {
            Finding::Impassable | Finding::Unwinnable => Tone::Bad,
            Finding::Fair(_) => Tone::Good,
            _ => Tone::Doubtful,
        };
        self.findings().map(tone).max().unwrap_or(Tone::Good)
    }

    /// A sentence or two for each finding, with capitals and full stops. The weightiest is first.
    pub fn sentences(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|remark| remark.words.as_str())
    }

    /// The column or cell that the sentences name, if they name one.
    pub fn place(&self) -> Option<Place> {
        self.0.iter().find_map(|remark| remark.place)
    }

    /// What the sentences say, in their order.
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        self.0.iter().map(|remark| remark.finding)
    }

    /// Whether no player gets through.
    pub fn is_impassable(&self) -> bool {
        self.findings().any(|finding| finding == Finding::Impassable)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.sentences().collect::<Vec<_>>().join(" "))
    }
}

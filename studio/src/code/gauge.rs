//! How much of an Uno the script on show takes.

use std::slice;

use dotcade_core::{screen::Display, variant::Variant};
use dotcade_flash::{Firmware, cartridge, image::Prebuilt, rig};
use dotcade_judge::Meter;

use crate::{Tone, live::Report};

/// Above this share, little room is left.
const NEARLY_FULL_PERCENT: u32 = 90;
const TOO_LARGE: &str = "This game is too large for an Uno, though it plays here and on a Mega. Take out some pictures, levels or code.";
const NEARLY_FULL: &str = "The memory is nearly full, and the game stops if it fills. Use fewer actors, shorter lists or a smaller map.";

/// One of the meters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gauge {
    /// It may be over 100.
    pub percent: u32,
    /// What that is a share of, in a sentence.
    pub words: String,
    /// Whether there is cause to worry.
    pub tone: Tone,
    /// What to do about it, if there is.
    pub advice: Option<String>,
}

impl Gauge {
    /// The flash that `script` needs on an Uno with `display`.
    pub fn of_flash(script: &Variant, display: Display) -> Option<Self> {
        let mut rigs = rig::presets().into_iter().map(|preset| preset.rig);
        let (games, rig) =
            (slice::from_ref(script), rigs.find(|rig| rig.screen.display() == display)?);
        let room = Firmware::room(Prebuilt::find(games, &rig)?.size, &rig);
        let used = cartridge::least_length(games, &rig).ok()?;
        let gauge = Self::of_bytes(used, room, "of flash that an Uno has for games");
        Some(Self { advice: (used > room).then(|| TOO_LARGE.into()), ..gauge })
    }

    /// The most RAM that the run has needed.
    pub fn of_memory(report: &Report) -> Self {
        let (used, all) = (report.memory.into(), Meter::MOST_MEMORY.into());
        let gauge = Self::of_bytes(used, all, "of RAM, at the most in this run");
        Self { advice: (gauge.tone != Tone::Plain).then(|| NEARLY_FULL.into()), ..gauge }
    }

    /// An Uno's time in the run's busiest second.
    pub fn of_time(report: &Report) -> Self {
        let percent = report.percent_busy;
        let words = format!("{percent}% of an Uno's time, in the busiest second measured so far.");
        Self { advice: Meter::advice(percent), ..Self::new(percent, Meter::BUSY_PERCENT, words) }
    }

    fn of_bytes(used: usize, all: usize, what: &str) -> Self {
        let percent = (100 * used).div_ceil(all.max(1)) as u32;
        Self::new(percent, NEARLY_FULL_PERCENT, format!("{used} of the {all} bytes {what}."))
    }

    fn new(percent: u32, most_at_ease: u32, words: String) -> Self {
        let tone = match percent {
            101.. => Tone::Bad,
            _ if percent > most_at_ease => Tone::Doubtful,
            _ => Tone::Plain,
        };
        Self { percent, words, tone, advice: None }
    }
}

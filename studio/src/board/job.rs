//! Games and a rig: all that decides what a board will hold.

use dotcade_core::{
    records::checksum,
    variant::{Variant, Words},
};
use dotcade_flash::{
    Firmware,
    cartridge::CartridgeError,
    image::Prebuilt,
    rig::{self, Rig},
};
use dotcade_share::{adaptations, file, labels};

use super::{Failure, rigs::preset_like};
use crate::sentence;

/// Something to put on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    /// There may be none, or too many.
    pub games: Vec<Variant>,
    /// It may not work.
    pub rig: Rig,
}

impl Job {
    /// The image that it needs, and the flash that it would fill.
    pub fn plan(&self) -> Result<(&'static Prebuilt, usize), CartridgeError> {
        Firmware::plan(&self.games, &self.rig)
    }

    /// The bytes for the board, if `image` is the very one of its plan. A host may answer with anything.
    pub fn firmware(&self, image: &[u8]) -> Result<Firmware, Failure> {
        let is_right = self.plan().is_ok_and(|(planned, _)| planned.checksum == checksum(image));
        let firmware = Firmware::with_image(image, &self.games, &self.rig).ok();
        firmware.filter(|_| is_right).ok_or(Failure::NoImage)
    }

    /// Why it has no firmware, in the panel's words and not a file's.
    pub fn explain(&self, error: &CartridgeError) -> String {
        match error {
            CartridgeError::GameCount(0) => "Add a game to your cartridge first.".into(),
            CartridgeError::Rig(miswired) => sentence(&rig::labels::problem(miswired)),
            CartridgeError::NeedsMore(key) => format!(
                "An {} has no room for this game's rule “{}”. It plays Dodger and games like it.",
                self.rig.board.chip.name,
                labels::rule(key).map_or(*key, |label| label.name)
            ),
            error => sentence(error),
        }
    }

    /// The games and the rig, such as `Snake and Slalom for Arduino Uno with Nokia 5110 and stick`.
    pub fn name(&self) -> String {
        self.name_with_titles(self.games.len())
    }

    /// As [`Self::name`], but short enough for a button.
    pub fn short_name(&self) -> String {
        self.name_with_titles(2)
    }

    fn name_with_titles(&self, most: usize) -> String {
        let titles = self.games.iter().take(most).map(|game| game.words(Words::Title).into());
        let more = (self.games.len() > most).then(|| format!("{} more", self.games.len() - most));
        let games = match &titles.chain(more).collect::<Vec<_>>()[..] {
            [] => "No game".into(),
            [only] => only.clone(),
            [others @ .., last] => format!("{} and {last}", others.join(", ")),
        };
        format!("{games} for {}", rig::labels::whole(&self.rig))
    }

    /// The start of a sentence on how `newer` differs, if it does.
    pub(super) fn change_to(&self, newer: &Self) -> Option<&'static str> {
        (self != newer).then_some(match newer.games.len() {
            _ if self.rig != newer.rig => "You have changed the rig since",
            1 => "You have changed the game since",
            _ => "You have changed the games since",
        })
    }

    /// What its firmware is saved as. It must have a game.
    pub fn file_name(&self) -> String {
        let rig = preset_like(&self.rig).map_or("my-rig", |preset| preset.name);
        format!("{}-{rig}.hex", file::stem(&self.games[0]))
    }

    /// What its scripts would go without on the board.
    pub fn notes(&self) -> Vec<String> {
        let notes =
            |(image, _): (&Prebuilt, _)| Firmware::notes(image.size, &self.games, &self.rig);
        self.plan().map(notes).unwrap_or_default()
    }

    /// What the rig's display changes about the games.
    pub fn adaptations(&self) -> Vec<String> {
        let notes = self.games.iter().flat_map(|game| {
            let notes = adaptations(game, self.rig.screen.display()).into_iter();
            notes.map(|note| format!("{}: {note}", game.words(Words::Title)))
        });
        notes.collect()
    }
}

//! Many games under one name, such as all that a class has made, and the scores of its challenges.
//!
//! Opening them takes time, so a [`Collection`] is given texts and files, and then works through them
//! in steps that are each short.

mod intake;
mod listing;
mod scores;
mod search;
mod sender;
mod sheet;
mod survey;

use dotcade_core::{
    screen::{Display, Frame},
    variant::Variant,
};
use intake::Intake;
pub use listing::{Entry, Listing};
pub use scores::{Row, Score};
pub use survey::{first_link, holds_several};

/// The most games in one: those of a whole school.
pub const MOST_GAMES: usize = 500;
/// The most runs in one.
pub const MOST_SCORES: usize = 1000;
/// The most bytes in a text or a file that is added. The largest collection's saved page has fewer.
pub const MOST_BYTES: usize = 32_000_000;
/// The most characters in its name.
pub const NAME_LIMIT: usize = 60;
/// The most characters in the name of whoever sent a link.
pub const SENDER_LIMIT: usize = 40;
/// So many failures are listed. The rest are only counted.
pub const MOST_FAILURES: usize = 200;

/// A game in a collection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exhibit {
    /// No other in the collection has had it.
    pub id: u32,
    /// Its link, and who sent that.
    pub entry: Entry,
    /// The game.
    pub game: Variant,
    /// Its screen in play.
    pub picture: Frame,
}

impl Exhibit {
    /// Its author, or else whoever sent it, or nothing.
    pub fn maker(&self) -> &str {
        if self.game.head.author.is_empty() { &self.entry.sender } else { &self.game.head.author }
    }
}

/// What was taken out, to be put back.
pub struct Removed {
    game: Option<(usize, Exhibit)>,
    scores: Vec<Score>,
}

/// Something that did not open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// Which line or file it was, and who sent it.
    pub place: String,
    /// How the link starts, or nothing.
    pub excerpt: String,
    /// Worded to follow a colon.
    pub reason: String,
    /// If it is a script with mistakes, the code that shows them.
    pub code: Option<String>,
}

/// A collection that is open.
#[derive(Default)]
pub struct Collection {
    /// What it is called, or nothing.
    pub name: String,
    /// In their order.
    pub games: Vec<Exhibit>,
    /// In the order that they came. [`Self::table`] ranks them.
    pub scores: Vec<Score>,
    /// The first [`MOST_FAILURES`] of what did not open.
    pub failures: Vec<Failure>,
    /// How many did not open in all.
    pub failed: usize,
    /// How many games and runs were there already.
    pub repeats: usize,
    /// A sentence for each sender whose game was there under another's name, and who would else seem to have sent none.
    pub twins: Vec<String>,
    /// Entries of a listing that did not open. They may in another release, so they are passed on.
    unopened: Vec<Entry>,
    intake: Intake,
}

impl Collection {
    /// What there is to store of it.
    pub fn listing(&self) -> Listing {
        let games = self.games.iter().map(|exhibit| &exhibit.entry);
        let entries = games.chain(self.scores.iter().map(|score| &score.entry));
        Listing {
            name: self.name.clone(),
            entries: entries.chain(&self.unopened).cloned().collect(),
        }
    }

    /// The place of `game`, whichever display it is set to open on.
    pub fn find(&self, game: &Variant) -> Option<usize> {
        self.games.iter().position(|exhibit| is_same_game(&exhibit.game, game))
    }

    /// Takes out the game or the run with this code. A game's scores go with it.
    pub fn remove(&mut self, code: &str) -> Removed {
        let place = self.games.iter().position(|exhibit| exhibit.entry.code == code);
        let game = place.map(|place| (place, self.games.remove(place)));
        let id = game.as_ref().map(|(_, exhibit)| exhibit.id);
        let scores = self.scores.extract_if(.., |it| it.entry.code == code || Some(it.game) == id);
        Removed { game, scores: scores.collect() }
    }

    /// Undoes [`Self::remove`], for whatever has not been added again since.
    pub fn put_back(&mut self, Removed { game, mut scores }: Removed) {
        if let Some((place, exhibit)) = game {
            match self.find(&exhibit.game) {
                Some(twin) => scores.iter_mut().for_each(|it| it.game = self.games[twin].id),
                None => self.games.insert(place.min(self.games.len()), exhibit),
            }
        }
        scores.retain(|score| self.scores.iter().all(|it| it.entry.code != score.entry.code));
        self.scores.extend(scores);
    }

    /// Moves the game with this code to `place`, or to the end if there is none so far on.
    pub fn move_to(&mut self, code: &str, place: usize) {
        if let Some(old) = self.games.iter().position(|exhibit| exhibit.entry.code == code) {
            let exhibit = self.games.remove(old);
            self.games.insert(place.min(self.games.len()), exhibit);
        }
    }

    /// Starts the lists and counts of what was not added afresh.
    pub fn forget_failures(&mut self) {
        (self.failures, self.failed, self.repeats, self.twins) = Default::default();
    }

    /// Says who sent the game or the run with this code.
    pub fn set_sender(&mut self, code: &str, sender: &str) {
        let games = self.games.iter_mut().map(|exhibit| &mut exhibit.entry);
        let mut entries = games.chain(self.scores.iter_mut().map(|score| &mut score.entry));
        if let Some(entry) = entries.find(|entry| entry.code == code) {
            entry.sender = tidy(sender, SENDER_LIMIT);
        }
    }

    /// Calls it `name`, as far as that fits.
    pub fn rename(&mut self, name: &str) {
        self.name = tidy(name, NAME_LIMIT);
    }
}

fn is_same_game(one: &Variant, other: &Variant) -> bool {
    let on_one_display = |game: &Variant| {
        let mut game = game.clone();
        crate::screens::set_first(&mut game, Display::Nokia);
        game
    };
    one.head == other.head && one.text == other.text && on_one_display(one) == on_one_display(other)
}

/// As one line of at most `limit` characters.
fn tidy(typed: &str, limit: usize) -> String {
    let words = typed.split(|it: char| it.is_whitespace() || it.is_control());
    let line = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    String::from_iter(line.chars().take(limit)).trim_end().into()
}

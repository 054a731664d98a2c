//! Keeps a person's records in the browser.

use std::rc::Rc;

use crate::{score, storage::Storage};
use dotcade_core::{
    input::Controls,
    records::{Record, Records},
    run::Setup,
    screen::Display,
    variant::{Difficulty, Variant},
};
use dotcade_desk::Browser;
use dotcade_share::{
    is_script, labels,
    records::{self, Book, Store},
    screens,
};

pub enum Keeper {
    Person(Book<Stored>),
    Watched,
}

/// The records that were set at one pace. Each is stored as its name, then its score.
pub struct Stored {
    pub storage: Rc<Storage>,
    pub slow_motion: bool,
}

impl Stored {
    fn stored_under(&self, key: u32) -> String {
        format!("{}record.{key}", if self.slow_motion { "slow-" } else { "" })
    }
}

pub fn name(record: &Record) -> &str {
    str::from_utf8(&record.name).unwrap_or_default()
}

impl Store for Stored {
    fn get(&mut self, key: u32) -> Record {
        self.storage
            .get(&self.stored_under(key))
            .and_then(|it| records::from_stored(&it))
            .unwrap_or(Record::NONE)
    }

    fn set(&mut self, key: u32, record: Record) {
        self.storage.set(&self.stored_under(key), &format!("{}{}", name(&record), record.score));
    }
}

impl Records for Keeper {
    fn load(&mut self, slot: u8, setup: &Setup) -> Record {
        match self {
            Self::Person(book) => book.load(slot, setup),
            Self::Watched => Record::NONE,
        }
    }

    fn save(&mut self, slot: u8, setup: &Setup, record: Record) {
        if let Self::Person(book) = self {
            book.save(slot, setup, record);
        }
    }

    fn are_kept(&self) -> bool {
        matches!(self, Self::Person(_))
    }
}

/// Displays of one family share their records, and nothing tells which of them one was set on.
fn family_name(display: Display) -> String {
    let mut name = String::new();
    for &relative in Display::ALL.iter().filter(|it| it.family() == display.family()) {
        name += if name.is_empty() { "" } else { " or " };
        name += labels::display(relative);
    }
    name
}

/// Every record in `game`, with all that sets it apart from the others.
pub fn list(game: &Variant, on_show: Setup, storage: &Rc<Storage>) -> String {
    let (mut list, mut seen) = (String::new(), Vec::new());
    for &display in [on_show.display].iter().chain(Display::ALL) {
        for &difficulty in Difficulty::ALL {
            for (controls, gun) in
                [(Controls::StickAndSwitch, ""), (Controls::Stick, ", auto-fire")]
            {
                // A script's key takes long to work out, and only its screen changes it.
                if is_script(game) && (difficulty != Difficulty::ALL[0] || !gun.is_empty()) {
                    continue;
                }
                let keys = records::keys(game, &Setup { display, difficulty, controls, ..on_show });
                if seen.contains(&keys[0]) {
                    continue;
                }
                seen.push(keys[0]);
                for (slow_motion, pace) in [(false, ""), (true, ", slow")] {
                    let mut stored = Stored { storage: storage.clone(), slow_motion };
                    let best =
                        keys.iter().fold(Record::NONE, |best, &key| best.max(stored.get(key)));
                    if best.score > 0 {
                        list += if list.is_empty() { "Records: " } else { " · " };
                        list += &score::kept_in_words(game, best.score);
                        if best.name[0] != b'-' {
                            list += &format!(" by {}", name(&best));
                        }
                        list += &match screens::played_as(game, display) {
                            Some(screen) if is_script(game) => {
                                format!(" ({}{pace})", labels::display(screen))
                            }
                            _ => format!(
                                " ({}, {}{gun}{pace})",
                                family_name(display),
                                difficulty.name()
                            ),
                        };
                    }
                }
            }
        }
    }
    list
}

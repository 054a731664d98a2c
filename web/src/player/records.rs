//! Keeps a person's records in the browser, and tapes their runs.

use std::rc::Rc;

use dotcade_core::{
    input::Controls,
    records::{self, Record, Records},
    run::{Moment, Setup},
    variant::{Difficulty, Display},
};
use dotcade_share::{
    labels,
    replay::{Onlooker, Tape},
};
use dotcade_studio::Browser;
use dotcade_web::storage::Storage;

use crate::session::Session;

pub enum Keeper {
    Person { storage: Rc<Storage>, slow_motion: bool, tape: Option<Tape> },
    Watched(Onlooker),
}

fn stored_under(key: u32, slow_motion: bool) -> String {
    format!("{}record.{key}", if slow_motion { "slow-" } else { "" })
}

/// A record is stored as its name, then its score.
fn load(storage: &Storage, key: u32, slow_motion: bool) -> Option<Record> {
    let text = storage.get(&stored_under(key, slow_motion))?;
    let name: [u8; 3] = *text.as_bytes().first_chunk()?;
    let is_name = name.iter().all(|&letter| letter == b'-' || letter.is_ascii_uppercase());
    Some(Record { score: text.get(3..).filter(|_| is_name)?.parse().ok()?, name })
}

pub fn name(record: &Record) -> &str {
    str::from_utf8(&record.name).unwrap_or_default()
}

/// Every record in the session's game, with all that sets it apart from the others.
pub fn list(session: &Session, storage: &Storage) -> String {
    let (game, mut list) = (session.console.game(), String::new());
    let mut add = |setup: Setup, slow_motion, gun| {
        let Some(record) = load(storage, records::key(game, &setup), slow_motion) else { return };
        list += if list.is_empty() { "Records: " } else { " · " };
        list += &labels::score(game.rules(), record.score);
        if record.name[0] != b'-' {
            list += &format!(" by {}", name(&record));
        }
        let (display, pace) =
            (labels::display(setup.display), if slow_motion { ", slow" } else { "" });
        list += &format!(" ({display}, {}{gun}{pace})", setup.difficulty.name());
    };
    for slow_motion in [false, true] {
        for &display in Display::ALL {
            for &difficulty in Difficulty::ALL {
                let controls = Controls::StickAndSwitch;
                let setup = Setup { display, difficulty, controls, ..*session.console.setup() };
                add(setup, slow_motion, "");
                let with_no_trigger = Setup { controls: Controls::Stick, ..setup };
                if with_no_trigger.fires_by_itself(game.rules()) {
                    add(with_no_trigger, slow_motion, ", auto-fire");
                }
            }
        }
    }
    list
}

impl Records for Keeper {
    fn load(&mut self, key: u32) -> Record {
        match self {
            Self::Person { storage, slow_motion, .. } => {
                load(storage, key, *slow_motion).unwrap_or(Record::NONE)
            }
            Self::Watched(onlooker) => onlooker.load(key),
        }
    }

    fn save(&mut self, key: u32, record: Record) {
        // Another tab may have done better while a name was being entered here.
        let is_best = record > self.load(key);
        if let (Self::Person { storage, slow_motion, .. }, true) = (self, is_best) {
            let text = format!("{}{}", name(&record), record.score);
            storage.set(&stored_under(key, *slow_motion), &text);
        }
    }

    fn note(&mut self, moment: Moment) {
        match (self, moment) {
            (Self::Person { tape: Some(tape), .. }, _) => tape.note(moment),
            (Self::Person { tape, .. }, Moment::Began(setup)) => *tape = Some(Tape::new(setup)),
            _ => {}
        }
    }
}

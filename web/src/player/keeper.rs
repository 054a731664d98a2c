//! Keeps a person's records in the browser, and tapes their runs.

use dotcade_core::{
    records::{Record, Records},
    run::Moment,
};
use dotcade_share::replay::Tape;
use dotcade_web::storage;

pub struct Keeper {
    /// Which set of records, if it is a person who plays.
    book: Option<&'static str>,
    pub tape: Option<Tape>,
}

impl Keeper {
    /// For a run that is only watched, which sets no record.
    pub const ONLOOKER: Self = Self { book: None, tape: None };

    pub fn new(slow_motion: bool) -> Self {
        Self { book: Some(if slow_motion { "slow-record" } else { "record" }), tape: None }
    }

    fn key(&self, key: u32) -> Option<String> {
        self.book.map(|book| format!("{book}.{key}"))
    }
}

/// A record is stored as its name, then its score.
fn parse(text: &str) -> Option<Record> {
    let name: [u8; 3] = *text.as_bytes().first_chunk()?;
    let is_name = name.iter().all(|&letter| letter == b'-' || letter.is_ascii_uppercase());
    Some(Record { score: text.get(3..).filter(|_| is_name)?.parse().ok()?, name })
}

impl Records for Keeper {
    fn load(&mut self, key: u32) -> Record {
        self.key(key).and_then(|key| parse(&storage::get(&key)?)).unwrap_or(Record::NONE)
    }

    fn save(&mut self, key: u32, record: Record) {
        // Another tab may have done better while a name was being entered here.
        let is_best = record > self.load(key);
        if let Some(key) = self.key(key).filter(|_| is_best) {
            let name = str::from_utf8(&record.name).unwrap_or_default();
            storage::set(&key, &format!("{name}{}", record.score));
        }
    }

    fn note(&mut self, moment: Moment) {
        match (&mut self.tape, moment) {
            (Some(tape), _) => tape.note(moment),
            (None, Moment::Began(setup)) => self.tape = self.book.map(|_| Tape::new(setup)),
            (None, _) => {}
        }
    }
}

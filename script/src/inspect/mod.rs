//! Looks into a run: its variables and its actors, by the names that the author gave them.

mod fullest;
mod value;

use dotcade_core::engines::script::{Session, machine::Cause, stage::Shared};
use value::Reader;

use crate::{
    Mistake,
    assist::names_in,
    check::{Named, Names},
    generate::Places,
    kind::Kind,
    plan::{Place, Plan},
};

/// A name, and its value as Python writes it.
pub type Value = (String, String);

/// Knows where the runs of one script keep what.
pub struct Inspector {
    pub(crate) text: String,
    pub(crate) program: Vec<u8>,
    pub(crate) plan: Plan,
    pub(crate) names: Names,
    pub(crate) places: Places,
}

impl Inspector {
    /// That of a text which compiles.
    pub fn of(text: &str) -> Option<Self> {
        crate::build(text).ok().map(|(_, inspector)| inspector)
    }

    fn reader<'a>(&'a self, session: &'a Session) -> Reader<'a> {
        Reader { inspector: self, objects: session.scene(self.program.as_slice()).objects }
    }

    /// The game's own values, and then the script's. Those in capitals that never change are left out.
    pub fn variables(&self, session: &Session) -> Vec<Value> {
        let reader = self.reader(session);
        let shared = [
            ("time", Shared::Time, Kind::Fraction),
            ("score", Shared::Score, Kind::Whole),
            ("lives", Shared::Lives, Kind::Whole),
        ];
        let shared = shared.map(|(name, slot, kind)| {
            (format!("game.{name}"), reader.in_slots(slot as usize, &kind))
        });
        let is_of_interest =
            |it: &&Named| it.constant.is_none() || it.name.contains(char::is_lowercase);
        let own = self.names.globals.iter().filter(is_of_interest);
        own.filter_map(|it| reader.variable(it, &|id| self.global_slot(id))).chain(shared).collect()
    }

    fn global_slot(&self, place: Place) -> Option<usize> {
        let Place::Variable(variable) = place else { return None };
        self.places.globals.get(&variable).copied()
    }

    /// The name that the author gave an actor's picture.
    pub fn picture_name(&self, session: &Session, picture: i16) -> String {
        self.reader(session).value(&[picture], &Kind::Picture)
    }

    /// A row of the fields' names, and one for each actor on the stage, oldest first.
    pub fn actors(&self, session: &Session) -> Vec<Vec<String>> {
        let (reader, fields) = (self.reader(session), &self.names.fields);
        let row = |actor| fields.iter().map(|field| reader.field(actor, field)).collect();
        let rows = reader.words(session.get(Shared::Actors)).into_iter().map(row);
        [fields.iter().map(|it| it.name.clone()).collect()].into_iter().chain(rows).collect()
    }

    /// The mistake that stopped the run on `line`, with the values there or what filled the memory.
    pub fn stopped(&self, session: &Session, cause: Cause, line: u16) -> Mistake {
        let mut mistake = crate::stopped(&self.text, cause, line);
        if let Some(fullest) =
            (cause == Cause::OutOfMemory).then(|| self.fullest(session)).flatten()
        {
            mistake.message = format!("The memory is full: a board has only 800 bytes. {fullest}");
            return mistake;
        }
        let told = |(name, value): Value| format!("`{name}` is {}", value.replace('`', "'"));
        let values: Vec<_> = self.values_at(session, &mistake).into_iter().map(told).collect();
        if !values.is_empty() {
            mistake.message += &format!(" Here {}.", values.join(", "));
        }
        mistake
    }

    /// The values that were read on the line of the `mistake` which stopped the run.
    pub fn values_at(&self, session: &Session, mistake: &Mistake) -> Vec<Value> {
        let (reader, (address, first_slot)) =
            (self.reader(session), session.own_call(self.program.as_slice()));
        let starts = self.places.functions.iter().filter(|it| it.0 < address.into());
        let start = starts.clone().map(|it| it.0).max();
        let functions: Vec<_> = starts.filter(|it| Some(it.0) == start).map(|it| it.1).collect();
        let line = mistake.span.place(&self.text).line;
        let value = |name: &str| {
            let in_reach = self
                .names
                .locals
                .iter()
                .filter(|it| functions.contains(&it.0) && it.1.contains(&line));
            match in_reach.filter(|it| it.2.name == name).max_by_key(|it| it.1.start()) {
                None => {
                    let global = self.names.globals.iter().find(|it| it.name == name)?;
                    reader.variable(global, &|place| self.global_slot(place))
                }
                // Of equal functions, nothing tells which kinds of value it was called with.
                Some(_) if functions.len() > 1 => None,
                Some((function, _, local)) => reader.variable(local, &|place| {
                    Some(usize::from(first_slot) + self.places.frames[function].get(&place)?)
                }),
            }
        };
        let values = names_in(&self.text[mistake.span.range()]).into_iter().filter_map(value);
        // A picture's value is its name.
        values.filter(|(name, value)| name != value).collect()
    }
}

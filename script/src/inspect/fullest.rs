//! What has filled a run's memory.

use dotcade_core::engines::script::{
    Session,
    stage::{Field, Shared},
};

use super::{Inspector, value::Reader};
use crate::{check::Named, kind::Kind};

/// With less than a quarter of the memory, a thing is not to blame.
const LEAST_BYTES: usize = 200;
/// What each list, text and actor takes besides its contents.
const HEAD_BYTES: usize = 2;
/// The words of one `text` on the screen: x, y and its letters.
const TEXT_WORDS: usize = 3;

/// Its bytes, and what to say of it.
type Suspect = (usize, String);

impl Inspector {
    /// Names what takes the most memory, and how to have less of it.
    pub(super) fn fullest(&self, session: &Session) -> Option<String> {
        let reader = self.reader(session);
        let named = self.names.globals.iter().filter_map(|it| self.growing(&reader, it));
        let on_stage = [crowd(&reader, session), texts(&reader, session)];
        let suspects = named.chain(on_stage.into_iter().flatten());
        suspects.filter(|it| it.0 >= LEAST_BYTES).max_by_key(|it| it.0).map(|it| it.1)
    }

    fn growing(&self, reader: &Reader, it: &Named) -> Option<Suspect> {
        let (name, slot) = (&it.name, self.global_slot(it.place?)? + it.offset);
        let reference = reader.objects.memory.slot(slot as u8);
        let length = usize::from(reader.objects.find(reference).length);
        let words = match it.kind.without_none() {
            Kind::Text => format!("The text `{name}` has {length} letters. Keep it shorter."),
            Kind::List(list) => format!(
                "The list `{name}` has {} items. Keep it shorter, or take out old ones with `{name}.pop(0)`.",
                length / (2 * self.plan.lists.item(*list).item_size())
            ),
            _ => return None,
        };
        Some((bytes(reader, reference, it.kind.without_none()), words))
    }
}

/// Those of an object in memory, and of the objects that are its items.
fn bytes(reader: &Reader, reference: i16, kind: &Kind) -> usize {
    if reference >= 0 {
        return 0;
    }
    let item = match kind {
        Kind::List(list) => reader.inspector.plan.lists.item(*list),
        _ => Kind::None,
    };
    let items = if item.is_reference() { reader.words(reference) } else { Vec::new() };
    let inner: usize = items.into_iter().map(|it| bytes(reader, it, item.without_none())).sum();
    HEAD_BYTES + usize::from(reader.objects.find(reference).length) + inner
}

fn crowd(reader: &Reader, session: &Session) -> Option<Suspect> {
    let actors = reader.words(session.get(Shared::Actors));
    let picture_of = |actor: &i16| reader.words(*actor).get(Field::Picture as usize).copied();
    let pictures: Vec<i16> = actors.iter().filter_map(picture_of).collect();
    let commonest =
        pictures.iter().max_by_key(|&one| pictures.iter().filter(|&it| it == one).count())?;
    let name = reader.value(&[*commonest], &Kind::Picture);
    let which = if name.contains(' ') { String::new() } else { format!(", mostly `{name}`") };
    let words = format!(
        "There are {} actors{which}. Spawn fewer, or `remove()` those that are done with.",
        actors.len()
    );
    let own: usize = actors.iter().map(|&actor| bytes(reader, actor, &Kind::Actor)).sum();
    Some((own + 2 * actors.len(), words))
}

fn texts(reader: &Reader, session: &Session) -> Option<Suspect> {
    let words = reader.words(session.get(Shared::Texts));
    let letters = words.chunks_exact(TEXT_WORDS).map(|it| bytes(reader, it[2], &Kind::Text));
    let advice = format!(
        "There are {} texts on the screen. Each stays until you write `text(x, y, \"\")` at its place.",
        words.len() / TEXT_WORDS
    );
    Some((2 * words.len() + letters.sum::<usize>(), advice))
}

//! Writes out the values in a run's memory.

use dotcade_core::engines::script::{
    machine::{Fraction, Objects},
    stage::Field,
};

use super::{Inspector, Value};
use crate::{check::Named, constant::Constant, kind::Kind, plan::Place};

/// A longer list is cut short.
const MOST_ITEMS: usize = 24;

pub struct Reader<'a> {
    pub inspector: &'a Inspector,
    pub objects: Objects<'a, &'a [u8]>,
}

impl Reader<'_> {
    /// Nothing, if the compiler found no need to keep it.
    pub fn variable(&self, it: &Named, slot_of: &dyn Fn(Place) -> Option<usize>) -> Option<Value> {
        let is_unset = it
            .flag
            .map(Place::Variable)
            .and_then(slot_of)
            .is_some_and(|slot| self.objects.memory.slot(slot as u8) == 0);
        let value = match &it.constant {
            _ if is_unset => "not set yet".into(),
            Some(constant) => self.constant(constant, &it.kind),
            None => self.in_slots(slot_of(it.place?)? + it.offset, &it.kind),
        };
        Some((it.name.clone(), value))
    }

    pub fn in_slots(&self, first: usize, kind: &Kind) -> String {
        let slots = (first..first + kind.size()).map(|slot| self.objects.memory.slot(slot as u8));
        self.value(&slots.collect::<Vec<_>>(), kind)
    }

    pub fn field(&self, actor: i16, field: &Named) -> String {
        let words = self.words(actor);
        self.value(words.get(field.offset..).unwrap_or_default(), &field.kind)
    }

    pub fn words(&self, reference: i16) -> Vec<i16> {
        let object = self.objects.find(reference);
        (0..object.length / 2).map(|place| self.objects.word(object, 2 * place)).collect()
    }

    pub fn value(&self, words: &[i16], kind: &Kind) -> String {
        let word = |place: usize| words.get(place).copied().unwrap_or(0);
        let from = |place: usize| words.get(place..).unwrap_or_default();
        match kind {
            Kind::Unknown | Kind::None => "None".into(),
            Kind::Maybe(_) if word(0) == 0 => "None".into(),
            Kind::Maybe(inner) => self.value(from(usize::from(!inner.is_reference())), inner),
            _ if kind.is_reference() && word(0) == 0 => "not set yet".into(),
            Kind::Truth => if word(0) == 0 { "False" } else { "True" }.into(),
            Kind::Whole | Kind::WholeOrTruth => word(0).to_string(),
            Kind::Fraction => fraction(Fraction { whole: word(0), part: word(1) as u16 }),
            Kind::Text => {
                let object = self.objects.find(word(0));
                let letters =
                    (0..object.length).map(|at| char::from(self.objects.byte(object, at)));
                text(&letters.collect::<String>())
            }
            Kind::Picture => {
                let mut pictures = self.inspector.places.pictures.iter();
                self.picture(pictures.find(|it| it.0 == word(0)).map(|it| it.1))
            }
            Kind::Tune => "a tune".into(),
            Kind::Callback => "a function".into(),
            Kind::Actor => {
                let actor = self.words(word(0));
                let field = |field: Field, kind| {
                    self.value(actor.get(field as usize..).unwrap_or_default(), &kind)
                };
                let [x, y] = [Field::X, Field::Y].map(|it| field(it, Kind::Fraction));
                format!("{} at ({x}, {y})", field(Field::Picture, Kind::Picture))
            }
            Kind::Tuple(parts) => {
                let start = |place| parts[..place].iter().map(Kind::size).sum();
                joined(
                    kind,
                    parts
                        .iter()
                        .enumerate()
                        .map(|(place, part)| self.value(from(start(place)), part)),
                )
            }
            Kind::List(list) => {
                let (words, item) = (self.words(word(0)), self.inspector.plan.lists.item(*list));
                joined(kind, words.chunks(item.item_size()).map(|words| self.value(words, &item)))
            }
        }
    }

    fn constant(&self, constant: &Constant, kind: &Kind) -> String {
        let kind = kind.without_none();
        match (&constant.widened(kind), kind) {
            (Constant::Whole(whole), _) => self.value(&[*whole], kind),
            (Constant::Fraction(it), _) => fraction(*it),
            (Constant::Text(it), _) => text(it),
            (Constant::Picture { made_at, .. }, _) => self.picture(Some(*made_at)),
            (Constant::Items(items), Kind::Tuple(parts)) => joined(
                kind,
                items.iter().zip(parts.iter()).map(|(item, part)| self.constant(item, part)),
            ),
            (Constant::Items(items), Kind::List(list)) => {
                let item = self.inspector.plan.lists.item(*list);
                joined(kind, items.iter().map(|it| self.constant(it, &item)))
            }
            (Constant::Tune(_) | Constant::Callback(_), _) => self.value(&[1], kind),
            (Constant::None | Constant::Items(_), _) => "None".into(),
        }
    }

    /// The name of the picture that was made at this place in the text.
    fn picture(&self, place: Option<usize>) -> String {
        let is_it = |it: &&Named| matches!(it.constant, Some(Constant::Picture { made_at, .. }) if Some(made_at) == place);
        self.inspector
            .names
            .globals
            .iter()
            .find(is_it)
            .map_or("a shape".into(), |it| it.name.clone())
    }
}

fn fraction(number: Fraction) -> String {
    let (sign, size) = (if number.parts() < 0 { "-" } else { "" }, number.parts().unsigned_abs());
    let places = format!("{:04}", size % 10_000);
    format!("{sign}{}.{}{}", size / 10_000, &places[..1], places[1..].trim_end_matches('0'))
}

fn text(letters: &str) -> String {
    const MOST_LETTERS: usize = 60;
    let shown: String = letters.chars().take(MOST_LETTERS).collect();
    format!(
        "'{}{}'",
        shown.replace('\n', "\\n").replace(char::is_control, "?"),
        if letters.len() > MOST_LETTERS { "…" } else { "" }
    )
}

fn joined(kind: &Kind, items: impl ExactSizeIterator<Item = String>) -> String {
    let rest = (items.len() > MOST_ITEMS).then(|| format!("… {} in all", items.len()));
    let items = items.take(MOST_ITEMS).chain(rest).collect::<Vec<_>>().join(", ");
    if matches!(kind, Kind::List(_)) { format!("[{items}]") } else { format!("({items})") }
}

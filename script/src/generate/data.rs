//! Constants as words and objects in flash.

use super::{Generator, code::Word};
use crate::{constant::Constant, kind::Kind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Object {
    /// A picture also has the place that made it, since no two are the same.
    Bytes(Vec<u8>, Option<usize>),
    Words(Vec<Word>),
}

impl Object {
    /// Those whose addresses it holds.
    pub fn routines(&self) -> impl Iterator<Item = usize> {
        let words = if let Self::Words(words) = self { &words[..] } else { &[] };
        words.iter().filter_map(|word| if let Word::Routine(it) = word { Some(*it) } else { None })
    }

    pub fn length(&self) -> usize {
        match self {
            Self::Bytes(bytes, _) => bytes.len(),
            Self::Words(words) => 2 * words.len(),
        }
    }
}

impl Generator<'_> {
    pub(super) fn words(&mut self, constant: &Constant, kind: &Kind) -> Vec<Word> {
        let object = match (&constant.widened(kind), kind) {
            (Constant::None, _) => return vec![Word::Number(0); kind.size()],
            (_, Kind::Maybe(inner)) => {
                let is_there = (!inner.is_reference()).then_some(Word::Number(1));
                return is_there.into_iter().chain(self.words(constant, inner)).collect();
            }
            (Constant::Whole(number), _) => return vec![Word::Number(*number)],
            (Constant::Fraction(it), _) => {
                return vec![Word::Number(it.whole), Word::Number(it.part as i16)];
            }
            (Constant::Callback(function), _) => {
                return vec![Word::Routine(self.routine(*function))];
            }
            (Constant::Items(items), Kind::Tuple(parts)) => {
                return items
                    .iter()
                    .zip(parts.iter())
                    .flat_map(|(item, kind)| self.words(item, kind))
                    .collect();
            }
            (Constant::Text(text), _) if text.len() == 1 => {
                return vec![Word::Number(text.as_bytes()[0].into())];
            }
            (Constant::Text(text), _) => Object::Bytes(text.as_bytes().into(), None),
            (Constant::Tune(notes), _) => Object::Bytes(notes.to_vec(), None),
            (Constant::Picture { made_at, bytes }, _) => {
                Object::Bytes(bytes.to_vec(), Some(*made_at))
            }
            (Constant::Items(items), Kind::List(list)) => {
                Object::Words(self.items(items.iter(), &self.plan.lists.item(*list)))
            }
            (Constant::Items(_), _) => unreachable!("only tuples and lists have items"),
        };
        vec![self.object(object)]
    }

    /// The words of a list.
    pub(super) fn items<'c>(
        &mut self,
        items: impl Iterator<Item = &'c Constant>,
        kind: &Kind,
    ) -> Vec<Word> {
        let padded = |item| {
            let mut words = self.words(item, kind);
            words.resize(kind.item_size(), Word::Number(0));
            words
        };
        items.flat_map(padded).collect()
    }

    pub(super) fn object(&mut self, object: Object) -> Word {
        Word::Object(self.objects.iter().position(|other| *other == object).unwrap_or_else(|| {
            self.objects.push(object);
            self.objects.len() - 1
        }))
    }
}

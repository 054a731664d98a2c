//! Values that are known before the run. They take no RAM, and branches that they rule out take no flash.

use std::rc::Rc;

use dotcade_core::engines::script::machine::Fraction;

use crate::{kind::Kind, plan::FunctionId};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Constant {
    None,
    /// Also `True` and `False`, as 1 and 0.
    Whole(i16),
    Fraction(Fraction),
    Text(Rc<str>),
    /// Two that look alike are still two pictures, so each has the place in the text that made it.
    Picture {
        made_at: usize,
        bytes: Rc<[u8]>,
    },
    Tune(Rc<[u8]>),
    Callback(FunctionId),
    /// A tuple, or a list that nothing changes.
    Items(Rc<[Constant]>),
}

impl Constant {
    /// The same value, as a name of a wider kind holds it. A list's items are widened as they are read.
    pub fn widened(&self, kind: &Kind) -> Self {
        match (self, kind.without_none()) {
            (Self::Whole(whole), Kind::Fraction) => Self::Fraction(Fraction::of(*whole)),
            (Self::Items(items), Kind::Tuple(parts)) => Self::Items(
                items.iter().zip(parts.iter()).map(|(it, part)| it.widened(part)).collect(),
            ),
            _ => self.clone(),
        }
    }

    pub fn is_true(&self) -> bool {
        match self {
            Self::None => false,
            Self::Whole(whole) => *whole != 0,
            Self::Fraction(fraction) => *fraction != Fraction::of(0),
            Self::Text(text) => !text.is_empty(),
            Self::Items(items) => !items.is_empty(),
            Self::Picture { .. } | Self::Tune(_) | Self::Callback(_) => true,
        }
    }

    pub fn number(&self) -> Option<Fraction> {
        match self {
            Self::Whole(whole) => Some(Fraction::of(*whole)),
            Self::Fraction(fraction) => Some(*fraction),
            _ => None,
        }
    }
}

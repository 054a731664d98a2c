//! The kinds of value that a name may keep.

use dotcade_core::Random;

#[derive(Clone, PartialEq)]
pub enum Kind {
    Number,
    Truth,
    Text,
    List(Box<Kind>),
    Tuple(Vec<Kind>),
    /// That kind, or `None`.
    Maybe(Box<Kind>),
}

impl Kind {
    pub fn random(random: &mut Random, depth: u8) -> Self {
        match random.below(if depth == 0 { 5 } else { 12 }) {
            0..3 => Self::Number,
            3 => Self::Truth,
            4 => Self::Text,
            5..8 => Self::random(random, depth - 1).list(),
            8..10 => Self::Tuple(
                (0..=random.below(3)).map(|_| Self::random(random, depth - 1)).collect(),
            ),
            _ => Self::random(random, depth - 1).or_none(),
        }
    }

    pub fn list(&self) -> Self {
        Self::List(self.clone().into())
    }

    pub fn or_none(&self) -> Self {
        if matches!(self, Self::Maybe(_)) { self.clone() } else { Self::Maybe(self.clone().into()) }
    }

    /// Itself and every kind inside it.
    pub fn with_parts(&self) -> Vec<Self> {
        let mut kinds = match self {
            Self::List(inner) | Self::Maybe(inner) => inner.with_parts(),
            Self::Tuple(fields) => fields.iter().flat_map(Self::with_parts).collect(),
            _ => Vec::new(),
        };
        kinds.push(self.clone());
        kinds
    }
}

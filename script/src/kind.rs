//! The kinds of value, and how two kinds meet in one name.

use std::rc::Rc;

/// How deep lists and tuples may lie in each other, which also ends the search for an endless kind.
const MOST_DEPTH: usize = 8;
const MOST_PARTS: usize = 600;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// No value ever gets here, or none has been seen to yet.
    Unknown,
    None,
    Truth,
    Whole,
    /// Good for sums, but nobody can say whether it prints as `1` or `True`.
    WholeOrTruth,
    Fraction,
    Text,
    Picture,
    Tune,
    Actor,
    /// A function that was handed to `every` or `after`.
    Callback,
    Tuple(Rc<[Kind]>),
    List(ListId),
    /// That kind, or `None`.
    Maybe(Rc<Kind>),
}

/// Lists that may meet in one name, and so must hold one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ListId(usize);

impl Kind {
    pub fn is_whole(&self) -> bool {
        matches!(self, Self::Truth | Self::Whole | Self::WholeOrTruth)
    }

    pub fn is_number(&self) -> bool {
        self.is_whole() || *self == Self::Fraction
    }

    /// Whether it is one word that is never zero, which leaves zero for `None`.
    pub fn is_reference(&self) -> bool {
        matches!(self, Self::Text | Self::Picture | Self::Tune | Self::Actor | Self::List(_))
    }

    /// The words that it takes. Any other kind that may be `None` starts with a word that tells.
    pub fn size(&self) -> usize {
        match self {
            Self::Unknown | Self::None => 0,
            Self::Fraction => 2,
            Self::Tuple(parts) => parts.iter().map(Self::size).sum(),
            Self::Maybe(inner) if !inner.is_reference() => 1 + inner.size(),
            _ => 1,
        }
    }

    /// The words that it takes in a list, whose length is told from its bytes.
    pub fn item_size(&self) -> usize {
        self.size().max(1)
    }

    pub fn or_none(self) -> Self {
        match self {
            Self::Unknown => Self::None,
            Self::None | Self::Maybe(_) => self,
            _ => Self::Maybe(self.into()),
        }
    }

    pub fn without_none(&self) -> &Self {
        match self {
            Self::Maybe(inner) => inner,
            Self::None => &Self::Unknown,
            _ => self,
        }
    }
}

struct Class {
    /// An older class that it has been merged into, or itself.
    parent: ListId,
    item: Kind,
    is_changed: bool,
}

/// What is known of each class of lists. It only ever grows.
#[derive(Default)]
pub struct Lists {
    classes: Vec<Class>,
    pub has_grown: bool,
}

impl Lists {
    pub fn create(&mut self) -> ListId {
        let id = ListId(self.classes.len());
        self.classes.push(Class { parent: id, item: Kind::Unknown, is_changed: false });
        id
    }

    fn root(&self, mut list: ListId) -> ListId {
        while self.classes[list.0].parent != list {
            list = self.classes[list.0].parent;
        }
        list
    }

    pub fn item(&self, list: ListId) -> Kind {
        self.settled(&self.classes[self.root(list).0].item)
    }

    /// One that nothing changes can stay in flash.
    pub fn is_changed(&self, list: ListId) -> bool {
        self.classes[self.root(list).0].is_changed
    }

    pub fn change(&mut self, list: ListId) {
        let root = self.root(list);
        self.has_grown |= !std::mem::replace(&mut self.classes[root.0].is_changed, true);
    }

    /// The same kind, in the form in which equal kinds are equal values.
    pub fn settled(&self, kind: &Kind) -> Kind {
        match kind {
            Kind::List(list) => Kind::List(self.root(*list)),
            Kind::Tuple(parts) => Kind::Tuple(parts.iter().map(|it| self.settled(it)).collect()),
            Kind::Maybe(inner) => Kind::Maybe(self.settled(inner).into()),
            _ => kind.clone(),
        }
    }

    /// Lets `list` hold `kind` too, and gives the kind of its items.
    pub fn admit(&mut self, list: ListId, kind: &Kind) -> Option<Kind> {
        let root = self.root(list);
        if self.holds(kind, root) {
            return None;
        }
        let item = self.join(&self.item(root), kind)?;
        self.has_grown |= item != self.item(root);
        self.classes[root.0].item = item.clone();
        Some(item)
    }

    /// The least kind that holds the values of both, if there is one.
    pub fn join(&mut self, left: &Kind, right: &Kind) -> Option<Kind> {
        let joined = match (left, right) {
            (Kind::Unknown, kind) | (kind, Kind::Unknown) => kind.clone(),
            (Kind::None | Kind::Maybe(_), _) | (_, Kind::None | Kind::Maybe(_)) => {
                self.join(left.without_none(), right.without_none())?.or_none()
            }
            (Kind::List(left), Kind::List(right)) => Kind::List(self.merge(*left, *right)?),
            (Kind::Tuple(left), Kind::Tuple(right)) if left.len() == right.len() => {
                let parts =
                    left.iter().zip(right.iter()).map(|(left, right)| self.join(left, right));
                Kind::Tuple(parts.collect::<Option<_>>()?)
            }
            _ if left == right => left.clone(),
            _ if left.is_whole() && right.is_whole() => Kind::WholeOrTruth,
            _ if left.is_number() && right.is_number() => Kind::Fraction,
            _ => return None,
        };
        self.is_modest(&joined).then(|| self.settled(&joined))
    }

    fn merge(&mut self, left: ListId, right: ListId) -> Option<ListId> {
        let (left, right) = (self.root(left), self.root(right));
        let (older, newer) = (left.min(right), left.max(right));
        if older != newer {
            if self.holds(&self.item(older), newer) {
                return None;
            }
            self.admit(older, &self.item(newer))?;
            self.classes[older.0].is_changed |= self.classes[newer.0].is_changed;
            self.classes[newer.0].parent = older;
            self.has_grown = true;
        }
        Some(older)
    }

    fn holds(&self, kind: &Kind, root: ListId) -> bool {
        match kind {
            Kind::List(list) => self.root(*list) == root || self.holds(&self.item(*list), root),
            Kind::Tuple(parts) => parts.iter().any(|part| self.holds(part, root)),
            Kind::Maybe(inner) => self.holds(inner, root),
            _ => false,
        }
    }

    pub fn is_modest(&self, kind: &Kind) -> bool {
        self.fits(kind, MOST_DEPTH, &mut { MOST_PARTS })
    }

    fn fits(&self, kind: &Kind, depth: usize, parts_left: &mut usize) -> bool {
        let Some(left) = parts_left.checked_sub(1) else { return false };
        *parts_left = left;
        match kind {
            Kind::List(_) | Kind::Tuple(_) if depth == 0 => false,
            Kind::List(list) => self.fits(&self.item(*list), depth - 1, parts_left),
            Kind::Tuple(parts) => parts.iter().all(|part| self.fits(part, depth - 1, parts_left)),
            Kind::Maybe(inner) => self.fits(inner, depth, parts_left),
            _ => true,
        }
    }

    /// One such value, in a message.
    pub fn describe(&self, kind: &Kind) -> String {
        match kind {
            Kind::Unknown | Kind::None => "`None`".into(),
            Kind::Truth => "`True` or `False`".into(),
            Kind::Whole | Kind::WholeOrTruth => "a number".into(),
            Kind::Fraction => "a fraction".into(),
            Kind::Text => "text".into(),
            Kind::Picture => "a picture".into(),
            Kind::Tune => "a tune".into(),
            Kind::Actor => "an actor".into(),
            Kind::Callback => "a function".into(),
            Kind::Tuple(parts) if parts.is_empty() || parts.len() > 4 => {
                format!("a tuple of {} items", parts.len())
            }
            Kind::Tuple(parts) => {
                let parts: Vec<_> = parts.iter().map(|part| self.describe(part)).collect();
                format!("a tuple ({})", parts.join(", "))
            }
            Kind::List(list) => match self.item(*list).without_none() {
                Kind::Unknown => "a list".into(),
                Kind::Truth => "a list of `True` and `False`".into(),
                Kind::Text => "a list of texts".into(),
                item => {
                    let one = self.describe(item);
                    format!("a list of {}s", one.split(' ').nth(1).unwrap_or_default())
                }
            },
            Kind::Maybe(inner) => self.describe(inner),
        }
    }
}

//! The remixes that this browser keeps. Each is stored as when it was changed, and its code.

use dotcade_core::variant::Variant;
use dotcade_share::link;
use dotcade_web::storage;
use js_sys::{Date, Math};

const PREFIX: &str = "draft.";

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Draft {
    /// Milliseconds since 1970.
    pub changed_at: u64,
    pub code: String,
    pub key: String,
}

impl Draft {
    pub fn load(key: String) -> Option<Self> {
        let stored = storage::get(&key)?;
        let (changed_at, code) = stored.split_once(' ')?;
        Some(Self { changed_at: changed_at.parse().ok()?, code: code.into(), key })
    }

    /// The draft that holds `variant`, if one does.
    pub fn of(variant: &Variant) -> Option<Self> {
        let code = link::code(variant);
        all().find(|draft| draft.code == code)
    }

    /// `variant` as the next state of `earlier`, or as a new draft if another tab has changed that.
    pub fn after(earlier: Option<Self>, variant: &Variant) -> Self {
        let changed_at = Date::now() as u64;
        let unchanged =
            earlier.filter(|draft| Self::load(draft.key.clone()).as_ref() == Some(draft));
        let new_key = || format!("{PREFIX}{changed_at}-{}", (Math::random() * 1e9) as u32);
        Self {
            changed_at,
            code: link::code(variant),
            key: unchanged.map_or_else(new_key, |it| it.key),
        }
    }

    /// Tells whether it will outlast the page.
    pub fn save(&self) -> bool {
        storage::set(&self.key, &format!("{} {}", self.changed_at, self.code))
    }
}

/// The latest first.
pub fn all() -> impl Iterator<Item = Draft> {
    let mut drafts: Vec<_> = storage::keys(PREFIX).into_iter().filter_map(Draft::load).collect();
    drafts.sort_unstable();
    drafts.into_iter().rev()
}

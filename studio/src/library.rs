//! My games: drafts, which follow their edits, and copies, which never change.

use std::{cmp::Reverse, rc::Rc};

use dotcade_core::variant::{Variant, Words};
use dotcade_share::link;

use crate::{
    Browser, Effect, Studio,
    browser::free_key,
    opening::{self, Found, Opened, Problem},
};

const DRAFT: &str = "draft.";
const COPY: &str = "copy.";

/// A game in storage: when it was changed, its code, and that of the game that it was made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    key: String,
    /// Milliseconds since 1970.
    pub changed_at: u64,
    /// It may not open.
    pub code: String,
    /// The first release stored none.
    original: String,
    /// It keeps its row for a while, so that a second click lands on no other.
    pub is_deleted: bool,
}

impl Entry {
    fn load(browser: &dyn Browser, key: String) -> Option<Self> {
        let stored = browser.get(&key)?;
        let mut parts = stored.split(' ');
        let (changed_at, code) = (parts.next()?.parse().ok()?, parts.next()?.into());
        let original = parts.next().unwrap_or_default().into();
        Some(Self { key, changed_at, code, original, is_deleted: false })
    }

    /// Whether edits leave it as it is.
    pub fn is_copy(&self) -> bool {
        self.key.starts_with(COPY)
    }
}

/// Something done in My games.
#[derive(Clone, Debug)]
pub enum Action {
    /// Sets the game on show aside.
    KeepCopy,
    /// Deletes a game.
    Delete(Entry),
    /// Brings back the latest that was deleted.
    Undelete,
    /// Opens what was pasted.
    Open(String),
    /// Opens a file, by its name and its text.
    OpenFile(String, String),
    /// A file could not be read, for this reason.
    Refuse(String),
    /// Sets aside all the games that were opened together.
    KeepFound,
}

/// The draft that this tab's edits go to.
struct Work {
    entry: Entry,
    /// The game before the edit that made the draft, if this tab made it. Back at that, it goes.
    made_from: Option<Variant>,
}

/// The games in storage, and this tab's dealings with them.
pub struct Library {
    browser: Rc<dyn Browser>,
    work: Option<Work>,
    deleted: Vec<Entry>,
    /// Whether the browser has refused to keep something.
    pub is_forgetful: bool,
    /// Why the latest text did not open.
    pub problem: Problem,
    /// What in the latest file that opened has no effect.
    pub remarks: String,
    /// The links in the latest text, if it had several.
    pub found: Vec<Found>,
}

impl Library {
    pub(crate) fn new(browser: Rc<dyn Browser>) -> Self {
        let (deleted, problem, remarks, found) = Default::default();
        Self { browser, work: None, deleted, is_forgetful: false, problem, remarks, found }
    }

    /// The latest first.
    pub fn entries(&self) -> Vec<Entry> {
        let keys = [DRAFT, COPY].into_iter().flat_map(|start| self.browser.keys(start));
        let mut entries: Vec<_> = keys.filter_map(|key| Entry::load(&*self.browser, key)).collect();
        entries.extend(self.deleted.iter().filter(|entry| entry.is_deleted).cloned());
        entries.sort_by_cached_key(|entry| Reverse((entry.changed_at, entry.key.clone())));
        entries
    }

    /// Whether there is a delete to undo.
    pub fn can_undelete(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub(crate) fn is_working_on_a_draft(&self) -> bool {
        self.work.is_some()
    }

    /// Takes up the draft that holds `game`, if one does. Gives the game that it was made from.
    pub(crate) fn open(&mut self, game: &Variant) -> Variant {
        let (mut entries, code) = (self.entries(), link::code(game));
        entries.retain(|entry| entry.code == code && !entry.is_deleted);
        let draft = entries.iter().find(|entry| !entry.is_copy());
        self.work = draft.map(|entry| Work { entry: entry.clone(), made_from: None });
        let original = draft.or(entries.first()).and_then(|it| link::open(&it.original).ok());
        original.unwrap_or_else(|| game.clone())
    }

    /// Keeps an edit: in this tab's draft, or in a new one if another tab has changed that.
    pub(crate) fn save(&mut self, old: &Variant, game: &Variant, original: &Variant) {
        let is_as_left = |work: &mut Work| {
            let stored = Entry::load(&*self.browser, work.entry.key.clone());
            stored.is_some_and(|stored| stored.code == work.entry.code)
        };
        let (key, made_from) = match self.work.take_if(is_as_left) {
            Some(work) => (work.entry.key, work.made_from),
            None => (free_key(&*self.browser, DRAFT), Some(old.clone())),
        };
        self.work = None;
        if made_from.as_ref() == Some(game) {
            self.browser.remove(&key);
        } else {
            self.work = Some(Work { entry: self.add(key, game, original), made_from });
        }
    }

    /// Lets the rows of deleted games go.
    pub(crate) fn tidy(&mut self) {
        self.deleted.iter_mut().for_each(|entry| entry.is_deleted = false);
    }

    fn add(&mut self, key: String, game: &Variant, original: &Variant) -> Entry {
        let (code, original) = (link::code(game), link::code(original));
        let entry =
            Entry { key, changed_at: self.browser.now_ms(), code, original, is_deleted: false };
        self.store(&entry);
        entry
    }

    fn store(&mut self, Entry { key, changed_at, code, original, .. }: &Entry) {
        self.is_forgetful = !self.browser.set(key, &format!("{changed_at} {code} {original}"));
    }

    /// A game that has a copy already gets no second.
    fn keep_copies<'a>(&mut self, games: impl Iterator<Item = (&'a Variant, &'a Variant)>) {
        let copies = self.entries().into_iter().filter(|it| it.is_copy() && !it.is_deleted);
        let mut kept: Vec<_> = copies.map(|copy| copy.code).collect();
        for (game, original) in games {
            if !kept.contains(&link::code(game)) {
                kept.push(self.add(free_key(&*self.browser, COPY), game, original).code);
            }
        }
    }

    /// Each text is a draft of its own, since two of one title may be different games.
    fn keep_script(&mut self, game: &Variant) {
        let code = link::code(game);
        if !self.entries().iter().any(|entry| entry.code == code && !entry.is_deleted) {
            self.add(free_key(&*self.browser, DRAFT), game, game);
        }
    }

    /// Under a new key, since its own may have been taken meanwhile.
    fn undelete(&mut self) {
        let Some(entry) = self.deleted.pop() else { return };
        let key = free_key(&*self.browser, if entry.is_copy() { COPY } else { DRAFT });
        if let Some(work) = self.work.as_mut().filter(|work| work.entry.code == entry.code)
            && work.entry.key == entry.key
        {
            work.entry.key.clone_from(&key);
        }
        self.store(&Entry { key, ..entry });
    }

    /// Only as it was listed: what another tab has made of it since was never seen here.
    fn delete(&mut self, listed: Entry) {
        let stored = Entry::load(&*self.browser, listed.key).filter(|it| it.code == listed.code);
        if let Some(stored) = stored {
            self.browser.remove(&stored.key);
            self.deleted.push(Entry { is_deleted: true, ..stored });
        }
    }
}

impl Studio {
    pub(crate) fn act_in_library(&mut self, action: Action) {
        let library = &mut self.library;
        self.notice.clear();
        match action {
            Action::KeepCopy => {
                let game = self.editor.game();
                library.keep_copies([(game, self.editor.original())].into_iter());
                let title = game.words(Words::Title);
                self.notice = format!("Kept a copy of {title}. Your changes will leave it alone.");
            }
            Action::Delete(entry) => library.delete(entry),
            Action::Undelete => library.undelete(),
            Action::Open(text) => self.open_text(&text, ""),
            Action::OpenFile(name, text) => self.open_text(&text, &name),
            Action::Refuse(problem) => library.problem = problem.into(),
            Action::KeepFound => {
                let found = library.found.clone();
                let games = found.iter().flatten().flat_map(|link| &link.games);
                library.keep_copies(games.map(|game| (game, game)));
                self.notice = "Kept a copy of each.".into();
            }
        }
    }

    fn open_text(&mut self, text: &str, file_name: &str) {
        let library = &mut self.library;
        let opened = match opening::read(text, file_name) {
            Ok(opened) => opened,
            Err(problem) => return library.problem = problem,
        };
        (library.problem, library.remarks, library.found) = Default::default();
        match opened {
            Opened::Script(game) => {
                library.keep_script(&game);
                self.effects.push(Effect::Visit(link::code(&game)));
            }
            Opened::Links(found) => match &found[..] {
                [Ok(only)] => {
                    library.remarks = only.remarks.join(" ");
                    self.effects.push(Effect::Visit(only.code.clone()));
                }
                // To open one would close the panel on a phone, and hide the others.
                _ => library.found = found,
            },
        }
    }
}

//! My games: drafts, which follow their edits, and copies, which never change.

use std::{cmp::Reverse, rc::Rc};

use dotcade_core::variant::{Variant, Words};
use dotcade_share::{
    built_in,
    link::{self, LinkError},
};

use crate::{
    Browser, Effect, Studio,
    browser::free_key,
    code::stand_in,
    opening::{self, Opened, Problem},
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
    /// For a script with mistakes, the last version that had none.
    working: String,
    /// It keeps its row for a while, so that a second click lands on no other.
    pub is_deleted: bool,
}

impl Entry {
    fn load(browser: &dyn Browser, key: String) -> Option<Self> {
        let stored = browser.get(&key)?;
        let mut parts = stored.split(' ');
        let (changed_at, code) = (parts.next()?.parse().ok()?, parts.next()?.into());
        let [original, working] = [(); 2].map(|()| parts.next().unwrap_or_default().into());
        Some(Self { key, changed_at, code, original, working, is_deleted: false })
    }

    /// Its game, or one of its title if it is a script with mistakes.
    pub fn game(&self) -> Result<Variant, LinkError> {
        match link::open(&self.code) {
            Err(LinkError::Mistakes(faulty)) => Ok(stand_in(&faulty)),
            opened => opened,
        }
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
    /// Saves all that this browser keeps, as one file.
    DownloadAll,
    /// Opens what was pasted.
    Open(String),
    /// Opens a file, by its name and its text.
    OpenFile(String, String),
    /// A file could not be read, for this reason.
    Refuse(String),
}

/// The draft that this tab's edits go to.
struct Work {
    entry: Entry,
    /// The code before the edit that made the draft, if this tab made it. Back at that, it goes.
    made_from: Option<String>,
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
}

impl Library {
    pub(crate) fn new(browser: Rc<dyn Browser>) -> Self {
        let (deleted, problem, remarks) = Default::default();
        Self { browser, work: None, deleted, is_forgetful: false, problem, remarks }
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

    /// Takes up the draft that holds `code`, if one does. Gives the game that it was made from, and
    /// its last version without mistakes.
    pub(crate) fn open(&mut self, code: &str) -> (Option<Variant>, Option<Variant>) {
        let mut entries = self.entries();
        entries.retain(|entry| entry.code == code && !entry.is_deleted);
        let draft = entries.iter().find(|entry| !entry.is_copy());
        self.work = draft.map(|entry| Work { entry: entry.clone(), made_from: None });
        let entry = draft.or(entries.first());
        entry
            .map(|it| (link::open(&it.original).ok(), link::open(&it.working).ok()))
            .unwrap_or_default()
    }

    /// Keeps an edit: in this tab's draft, or in a new one if another tab has changed that.
    pub(crate) fn save(&mut self, old: String, code: String, original: &Variant, working: &str) {
        let is_as_left = |work: &mut Work| {
            let stored = Entry::load(&*self.browser, work.entry.key.clone());
            stored.is_some_and(|stored| stored.code == work.entry.code)
        };
        let (key, known, made_from) = match self.work.take_if(is_as_left) {
            Some(work) => (work.entry.key, work.entry.original, work.made_from),
            None => (free_key(&*self.browser, DRAFT), String::new(), Some(old)),
        };
        self.work = None;
        if made_from.as_ref() == Some(&code) {
            self.browser.remove(&key);
        } else {
            let original = if known.is_empty() { link::code(original) } else { known };
            let entry = self.add(key, code, original, working);
            self.work = Some(Work { entry, made_from });
        }
    }

    /// Lets the rows of deleted games go.
    pub(crate) fn tidy(&mut self) {
        self.deleted.iter_mut().for_each(|entry| entry.is_deleted = false);
    }

    fn add(&mut self, key: String, code: String, original: String, working: &str) -> Entry {
        let (changed_at, working) = (self.browser.now_ms(), working.into());
        let entry = Entry { key, changed_at, code, original, working, is_deleted: false };
        self.store(&entry);
        entry
    }

    fn store(&mut self, Entry { key, changed_at, code, original, working, .. }: &Entry) {
        let stored = format!("{changed_at} {code} {original} {working}");
        self.is_forgetful = !self.browser.set(key, stored.trim_end());
    }

    /// A game that has a copy already gets no second.
    fn keep_copy(&mut self, code: String, original: String) {
        if !self.entries().iter().any(|it| it.is_copy() && !it.is_deleted && it.code == code) {
            self.add(free_key(&*self.browser, COPY), code, original, "");
        }
    }

    /// Each text is a draft of its own, since two of one title may be different games.
    fn keep_script(&mut self, code: String) {
        if !self.entries().iter().any(|entry| entry.code == code && !entry.is_deleted) {
            self.add(free_key(&*self.browser, DRAFT), code.clone(), code, "");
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
    /// The code of the game on show, as its draft has it.
    pub fn code_on_show(&self) -> String {
        self.faulty_code().map_or_else(|| link::code(self.game()), String::from)
    }

    pub(crate) fn act_in_library(&mut self, action: Action) {
        let on_show = self.code_on_show();
        let library = &mut self.library;
        self.notice.clear();
        match action {
            Action::KeepCopy => {
                library.keep_copy(on_show, link::code(self.editor.original()));
                let title = self.editor.game().words(Words::Title);
                self.notice = format!("Kept a copy of {title}. Your changes will leave it alone.");
            }
            Action::Delete(entry) => library.delete(entry),
            Action::Undelete => library.undelete(),
            Action::DownloadAll => self.download_all(),
            Action::Open(text) => {
                // A link to a rig alone has no game in it.
                if !self.offer_pasted_rig(&text) || text.contains('#') {
                    self.open_text(&text, "");
                }
            }
            Action::OpenFile(name, text) => self.open_text(&text, &name),
            Action::Refuse(problem) => library.problem = problem.into(),
        }
    }

    fn open_text(&mut self, text: &str, file_name: &str) {
        if self.open_many(text, file_name) {
            return;
        }
        let library = &mut self.library;
        let opened = match opening::read(text, file_name) {
            Ok(opened) => opened,
            Err(problem) => return library.problem = problem,
        };
        (library.problem, library.remarks) = Default::default();
        match opened {
            Opened::Script(script) => {
                // A draft has a code, even if its text is a built-in game's.
                let built_in = built_in::find(&script.code).map(|game| link::code(&game.variant));
                library.keep_script(built_in.unwrap_or_else(|| script.code.clone()));
                self.effects.push(Effect::Visit(script.code));
            }
            Opened::Link(link) => {
                library.remarks = link.remarks.join(" ");
                self.effects.push(Effect::Visit(link.code));
            }
        }
    }
}

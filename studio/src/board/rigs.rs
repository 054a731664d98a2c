//! The rig: none until the visitor says what is on their desk, and changed only by them.

use std::rc::Rc;

use dotcade_core::variant::Variant;
use dotcade_flash::rig::{self, Preset, Rig, file};

use crate::{Browser, browser::free_key};

/// The file of the rig in use.
const IN_USE: &str = "rig";
/// Starts the key of each rig that is wired like no preset. The first release had one, under just this.
const OWN: &str = "own-rig";

/// A rig to choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// A preset's name, or an own rig's key in storage.
    pub key: String,
    /// What it is called.
    pub name: String,
    /// Its parts, in a few words.
    pub summary: String,
    /// Its wiring.
    pub rig: Rig,
}

impl Card {
    /// Whether the visitor made it.
    pub fn is_own(&self) -> bool {
        self.key.starts_with(OWN)
    }
}

/// The name for a rig's file, after a game that goes with it.
pub fn rig_file_name(game: &Variant) -> String {
    dotcade_share::file::stem(game) + "-rig.toml"
}

/// The preset that is wired like `rig`, whatever its board.
pub(super) fn preset_like(rig: &Rig) -> Option<Preset> {
    let is_alike = |it: &Preset| is_same(&Rig { board: rig.board, ..it.rig.clone() }, rig);
    rig::presets().into_iter().find(is_alike)
}

/// A rig also holds pins that have no effect, and its file does not.
fn is_same(one: &Rig, other: &Rig) -> bool {
    file::write(one) == file::write(other)
}

/// The own rig that this tab's changes go to.
struct Work {
    key: String,
    /// As this tab left it in storage.
    rig: Rig,
    /// Whether this run of changes made it. If they come back to a preset, it goes.
    is_new: bool,
}

/// The rigs to choose from, and the one in use.
pub struct Rigs {
    browser: Rc<dyn Browser>,
    rig: Rig,
    is_settled: bool,
    own: Vec<(String, Rig)>,
    work: Option<Work>,
}

impl Rigs {
    pub(super) fn new(browser: Rc<dyn Browser>) -> Self {
        let rig = rig::presets().swap_remove(0).rig;
        let mut rigs = Self { browser, rig, is_settled: false, own: Vec::new(), work: None };
        rigs.reload();
        rigs
    }

    /// The one in use. It may not work, while it is being changed, and only stands in until [`Self::is_known`].
    pub fn rig(&self) -> &Rig {
        &self.rig
    }

    /// The same, once it is known.
    pub fn settled(&self) -> Option<&Rig> {
        self.is_settled.then_some(&self.rig)
    }

    /// Whether the visitor has said what is on their desk. The wrong pins can do harm, so nothing guesses.
    pub fn is_known(&self) -> bool {
        self.is_settled
    }

    /// Whether the one in use is known, and wired as `rig` is.
    pub(super) fn is_using(&self, rig: &Rig) -> bool {
        self.is_known() && is_same(&self.rig, rig)
    }

    /// The presets, and then the visitor's own.
    pub fn cards(&self) -> Vec<Card> {
        let presets = rig::presets().into_iter().map(|Preset { name, title, summary, rig }| Card {
            key: name.into(),
            name: title.into(),
            summary: summary.into(),
            rig,
        });
        let own = (1..).zip(&self.own).map(|(number, (key, rig))| Card {
            key: key.clone(),
            name: if number == 1 { "My rig".into() } else { format!("My rig {number}") },
            summary: rig::labels::whole(rig),
            rig: rig.clone(),
        });
        presets.chain(own).collect()
    }

    /// The key of the card that is the rig in use. With none, any card is a way back.
    pub fn chosen(&self) -> Option<String> {
        self.rig.validate().ok().filter(|()| self.is_known())?;
        let own = self.work.as_ref().map(|work| work.key.clone());
        own.or_else(|| Some(preset_like(&self.rig)?.name.into()))
    }

    /// A tab that has a rig keeps it, since another may be for another board.
    pub(super) fn reload(&mut self) {
        let mut keys = self.browser.keys(OWN);
        keys.sort();
        self.own =
            keys.into_iter().filter_map(|key| Some((key.clone(), self.load(&key)?))).collect();
        if let Some(rig) = self.load(IN_USE).filter(|_| !self.is_settled) {
            self.take_up(rig);
        }
    }

    fn load(&self, key: &str) -> Option<Rig> {
        file::read(&self.browser.get(key)?).ok()
    }

    /// The rig has been used or chosen, so it is the visitor's.
    pub(super) fn settle(&mut self) {
        self.is_settled = true;
        if self.rig.validate().is_ok() {
            self.browser.set(IN_USE, &file::write(&self.rig));
        }
    }

    pub(super) fn choose(&mut self, card: &Card) {
        let keeps_board = !card.is_own() && card.rig.board.is_small() == self.rig.board.is_small();
        let board = if keeps_board { self.rig.board } else { card.rig.board };
        self.adopt(Rig { board, ..card.rig.clone() });
    }

    /// Takes a whole rig from elsewhere, which replaces none of the visitor's own.
    pub(crate) fn adopt(&mut self, rig: Rig) {
        self.is_settled = true;
        self.reload();
        self.take_up(rig.clone());
        self.rewire(rig);
    }

    fn take_up(&mut self, rig: Rig) {
        let own = self.own.iter().find(|(_, own)| is_same(own, &rig));
        self.work = own.map(|(key, _)| Work { key: key.clone(), rig: rig.clone(), is_new: false });
        (self.rig, self.is_settled) = (rig, true);
    }

    /// Changes an own rig in place. Changing a preset, or one that another tab has changed, makes a new one.
    pub(super) fn rewire(&mut self, rig: Rig) {
        self.rig = rig.clone();
        self.settle();
        if rig.validate().is_err() {
            return;
        }
        let is_as_left =
            |work: &Work| self.load(&work.key).is_some_and(|it| is_same(&it, &work.rig));
        let is_as_left = self.work.as_ref().is_some_and(is_as_left);
        self.work = match (self.work.take().filter(|_| is_as_left), preset_like(&rig)) {
            (Some(Work { key, is_new: true, .. }), Some(_)) => {
                self.browser.remove(&key);
                None
            }
            (None, Some(_)) => None,
            (Some(work), _) => Some(Work { rig, ..work }),
            (None, None) => {
                Some(Work { key: free_key(&*self.browser, &format!("{OWN}.")), rig, is_new: true })
            }
        };
        if let Some(work) = &self.work {
            self.browser.set(&work.key, &file::write(&work.rig));
        }
        self.reload();
    }

    /// The visitor is then asked again.
    pub(super) fn forget(&mut self) {
        let Some(work) = self.work.take() else { return };
        self.browser.remove(&work.key);
        self.browser.remove(IN_USE);
        self.is_settled = false;
        self.reload();
    }
}

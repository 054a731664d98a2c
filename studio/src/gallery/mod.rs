//! Collections: those that this browser keeps, the one that is open as a gallery, and its kiosk.
//!
//! The gallery is on show while the address is a collection's: its link, or the name of a kept one.

mod kept;
pub mod kiosk;

use dotcade_core::variant::Words;
use dotcade_share::{
    backup,
    collection::{self, Collection, Listing, Removed},
    file, link, script, words,
};
pub(crate) use kept::KEPT;
pub use kept::Kept;
use kiosk::Kiosk;

use crate::{
    Effect, Studio,
    arrival::Arrival,
    board::{self, Source},
    message::{Panel, ToPlayer},
    sentence,
};

/// The address of the collection that a saved page holds.
pub const IN_FILE: &str = "Collection";
/// How long it works before the page gets a turn. Drawing what it found takes as long again.
const SLICE_MS: u64 = 10;

/// Something done with a collection. Games and runs go by their codes.
#[derive(Clone, Debug)]
pub enum Action {
    /// Starts an empty one.
    New,
    /// Adds files, by their names and texts, to the one on show or to a new one. A pasted text has no name.
    Add(Vec<(String, Result<String, String>)>),
    /// This page was saved with this listing in it.
    Embed(String),
    /// There is time for more of the work.
    Work,
    /// Gives up the work.
    Cancel,
    /// Shows or hides the tools.
    Edit(bool),
    /// Names it.
    Rename(String),
    /// Says who sent a game or a run.
    SetSender(String, String),
    /// Moves a game to this place.
    Move(String, usize),
    /// Puts the games in the order of the alphabet.
    Sort(Order),
    /// Takes out a game or a run.
    Remove(String),
    /// Puts back what the latest removal took.
    Unremove,
    /// Keeps one that came in a link.
    Keep,
    /// Opens a game in Remix.
    Remix(String),
    /// Puts a game on My cartridge.
    PutOnCartridge(String),
    /// Leaves the gallery for this panel.
    Close(Panel),
    /// Deletes the kept one at this address.
    Delete(String),
    /// Brings back the latest that was deleted.
    Undelete,
    /// In the kiosk.
    Kiosk(kiosk::Action),
}

/// What games can be sorted by.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    /// Their titles.
    Title,
    /// Their authors, or else whoever sent them.
    Author,
}

/// The collection that was opened last.
#[derive(Default)]
pub struct Open {
    /// Its games and scores.
    pub collection: Collection,
    /// What follows the `#` while it is on show.
    pub address: String,
    /// Its text in storage as this tab left it, if it is kept.
    stored: Option<String>,
    /// Whether it is still opening its own listing, and so is not whole.
    is_loading: bool,
    /// Whether it has been changed during the work, and so must be kept when that ends.
    is_changed: bool,
    /// Whether the tools are on show.
    pub is_editing: bool,
    /// Whether the browser refused to store it.
    pub is_forgotten: bool,
    removed: Vec<Removed>,
}

impl Open {
    /// Whether My games lists it.
    pub fn is_kept(&self) -> bool {
        self.stored.is_some()
    }

    /// Whether there is a removal to undo.
    pub fn can_unremove(&self) -> bool {
        !self.removed.is_empty()
    }
}

/// All the state of collections.
#[derive(Default)]
pub struct Gallery {
    /// It stays open while its games are played.
    pub open: Option<Open>,
    /// Whether it fills the page.
    pub is_shown: bool,
    /// Present while that fills the page.
    pub kiosk: Option<Kiosk>,
    in_file: Option<Listing>,
    /// The texts of those that were deleted.
    deleted: Vec<String>,
}

impl Gallery {
    /// Whether this is a saved page, which only shows and plays.
    pub fn is_in_file(&self) -> bool {
        self.in_file.is_some()
    }

    /// Whether there is a delete to undo.
    pub fn can_undelete(&self) -> bool {
        !self.deleted.is_empty()
    }
}

impl Studio {
    /// Tells whether `address` is a collection's. If so, it has been dealt with.
    pub(crate) fn follow_collection(&mut self, address: &str) -> bool {
        self.follow_in_kiosk(address);
        self.gallery.is_shown = false;
        let (listing, stored) = if address == IN_FILE {
            (self.gallery.in_file.clone(), None)
        } else if kept::is_address(address) {
            let stored = kept::text_at(&*self.browser, address);
            (stored.as_deref().and_then(|it| Listing::from_text(it)?.ok()), stored)
        } else if let Some(listing) = link::collection(address) {
            (Some(listing), None)
        } else {
            return false;
        };
        let is_open = |open: &Open| open.address == address && open.stored == stored;
        if !self.gallery.open.as_ref().is_some_and(is_open) {
            let Some(listing) = listing else {
                self.bad_link = Some(String::from(kept::NOT_HERE).into());
                return true;
            };
            let mut open = Open { address: address.into(), stored, ..Open::default() };
            open.is_editing = listing.entries.is_empty();
            open.collection.add_listing(listing);
            open.is_loading = open.collection.is_busy();
            self.gallery.open = Some(open);
        }
        (self.gallery.is_shown, self.bad_link) = (true, None);
        self.notice.clear();
        self.disconnect();
        self.tell(ToPlayer::Open(Panel::Play));
        true
    }

    pub(crate) fn act_in_gallery(&mut self, action: Action) {
        match action {
            Action::New => self.start_collection(),
            Action::Add(files) => self.collect(files),
            Action::Embed(text) => {
                self.gallery.in_file = Listing::from_text(&text).and_then(Result::ok)
            }
            Action::Work => self.work(),
            Action::Cancel => self.cancel_work(),
            Action::Edit(is_on) => {
                self.gallery.open.iter_mut().for_each(|it| it.is_editing = is_on)
            }
            Action::Rename(name) => self.change(|open| open.collection.rename(&name)),
            Action::SetSender(code, name) => {
                self.change(|it| it.collection.set_sender(&code, &name))
            }
            Action::Move(code, place) => self.change(|open| open.collection.move_to(&code, place)),
            Action::Sort(order) => self.change(|open| sort(&mut open.collection, order)),
            Action::Remove(code) => self.change(|it| it.removed.push(it.collection.remove(&code))),
            Action::Unremove => self.change(|open| {
                open.removed.pop().into_iter().for_each(|it| open.collection.put_back(it));
            }),
            Action::Keep => self.change(|_| {}),
            Action::Remix(code) => self.visit_with(code, Panel::Remix),
            Action::PutOnCartridge(code) => self.put_on_cartridge(&code),
            Action::Close(panel) => {
                let code = self.faulty_code().map(String::from);
                self.visit_with(code.unwrap_or_else(|| link::name_or_code(self.game())), panel);
            }
            Action::Delete(address) => self.delete_collection(&address),
            Action::Undelete => self.undelete_collection(),
            Action::Kiosk(action) => self.act_in_kiosk(action),
        }
    }

    fn visit_with(&mut self, code: String, panel: Panel) {
        self.arrival = Arrival::at(&code, vec![ToPlayer::Open(panel)]);
        self.effects.push(Effect::Visit(code));
    }

    fn start_collection(&mut self) {
        let mut open = Open { is_editing: true, ..Open::default() };
        open.save(&*self.browser);
        self.effects.push(Effect::Visit(open.address.clone()));
        self.gallery.open = Some(open);
    }

    /// Tells whether a file or a pasted text holds many games, or a backup. If so, it has been dealt with.
    pub(crate) fn open_many(&mut self, text: &str, file_name: &str) -> bool {
        // Its comments may have links.
        let is_source = || {
            file_name.to_ascii_lowercase().ends_with(".py")
                || file::read(text).is_ok()
                || script::open(text).is_ok()
        };
        match backup::read(text) {
            Some(Ok(stored)) => self.restore(stored),
            Some(Err(error)) => {
                self.library.problem = sentence(&error).into();
                return true;
            }
            None if collection::holds_several(text) && !is_source() => {
                self.collect(vec![(file_name.into(), Ok(text.into()))]);
            }
            None => match link::collection(text).and_then(|listing| listing.code()) {
                Some(code) => self.effects.push(Effect::Visit(code)),
                None => return false,
            },
        }
        self.library.problem = Default::default();
        true
    }

    fn collect(&mut self, files: Vec<(String, Result<String, String>)>) {
        if !self.gallery.is_shown {
            self.start_collection();
        }
        let Some(Open { collection, is_editing, .. }) = &mut self.gallery.open else { return };
        *is_editing = true;
        if !collection.is_busy() {
            collection.forget_failures();
        }
        for (name, text) in files {
            match text {
                Ok(text) => collection.add_text(&name, text),
                Err(reason) => collection.add_failure(&name, &reason),
            }
        }
        self.change(|_| {});
    }

    fn work(&mut self) {
        let Some(open) = self.gallery.open.as_mut().filter(|it| it.collection.is_busy()) else {
            return;
        };
        let until = self.browser.now_ms() + SLICE_MS;
        while open.collection.is_busy() && self.browser.now_ms() < until {
            open.collection.step();
        }
        if !open.collection.is_busy() {
            open.is_loading = false;
            if open.is_changed {
                self.change(|_| {});
            }
        }
    }

    /// What has been added so far stays. One that was opening is closed, since it is not whole.
    fn cancel_work(&mut self) {
        if self.gallery.open.take_if(|open| open.is_loading).is_some() {
            self.gallery.is_shown = false;
            return self.act_in_gallery(Action::Close(Panel::Mine));
        }
        self.gallery.open.iter_mut().for_each(|open| open.collection.stop());
        self.change(|_| {});
    }

    /// Keeps each change, once there is no work left. The first makes a link's collection the visitor's own.
    fn change(&mut self, change: impl FnOnce(&mut Open)) {
        let Some(open) = &mut self.gallery.open else { return };
        change(open);
        open.is_changed = open.collection.is_busy();
        if open.is_changed {
            return;
        }
        let old = open.address.clone();
        open.save(&*self.browser);
        if open.address != old && self.gallery.is_shown {
            self.effects.push(Effect::Address(open.address.clone()));
        }
    }

    fn put_on_cartridge(&mut self, code: &str) {
        let Ok(game) = link::open(code) else { return };
        self.act_on_board(board::Action::Take(Source::Mine));
        if !self.job().games.contains(&game) {
            self.act_on_board(board::Action::Add(game.clone()));
        }
        let (games, title) = (self.job().games, game.words(Words::Title));
        self.notice = if let Some(place) = games.iter().position(|it| *it == game) {
            format!("{title} is game {} on My cartridge.", place + 1)
        } else {
            format!("My cartridge has no room for {title}. Take a game off it, under Board.")
        };
    }
}

fn sort(collection: &mut Collection, order: Order) {
    collection.games.sort_by_cached_key(|exhibit| {
        let words = match order {
            Order::Title => exhibit.game.words(Words::Title),
            Order::Author => exhibit.maker(),
        };
        // So that É comes beside E.
        (words.is_empty(), words::for_lcd(words).text.to_lowercase())
    });
}

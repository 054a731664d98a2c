//! The collections in the browser's storage.

use dotcade_share::collection::Listing;

use super::Open;
use crate::{Browser, Studio, browser::free_key};

/// Starts the key of each.
pub const KEPT: &str = "collection.";
/// And its address. The capital tells the player of classics that it is not a script's name.
const ADDRESS: &str = "Collection-";
pub(super) const NOT_HERE: &str = "This collection is kept in another browser, or has been deleted. \
    Ask its owner to press Copy link or Save HTML in it, and to send you that.";

/// A collection in My games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    /// What follows the `#` of its address, in this browser only.
    pub address: String,
    /// It may be empty.
    pub name: String,
    /// How many games and runs it has.
    pub links: usize,
}

pub(super) fn is_address(address: &str) -> bool {
    address.starts_with(ADDRESS)
}

fn key_at(address: &str) -> String {
    address.replacen(ADDRESS, KEPT, 1)
}

fn address_of(key: &str) -> String {
    key.replacen(KEPT, ADDRESS, 1)
}

pub(super) fn text_at(browser: &dyn Browser, address: &str) -> Option<String> {
    browser.get(&key_at(address))
}

impl Open {
    /// In place, unless another tab has changed it there. Then both are kept.
    pub(super) fn save(&mut self, browser: &dyn Browser) {
        let text = self.collection.listing().text();
        if self.stored.is_none() || self.stored != text_at(browser, &self.address) {
            self.address = address_of(&free_key(browser, KEPT));
        }
        self.is_forgotten = !browser.set(&key_at(&self.address), &text);
        self.stored = Some(text);
    }
}

impl Studio {
    /// The latest first. One that has neither a name nor a game was only a false start.
    pub fn collections(&self) -> Vec<Kept> {
        let kept = self.browser.keys(KEPT).into_iter().rev().filter_map(|key| {
            let Listing { name, entries } = Listing::from_text(&self.browser.get(&key)?)?.ok()?;
            Some(Kept { address: address_of(&key), name, links: entries.len() })
        });
        kept.filter(|kept| kept.links > 0 || !kept.name.is_empty()).collect()
    }

    pub(super) fn delete_collection(&mut self, address: &str) {
        self.gallery.deleted.extend(text_at(&*self.browser, address));
        self.browser.remove(&key_at(address));
        self.gallery.open.take_if(|open| open.address == address);
    }

    pub(super) fn undelete_collection(&mut self) {
        if let Some(text) = self.gallery.deleted.pop() {
            self.browser.set(&free_key(&*self.browser, KEPT), &text);
        }
    }
}

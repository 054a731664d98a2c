//! What the browser keeps between visits. Whatever it will not keep lasts until the page closes.
//!
//! Each thing has a key of its own, so that two tabs never write over each other's.

use std::cell::RefCell;

use web_sys::Storage;

use crate::dom;

/// The number is the version of every key and value after it.
const PREFIX: &str = "dotcade.1.";

thread_local! {
    static UNSAVED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

fn browser() -> Option<Storage> {
    dom::window().local_storage().ok().flatten()
}

/// The value under `key`. Anything may have been put there, so check it.
pub fn get(key: &str) -> Option<String> {
    let unsaved = UNSAVED.with_borrow(|all| Some(all.iter().find(|(k, _)| k == key)?.1.clone()));
    unsaved.or_else(|| browser()?.get_item(&[PREFIX, key].concat()).ok()?)
}

/// Tells whether the value will outlast the page.
pub fn set(key: &str, value: &str) -> bool {
    let is_saved = browser().is_some_and(|it| it.set_item(&[PREFIX, key].concat(), value).is_ok());
    UNSAVED.with_borrow_mut(|all| {
        all.retain(|(other, _)| other != key);
        all.extend((!is_saved).then(|| (key.into(), value.into())));
    });
    is_saved
}

/// Forgets the value under `key`.
pub fn remove(key: &str) {
    UNSAVED.with_borrow_mut(|all| all.retain(|(other, _)| other != key));
    _ = browser().map(|browser| browser.remove_item(&[PREFIX, key].concat()));
}

/// Every key that starts with `start`.
pub fn keys(start: &str) -> Vec<String> {
    let mut keys: Vec<String> =
        UNSAVED.with_borrow(|all| all.iter().map(|(key, _)| key.clone()).collect());
    let unsaved = keys.len();
    let browser = browser();
    for stored in (0..).map_while(|at| browser.as_ref()?.key(at).ok()?) {
        let key = stored.strip_prefix(PREFIX).map(String::from);
        keys.extend(key.filter(|key| !keys[..unsaved].contains(key)));
    }
    keys.retain(|key| key.starts_with(start));
    keys
}

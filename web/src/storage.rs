//! What the browser keeps between visits. Whatever it will not keep lasts until the page closes.

use std::cell::RefCell;

use dotcade_desk::Browser;

use crate::dom;

/// The number is the version of every key and value after it.
const PREFIX: &str = "dotcade.1.";

/// The browser's local storage, which may be blocked or full.
#[derive(Default)]
pub struct Storage {
    unsaved: RefCell<Vec<(String, String)>>,
}

fn local() -> Option<web_sys::Storage> {
    dom::window().local_storage().ok().flatten()
}

fn whole(key: &str) -> String {
    format!("{PREFIX}{key}")
}

impl Browser for Storage {
    fn get(&self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.borrow().iter().find(|it| it.0 == key).map(|it| it.1.clone());
        unsaved.or_else(|| local()?.get_item(&whole(key)).ok()?)
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let is_saved = local().is_some_and(|local| local.set_item(&whole(key), value).is_ok());
        let mut unsaved = self.unsaved.borrow_mut();
        unsaved.retain(|it| it.0 != key);
        if !is_saved {
            unsaved.push((key.into(), value.into()));
        }
        is_saved
    }

    fn remove(&self, key: &str) {
        self.unsaved.borrow_mut().retain(|it| it.0 != key);
        _ = local().map(|local| local.remove_item(&whole(key)));
    }

    fn keys(&self, start: &str) -> Vec<String> {
        let local = local();
        let stored = (0..).map_while(|at| local.as_ref()?.key(at).ok()?);
        let mut keys: Vec<_> =
            stored.filter_map(|it| Some(it.strip_prefix(PREFIX)?.into())).collect();
        keys.extend(self.unsaved.borrow().iter().map(|it| it.0.clone()));
        keys.retain(|key: &String| key.starts_with(start));
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    fn now_ms(&self) -> u64 {
        js_sys::Date::now() as u64
    }
}

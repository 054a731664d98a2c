//! Room in the browser's storage.

use crate::Browser;

/// A key that starts with `start`, and that nothing is stored under. Later ones sort later.
pub(crate) fn free_key(browser: &dyn Browser, start: &str) -> String {
    let now = browser.now_ms();
    let mut keys = (0..).map(|count| format!("{start}{now}-{count}"));
    keys.find(|key| browser.get(key).is_none()).expect("storage is not endless")
}

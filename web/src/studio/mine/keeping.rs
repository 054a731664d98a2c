//! Asks the browser not to clear this site's storage when it wants room, or after a time.

use std::cell::Cell;

use dotcade_web::dom;

use crate::js;

thread_local! {
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
}

/// Firefox puts the question to the visitor, so call this only once there is work to keep.
pub fn ask() {
    // It is absent without HTTPS.
    if !HAS_ASKED.replace(true) && js::api("storage").is_truthy() {
        _ = dom::window().navigator().storage().persist();
    }
}

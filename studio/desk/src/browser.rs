//! What the page lends to the state.

/// The browser's storage, which all tabs share, and its calendar.
///
/// Each thing has a key of its own, so that two tabs never write over each other's.
pub trait Browser {
    /// The value under `key`. Anything may have been put there, so check it.
    fn get(&self, key: &str) -> Option<String>;

    /// Tells whether the value will outlast the page. It lasts that long in any case.
    fn set(&self, key: &str, value: &str) -> bool;

    /// Forgets the value under `key`.
    fn remove(&self, key: &str);

    /// Every key that starts with `start`.
    fn keys(&self, start: &str) -> Vec<String>;

    /// Milliseconds since 1970.
    fn now_ms(&self) -> u64;
}

//! Hides a contact's bounce without delaying the press.

/// Contacts bounce for up to about 10 ms.
const SETTLE_MS: u8 = 12;

/// Believes a change at once, then ignores the contact until it has settled.
#[derive(Clone, Copy, Debug)]
pub struct Debouncer {
    closed: bool,
    settling_ms: u8,
}

impl Debouncer {
    /// A contact that is open and at rest.
    pub const OPEN: Self = Self { closed: false, settling_ms: 0 };

    /// Takes one reading a millisecond, and tells whether the contact counts as closed.
    pub fn sample(&mut self, closed: bool) -> bool {
        if self.settling_ms > 0 {
            self.settling_ms -= 1;
        } else if closed != self.closed {
            *self = Self { closed, settling_ms: SETTLE_MS };
        }
        self.closed
    }
}

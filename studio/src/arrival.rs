//! What to tell the player once it has opened a game, since opening one resets the desk.

use crate::{Studio, message::ToPlayer};

/// Messages that wait for one address.
#[derive(Default)]
pub(crate) struct Arrival {
    address: String,
    messages: Vec<ToPlayer>,
    is_due: bool,
}

impl Arrival {
    pub fn at(address: &str, messages: Vec<ToPlayer>) -> Self {
        Self { address: address.into(), messages, is_due: true }
    }

    /// The player that was told had already left the desk to another, which will open the address again.
    pub fn repeat(&mut self) {
        self.is_due = true;
    }
}

impl Studio {
    pub(crate) fn arrive(&mut self, address: &str) {
        if address != self.arrival.address {
            self.arrival = Arrival::default();
        } else if std::mem::take(&mut self.arrival.is_due) {
            self.arrival.messages.clone().into_iter().for_each(|message| self.tell(message));
        }
    }
}

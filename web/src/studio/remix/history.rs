//! Undo and redo, as whole games: one is under 600 bytes.

use dotcade_core::variant::Variant;

pub struct History {
    states: Vec<Variant>,
    at: usize,
    is_in_gesture: bool,
}

impl History {
    pub fn new(variant: Variant) -> Self {
        Self { states: vec![variant], at: 0, is_in_gesture: false }
    }

    pub fn present(&self) -> &Variant {
        &self.states[self.at]
    }

    pub fn before_gesture(&self) -> &Variant {
        &self.states[self.at - usize::from(self.is_in_gesture)]
    }

    /// Tells whether `variant` is a change at all.
    pub fn change(&mut self, variant: Variant) -> bool {
        let is_new = variant != *self.present();
        if is_new {
            self.at += usize::from(!self.is_in_gesture);
            self.states.truncate(self.at);
            self.states.push(variant);
            self.is_in_gesture = true;
        }
        is_new
    }

    pub fn end_gesture(&mut self) {
        self.is_in_gesture = false;
    }

    pub fn can_undo(&self) -> bool {
        self.at > 0
    }

    pub fn can_redo(&self) -> bool {
        self.at + 1 < self.states.len()
    }

    pub fn undo(&mut self) {
        self.end_gesture();
        self.at -= usize::from(self.can_undo());
    }

    pub fn redo(&mut self) {
        self.end_gesture();
        self.at += usize::from(self.can_redo());
    }
}

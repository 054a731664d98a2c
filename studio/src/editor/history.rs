//! Undo and redo, as whole games.

use dotcade_core::variant::Variant;

/// A gesture, such as a drag or the typing of a number, is one step, and can be called off whole.
pub struct History {
    states: Vec<Variant>,
    at: usize,
    /// What the gesture has made so far.
    pending: Option<Variant>,
}

impl History {
    pub fn new(variant: Variant) -> Self {
        Self { states: vec![variant], at: 0, pending: None }
    }

    pub fn present(&self) -> &Variant {
        self.pending.as_ref().unwrap_or(self.before_gesture())
    }

    pub fn before_gesture(&self) -> &Variant {
        &self.states[self.at]
    }

    pub fn change(&mut self, variant: Variant) {
        self.pending = Some(variant).filter(|variant| variant != self.before_gesture());
    }

    pub fn call_off_gesture(&mut self) {
        self.pending = None;
    }

    pub fn end_gesture(&mut self) {
        if let Some(variant) = self.pending.take() {
            self.at += 1;
            self.states.truncate(self.at);
            self.states.push(variant);
        }
    }

    pub fn can_undo(&self) -> bool {
        self.at > 0 || self.pending.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.at + 1 < self.states.len() && self.pending.is_none()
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

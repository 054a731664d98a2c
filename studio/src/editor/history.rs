//! Undo and redo, as whole games or texts.

/// The oldest steps are forgotten past this many, since each is kept whole.
const MOST_STEPS: usize = 2000;

/// A gesture, such as a drag or the typing of a number, is one step, and can be called off whole.
pub struct History<T> {
    states: Vec<T>,
    at: usize,
    /// What the gesture has made so far.
    pending: Option<T>,
}

impl<T: PartialEq> History<T> {
    pub fn new(state: T) -> Self {
        Self { states: vec![state], at: 0, pending: None }
    }

    pub fn present(&self) -> &T {
        self.pending.as_ref().unwrap_or(self.before_gesture())
    }

    pub fn before_gesture(&self) -> &T {
        &self.states[self.at]
    }

    pub fn change(&mut self, state: T) {
        self.pending = Some(state).filter(|state| state != self.before_gesture());
    }

    pub fn call_off_gesture(&mut self) {
        self.pending = None;
    }

    pub fn end_gesture(&mut self) {
        if let Some(state) = self.pending.take() {
            self.states.truncate(self.at + 1);
            self.states.drain(..self.at.saturating_sub(MOST_STEPS));
            self.at = self.states.len();
            self.states.push(state);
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

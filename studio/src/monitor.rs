//! The serial monitor's text.

/// Several pictures of the largest display. A script can print without end.
const MOST_BYTES: usize = 30_000;

/// What the console has sent down its serial line lately.
#[derive(Default)]
pub struct Monitor(String);

impl Monitor {
    /// The oldest lines make room.
    pub(crate) fn add(&mut self, lines: &str) {
        self.0 += lines;
        if let Some(excess) = self.0.len().checked_sub(MOST_BYTES) {
            let end = self.0.bytes().skip(excess).position(|byte| byte == b'\n');
            self.0.drain(..end.map_or(self.0.len(), |end| excess + end + 1));
        }
    }

    /// Whole lines.
    pub fn text(&self) -> &str {
        &self.0
    }
}

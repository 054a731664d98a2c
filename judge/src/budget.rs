//! A limit on a search that is counted, not timed.

/// The work that is left.
#[derive(Clone, Debug)]
pub struct Budget(u32);

impl Budget {
    pub fn new(work: u32) -> Self {
        Self(work)
    }

    /// Takes `work` off, and tells whether any is left.
    pub fn spend(&mut self, work: u32) -> bool {
        self.0 = self.0.saturating_sub(work);
        !self.is_spent()
    }

    pub fn left(&self) -> u32 {
        self.0
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Lets a job have up to `most` of it.
    pub fn lend<T>(&mut self, most: u32, job: impl FnOnce(&mut Self) -> T) -> T {
        let mut loan = Self(self.0.min(most));
        self.0 -= loan.0;
        let result = job(&mut loan);
        self.0 += loan.0;
        result
    }
}

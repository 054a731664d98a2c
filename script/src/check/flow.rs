//! Whether a place in the script is reached, and which variables are sure to have a value there.

use fixedbitset::FixedBitSet;

use crate::plan::VariableId;

#[derive(Clone, Default)]
pub struct Flow(Option<FixedBitSet>);

impl Flow {
    pub const UNREACHED: Self = Self(None);

    pub fn start() -> Self {
        Self(Some(FixedBitSet::new()))
    }

    pub fn is_reached(&self) -> bool {
        self.0.is_some()
    }

    pub fn stop(&mut self) {
        self.0 = None;
    }

    pub fn assign(&mut self, variable: VariableId) {
        if let Some(assigned) = &mut self.0 {
            assigned.grow_and_insert(variable.0);
        }
    }

    pub fn is_assigned(&self, variable: VariableId) -> bool {
        self.0.as_ref().is_none_or(|assigned| assigned.contains(variable.0))
    }

    /// Adds another way to get here, and tells whether that is news.
    pub fn merge(&mut self, other: &Self) -> bool {
        match (&mut self.0, &other.0) {
            (_, None) => false,
            (Some(own), Some(other)) => {
                let is_news = !own.is_subset(other);
                own.intersect_with(other);
                is_news
            }
            (None, Some(other)) => {
                self.0 = Some(other.clone());
                true
            }
        }
    }

    /// Goes on after a call that ends as `exit`.
    pub fn continue_after(&mut self, exit: &Self) {
        match (&mut self.0, &exit.0) {
            (Some(own), Some(assigned)) => own.union_with(assigned),
            _ => self.stop(),
        }
    }

    pub fn without(&self, variables: impl Iterator<Item = VariableId>) -> Self {
        let mut flow = self.clone();
        if let Some(assigned) = &mut flow.0 {
            variables.filter(|it| self.is_assigned(*it)).for_each(|it| assigned.remove(it.0));
        }
        flow
    }
}

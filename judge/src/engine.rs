//! What the judge needs to know of an engine, and the one place that picks it.

use dotcade_core::{engines::EngineKind, run::Setup, variant::Rules};

use crate::{case::Case, lanes, pilot::Steer, script, snake, verdict::Remark};

pub trait Expert {
    /// All that there is to say of a game, in any order.
    fn judge(&self, case: &Case) -> Vec<Remark>;

    /// A pilot for one run, who needs `reaction_ms` for each move.
    fn pilot(&self, rules: &Rules, setup: &Setup, reaction_ms: u16) -> Box<dyn Steer>;
}

pub fn expert(rules: &Rules) -> &'static dyn Expert {
    match rules.engine() {
        EngineKind::Lanes => &lanes::LanesExpert,
        EngineKind::Snake => &snake::SnakeExpert,
        EngineKind::Script => &script::ScriptExpert,
    }
}

//! Scripts. Nobody can tell whether one is fair, so they are played at random.

mod masher;
#[cfg(feature = "script")]
pub mod meter;
#[cfg(feature = "script")]
mod painter;
#[cfg(feature = "script")]
pub mod texts;
#[cfg(feature = "script")]
pub mod trial;

use dotcade_core::{run::Setup, variant::Rules};
use masher::Masher;

use crate::{case::Case, engine::Expert, pilot::Steer, verdict::Remark};

pub struct ScriptExpert;

impl Expert for ScriptExpert {
    fn judge(&self, _: &Case) -> Vec<Remark> {
        Vec::new()
    }

    fn pilot(&self, _: &Rules, setup: &Setup, _: u16) -> Box<dyn Steer> {
        Box::new(Masher::new(setup.controls, setup.seed))
    }
}

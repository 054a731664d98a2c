//! Runs a script with no keys and no display, for what it prints.

use dotcade_core::{
    engines::{EngineKind, Run},
    input::Controls,
    run::Setup,
    variant::{Difficulty, Head, Variant},
};
use dotcade_script::{Mistake, Script, stopped};

/// Whatever a script prints is the same each time.
const SEED: u32 = 0;

/// How a run went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// All that it printed.
    pub printed: String,
    /// What stopped it, if anything did.
    pub mistake: Option<Mistake>,
}

/// Plays it until it ends, or for `seconds` of game time.
pub fn run(script: &Script, seconds: u32) -> Outcome {
    let head = Head { engine: EngineKind::Script as u8, ..Head::default() };
    let (variant, display) = (Variant::new(head, &script.program), script.heading.screens[0]);
    let (controls, difficulty) = (Controls::StickAndSwitch, Difficulty::Normal);
    let setup = Setup { display, controls, difficulty, other_ship: false, seed: SEED };
    let mut run = Run::new(&variant.game(), &setup);
    (0..seconds).for_each(|_| run.advance(&variant.game(), 1000));
    let printed = run.take_printed().into_iter().map(char::from).collect();
    let stop = run.script().and_then(|it| it.mistake());
    let mistake = stop.map(|stop| stopped(&script.text, stop.cause, stop.line));
    Outcome { printed, mistake }
}

//! Plays any game well enough to show it off.

use dotcade_core::{
    engines::Run,
    run::{Moment, Setup},
    variant::Variant,
};
use dotcade_judge::Pilot;

use crate::replay::{Replay, Tape};

/// Quick enough for nearly any game.
pub(crate) const REACTION_MS: u16 = 60;
/// How often the run's timers may run out before the demo stops.
const TURNS: usize = 1000;

/// The autopilot's run of a valid variant: a few hundred steps, unless it ends sooner.
pub fn replay(variant: &Variant, setup: Setup) -> Replay {
    replay_of(variant, setup, TURNS)
}

/// As [`replay`], until the run's timers have run out `turns` times.
pub fn replay_of(variant: &Variant, setup: Setup, turns: usize) -> Replay {
    let (game, mut tape) = (variant.game(), Tape::new(setup));
    let rules = game.rules();
    let mut run = Run::new(&game, &setup);
    let mut pilot = Pilot::new(rules, &setup, REACTION_MS).showing_off();
    let mut act = |run: &mut Run, moment| {
        tape.note(moment);
        match moment {
            Moment::Acted(action) => run.act(&game, action),
            Moment::Passed(ms) => run.advance(&game, ms),
            Moment::Began(_) => {}
        }
    };
    for _ in 0..turns {
        while let Some(action) = pilot.steer(&run) {
            act(&mut run, Moment::Acted(action));
        }
        if run.is_over() {
            break;
        }
        let ms = run.next_work();
        act(&mut run, Moment::Passed(ms));
    }
    Replay { variant: variant.clone(), tape, slow_motion: false }
}

//! Plays any game well enough to show it off.

use dotcade_core::{
    run::{Action, Moment, Run, Setup, World},
    snake::{Cell, Heading, Snake},
    variant::Variant,
};
use dotcade_judge::Pilot;

use crate::replay::{Replay, Tape};

/// Quick enough for nearly any lanes game.
const REACTION_MS: u16 = 60;
/// How often the run's timers may run out before the demo stops.
const TURNS: usize = 1000;
/// What steers each of [`Heading::ALL`].
const STEERING: [Action; 4] = [Action::Right, Action::Down, Action::Left, Action::Up];

/// The autopilot's run of a valid variant: a few hundred steps, unless it ends sooner.
pub fn replay(variant: &Variant, setup: Setup) -> Replay {
    replay_of(variant, setup, TURNS)
}

/// As [`replay`], until the run's timers have run out `turns` times.
pub fn replay_of(variant: &Variant, setup: Setup, turns: usize) -> Replay {
    let (game, mut tape) = (variant.game(), Tape::new(setup));
    let rules = game.rules();
    let (mut run, mut pilot) = (Run::new(&game, &setup), Pilot::new(rules, &setup, REACTION_MS));
    let mut act = |run: &mut Run, moment| {
        tape.note(moment);
        match moment {
            Moment::Acted(action) => run.act(rules, action),
            Moment::Passed(ms) => run.advance(&game, ms),
            Moment::Began(_) => {}
        }
    };
    let mut steered_at = None;
    for _ in 0..turns {
        while let Some(action) = pilot.steer(&run) {
            act(&mut run, Moment::Acted(action));
        }
        let extra = match run.world() {
            World::Snake(snake) if snake.is_waiting() => Some(Action::Fire),
            World::Snake(snake) => {
                let has_moved = steered_at.replace(snake.head()) != Some(snake.head());
                towards_fruit(snake, rules.wrap()).filter(|_| has_moved)
            }
            _ => rules.gun().then_some(Action::Fire),
        };
        if let Some(action) = extra {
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

/// The free cell beside the head that is nearest the fruit.
fn towards_fruit(snake: &Snake, wrap: bool) -> Option<Action> {
    let fruit = snake.area().spots().find(|&spot| snake.cell(spot) == Cell::Fruit)?;
    let ways = Heading::ALL.into_iter().zip(STEERING).filter_map(|(heading, action)| {
        let spot = snake.area().beside(snake.head(), heading, wrap)?;
        let is_free = matches!(snake.cell(spot), Cell::Empty | Cell::Fruit | Cell::Bonus);
        is_free.then_some((spot.x.abs_diff(fruit.x) + spot.y.abs_diff(fruit.y), action))
    });
    ways.min_by_key(|&(distance, _)| distance).map(|(_, action)| action)
}

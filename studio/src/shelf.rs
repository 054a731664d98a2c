//! A picture of a game in play, for a list of games.

use dotcade_core::{
    Console, Phase,
    input::Controls,
    run::{Action, Setup},
    screen::Frame,
    variant::Variant,
};
use dotcade_share::screens;

use crate::message::Picture;

const STEPS: usize = 30;
const SEED: u32 = 7;

/// The busiest screen of its first few steps, with nobody steering, on its own display.
pub fn thumbnail(game: &Variant) -> Frame {
    let mut console = Console::new(game, ());
    console.power_on(screens::first(game), Controls::StickAndSwitch, 0);
    console.begin(Setup { seed: SEED, ..*console.setup() });
    let mut busiest = (0, console.frame());
    for _ in 0..STEPS {
        console.act(Action::Fire);
        console.advance(console.run().step_ms());
        let frame = console.frame();
        let lit: u32 = Picture::from(&frame).strips.iter().map(|strip| strip.count_ones()).sum();
        if lit > busiest.0 && console.phase() == Phase::Playing {
            busiest = (lit, frame);
        }
    }
    busiest.1
}

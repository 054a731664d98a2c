//! A bot for each game.

mod brick_bash;
mod cheese_chase;
mod cliff_walk;
mod copy_cat;
mod crate_mover;
mod fence_hopper;
mod flappy_bat;
mod paddle_duel;
mod pocket_putt;
mod quick_draw;
mod saucer_swarm;
mod soft_landing;
mod stack_up;

use dotcade_core::input::{Key, Keys};

use crate::{Bot, Screen, screen::Point};

const WAYS: [(Key, Point); 4] =
    [(Key::Up, (0, -1)), (Key::Down, (0, 1)), (Key::Left, (-1, 0)), (Key::Right, (1, 0))];

pub fn bot(name: &str, text: &str) -> Bot {
    match name {
        "brick-bash" => brick_bash::bot(text),
        "cheese-chase" => cheese_chase::bot(text),
        "cliff-walk" => cliff_walk::bot(text),
        "copy-cat" => copy_cat::bot(text),
        "crate-mover" => crate_mover::bot(text),
        "fence-hopper" => fence_hopper::bot(text),
        "flappy-bat" => flappy_bat::bot(text),
        "paddle-duel" => paddle_duel::bot(text),
        "pocket-putt" => pocket_putt::bot(text),
        "quick-draw" => quick_draw::bot(),
        "saucer-swarm" => saucer_swarm::bot(text),
        "soft-landing" => soft_landing::bot(text),
        "stack-up" => stack_up::bot(),
        _ => panic!("{name} needs a bot in tests/bots/src/games/"),
    }
}

/// Holds each chosen key for a frame, and then rests for so many without looking.
fn tapping(rest: u32, mut choose: impl FnMut(&Screen) -> Option<Key> + 'static) -> Bot {
    let mut resting = 0;
    Box::new(move |screen| {
        if resting > 0 {
            resting -= 1;
            return Keys::NONE;
        }
        let key = choose(screen);
        resting = if key.is_some() { rest } else { 0 };
        key.map_or(Keys::NONE, Keys::from)
    })
}

/// The key that closes a distance, unless that is within `slack`.
fn towards(distance: f32, slack: f32, [less, more]: [Key; 2]) -> Keys {
    match distance {
        _ if distance < -slack => less.into(),
        _ if distance > slack => more.into(),
        _ => Keys::NONE,
    }
}

fn plus(one: Point, other: Point) -> Point {
    (one.0 + other.0, one.1 + other.1)
}

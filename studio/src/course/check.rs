//! Plays a pupil's game as a step asks, and says what came of it.

use dotcade_core::{input::Key, screen::Display};
use dotcade_script::assist::Outline;
use dotcade_share::script;

use super::{
    Step,
    cast::{Cast, Guess, SHIP},
    look::{End, Look},
    playing::Playing,
    telling,
};
use crate::{News, Tone, code::spliced};

const TAP_MS: u32 = 100;
const FRAME_MS: u32 = 34;

/// Only so many of the first actors are tried as the ship.
const MOST_SHIPS: usize = 3;

/// Why a check failed under one guess.
struct Failure {
    words: String,
    /// How many looks it passed, and whether the next found its actors. The furthest is told.
    reach: (usize, bool),
    /// How many actors are worth a guess as the ship. None is, if their names left no doubt.
    possible_ships: usize,
}

impl Step {
    /// What was seen in `text`. It is [`Tone::Good`] if the step is done.
    pub fn check(&self, text: &str) -> News {
        match self.look_at(&script::clean(text)) {
            Ok(seen) => Tone::Good.news(format!("Well done! {seen}")),
            Err(seen) => Tone::Doubtful.news(format!("Not yet. {seen}")),
        }
    }

    /// The pupil has the benefit of the doubt as to which actor is which.
    fn look_at(&self, text: &str) -> Result<String, String> {
        if let Err(mistakes) = dotcade_script::compile(text) {
            let (line, message) = (mistakes[0].span.place(text).line, &mistakes[0].message);
            return Err(format!("Line {line} has a mistake. {message}"));
        }
        let mut best = match self.play(text, Guess::default()) {
            Ok(praise) => return Ok(praise),
            Err(failure) => failure,
        };
        let guesses = (0..best.possible_ships)
            .flat_map(|ship| [false, true].map(|is_broad| Guess { ship, is_broad }));
        for guess in guesses.skip(1) {
            match self.play(text, guess) {
                Ok(praise) => return Ok(praise),
                Err(failure) if failure.reach > best.reach => best = failure,
                Err(_) => {}
            }
        }
        Err(best.words)
    }

    fn play(&self, text: &str, guess: Guess) -> Result<String, Failure> {
        let roles = self.roles();
        let start = |look: Option<&Look>| start(text, look, Cast::new(&roles, guess, text));
        let (mut playing, mut praise) = (start(None)?, String::new());
        for (passed, look) in self.looks.iter().enumerate() {
            let before = playing.see(look.see, &look.of);
            if look.starts_a_run() {
                playing = start(Some(look))?;
            }
            play(&mut playing, look);
            let after = playing.see(look.see, &look.of);
            let has_met = playing.has_met(&look.of);
            let advice = || telling::advice(look, &before, &after, has_met);
            let words = match &playing.stop {
                Some(stop) => format!("When I {}, {stop}", telling::deed(look)),
                None if look.is_met(&before, &after) => {
                    praise = telling::filled(&self.done, &before, &after);
                    continue;
                }
                None if playing.ending == Some(false) => {
                    format!("I lost the game. {}", advice())
                }
                None => advice(),
            };
            let is_open = playing.cast.has_doubts && playing.stop.is_none();
            return Err(Failure {
                words,
                reach: (passed, has_met),
                possible_ships: if is_open { playing.first_actors.clamp(1, MOST_SHIPS) } else { 0 },
            });
        }
        Ok(praise)
    }

    /// Those that its looks speak of, besides the ship.
    fn roles(&self) -> Vec<&str> {
        let mut roles = Vec::new();
        for role in self.looks.iter().flat_map(|look| [&look.of].into_iter().chain(&look.chase)) {
            if !["", SHIP].contains(&&**role) && !roles.contains(&&**role) {
                roles.push(role.as_str());
            }
        }
        roles
    }
}

/// A run for `look`, or else one of the game as it is.
fn start<'a>(text: &str, look: Option<&Look>, cast: Cast<'a>) -> Result<Playing<'a>, Failure> {
    let fail = |words: String| Failure { words, reach: (0, false), possible_ships: 0 };
    let screen = look.and_then(|look| look.screen.as_deref());
    let display = Display::ALL.iter().copied().find(|it| Some(it.name()) == screen);
    let text = look.and_then(|look| look.knobs).map_or(text.into(), |end| with_knobs_at(end, text));
    let text = text + look.and_then(|look| look.adds.as_deref()).unwrap_or_default();
    let playing = Playing::start(&text, display, cast).ok_or_else(|| {
        fail("It has a mistake when its knobs are turned all the way. Check their numbers.".into())
    })?;
    if playing.is_made_for_its_display() {
        Ok(playing)
    } else {
        Err(fail(format!("`SCREEN` does not have `\"{}\"` in it.", playing.display.name())))
    }
}

fn with_knobs_at(end: End, text: &str) -> String {
    let knobs = Outline::of(text).unwrap_or_default().knobs;
    let turns = knobs.iter().map(|knob| match end {
        End::Low => (knob.span, knob.low.to_string()),
        End::High => (knob.span, knob.high.to_string()),
    });
    spliced(text, turns.collect())
}

fn play(playing: &mut Playing, look: &Look) {
    if let Some((key, _)) = look.tap.map(|it| it.key()) {
        for is_down in [true, false].repeat(look.times.unwrap_or(1) as usize) {
            playing.set_key(key, is_down);
            playing.wait(TAP_MS);
        }
    }
    let held = look.hold.map(|it| it.key().0);
    held.inspect(|&key| playing.set_key(key, true));
    let score = playing.score();
    playing.play_while((look.wait * 1000.0) as u32, |playing| {
        look.chase.iter().for_each(|role| playing.chase(role));
        !look.until_score || playing.score() == score
    });
    for key in held.into_iter().chain([Key::Left, Key::Right]) {
        playing.set_key(key, false);
    }
    // What is steered by its speed goes on until the next frame.
    held.inspect(|_| playing.wait(FRAME_MS));
}

//! Plays a pupil's game as a step asks, and says what came of it.

use dotcade_core::{input::Key, screen::Display};
use dotcade_script::assist::Outline;
use dotcade_share::script;

use super::{
    Step,
    look::{End, Look},
    playing::Playing,
    telling,
};
use crate::{News, Tone, code::spliced};

const TAP_MS: u32 = 100;
const FRAME_MS: u32 = 34;

impl Step {
    /// What was seen in `text`. It is [`Tone::Good`] if the step is done.
    pub fn check(&self, text: &str) -> News {
        match self.look_at(&script::clean(text)) {
            Ok(seen) => Tone::Good.news(format!("Well done! {seen}")),
            Err(seen) => Tone::Doubtful.news(format!("Not yet. {seen}")),
        }
    }

    fn look_at(&self, text: &str) -> Result<String, String> {
        if let Err(mistakes) = dotcade_script::compile(text) {
            let (line, message) = (mistakes[0].span.place(text).line, &mistakes[0].message);
            return Err(format!("Line {line} has a mistake. {message}"));
        }
        let (mut playing, mut story) = (start(text, None, None)?, Vec::new());
        for look in &self.looks {
            let before = playing.see(look.see, &look.of);
            if look.starts_a_run() {
                playing = start(text, look.knobs, look.screen.as_deref())?;
            }
            play(&mut playing, look);
            let (deeds, after) = (telling::deeds(look), playing.see(look.see, &look.of));
            if let Some(stop) = &playing.stop {
                return Err(format!("{deeds}{stop}"));
            }
            let lost = if playing.ending == Some(false) { "The game was lost. " } else { "" };
            let seen = format!("{deeds}{lost}{}", telling::sight(look, &before, &after));
            if !look.is_met(&before, &after) {
                return Err(format!("{seen} {}", look.advice));
            }
            story.push(seen);
        }
        Ok(story.join(" "))
    }
}

fn start(text: &str, knobs: Option<End>, screen: Option<&str>) -> Result<Playing, String> {
    let display = Display::ALL.iter().copied().find(|it| Some(it.name()) == screen);
    let text = knobs.map_or(text.into(), |end| with_knobs_at(end, text));
    let playing = Playing::start(&text, display)
        .ok_or("It has a mistake when its knobs are turned all the way. Check their numbers.")?;
    if playing.is_made_for_its_display() {
        Ok(playing)
    } else {
        Err(format!("`SCREEN` does not have `\"{}\"` in it.", playing.display.name()))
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
    playing.play_while((look.wait * 1000.0) as u32, |playing| {
        look.chase.iter().for_each(|picture| playing.chase(picture));
        !look.until_score || playing.score() == 0
    });
    for key in held.into_iter().chain([Key::Left, Key::Right]) {
        playing.set_key(key, false);
    }
    // What is steered by its speed goes on until the next frame.
    held.inspect(|_| playing.wait(FRAME_MS));
}

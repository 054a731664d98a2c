//! The studio's own sounds.

use dotcade_core::{
    Console, Tone,
    variant::{Note, TUNE_NOTES, Tune},
};
use dotcade_share::built_in;

use crate::app;

/// Plays each tone for its milliseconds, in place of whatever was playing.
pub fn play(tones: impl Iterator<Item = (Option<Tone>, u16)>) {
    let mut buzzer = app::get().buzzer.borrow_mut();
    buzzer.wake();
    buzzer.hush();
    let end_ms = tones.fold(0, |at_ms, (tone, ms)| {
        buzzer.plan(tone, at_ms);
        at_ms + ms
    });
    buzzer.plan(None, end_ms);
}

/// Plays the start of a tune of any length.
pub fn play_tune(tune: &[Note]) {
    // Their milliseconds must fit 16 bits.
    const MOST_NOTES: usize = 160;
    play(tune[..tune.len().min(MOST_NOTES)].chunks(TUNE_NOTES).flat_map(tones));
}

/// Has a console play `tune`, so that it sounds just as it will in the game.
fn tones(tune: &[Note]) -> Vec<(Option<Tone>, u16)> {
    let mut variant = built_in::DEFAULTS.clone();
    variant.set_tune(Tune::Start, tune.iter().copied());
    let mut console = Console::new(&variant, ());
    let setup = *console.setup();
    console.power_on(setup.display, setup.controls, 0);
    console.begin(setup);
    console.pause();
    std::iter::from_fn(|| {
        let (tone, ms) = (console.tone(), console.next_work()?);
        console.advance(ms);
        Some((tone, ms))
    })
    .collect()
}

//! Works a console's controls from a tape.

use dotcade_core::{
    Console, Games, Phase,
    records::Records,
    run::{Engine, Observer},
};

use super::Tape;

/// A place in a tape.
#[derive(Clone, Debug)]
pub struct Playback {
    tape: Tape,
    next_move: usize,
    at_ms: u32,
}

impl Playback {
    /// Switches `console` on, and starts the tape's run on it.
    pub fn begin(
        tape: Tape,
        console: &mut Console<impl Games, impl Records, impl Observer, impl Engine>,
    ) -> Self {
        console.power_on(tape.setup.display, tape.setup.controls, 0);
        console.begin(tape.setup);
        let mut playback = Self { tape, next_move: 0, at_ms: 0 };
        playback.advance(console, 0);
        playback
    }

    /// What is being played.
    pub fn tape(&self) -> &Tape {
        &self.tape
    }

    /// How far into the run it is.
    pub fn at_ms(&self) -> u32 {
        self.at_ms
    }

    /// Milliseconds until the tape or the console next does something, if either will.
    pub fn next_work(
        &self,
        console: &Console<impl Games, impl Records, impl Observer, impl Engine>,
    ) -> Option<u16> {
        let on_tape = (console.phase() == Phase::Playing).then(|| self.time_to_cue());
        on_tape.into_iter().chain(console.next_work()).min()
    }

    /// Takes the place of [`Console::advance`]. A run that outlasts its tape is paused there.
    pub fn advance(
        &mut self,
        console: &mut Console<impl Games, impl Records, impl Observer, impl Engine>,
        mut ms: u32,
    ) {
        loop {
            self.follow_cues(console);
            if ms == 0 {
                return;
            }
            let is_playing = console.phase() == Phase::Playing;
            let slice = ms.min(if is_playing { self.time_to_cue() } else { u16::MAX }.into());
            console.advance(slice as u16);
            ms -= slice;
            if is_playing {
                self.at_ms += slice;
            }
        }
    }

    fn follow_cues(
        &mut self,
        console: &mut Console<impl Games, impl Records, impl Observer, impl Engine>,
    ) {
        while let Some(due) = self.tape.moves.get(self.next_move).filter(|m| m.at_ms == self.at_ms)
        {
            console.act(due.action);
            self.next_move += 1;
        }
        if self.at_ms == self.tape.length_ms {
            console.pause();
        }
    }

    /// Until the next move, or the end of the tape.
    fn time_to_cue(&self) -> u16 {
        let cue = self.tape.moves.get(self.next_move).map_or(self.tape.length_ms, |m| m.at_ms);
        (cue - self.at_ms).try_into().unwrap_or(u16::MAX)
    }
}

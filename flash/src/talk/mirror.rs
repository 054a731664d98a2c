//! Shows a board's runs as they happen, by playing its seed and inputs on the same core.

use std::mem::offset_of;

use dotcade_core::{
    Console, Phase,
    engines::script::program::{Header, VERSION},
    run::{Action, Engine, Moment, Setup},
    screen::Frame,
    serial::packet::{BEGAN, Topic, WAITED, code_of},
    variant::{Difficulty, Variant, Words},
};
use dotcade_share::{
    is_script,
    replay::{Replay, Tape},
};

use super::{PACKET_WAIT, Packet, Talk, TalkError};
use crate::{port::Port, rig::Rig};

/// What there is to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum View {
    /// No run has begun since the mirror did.
    Waiting,
    /// A run, as it is on the board's display.
    Playing {
        /// The picture.
        frame: Frame,
        /// The score so far.
        score: u32,
    },
    /// A run that has ended.
    Ended {
        /// Its last picture.
        frame: Frame,
        /// Its score.
        score: u32,
        /// All of it.
        replay: Box<Replay>,
    },
    /// Some of a run did not arrive, so none of the rest can be shown. The next run will be.
    Lost,
}

impl View {
    /// The picture, if there is one.
    pub fn frame(&self) -> Option<&Frame> {
        match self {
            Self::Playing { frame, .. } | Self::Ended { frame, .. } => Some(frame),
            Self::Waiting | Self::Lost => None,
        }
    }
}

/// A sentence to go with the picture.
impl std::fmt::Display for View {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Waiting => write!(out, "Start a game on the board, and it shows here."),
            Self::Playing { score, .. } => write!(out, "Score {score}"),
            Self::Ended { score, .. } => write!(out, "The run is over. Score {score}"),
            Self::Lost => write!(
                out,
                "Some bytes were lost, so this run cannot be shown. The next one will be."
            ),
        }
    }
}

/// Follows one board.
pub struct Mirror {
    rig: Rig,
    games: Vec<Variant>,
    next_count: u8,
    run: Option<(Console<Variant, ()>, Replay)>,
    has_lost_run: bool,
}

impl Mirror {
    /// Reads the board's games, and asks it for its runs from the next one on.
    pub async fn start(talk: &mut Talk<'_, impl Port>) -> Result<Self, TalkError> {
        let (rig, games) = talk.cartridge().await?;
        talk.request(Topic::Mirror as u8).await?;
        Ok(Self { rig, games, next_count: 0, run: None, has_lost_run: false })
    }

    /// The board's rig.
    pub fn rig(&self) -> &Rig {
        &self.rig
    }

    /// Waits for the board's next word, which takes up to a quarter of a second.
    ///
    /// [`TalkError::Unreliable`] means that it has gone quiet, as after a reset. It may hold other
    /// games by now, so greet it again and start a new mirror.
    pub async fn next(&mut self, talk: &mut Talk<'_, impl Port>) -> Result<View, TalkError> {
        let packet = talk.packet(Topic::Mirror, talk.port.now() + PACKET_WAIT).await?;
        self.take(&packet.ok_or(TalkError::Unreliable)?)?;
        Ok(self.view())
    }

    /// Tells the board to stop sending.
    pub async fn stop(self, talk: &mut Talk<'_, impl Port>) -> Result<(), TalkError> {
        Ok(talk.leave().await?)
    }

    fn take(&mut self, packet: &Packet) -> Result<(), TalkError> {
        if packet.count != self.next_count {
            self.lose_run();
        }
        self.next_count = packet.count.wrapping_add(1);
        let mut bytes = packet.bytes.as_slice();
        while let Some((&[low, high], rest)) = bytes.split_first_chunk() {
            self.play(Moment::Passed(u16::from_le_bytes([low, high & 15])));
            bytes = match (high >> 4, rest) {
                (WAITED, _) => rest,
                (code, _)
                    if let Some(&action) = Action::ALL.iter().find(|&&it| code_of(it) == code) =>
                {
                    self.play(Moment::Acted(action));
                    rest
                }
                (BEGAN, &[slot, difficulty, ship, a, b, c, d, ref rest @ ..])
                    if usize::from(slot) < self.games.len() =>
                {
                    let usual = self.rig.setup(Difficulty::from_byte(difficulty));
                    self.begin(
                        slot,
                        Setup {
                            other_ship: ship != 0,
                            seed: u32::from_le_bytes([a, b, c, d]),
                            ..usual
                        },
                    )?;
                    rest
                }
                _ => {
                    self.lose_run();
                    break;
                }
            };
        }
        Ok(())
    }

    /// What was lost may have been the start of another run, so one that has ended is let go too.
    fn lose_run(&mut self) {
        self.run = None;
        self.has_lost_run = true;
    }

    fn begin(&mut self, slot: u8, setup: Setup) -> Result<(), TalkError> {
        let variant = self.games[usize::from(slot)].clone();
        // A script that has its text was compiled afresh when it was read.
        if is_script(&variant) && variant.body().get(offset_of!(Header, version)) != Some(&VERSION)
        {
            self.lose_run();
            return Err(TalkError::OtherBytecode(variant.words(Words::Title).into()));
        }
        let mut console = Console::new(variant.clone(), ());
        console.power_on(setup.display, setup.controls, 0);
        console.begin(setup);
        self.run = Some((console, Replay { variant, tape: Tape::new(setup), slow_motion: false }));
        Ok(())
    }

    fn play(&mut self, moment: Moment) {
        let Some((console, replay)) =
            self.run.as_mut().filter(|run| run.0.phase() == Phase::Playing)
        else {
            return;
        };
        replay.tape.note(moment);
        match moment {
            Moment::Passed(ms) => console.advance(ms),
            Moment::Acted(action) => console.act(action),
            Moment::Began(_) => {}
        }
    }

    fn view(&self) -> View {
        let Some((console, replay)) = &self.run else {
            return if self.has_lost_run { View::Lost } else { View::Waiting };
        };
        let (frame, score) = (console.frame(), console.run().result());
        if console.run().is_over() {
            View::Ended { frame, score, replay: Box::new(replay.clone()) }
        } else {
            View::Playing { frame, score }
        }
    }
}

//! A replay as the body of a link. `docs/replays.md` lays the bits out.

use dotcade_core::{
    input::Controls,
    run::{Action, Setup},
    variant::{Difficulty, Display, Variant},
};

use super::{
    Move, Replay, TICK_MS, Tape, TooLong,
    bits::{Reader, Writer},
};
use crate::link::{self, LinkError};

/// Goes up when the same moves would give another run, and the old engine must then be kept.
const ENGINE: u8 = 1;
const LENGTH_BITS: u32 = 22;
const COUNT_BITS: u32 = 14;
/// Leaves room in a link for the site's address.
const CODE_LIMIT: usize = link::LENGTH_LIMIT - 500;

impl Replay {
    /// The code that [`link::read`] reads back as this replay.
    pub fn code(&self) -> Result<String, TooLong> {
        let body = [vec![ENGINE], self.run_bytes()?, link::game_body(&self.variant)].concat();
        Some(link::seal(link::REPLAY, &body)).filter(|code| code.len() <= CODE_LIMIT).ok_or(TooLong)
    }

    /// Everything but the game.
    pub fn run_bytes(&self) -> Result<Vec<u8>, TooLong> {
        if self.tape.is_too_long() {
            return Err(TooLong);
        }
        let mut out = Writer::default();
        write_setup(&self.tape.setup, &mut out);
        out.bit(self.slow_motion);
        out.number(self.tape.length_ms, LENGTH_BITS);
        write_moves(&self.tape.moves, &mut out);
        Ok(out.bytes)
    }

    /// The replay of `variant` whose [`Self::run_bytes`] these are.
    pub fn from_run_bytes(variant: Variant, bytes: &[u8]) -> Option<Self> {
        let (tape, slow_motion) = read_run(&mut Reader::new(bytes))?;
        Some(Self { variant, tape, slow_motion })
    }

    pub(crate) fn from_body(body: &[u8]) -> Result<Self, LinkError> {
        let (&engine, body) = body.split_first().ok_or(LinkError::Damaged)?;
        if engine != ENGINE {
            return Err(LinkError::Newer);
        }
        let mut bits = Reader::new(body);
        let (tape, slow_motion) = read_run(&mut bits).ok_or(LinkError::Damaged)?;
        Ok(Self { variant: link::read_game(bits.rest())?, tape, slow_motion })
    }
}

fn read_run(bits: &mut Reader) -> Option<(Tape, bool)> {
    let setup = read_setup(bits)?;
    let slow_motion = bits.bit()?;
    let length_ms = bits.number(LENGTH_BITS)?;
    let tape = Tape { setup, moves: read_moves(bits, length_ms)?, length_ms };
    (!tape.is_too_long()).then_some((tape, slow_motion))
}

fn write_setup(setup: &Setup, out: &mut Writer) {
    out.number(setup.seed, 32);
    out.number(setup.display as u32, 1);
    out.number(setup.controls as u32, 3);
    out.number(setup.difficulty as u32, 2);
    out.bit(setup.other_ship);
}

fn read_setup(bits: &mut Reader) -> Option<Setup> {
    Some(Setup {
        seed: bits.number(32)?,
        display: *Display::ALL.get(bits.number(1)? as usize)?,
        controls: *Controls::ALL.get(bits.number(3)? as usize)?,
        difficulty: *Difficulty::ALL.get(bits.number(2)? as usize)?,
        other_ship: bits.bit()?,
    })
}

/// Each move is a wait in Rice code, and an action's rank among those used, commonest first.
fn write_moves(moves: &[Move], out: &mut Writer) {
    let in_ticks = moves.iter().all(|m| m.at_ms.is_multiple_of(TICK_MS.into()));
    let times = moves.iter().map(|m| m.at_ms / unit_ms(in_ticks));
    let waits: Vec<u32> =
        times.scan(0, |last, at| Some(at - std::mem::replace(last, at))).collect();
    let cost = |low_bits: &u32| waits.iter().map(|wait| low_bits + (wait >> low_bits)).sum::<u32>();
    let low_bits = (0..LENGTH_BITS).min_by_key(cost).unwrap_or(0);
    let ranking = ranking(moves);
    let last_rank = ranking.len() as u32 - 1;

    out.number(moves.len() as u32, COUNT_BITS);
    out.bit(in_ticks);
    out.number(low_bits, 5);
    out.number(last_rank, 3);
    ranking.iter().for_each(|&action| out.number(place(&Action::ALL, action), 3));
    for (wait, made) in waits.iter().zip(moves) {
        out.unary(wait >> low_bits, u32::MAX);
        out.number(*wait, low_bits);
        out.unary(place(&ranking, made.action), last_rank);
    }
}

fn read_moves(bits: &mut Reader, length_ms: u32) -> Option<Vec<Move>> {
    let count = bits.number(COUNT_BITS)?;
    let unit_ms = unit_ms(bits.bit()?);
    let low_bits = bits.number(5)?;
    let last_rank = bits.number(3)?;
    let ranking = (0..=last_rank).map(|_| bits.number(3)).collect::<Option<Vec<_>>>()?;
    let mut at_ms = 0;
    let read_move = |_| {
        let wait = u64::from(bits.unary(u32::MAX)?) << low_bits | u64::from(bits.number(low_bits)?);
        at_ms += wait * u64::from(unit_ms);
        let action = Action::ALL[ranking[bits.unary(last_rank)? as usize] as usize];
        (at_ms <= length_ms.into()).then_some(Move { at_ms: at_ms as u32, action })
    };
    (0..count).map(read_move).collect()
}

fn unit_ms(in_ticks: bool) -> u32 {
    if in_ticks { TICK_MS.into() } else { 1 }
}

/// The actions in `moves`, commonest first. It is never empty.
fn ranking(moves: &[Move]) -> Vec<Action> {
    let mut uses = Action::ALL.map(|action| moves.iter().filter(|m| m.action == action).count());
    let mut ranking = Vec::new();
    while ranking.is_empty() || uses != [0; _] {
        let commonest = (0..Action::ALL.len()).max_by_key(|&at| uses[at]).unwrap_or(0);
        ranking.push(Action::ALL[commonest]);
        uses[commonest] = 0;
    }
    ranking
}

fn place(list: &[Action], action: Action) -> u32 {
    list.iter().take_while(|&&other| other != action).count() as u32
}

//! A replay as the body of a link. `docs/replays.md` lays the bits out.

use dotcade_core::{
    input::Controls,
    run::{Action, Setup},
    screen::Display,
    variant::{Difficulty, Variant},
};

use super::{
    Move, Replay, TICK_MS, Tape, TooLong,
    bits::{Reader, Writer},
};
use crate::link::{self, CODE_LIMIT, LinkError};

/// How many bits each list's places take, in one version of the layout.
#[derive(Clone, Copy)]
struct Layout {
    /// Also goes up if the same moves would give another run, and the old engine must then be kept.
    version: u8,
    display_bits: u32,
    controls_bits: u32,
    action_bits: u32,
}

/// A run gets the first that holds it. The second has room for releases, and for more hardware.
const LAYOUTS: [Layout; 2] = [
    Layout { version: 1, display_bits: 1, controls_bits: 3, action_bits: 3 },
    Layout { version: 2, display_bits: 4, controls_bits: 4, action_bits: 4 },
];
const LENGTH_BITS: u32 = 22;
const COUNT_BITS: u32 = 14;

impl Replay {
    /// The code that [`link::read`] reads back as this replay.
    pub fn code(&self) -> Result<String, TooLong> {
        let body = [self.run_bytes()?, link::game_body(&self.variant)].concat();
        let code = link::seal(link::REPLAY, &body, [&self.variant]);
        Some(code).filter(|code| code.len() <= CODE_LIMIT).ok_or(TooLong)
    }

    /// Everything but the game.
    pub fn run_bytes(&self) -> Result<Vec<u8>, TooLong> {
        if self.tape.is_too_long() {
            return Err(TooLong);
        }
        let (layout, mut out) = (Layout::of(&self.tape), Writer::default());
        out.number(layout.version.into(), 8);
        write_setup(&self.tape.setup, layout, &mut out);
        out.bit(self.slow_motion);
        out.number(self.tape.length_ms, LENGTH_BITS);
        write_moves(&self.tape.moves, layout, &mut out);
        Ok(out.bytes)
    }

    /// The replay of `variant` whose [`Self::run_bytes`] these are.
    pub fn from_run_bytes(variant: Variant, bytes: &[u8]) -> Option<Self> {
        let (tape, slow_motion) = read_run(&mut Reader::new(bytes)).ok()?;
        Some(Self { variant, tape, slow_motion })
    }

    pub(crate) fn from_body(body: &[u8]) -> Result<Self, LinkError> {
        let mut bits = Reader::new(body);
        let (tape, slow_motion) = read_run(&mut bits)?;
        Ok(Self { variant: link::read_game(bits.rest())?, tape, slow_motion })
    }
}

impl Layout {
    fn of(tape: &Tape) -> Self {
        let [first, second] = LAYOUTS;
        let fits = (tape.setup.display as u32) >> first.display_bits == 0
            && tape.moves.iter().all(|made| (made.action as u32) >> first.action_bits == 0);
        if fits { first } else { second }
    }
}

fn number(bits: &mut Reader, width: u32) -> Result<u32, LinkError> {
    bits.number(width).ok_or(LinkError::Damaged)
}

/// A place past the end of `list` is one that a later release has filled.
fn one_of<T: Copy>(list: &[T], bits: &mut Reader, width: u32) -> Result<T, LinkError> {
    list.get(number(bits, width)? as usize).copied().ok_or(LinkError::Newer)
}

fn read_run(bits: &mut Reader) -> Result<(Tape, bool), LinkError> {
    let version = number(bits, 8)? as u8;
    let layout = LAYOUTS.into_iter().find(|it| it.version == version).ok_or(LinkError::Newer)?;
    let setup = read_setup(bits, layout)?;
    let slow_motion = number(bits, 1)? == 1;
    let length_ms = number(bits, LENGTH_BITS)?;
    let tape = Tape { setup, moves: read_moves(bits, layout, length_ms)?, length_ms };
    if tape.is_too_long() { Err(LinkError::Damaged) } else { Ok((tape, slow_motion)) }
}

fn write_setup(setup: &Setup, layout: Layout, out: &mut Writer) {
    out.number(setup.seed, 32);
    out.number(setup.display as u32, layout.display_bits);
    out.number(setup.controls as u32, layout.controls_bits);
    out.number(setup.difficulty as u32, 2);
    out.bit(setup.other_ship);
}

fn read_setup(bits: &mut Reader, layout: Layout) -> Result<Setup, LinkError> {
    Ok(Setup {
        seed: number(bits, 32)?,
        display: one_of(Display::ALL, bits, layout.display_bits)?,
        controls: one_of(&Controls::ALL, bits, layout.controls_bits)?,
        difficulty: one_of(Difficulty::ALL, bits, 2)?,
        other_ship: number(bits, 1)? == 1,
    })
}

/// Each move is a wait in Rice code, and an action's rank among those used, commonest first.
fn write_moves(moves: &[Move], layout: Layout, out: &mut Writer) {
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
    out.number(last_rank, layout.action_bits);
    ranking.iter().for_each(|&action| out.number(action as u32, layout.action_bits));
    for (wait, made) in waits.iter().zip(moves) {
        out.unary(wait >> low_bits, u32::MAX);
        out.number(*wait, low_bits);
        out.unary(place(&ranking, made.action), last_rank);
    }
}

fn read_moves(bits: &mut Reader, layout: Layout, length_ms: u32) -> Result<Vec<Move>, LinkError> {
    let count = number(bits, COUNT_BITS)?;
    let unit_ms = unit_ms(number(bits, 1)? == 1);
    let low_bits = number(bits, 5)?;
    let last_rank = number(bits, layout.action_bits)?;
    let ranking = (0..=last_rank).map(|_| one_of(&Action::ALL, bits, layout.action_bits));
    let ranking = ranking.collect::<Result<Vec<_>, _>>()?;
    let mut at_ms = 0;
    let read_move = |_| {
        let wait = u64::from(bits.unary(u32::MAX)?) << low_bits | u64::from(bits.number(low_bits)?);
        at_ms += wait * u64::from(unit_ms);
        let action = ranking[bits.unary(last_rank)? as usize];
        (at_ms <= length_ms.into()).then_some(Move { at_ms: at_ms as u32, action })
    };
    (0..count).map(read_move).collect::<Option<_>>().ok_or(LinkError::Damaged)
}

fn unit_ms(in_ticks: bool) -> u32 {
    if in_ticks { TICK_MS.into() } else { 1 }
}

/// The actions in `moves`, commonest first. It is never empty.
fn ranking(moves: &[Move]) -> Vec<Action> {
    let mut uses = Action::ALL.map(|action| moves.iter().filter(|m| m.action == action).count());
    let mut ranking = Vec::new();
    while ranking.is_empty() || uses != [0; _] {
        let commonest = (0..Action::ALL.len())
            .max_by_key(|&at| (uses[at], !Action::ALL[at].is_release()))
            .unwrap_or(0);
        ranking.push(Action::ALL[commonest]);
        uses[commonest] = 0;
    }
    ranking
}

fn place(list: &[Action], action: Action) -> u32 {
    list.iter().take_while(|&&other| other != action).count() as u32
}

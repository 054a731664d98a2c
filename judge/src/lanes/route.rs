//! Finds a way through lanes that close and open, for a player who needs time for each move.
//!
//! Time is in half milliseconds, so that a tick lasts as many units as its step lasts ms. A move
//! needs both of its lanes open for the whole of the player's reaction time.

use dotcade_core::run::Action;

/// A change of lane.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub action: Action,
    /// When it is complete.
    pub done: u32,
}

/// What a player has to work with.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub lanes: u8,
    pub cycles: bool,
    pub tick: u32,
    pub reaction: u32,
}

impl Player {
    /// With no time to react, a move still takes an instant.
    pub fn new(lanes: u8, cycles: bool, step_ms: u16, reaction_ms: u16) -> Self {
        Self { lanes, cycles, tick: step_ms.into(), reaction: (2 * u32::from(reaction_ms)).max(1) }
    }

    /// The first move of a way from `lane` at time `at` to the end of `closed`, which holds each
    /// tick's deadly lanes. There is none if no move is needed, or if no move helps.
    pub fn first_move(&self, closed: &[u8], lane: u8, at: u32) -> Option<Move> {
        Search { player: self, closed, tried: Vec::new() }.from(lane, at).flatten()
    }
}

/// Each move from `lane`, and the lane that it leads to.
pub fn moves_from(lane: u8, lanes: u8, cycles: bool) -> [Option<(Action, u8)>; 2] {
    if cycles {
        return [Some((Action::Cycle, (lane + 1) % lanes)), None];
    }
    let after = Some(lane + 1).filter(|&after| after < lanes);
    [
        lane.checked_sub(1).map(|before| (Action::Previous, before)),
        after.map(|after| (Action::Next, after)),
    ]
}

struct Search<'a> {
    player: &'a Player,
    closed: &'a [u8],
    /// For each lane and the tick at which it closes, the earliest arrival tried so far.
    tried: Vec<[u32; 4]>,
}

impl Search<'_> {
    fn is_open(&self, lane: u8, tick: usize) -> bool {
        self.closed[tick] >> lane & 1 == 0
    }

    fn from(&mut self, lane: u8, at: u32) -> Option<Option<Move>> {
        let Player { lanes, cycles, tick, reaction } = *self.player;
        let now = (at / tick) as usize;
        let Some(closes) = (now..self.closed.len()).find(|&tick| !self.is_open(lane, tick)) else {
            return Some(None);
        };
        self.tried.resize(self.closed.len(), [u32::MAX; 4]);
        // Being somewhere earlier is never worse, so a later arrival has nothing new to try.
        let earliest = &mut self.tried[closes][usize::from(lane)];
        if at >= *earliest {
            return None;
        }
        *earliest = at;

        for (action, to) in moves_from(lane, lanes, cycles).into_iter().flatten() {
            let mut open_since = at;
            for during in now..closes {
                let end = (during as u32 + 1) * tick;
                let done = open_since + reaction;
                if !self.is_open(to, during) {
                    open_since = end;
                } else if (end - tick + 1..=end).contains(&done) && self.from(to, done).is_some() {
                    return Some(Some(Move { action, done }));
                }
            }
        }
        None
    }
}

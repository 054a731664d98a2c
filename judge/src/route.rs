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

    /// The first move, if any is needed, of a way from `lane` at time `at` to the end of `closed`,
    /// which holds each tick's deadly lanes. The error is the furthest tick that any way reaches.
    pub fn route(&self, closed: &[u8], lane: u8, at: u32) -> Result<Option<Move>, usize> {
        let mut search = Search { player: self, closed, tried: Vec::new(), furthest: 0 };
        search.from(lane, at).ok_or(search.furthest)
    }

    fn moves_from(&self, lane: u8) -> [Option<(Action, u8)>; 2] {
        if self.cycles {
            return [Some((Action::Cycle, (lane + 1) % self.lanes)), None];
        }
        let after = Some(lane + 1).filter(|&after| after < self.lanes);
        [
            lane.checked_sub(1).map(|before| (Action::Previous, before)),
            after.map(|after| (Action::Next, after)),
        ]
    }
}

struct Search<'a> {
    player: &'a Player,
    closed: &'a [u8],
    /// For each lane and the tick at which it closes, the earliest arrival tried so far.
    tried: Vec<[u32; 4]>,
    furthest: usize,
}

impl Search<'_> {
    fn is_open(&self, lane: u8, tick: usize) -> bool {
        self.closed[tick] >> lane & 1 == 0
    }

    fn from(&mut self, lane: u8, at: u32) -> Option<Option<Move>> {
        let Player { tick, reaction, .. } = *self.player;
        let now = (at / tick) as usize;
        let Some(closes) = (now..self.closed.len()).find(|&tick| !self.is_open(lane, tick)) else {
            return Some(None);
        };
        self.furthest = self.furthest.max(closes);
        self.tried.resize(self.closed.len(), [u32::MAX; 4]);
        // Being somewhere earlier is never worse, so a later arrival has nothing new to try.
        let earliest = &mut self.tried[closes][usize::from(lane)];
        if at >= *earliest {
            return None;
        }
        *earliest = at;

        for (action, to) in self.player.moves_from(lane).into_iter().flatten() {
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

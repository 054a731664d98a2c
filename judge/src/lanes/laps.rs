//! Tells when a way through a course has gone on for long enough to go on for ever.

use dotcade_core::{
    engines::lanes::{Pickup, Track},
    variant::SpeedUp,
};

use super::{
    choices::{Player, Stretch},
    way::{Scene, Way},
};
use crate::case::Case;

/// Ticks to allow for a few levels and bosses, beside the laps.
const SPARE_TICKS: u32 = 1000;
/// Ticks without a point to allow for a boss's arrival, beside a lap.
const PATIENCE_TICKS: u32 = 200;

/// Ticks of an opening: more than the longest way from the entry to the ship.
const OPENING_TICKS: u32 = 150;

/// How a way began a lap.
struct Start {
    tick: u32,
    score: u32,
    /// Its lane, lives, time still safe, time rested, and all else.
    state: (u8, u8, u32, u16, Scene),
}

pub struct Laps {
    player: Player,
    lap_ticks: u32,
    /// The step at which one lap that begins like another also goes on like it, if there is one.
    steady_ms: Option<u16>,
    /// Of the way in hand.
    starts: Vec<Start>,
}

impl Laps {
    pub fn new(case: &Case, player: &Player) -> Self {
        let rules = &case.rules;
        let column_ticks = 2 * u32::from(Track::new(rules, case.setup.display).contact());
        let is_cut_by_clock =
            rules.scores_time() && (rules.speed_up() == SpeedUp::Level || rules.boss_every() > 0);
        // More throws of the dice may bring a tighter move, but no more crashes.
        let has_dice = rules.boss_every() > 0 || rules.pickup() != Pickup::None;
        let can_repeat = !is_cut_by_clock && (player.spends_lives || !has_dice);
        let steady_ms = match rules.speed_by_ms() {
            0 => case.setup.difficulty.scale(rules.step_ms()),
            _ => rules.fastest_step_ms(case.setup.difficulty),
        };
        Self {
            player: *player,
            lap_ticks: u32::from(case.variant.course().length()) * column_ticks,
            steady_ms: (rules.win_score() == 0 && can_repeat).then_some(steady_ms),
            starts: Vec::new(),
        }
    }

    /// Ask once on each tick.
    pub fn are_enough(&mut self, way: &Way) -> bool {
        let enough = match self.player.stretch {
            Stretch::Opening => OPENING_TICKS,
            // One lap more than there are lanes must start twice from the same lane.
            _ => (u32::from(self.player.lanes) + 1) * self.lap_ticks + SPARE_TICKS,
        };
        // Lives can run out at any time, so only a repeat shows that they will not.
        (way.tick >= enough && !self.player.spends_lives) || self.repeats(way)
    }

    fn repeats(&mut self, way: &Way) -> bool {
        let lanes = way.lanes();
        let is_starting = lanes.is_mid_step() && matches!(lanes.coming(), (0, 0 | 1));
        if !is_starting || lanes.boss().is_some() || self.steady_ms != Some(way.run.step_ms()) {
            return false;
        }
        let (reaction_ms, score) = (self.player.reaction_ms, way.run.score());
        let safe_ms = way.safe_until.saturating_sub(way.now);
        let state = (
            lanes.lane(),
            way.run.lives(),
            safe_ms,
            way.rested_ms(reaction_ms),
            way.scene(reaction_ms),
        );
        // Only the last few are compared, to keep the work of a tick small.
        let repeats = (self.starts.iter().rev().take(16))
            .any(|start| start.state == state && (start.score < score || !self.player.must_score));
        self.starts.push(Start { tick: way.tick, score, state });
        repeats
    }

    /// Forgets the laps that began after `tick`.
    pub fn go_back_to(&mut self, tick: u32) {
        self.starts.truncate(self.starts.partition_point(|start| start.tick <= tick));
    }

    pub fn is_stalled(&self, way: &Way) -> bool {
        self.player.must_score && way.tick - way.scored_on > self.lap_ticks + PATIENCE_TICKS
    }
}

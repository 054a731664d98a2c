//! How fast a game really gets before it ends, and whether its display keeps up.

use dotcade_core::{engines::Run, screen::Display, variant::SpeedUp};

use crate::{Finding, case::Case, verdict::Remark};

/// A dot of a 16x2 takes 150 to 300 ms to turn, by its owners' reports. Shorter steps smear.
const CRYSTAL_MS: u16 = 150;

/// The fastest that a game gets.
#[derive(Clone, Copy, Debug)]
pub struct TopSpeed {
    /// The step as the rules count it, before the difficulty changes it.
    written_ms: u16,
    pub step_ms: u16,
}

impl TopSpeed {
    /// `most_points` is as many as can ever be scored. `sample` has been played well for `steps`.
    pub fn of(case: &Case, most_points: u32, sample: &Run, steps: u32) -> Self {
        let rules = &case.rules;
        let goal = Some(u32::from(rules.win_score())).filter(|win| (1..=most_points).contains(win));
        // What wins the game brings no rise that is ever played.
        let count = match (rules.speed_up(), goal) {
            (SpeedUp::Never, _) => 0,
            (SpeedUp::Score | SpeedUp::Level, _) => goal.map_or(most_points, |goal| goal - 1),
            (SpeedUp::Step, _) if sample.is_won() => steps.saturating_sub(1),
            (SpeedUp::Step, Some(goal)) if !rules.scores_time() => {
                (steps * goal).checked_div(sample.score()).unwrap_or(u32::MAX)
            }
            (SpeedUp::Step, _) => u32::MAX,
        };
        let written_ms = rules.step_ms_after(count);
        Self { written_ms, step_ms: case.setup.difficulty.scale(written_ms) }
    }

    /// The game at this speed from its start. Levels still come, and enemies leave the same room.
    pub fn hold(self, case: &Case) -> Case {
        case.with("step_ms", self.written_ms).with("speed_by_ms", 0)
    }

    pub fn smear(self, display: Display) -> Option<Remark> {
        (display == Display::Lcd && self.step_ms < CRYSTAL_MS).then(|| {
            let words = format!(
                "A real 16x2 will smear: a step gets as short as {} ms, and its dots need about {CRYSTAL_MS}.",
                self.step_ms
            );
            Remark::new(Finding::Smears, words)
        })
    }
}

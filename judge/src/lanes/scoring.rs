//! Whether anything earns points, which levels, bosses and the win all wait for.

use dotcade_core::engines::lanes::{Pickup, Scoring, Spawner};

use crate::{Finding, case::Case, verdict::Remark};

/// Why the game's own way of scoring gives nothing, if it does not.
pub fn obstacle(case: &Case) -> Option<&'static str> {
    let course = case.variant.course();
    let is_empty = case.rules.spawner() == Spawner::Course
        && (0..course.length()).all(|x| course.column(x) == 0);
    match case.rules.scoring() {
        Scoring::Steps | Scoring::Time => None,
        Scoring::Kills if !case.rules.gun() => {
            Some("Points come from shooting, and the ship has no gun.")
        }
        Scoring::Kills | Scoring::Waves | Scoring::Distance => {
            is_empty.then_some("Points need enemies, and the course has none.")
        }
    }
}

pub fn most_points(case: &Case) -> u32 {
    if obstacle(case).is_none() || case.rules.pickup() == Pickup::Points { u32::MAX } else { 0 }
}

/// Whether a boss comes before the game is won.
pub fn brings_boss(case: &Case) -> bool {
    let last = case.rules.win_score().checked_sub(1).map_or(most_points(case), u32::from);
    (1..=last.min(most_points(case))).contains(&case.rules.boss_every().into())
}

pub fn remark(case: &Case) -> Option<Remark> {
    let reason = obstacle(case).filter(|_| most_points(case) == 0)?;
    let remark = match case.rules.win_score() {
        0 => Remark::new(Finding::Scoreless, "Nothing can score."),
        _ => Remark::new(Finding::Unwinnable, "Nothing can score, so it cannot be won."),
    };
    Some(remark.and(reason))
}

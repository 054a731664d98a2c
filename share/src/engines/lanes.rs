//! The lanes, as a host sees them.

use dotcade_core::{
    engines::lanes::{Direction, Spawner, fires_by_itself},
    input::Controls,
    screen::Family,
    variant::{Rule, Rules, Variant},
};

use super::Description;

pub struct Lanes;

impl Description for Lanes {
    fn affects_play(&self, rule: &Rule, rules: &Rules, family: Family) -> bool {
        match rule.key {
            "direction" | "stride" => family == Family::Pixels,
            "panel" => family == Family::Cells,
            "ship_column" => family == Family::Cells || rules.direction() == Direction::Horizontal,
            // A course is played as it is drawn, and only a boss's attacks are spaced out.
            "room_ms" => rules.spawner() != Spawner::Course || rules.boss_every() > 0,
            _ => true,
        }
    }

    fn level_in_play(&self, variant: &Variant) -> Vec<u8> {
        let course = variant.course();
        let length = if variant.rules().spawner() == Spawner::Course { course.length() } else { 0 };
        (0..length).map(|x| course.column(x)).collect()
    }

    fn lends_a_hand(&self, rules: &Rules, controls: Controls) -> bool {
        fires_by_itself(rules, controls)
    }
}

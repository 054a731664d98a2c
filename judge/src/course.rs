//! Whether a drawn course can be passed by someone who knows it by heart.

use dotcade_core::{lanes::Track, run::Setup, variant::Variant};

use super::{Impassable, route::Player};

/// The course as the ship meets it, tick by tick.
pub struct Laps {
    closed: Vec<u8>,
    lanes: u8,
    first_lane: u8,
    cycles: bool,
    step_ms: u16,
    run_up: usize,
    column_ticks: usize,
    columns: usize,
}

impl Laps {
    pub fn new(variant: &Variant, setup: &Setup) -> Self {
        let (rules, course) = (variant.rules(), variant.course());
        let track = Track::new(&rules, setup.display);
        let (run_up, column_ticks) =
            (2 * usize::from(track.reach()), 2 * usize::from(track.contact()));
        let mut closed = vec![0; run_up];
        // One lap more than there are lanes must start twice from the same lane.
        for _ in 0..=rules.lanes() {
            for x in 0..course.length() {
                closed.extend(std::iter::repeat_n(course.column(x), column_ticks));
            }
        }
        Self {
            closed,
            lanes: rules.lanes(),
            first_lane: rules.first_lane(),
            cycles: setup.cycles(&rules),
            step_ms: rules.fastest_step_ms(setup.difficulty),
            run_up,
            column_ticks,
            columns: course.length().into(),
        }
    }

    pub fn pass(&self, reaction_ms: u16) -> Result<(), Impassable> {
        let player = Player::new(self.lanes, self.cycles, self.step_ms, reaction_ms);
        player.route(&self.closed, self.first_lane, 0).map(drop).map_err(|tick| {
            Impassable::Course(((tick - self.run_up) / self.column_ticks % self.columns + 1) as u8)
        })
    }
}

//! Whether a drawn course can be passed by someone who knows it by heart, and with how much time.

use dotcade_core::{
    engines::lanes::{Pickup, Scoring, Track},
    variant::SpeedUp,
};

use super::{
    Passage,
    choices::{Player, Stretch},
    has_trigger, longest, scoring,
    search::{Crash, End, Report, search},
};
use crate::{
    FAIR_MS, Finding, Place, RELAXED_MS, budget::Budget, case::Case, pace::TopSpeed,
    verdict::Remark,
};

/// Turns of the engine for a whole verdict.
const WORK: u32 = 64_000;
/// Those for one thorough search that decides the verdict, and for one that only refines its time.
const DECIDING_WORK: u32 = 24_000;
const REFINING_WORK: u32 = 4_000;

pub fn passage(case: &Case) -> Result<Passage, Remark> {
    let plain = case.with("pickup", Pickup::None as u16);
    let mut trials = Trials::new(case);
    let real = trials.without_crash(&plain, Stretch::Whole, 0);
    let End::Through(way) = &real.end else { return Err(trials.obstacle(case, &plain, &real)) };

    let top = TopSpeed::of(case, scoring::most_points(case), &way.run, way.tick / 2);
    let is_played_out = way.run.is_won();
    let parts = parts_to_time(case, &plain, (!is_played_out).then_some(top));
    let mut first_failure = |ms| {
        let mut reports =
            parts.iter().map(|(part, stretch)| trials.without_crash(part, *stretch, ms));
        reports.find(|report| !matches!(report.end, End::Through(_)))
    };
    let mut is_doubtful = false;
    let ms = longest(RELAXED_MS, |ms| {
        let Some(failure) = first_failure(ms) else { return true };
        is_doubtful |= ms == FAIR_MS && matches!(failure.end, End::GaveUp);
        false
    });
    if ms == 0
        && let Some(failure) = first_failure(0)
    {
        return Err(not_sure(&failure));
    }
    let has_untimed_boss =
        way.attacked_on <= way.tick || (!is_played_out && scoring::brings_boss(case));
    Ok(Passage { top, ms, is_doubtful, needs_gun: way.has_fired, has_untimed_boss })
}

/// A game that is too long to play out is timed as it will be at its `top` speed.
fn parts_to_time(case: &Case, plain: &Case, top: Option<TopSpeed>) -> Vec<(Case, Stretch)> {
    let first_ms = case.setup.difficulty.scale(case.rules.step_ms());
    let gets_faster = top.is_some_and(|top| top.step_ms < first_ms);
    let rest = |case: &Case| {
        let timed = top.map_or_else(|| case.clone(), |top| top.hold(case).with("win_score", 0));
        (timed, if gets_faster { Stretch::Late } else { Stretch::Whole })
    };
    let mut parts = Vec::from_iter(gets_faster.then(|| (plain.clone(), Stretch::Opening)));
    parts.push(rest(plain));
    // Points that are picked up bring levels and bosses at other times.
    if case.rules.pickup() == Pickup::Points && pickups_can_help(case) {
        parts.push(rest(case));
    }
    parts
}

/// The searches for one verdict.
struct Trials {
    player: Player,
    budget: Budget,
}

impl Trials {
    fn new(case: &Case) -> Self {
        let rules = &case.rules;
        let player = Player {
            lanes: rules.lanes(),
            reaction_ms: 0,
            is_thorough: false,
            has_trigger: has_trigger(rules, &case.setup),
            spends_lives: false,
            stretch: Stretch::Whole,
            must_score: rules.win_score() > 0 && scoring::obstacle(case).is_none(),
        };
        Self { player, budget: Budget::new(WORK) }
    }

    fn without_crash(&mut self, case: &Case, stretch: Stretch, reaction_ms: u16) -> Report {
        let player = Player { reaction_ms, stretch, ..self.player };
        let dodging = search(case, player, &mut self.budget);
        if !case.rules.gun() || matches!(dodging.end, End::Through(_)) {
            return dodging;
        }
        let work = if matches!(reaction_ms, 0 | FAIR_MS) { DECIDING_WORK } else { REFINING_WORK };
        self.budget
            .lend(work, |budget| search(case, Player { is_thorough: true, ..player }, budget))
    }

    /// What to say when `report` has no way through without a crash.
    fn obstacle(&mut self, case: &Case, plain: &Case, report: &Report) -> Remark {
        let Some(Crash { tick, column: Some(column) }) =
            report.crash.filter(|_| self.is_proof(case, report))
        else {
            return not_sure(report);
        };
        let stops = format!("no ship gets past column {} of the course", column + 1);
        let remark = |finding, words| Remark::new(finding, words).at(Place::Column(column));
        let has_spare_lives = case.rules.lives() > 1;
        if has_spare_lives {
            let player = Player { is_thorough: true, spends_lives: true, ..self.player };
            let reckless = search(plain, player, &mut self.budget);
            if matches!(reckless.end, End::Through(_)) {
                let words = format!("Passable, but {stops} without losing a life.");
                return remark(Finding::CostsALife, words);
            } else if !self.is_proof(case, &reckless) {
                let words =
                    format!("Not sure that the lives are enough: {stops} without losing one.");
                return remark(Finding::NotSure, words);
            }
        }
        // The first pickup comes with the first column, on the first step.
        let first_arrival = 2 + 2 * u32::from(Track::new(&case.rules, case.setup.display).reach());
        if pickups_can_help(case) && (has_spare_lives || tick > first_arrival) {
            return remark(Finding::NeedsLuck, format!("Risky: without lucky pickups, {stops}."));
        }
        let cost =
            if has_spare_lives { " without losing a life, and the lives run out" } else { "" };
        remark(Finding::Impassable, format!("Impassable: {stops}{cost}."))
    }

    /// Shots are not tried at every instant, and a boss is tried with only one throw of its dice.
    fn is_proof(&self, case: &Case, report: &Report) -> bool {
        // Otherwise its attacks can all be dodged, and it leaves at a set time with set points.
        let dice_matter = case.rules.gun() || case.rules.scoring() == Scoring::Waves;
        matches!(report.end, End::Blocked)
            && !((report.met_boss && dice_matter) || report.stalled || self.player.has_trigger)
    }
}

fn not_sure(report: &Report) -> Remark {
    let remark = |words: &str| Remark::new(Finding::NotSure, words);
    match report.crash.and_then(|crash| crash.column) {
        _ if report.stalled => {
            remark("Not sure that it can be won: no way was found to keep scoring.")
        }
        Some(column) => {
            remark(&format!("Not sure: no way was found past column {} of the course.", column + 1))
                .at(Place::Column(column))
        }
        None => remark("Not sure: no way through was found."),
    }
}

fn pickups_can_help(case: &Case) -> bool {
    let rules = &case.rules;
    let ends_lap_early =
        rules.win_score() > 0 || rules.boss_every() > 0 || rules.speed_up() == SpeedUp::Level;
    match rules.pickup() {
        Pickup::None => false,
        Pickup::Life | Pickup::Shield => true,
        // A change of speed changes what bullets hit, and how much a crash's blinking covers.
        Pickup::Points => {
            ends_lap_early
                || (rules.speed_up() == SpeedUp::Score && (rules.gun() || rules.lives() > 1))
        }
    }
}

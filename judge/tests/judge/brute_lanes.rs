//! Verdicts on small random lanes games, against a player who tries everything at every instant.
//!
//! That player shares nothing with the judge: it presses keys, and looks only at lives and the win.

use std::collections::{BTreeMap, HashSet};

use dotcade_core::{
    Game, Random,
    engines::{
        Run,
        lanes::{Pickup, Spawner},
    },
    input::Controls,
    run::{Action, Setup},
    screen::Display,
    variant::Variant,
};
use dotcade_judge::{FAIR_MS, Finding, RELAXED_MS, Verdict};

use crate::{game, gist, pick, setup};

const GAMES: u32 = 400;
/// A game with no winning score is got through by lasting this many steps: three of the longest laps.
const STEPS: u32 = 80;
/// Past this many states, or if it is still scoring when time is up, the player has no answer.
const STATES: usize = 12_000;
/// No step of these games is as long as the break between levels.
const BREAK_MS: u16 = 1000;

struct Player<'a> {
    game: Game<&'a Variant>,
    setup: Setup,
    reaction_ms: u16,
    may_crash: bool,
}

impl Player<'_> {
    fn gets_through(&self) -> Option<bool> {
        let rules = self.game.rules();
        let mut actions = match self.setup.controls {
            Controls::OneButton => vec![Action::Cycle],
            _ => vec![Action::Previous, Action::Next],
        };
        actions.extend(
            (rules.gun() && self.setup.controls.has_spare_button()).then_some(Action::Fire),
        );
        // Slow games are tried at every change, and a few times between.
        let grain =
            if rules.step_ms() < 50 && self.reaction_ms > 0 { 1 } else { rules.step_ms() / 4 };
        let end = STEPS * u32::from(rules.step_ms());
        let last_chance =
            if rules.scores_time() { 1000 * u32::from(rules.win_score()) + end } else { 2 * end };

        let mut seen = HashSet::new();
        let mut stack = vec![(0, Run::new(&self.game, &self.setup))];
        while let Some((now, run)) = stack.pop() {
            if run.is_won() || (now >= end && rules.win_score() == 0) {
                return Some(true);
            } else if seen.len() > STATES || (now >= last_chance && run.score() > 0) {
                return None;
            } else if now >= last_chance || !seen.insert((now, format!("{run:?}"))) {
                continue;
            }
            let after_press = now + u32::from(self.reaction_ms);
            let ms = grain.min(run.next_work());
            let mut ways: Vec<_> =
                actions.iter().map(|&it| (after_press, self.press(&run, it))).collect();
            ways.push((now + u32::from(ms), self.wait(&run, ms)));
            // A shot is tried before waiting, which only finds the way sooner.
            if actions.contains(&Action::Fire) {
                ways.swap(2, 3);
            }
            stack.extend(ways.into_iter().filter_map(|(now, run)| Some((now, run?))));
        }
        Some(false)
    }

    /// The press must be safe at every instant of the reaction time, and comes at the last.
    fn press(&self, run: &Run, action: Action) -> Option<Run> {
        let (mut run, mut left) = (run.clone(), self.reaction_ms.saturating_sub(1));
        loop {
            let pressed = self.survive(&run, |run| run.act(&self.game, action))?;
            if left == 0 || run.is_over() {
                return self.wait(&pressed, self.reaction_ms.min(1));
            }
            let ms = left.min(run.next_work());
            (run, left) = (self.wait(&run, ms)?, left - ms);
        }
    }

    fn wait(&self, run: &Run, ms: u16) -> Option<Run> {
        self.survive(run, |run| run.advance(&self.game, ms))
    }

    fn survive(&self, before: &Run, change: impl Fn(&mut Run)) -> Option<Run> {
        let mut run = before.clone();
        change(&mut run);
        if run.next_work() == BREAK_MS {
            run.advance(&self.game, BREAK_MS);
        }
        (run.lives() >= if self.may_crash { 1 } else { before.lives() }).then_some(run)
    }
}

fn recipe(random: &mut Random) -> String {
    let (lanes, columns) = (pick(random, &[2, 2, 3, 4]), 1 + random.below(7));
    let odds = pick(random, &[2, 3, 4]);
    let mut row =
        || (0..columns).map(|_| if random.below(odds) == 0 { '#' } else { '.' }).collect();
    let course: Vec<String> = (0..lanes).map(|_| row()).collect();
    let mut recipe =
        format!("lanes = {lanes}; ship_column = 6; panel = true; fastest_ms = 20; room_ms = 50;");
    let spawner = pick(
        random,
        &["course", "course", "course", "course", "course", "scatter", "waves", "canyon"],
    );
    recipe += &format!("spawner = '{spawner}';");
    if spawner == "course" {
        recipe += &format!("course = {course:?};");
    }
    for (key, values) in [
        ("step_ms", &["20", "21", "30", "100", "160", "200"][..]),
        ("scoring", &["'steps'", "'steps'", "'waves'", "'distance'", "'kills'", "'time'"]),
        ("win_score", &["0", "0", "3", "8", "15"]),
        ("lives", &["1", "1", "2", "3"]),
        ("grace_ms", &["100", "150"]),
        ("gun", &["false", "false", "true"]),
        ("bullet_ms", &["20", "100", "250"]),
        ("speed_up", &["'never'", "'never'", "'never'", "'level'", "'score'", "'step'"]),
        ("speed_every", &["4", "9"]),
        ("speed_by_ms", &["2"]),
        ("boss_every", &["0", "0", "0", "0", "3", "7"]),
        ("boss_hits", &["1", "2"]),
        ("pickup", &["'none'", "'none'", "'none'", "'none'", "'shield'", "'life'", "'points'"]),
        ("pickup_odds", &["3"]),
        ("steering", &["'flick'", "'flick'", "'toggle'"]),
        ("stride", &["8", "12"]),
    ] {
        recipe += &format!("{key} = {};", pick(random, values));
    }
    recipe
}

#[test]
fn verdicts_agree_with_a_player_who_tries_everything() {
    let mut confirmed = BTreeMap::<&str, u32>::new();
    for number in 0..GAMES {
        let random = &mut Random::new(number);
        let recipe = recipe(random);
        let (variant, display) = (game(&recipe), pick(random, Display::ALL));
        let (rules, controls) = (variant.rules(), pick(random, &Controls::ALL));
        let verdict = Verdict::of(&variant, display, controls);
        let player = |reaction_ms, may_crash, seed| {
            let setup = setup(&variant, display, controls, seed);
            Player { game: variant.game(), setup, reaction_ms, may_crash }.gets_through()
        };
        let mut expect = |claim, answer: Option<bool>, right: bool| {
            assert_ne!(
                answer,
                Some(!right),
                "{claim}: {verdict}\n{display:?} {controls:?} {recipe}"
            );
            *confirmed.entry(if answer.is_some() { claim } else { "no answer" }).or_default() += 1;
        };
        let has_dice = rules.pickup() != Pickup::None || rules.boss_every() > 0;
        match gist(&verdict) {
            Finding::Fair(ms) | Finding::Tight(ms) => {
                expect("time is enough", player(ms, false, 0), true);
                let is_exact = rules.spawner() == Spawner::Course && !has_dice && !rules.gun();
                let is_steady = rules.win_score() > 0
                    || rules.fastest_step_ms(rules.difficulty()) == rules.step_ms();
                if rules.spawner() == Spawner::Course && !has_dice && is_steady && ms < FAIR_MS {
                    expect("tight", player(FAIR_MS, false, 0), false);
                }
                if is_exact && is_steady && ms < RELAXED_MS {
                    expect("more time is too much", player(ms + 1, false, 0), false);
                }
            }
            Finding::Impassable => {
                for seed in 0..if has_dice { 3 } else { 1 } {
                    expect("impassable", player(0, true, seed), false);
                }
            }
            Finding::Unwinnable => expect("unwinnable", player(0, false, 0), false),
            Finding::CostsALife => {
                expect("lives are enough", player(0, true, 0), true);
                if !has_dice {
                    expect("a life is needed", player(0, false, 0), false);
                }
            }
            Finding::NotSure => *confirmed.entry("not sure").or_default() += 1,
            _ => {}
        }
    }
    let count = |claim| confirmed.get(claim).copied().unwrap_or(0);
    for claim in [
        "time is enough",
        "more time is too much",
        "tight",
        "impassable",
        "unwinnable",
        "lives are enough",
        "a life is needed",
    ] {
        assert!(count(claim) > 0, "{claim}: {confirmed:?}");
    }
    assert!(count("not sure") + count("no answer") < GAMES / 8, "{confirmed:?}");
}

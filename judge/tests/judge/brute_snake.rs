//! Verdicts on small random mazes, against a player who tries every turn on the real engine.

use std::collections::{HashMap, HashSet};

use dotcade_core::{
    Random,
    engines::{
        Run,
        snake::{Cell, Snake, Spot},
    },
    input::Controls,
    run::Action,
    screen::Display,
    variant::Variant,
};
use dotcade_judge::{Finding, Verdict};
use petgraph::{algo::kosaraju_scc, graph::DiGraph};

use crate::{game, gist, pick, setup};

fn snake(run: &Run) -> &Snake {
    let Run::Snake(snake) = run else { panic!("not a snake") };
    snake
}

/// The runs that follow one step of each kind, unless it ends the last life.
fn steps(variant: &Variant, controls: Controls, run: &Run) -> Vec<Run> {
    let turns: &[_] = match controls {
        Controls::OneButton => &[None, Some(Action::Cycle)],
        _ => &[None, Some(Action::Next), Some(Action::Previous)],
    };
    let game = variant.game();
    let step = |turn: &Option<Action>| {
        let mut run = run.clone();
        run.act(&game, Action::Fire);
        turn.iter().for_each(|&turn| run.act(&game, turn));
        run.advance(&game, run.next_work());
        run
    };
    turns.iter().map(step).filter(|run| run.lives() > 0).collect()
}

/// Whether a snake that never grows can settle into a round that has every cell in it.
fn can_go_everywhere_for_ever(variant: &Variant, controls: Controls) -> bool {
    let start = Run::new(&variant.game(), &setup(variant, Display::Lcd, controls, 0));
    let field = snake(&start);
    let open = field.area().spots().filter(|&spot| field.cell(spot) != Cell::Wall).count();
    let shape = |run: &Run| Vec::from_iter(snake(run).body().map(|Spot { x, y }| (x, y)));
    let (mut numbers, mut runs) = (HashMap::from([(shape(&start), 0)]), vec![start]);
    let mut moves = Vec::new();
    for from in 0.. {
        let Some(run) = runs.get(from) else { break };
        for next in steps(variant, controls, run) {
            let to = *numbers.entry(shape(&next)).or_insert(runs.len());
            if to == runs.len() {
                runs.push(next);
            }
            moves.push((from as u32, to as u32));
        }
    }
    kosaraju_scc(&DiGraph::<(), ()>::from_edges(moves)).iter().any(|round| {
        let heads = round.iter().map(|run| snake(&runs[run.index()]).head());
        heads.map(|Spot { x, y }| (x, y)).collect::<HashSet<_>>().len() == open
    })
}

fn can_be_won(variant: &Variant, controls: Controls, seed: u32) -> bool {
    let mut runs = vec![Run::new(&variant.game(), &setup(variant, Display::Lcd, controls, seed))];
    let mut seen = HashSet::new();
    while let Some(run) = runs.pop() {
        if run.is_won() {
            return true;
        } else if seen.insert(format!("{run:?}")) {
            runs.extend(steps(variant, controls, &run));
        }
    }
    false
}

/// A room of up to 7 x 4 cells around the snake, with a few walls in it.
fn maze(random: &mut Random, length: usize) -> String {
    let (first, last) =
        (9 - length - usize::from(random.below(2)), 8 + usize::from(random.below(3)));
    let (top, bottom, odds) = (random.below(3), 2 + random.below(2), pick(random, &[4, 8, 30]));
    let mut is_open = |x: usize, y| {
        let is_inside = (first..=last).contains(&x) && (top..=bottom).contains(&y);
        (y == 2 && (9 - length..=8).contains(&x)) || (is_inside && random.below(odds) > 0)
    };
    let mut row = |y| (0..16).map(|x| if is_open(x, y) { '.' } else { '#' }).collect();
    let rows: Vec<String> = (0..4).map(&mut row).collect();
    let wrap = random.below(4) == 0;
    format!("engine = 'snake'; start_length = {length}; wrap = {wrap}; maze = {rows:?};")
}

fn random_case(number: u32, rules: impl Fn(&mut Random) -> String) -> (String, Variant, Controls) {
    let random = &mut Random::new(number);
    let length = pick(random, &[2, 3, 4, 5, 5, 6]);
    let recipe = maze(random, length) + &rules(random);
    let variant = game(&recipe);
    (recipe, variant, pick(random, &[Controls::Stick, Controls::Axis, Controls::OneButton]))
}

#[test]
fn an_endless_maze_is_fair_just_when_the_snake_can_go_everywhere_for_ever() {
    let (mut fair, mut impassable, mut not_sure) = (0, 0, 0);
    for number in 0..600 {
        let (recipe, variant, controls) = random_case(number, |_| "growth = 0".into());
        let verdict = Verdict::of(&variant, Display::Lcd, controls);
        let truth = can_go_everywhere_for_ever(&variant, controls);
        match (gist(&verdict), truth) {
            (Finding::Fair(_), true) => fair += 1,
            (Finding::Impassable, false) => impassable += 1,
            (Finding::NotSure, _) => not_sure += 1,
            _ => panic!("{verdict}\n{controls:?} {recipe}"),
        }
    }
    assert!(fair > 100 && impassable > 100 && not_sure < 20, "{fair} {impassable} {not_sure}");
}

#[test]
fn a_fair_maze_can_be_won_and_an_impassable_one_cannot() {
    let rules = |random: &mut Random| {
        let (growth, lives) = (pick(random, &[0, 1, 1, 3]), pick(random, &[1, 1, 2]));
        format!("growth = {growth}; lives = {lives}; win_score = {}", pick(random, &[1, 2, 3, 30]))
    };
    let (mut fair, mut impassable) = (0, 0);
    for number in 0..300 {
        let (recipe, variant, controls) = random_case(number, rules);
        let verdict = Verdict::of(&variant, Display::Lcd, controls);
        let mut wins = (100..103).map(|seed| can_be_won(&variant, controls, seed));
        let is_right = match gist(&verdict) {
            Finding::Fair(_) | Finding::NeedsNoHands => {
                fair += 1;
                wins.all(|wins| wins)
            }
            Finding::Impassable => {
                impassable += 1;
                !wins.any(|wins| wins)
            }
            _ => true,
        };
        assert!(is_right, "{verdict}\n{controls:?} {recipe}");
    }
    assert!(fair > 30 && impassable > 30, "{fair} {impassable}");
}

//! Seeded random variants under seeded random play. Overflow checks are on, so any overflow panics.

use dotcade_core::{
    Phase, Random,
    engines::{EngineKind, RULES, Run, lanes::Thing, snake::Cell},
    input::{Controls, Key, Keys},
    screen::{Display, Frame},
    variant::is_showable,
};
use dotcade_share::surprise;

use crate::desk::Desk;

fn desk(seed: u32) -> (Desk, Random) {
    let (display, controls) =
        (Display::ALL[seed as usize % Display::ALL.len()], Controls::ALL[seed as usize % 5]);
    let games = (0..=seed % 3 / 2).map(|extra| surprise::variant(seed + extra)).collect();
    (Desk::with(games, display, controls, seed), Random::new(!seed))
}

/// Changes the keys or sends a byte, and gives a time to wait.
fn fiddle(desk: &mut Desk, random: &mut Random) -> u16 {
    match random.below(8) {
        0 => desk.console.receive(random.bits() as u8),
        1 => desk.console.set_keys(Keys(random.bits() as u8)),
        2..5 => desk.console.set_keys(Keys(1 << random.below(5))),
        _ => desk.console.set_keys(Keys::NONE),
    }
    let longest = [3, 100, 900][usize::from(random.below(3))];
    random.below(longest)
}

fn check_lcd(desk: &Desk) {
    let Frame::Cells(frame) = desk.console.frame() else { return };
    for &code in frame.codes.as_flattened() {
        let is_loaded =
            frame.stand_ins.get(usize::from(code)).is_some_and(|&stand_in| stand_in != 0);
        assert!(is_loaded || is_showable(code.into()), "code {code}");
    }
    let (Phase::Playing, Run::Lanes(lanes)) = (desk.phase(), desk.console.run()) else {
        return;
    };
    let count = desk.console.game().rules().lanes();
    let height = if count == 2 { 8 } else { 4 };
    for (tick, slice) in lanes.road().iter().enumerate() {
        let column = usize::from(lanes.track().length) - 1 - tick / 2;
        for lane in
            (0..count).filter(|&lane| matches!(slice.thing(lane), Some(Thing::Enemy | Thing::Shot)))
        {
            let place = desk.pixels(5 * column, usize::from(lane) * height, 5, height);
            assert!(place.concat().contains('#'), "a killer is hidden:\n{}", desk.console.frame());
        }
    }
}

fn check_snake(desk: &Desk) {
    if let (Phase::Playing, Run::Snake(snake)) = (desk.phase(), desk.console.run()) {
        assert_eq!(desk.spots(Cell::Head), [snake.head()]);
        // A cell holds one thing, so fruit that fell on the snake would have cut it short.
        assert!(desk.length() >= desk.console.game().rules().start_length().into());
        assert_eq!(desk.spots(Cell::Fruit).len(), 1);
    }
}

#[test]
fn no_variant_or_input_panics_overflows_hides_a_killer_or_loses_the_fruit() {
    let mut frames_of_play = 0;
    for seed in 0..1000 {
        let (mut desk, mut random) = desk(seed);
        for _ in 0..300 {
            let ms = fiddle(&mut desk, &mut random);
            desk.console.advance(ms);
            desk.said();
            check_lcd(&desk);
            check_snake(&desk);
            frames_of_play += u32::from(desk.phase() == Phase::Playing);
        }
    }
    assert!(frames_of_play > 100_000, "only {frames_of_play} frames were of play");
}

#[test]
fn long_runs_with_bosses_and_pickups_hide_no_killer() {
    let engine = RULES.iter().find(|rule| rule.key == "engine").unwrap();
    for seed in 0..300 {
        let mut variant = surprise::variant(seed);
        variant.set_rule(engine, EngineKind::Lanes as u16);
        let mut desk =
            Desk::with(vec![variant], Display::Lcd, Controls::Stick, 0).begin(seed).piloted();
        for _ in 0..400 {
            check_lcd(desk.wait(desk.step_ms().into()));
        }
    }
}

#[test]
fn how_time_is_cut_makes_no_difference_and_every_change_asks_for_a_redraw() {
    for seed in 0..150 {
        let (mut whole, mut random) = desk(seed);
        let mut by_ms = whole.clone();
        let mut shown = by_ms.console.frame();
        for _ in 0..100 {
            fiddle(&mut by_ms, &mut random.clone());
            let ms = fiddle(&mut whole, &mut random);
            whole.console.advance(ms);
            for _ in 0..ms {
                by_ms.console.advance(1);
            }
            if by_ms.console.take_redraw() {
                shown = by_ms.console.frame();
            }
            assert_eq!(shown.to_string(), whole.console.frame().to_string(), "seed {seed}");
            assert_eq!(
                (by_ms.score(), by_ms.console.tone()),
                (whole.score(), whole.console.tone())
            );
        }
    }
}

#[test]
fn scores_and_clocks_survive_50_days() {
    const DAY_MS: u32 = 86_400_000;
    let endless = "step_ms = 2000; spawner = 'course'; course = ['.', '#']; speed_up = 'level'; speed_every = 60";
    let mut desk = Desk::playing(&format!("starship; {endless}; fastest_ms = 2000"));
    let mut scores = vec![0];
    // Each level's break adds a second to every minute of play.
    for _ in 0..51 {
        desk.now = 0;
        scores.push(desk.wait(DAY_MS).score());
    }
    assert!(scores.is_sorted() && scores[50] > 49 * DAY_MS && scores[51] == u32::MAX);
    desk.wait(1500).tap(Key::Down).wait(1000).tap(Key::Down);
    desk.wait_for(Phase::Over);
    assert_eq!(desk.rows(), ["Score 4294967295", "  New record!   "]);
}

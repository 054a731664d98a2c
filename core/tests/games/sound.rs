use dotcade_core::{
    Phase,
    input::{Controls, Key},
};

use crate::desk::Desk;

const TUNES: &str = "tune.start = 'A4'; tune.point = 'A5'; tune.game_over = 'A3'; tune.win = 'A6'";

fn hz(desk: &Desk) -> f64 {
    desk.console.tone().map_or(0.0, |tone| 500_000.0 / f64::from(tone.half_period_us))
}

fn is_near(hz: f64, expected: f64) -> bool {
    (hz - expected).abs() <= expected * 0.01
}

#[test]
fn a_tune_plays_its_notes_for_their_beats_with_a_gap_after_each() {
    let mut desk = Desk::playing("snake; tune.start = 'A4:1 A4 -:4 C8:8'");
    for (ms, expected) in
        [(40, 440.0), (10, 0.0), (90, 440.0), (210, 0.0), (390, 4186.0), (9999, 0.0)]
    {
        assert!(
            is_near(hz(&desk), expected) && is_near(hz(desk.wait(ms - 1)), expected),
            "at {}",
            desk.now
        );
        desk.wait(1);
    }
    assert_eq!(desk.console.next_work(), None);
}

#[test]
fn every_semitone_is_in_tune() {
    for (octave, semitone) in
        (3..8).flat_map(|octave| (0..12).map(move |semitone| (octave, semitone)))
    {
        let name = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"][semitone];
        let expected = 440.0 * 2f64.powf(f64::from(octave - 4) + (semitone as f64 - 9.0) / 12.0);
        assert!(
            is_near(hz(&Desk::playing(&format!("snake; tune.start = '{name}{octave}'"))), expected),
            "{name}{octave}"
        );
    }
}

#[test]
fn each_event_has_its_tune() {
    let mut desk = Desk::playing(&format!("space-race; win_score = 2; {TUNES}")).piloted();
    assert!(is_near(hz(&desk), 440.0));
    desk.wait_until(|desk| desk.score() == 1);
    assert!(is_near(hz(&desk), 880.0));
    desk.wait_for(Phase::Ending { picture: 0 });
    assert!(is_near(hz(&desk), 1760.0));
    let mut desk = desk.begin(1);
    desk.wait_for(Phase::Ending { picture: 0 });
    assert!(is_near(hz(&desk), 220.0));
}

#[test]
fn shots_hits_and_menus_make_a_sound_and_a_title_does_not() {
    let mut desk = Desk::at_title("starship-plus", Controls::StickAndSwitch);
    assert_eq!(hz(&desk), 0.0);
    assert!(hz(desk.tap(Key::Down).tap(Key::Down)) > 0.0);
    assert_eq!(hz(desk.tap(Key::Button).wait(1000)), 0.0);
    assert!(hz(desk.tap(Key::Button)) > 0.0);
    desk.wait_until(|desk| desk.lives() == 2);
    assert!(hz(&desk) > 0.0);
}

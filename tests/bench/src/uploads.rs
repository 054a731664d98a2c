//! From opening the port to a changed line playing on an Uno, with the real Optiboot.

use std::{ops::ControlFlow, time::Duration};

use dotcade_core::variant::Variant;
use dotcade_emulator::{Cable, recipes};
use dotcade_flash::{
    Firmware,
    port::Port,
    upload::{Progress, Stage, upload},
};
use dotcade_share::built_in;

use crate::Figure;

const FLAPPY_BAT: &str = include_str!("../../../games/scripts/flappy-bat.py");
/// A board has room for eight scripts only if they are this short.
const TAPPER: &str = "def on_press(key):
    game.score += 1
    text(0, 0, game.score)
sleep(10)
game.win()
";

/// The seconds until the last page has been read back, and until the board has confirmed it all.
fn seconds(old: &[Variant], new: &[Variant]) -> [f64; 2] {
    let rig = recipes::rig("nokia-joystick");
    let [old, new] = [old, new].map(|games| Firmware::new(games, &rig).expect("they fit"));
    let time = |stops: bool| {
        let mut cable = Cable::new(old.bytes(), &rig);
        let watch = |progress: Progress| match progress.stage {
            Stage::Confirming if stops => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        };
        let outcome = pollster::block_on(upload(&mut cable, &new, watch));
        assert_eq!(outcome.is_err(), stops, "{outcome:?}");
        cable.now()
    };
    [true, false].map(time).each_ref().map(Duration::as_secs_f64)
}

fn edited(text: &str, old: &str, new: &str) -> [Variant; 2] {
    assert!(text.contains(old), "there is no {old}");
    [text, &text.replace(old, new)].map(recipes::script)
}

/// In the fourth place, so that what follows it may have to move.
fn among(others: &[Variant], game: &Variant) -> Vec<Variant> {
    let mut games = others.to_vec();
    games.insert(others.len().min(3), game.clone());
    games
}

pub fn figures() -> Vec<Figure> {
    let classics = built_in::ALL.iter().filter(|game| game.name != "dodger");
    let classics = Vec::from_iter(classics.take(7).map(|game| game.variant.clone()));
    let tappers = Vec::from_iter(
        (1..8).map(|nth| recipes::script(&format!("TITLE = 'Tap {nth}'\n{TAPPER}"))),
    );
    let dodger = ["dodger", "dodger; lives = 7"].map(recipes::game);
    let number = edited(FLAPPY_BAT, "knob(140,", "knob(150,");
    let longer = edited(FLAPPY_BAT, "bat.vy = -FLAP", "bat.vy = min(bat.vy, 0) - FLAP");
    let tapper = edited(TAPPER, "+= 1", "+= 1 + (key == UP)");
    let cases = [
        ("A classic", &[][..], &dodger),
        ("A classic among eight", &classics, &dodger),
        ("A short script", &[], &tapper),
        ("A short script among eight", &tappers, &tapper),
        ("A number in flappy-bat", &[], &number),
        ("A longer line in flappy-bat", &[], &longer),
    ];
    let mut figures = Vec::new();
    for (name, others, [old, new]) in cases {
        let [written, confirmed] = seconds(&among(others, old), &among(others, new));
        figures.extend([
            Figure::new(format!("{name}, written"), "s", written).aiming_at(0.9),
            Figure::new(format!("{name}, confirmed"), "s", confirmed).aiming_at(1.3),
        ]);
    }
    figures
}

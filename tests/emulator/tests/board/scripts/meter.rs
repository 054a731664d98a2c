//! The host's meter of time, with drawing, against the share that a board is awake.

use dotcade_core::{engines::Run, variant::Difficulty};
use dotcade_emulator::recipes::{rig, script};
use dotcade_flash::rig::Screen;
use dotcade_judge::Meter;

use super::{for_any_screen, playing_alone};

/// One for each image. The meter reckons with a stick.
const RIGS: [&str; 4] =
    ["nokia-joystick", "oled-joystick", "elegoo-kit", "i2c-joystick; stick_x = 'A0'"];

/// Each goes on alike from second to second, with no keys.
const SCENES: [&str; 4] = [
    "def update():\n    text(0, 0, 'The time is')\n    text(0, 8, int(game.time) % 10)",
    "DOT = picture('.##.\\n####\\n####\\n.##.')
for n in range(4):
    spawn(DOT, 19 * n, 3 * n).vx = 6
def update():
    for dot in actors(DOT):
        if dot.x > 76:
            dot.x = 0",
    "tile('#', picture('#.##\\n.##.\\n####\\n#..#'))
empty_map(64, 16)
for x in range(0, 64, 3):
    set_tile(x, x % 2 * 2, '#')
def update():
    game.scroll_x = (game.scroll_x + 1) % 120",
    "total = 0
def update():
    global total
    for n in range(150):
        total = (total + n) % 1000",
];

fn percent_by_the_meter(text: &str, recipe: &str) -> f64 {
    let (variant, rig, mut meter) = (script(text), rig(recipe), Meter::default());
    let (game, setup) = (variant.game(), rig.setup(Difficulty::Normal));
    let mut run = Run::new(&game, &setup);
    for _ in 0..90 {
        let ms = run.next_work();
        run.advance(&game, ms);
        meter.follow(&game, run.script().unwrap(), setup.display, ms.into());
    }
    meter.percent_busy(rig.board.mhz, rig.screen == Screen::I2c).into()
}

#[test]
fn the_meter_is_never_under_the_board_nor_15_percent_over_it() {
    let mut wrong = Vec::new();
    for (nth, text) in SCENES.map(for_any_screen).iter().enumerate() {
        for recipe in RIGS {
            let mut board = playing_alone(text, recipe);
            board.run(1500);
            board.start_measuring();
            board.run(1000);
            let (awake, meter) = (100.0 * board.awake(), percent_by_the_meter(text, recipe));
            let figures =
                format!("scene {nth} on {recipe}: {awake:.1}%, and {meter}% by the meter");
            println!("{figures}");
            // The meter rounds up to a whole percent.
            wrong.extend((meter < awake || meter > 1.15 * awake + 1.0).then_some(figures));
        }
    }
    assert_eq!(wrong, [""; 0]);
}

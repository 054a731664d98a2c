//! The speed of scripts on the shipped image, and the host's meter of it.

use dotcade_core::{engines::script::Session, screen::Display, variant::Variant};
use dotcade_emulator::{
    Board,
    recipes::{rig, script},
};

const CYCLES_PER_MS: f64 = 16_000.0;

/// Each defines `work()`, and has the most milliseconds that it may take.
const WORKLOADS: [(&str, f64, &str); 7] = [
    (
        "calls",
        9.8,
        "def moves(discs):
    if discs == 0:
        return 0
    return moves(discs - 1) + 1 + moves(discs - 1)
def work():
    return moves(7)",
    ),
    (
        "lists",
        41.0,
        "row = [1] * 32
def work():
    for turn in range(20):
        for i in range(1, 32):
            row[i] = row[i - 1] + row[i] & 255",
    ),
    (
        "whole numbers",
        9.6,
        "def work():
    n = 27
    steps = 0
    while n != 1:
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        steps += n % 7
    return steps",
    ),
    (
        "fractions",
        23.0,
        "def work():
    y = 40.5
    vy = 0
    for frame in range(60):
        vy = vy * 0.98 + 0.3
        y += vy / 1.5
        if y > 47:
            vy = -vy
    return y",
    ),
    (
        "text",
        32.5,
        "def work():
    for score in range(90, 110):
        words = f\"Score {score}\"
    return words",
    ),
    (
        "actors",
        18.0,
        "ROCK = block(3, 3)
ship = spawn(block(4, 4), 0, 44)
for i in range(16):
    spawn(ROCK, 5 * i, i)
def work():
    for turn in range(4):
        for rock in actors(ROCK):
            rock.x = 83 - rock.x
        ship.touching(ROCK)",
    ),
    (
        "maps",
        5.0,
        "tile('#', block(4, 4))
tile('o', block(4, 4))
LEVEL = '#..o..##..o....#\\n' * 8
def work():
    show_map(LEVEL)",
    ),
];

fn repeated(text: &str, times: u16) -> Variant {
    script(&format!("{text}\nprint(\"<\")\nfor _ in range({times}):\n    work()\nprint(\">\")\n"))
}

fn ms_on_the_board(game: &Variant) -> f64 {
    let mut board = Board::with_games(std::slice::from_ref(game), &rig("nokia-joystick"));
    board.run(300);
    board.send(b'f');
    let start = board.now();
    while !board.take_serial().contains(&b'>') {
        assert!(board.now() - start < 5_000_000_000, "it never got to its end");
        board.run(1);
    }
    (board.now() - start) as f64 / 1e6
}

fn ms_by_the_meter(game: &Variant) -> f64 {
    let mut session = Session::IDLE;
    session.start(game.body(), Display::Nokia.geometry(), 0);
    while session.is_busy() {
        session.work(game.body());
    }
    session.cycles() as f64 / CYCLES_PER_MS
}

#[test]
fn the_meter_is_never_under_the_board_nor_15_percent_over_it() {
    let figures = WORKLOADS.map(|(name, most_ms, text)| {
        // The difference leaves out the start and the printing.
        let [few, many] = [5, 25].map(|times| repeated(text, times));
        let [board, meter] =
            [ms_on_the_board, ms_by_the_meter].map(|ms| (ms(&many) - ms(&few)) / 20.0);
        println!("{name}: {board:.2} ms, and {meter:.2} by the meter");
        (name, most_ms, board, meter)
    });
    for (name, most_ms, board, meter) in figures {
        assert!(board <= most_ms, "{name}: {board} ms");
        assert!((1.0..=1.15).contains(&(meter / board)), "{name}: {board} ms, but {meter}");
    }
}

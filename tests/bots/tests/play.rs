//! Each built-in script, played to its end.

use dotcade_bots::{Bot, Script, Table};
use dotcade_core::{
    Console, Random,
    input::{Controls, Keys},
    run::Engine,
    screen::Display,
};
use dotcade_share::{records::Book, screens, script};

const MOST_FRAMES: u32 = 30 * 600;
const ONE_BUTTON: [&str; 4] = ["fence-hopper", "flappy-bat", "pocket-putt", "quick-draw"];

/// Those that it is written for.
fn displays(game: &Script) -> Vec<Display> {
    let variant = script::open(&game.text).unwrap();
    screens::showing(&variant).filter(|&it| screens::played_as(&variant, it) == Some(it)).collect()
}

/// Each game on each of its displays, at the start of a run, with what to call that.
fn tables(games: Vec<Script>) -> impl Iterator<Item = (Script, Table, String)> {
    games.into_iter().flat_map(|game| {
        let has_one_button = ONE_BUTTON.contains(&&*game.name);
        let controls = if has_one_button { Controls::OneButton } else { Controls::StickAndSwitch };
        displays(&game).into_iter().map(move |display| {
            let case = format!("{} on the {}", game.name, display.name());
            (game.clone(), Table::new(&game.text, display, controls, 1), case)
        })
    })
}

/// Holds any keys, for a few frames at a time.
fn careless() -> Bot {
    let (mut random, mut keys) = (Random::new(1), Keys::NONE);
    Box::new(move |_| {
        if random.below(8) == 0 {
            keys = Keys(random.below(32) as u8);
        }
        keys
    })
}

/// With each knob at the value that `choose` takes from its name, and its usual, lowest and highest.
fn turned(game: &Script, choose: impl for<'a> Fn(&str, [&'a str; 3]) -> &'a str) -> Script {
    let turn = |line: &str| {
        let Some((name, call)) = line.split_once(" = knob(") else { return line.to_owned() };
        let (values, help) = call.split_once(")  # ").expect("a knob needs its help");
        let values: [&str; 3] = Vec::from_iter(values.split(", ")).try_into().unwrap();
        format!("{name} = knob({}, {}, {})  # {help}", choose(name, values), values[1], values[2])
    };
    Script { name: game.name.clone(), text: game.text.split_inclusive('\n').map(turn).collect() }
}

#[test]
fn a_bot_wins_each_game_and_hears_it_and_sees_all_of_it() {
    for (game, mut table, case) in tables(Script::all()) {
        let mut bot = game.bot();
        while table.play(&mut bot) {
            assert!(table.frames < MOST_FRAMES, "{case} does not end");
            let script = table.console.run().script().unwrap();
            assert!(!script.lacks_glyphs(table.console.game()), "{case} lacks glyphs");
        }
        assert!(table.console.run().tally().is_won(), "{case} is lost");
        assert!(table.has_sounded, "{case} is silent");
    }
}

#[test]
fn a_player_who_scores_and_then_gets_careless_loses() {
    for (game, mut table, case) in tables(Script::all()) {
        let (mut bot, mut careless) = (game.bot(), careless());
        while table.console.run().tally().points == 0 {
            assert!(table.play(&mut bot) && table.frames < MOST_FRAMES, "{case} gives no point");
        }
        while table.play(&mut careless) {
            assert!(table.frames < MOST_FRAMES, "{case} does not end");
        }
        assert!(!table.console.run().tally().is_won(), "{case} is won");
    }
}

#[test]
fn something_moves_on_each_title() {
    for game in Script::all() {
        let variant = script::open(&game.text).unwrap();
        for display in screens::showing(&variant) {
            let mut console = Console::new(&variant, Book::empty(std::slice::from_ref(&variant)));
            console.power_on(display, Controls::StickAndSwitch, 1);
            let first = console.frame();
            let moves = (0..10).any(|_| {
                console.advance(100);
                console.frame() != first
            });
            assert!(moves, "{} on the {}", game.name, display.name());
        }
    }
}

/// The bot searches each room as it sees it, and plays what it found.
#[test]
fn all_ten_rooms_are_solved_at_the_first_try_within_the_fewest_steps_allowed() {
    let game = Script::all().into_iter().find(|game| game.name == "crate-mover").unwrap();
    assert_eq!(game.text.lines().filter(|it| it.contains('@') && !it.contains(' ')).count(), 10);
    let strictest = turned(&game, |_, [_, lowest, _]| lowest);
    let mut table = Table::new(&strictest.text, Display::Nokia, Controls::StickAndSwitch, 1);
    let mut bot = strictest.bot();
    while table.play(&mut bot) && table.frames < MOST_FRAMES {}
    assert!(table.console.run().tally().is_won());
}

#[test]
fn no_knob_at_either_end_stops_a_game_with_a_mistake() {
    for game in Script::all() {
        let knobs = game.text.lines().filter_map(|line| Some(line.split_once(" = knob(")?.0));
        assert!(knobs.count() >= 3, "{}", game.name);
        // Every other knob goes the other way in two of these.
        let ends = [[1, 1], [1, 2], [2, 1], [2, 2]];
        let games = ends.map(|ends| turned(&game, |name, values| values[ends[name.len() % 2]]));
        for (game, mut table, _) in tables(games.into()) {
            let (mut bot, mut careless) = (game.bot(), careless());
            while table.frames < 300 && table.play(&mut bot) {}
            while table.frames < 900 && table.play(&mut careless) {}
        }
    }
}

#[test]
fn the_two_plainest_programs_run_as_they_were_first_written() {
    let holding = |keys: Keys| -> Bot { Box::new(move |_| keys) };
    let flappy = include_str!("../../../script/tests/programs/flappy-bat.py");
    let quick_draw = include_str!("../../../script/tests/programs/quick-draw.py");
    for (text, keys, end) in
        [(flappy, Keys::NONE, (false, 0)), (quick_draw, Keys(16), (true, 3000))]
    {
        let mut table = Table::new(text, Display::Nokia, Controls::OneButton, 1);
        while table.play(&mut holding(keys)) && table.frames < MOST_FRAMES {}
        let tally = table.console.run().tally();
        assert_eq!((tally.is_over(), (tally.is_won(), tally.points)), (true, end));
    }
}

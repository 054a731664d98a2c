use dotcade_core::{
    input::Controls,
    run::{Engine, Setup},
    screen::Display,
    variant::{Difficulty, Variant},
};
use dotcade_share::{collection::Row, demo, link, replay::Replay, script};

use crate::{SITE, classic, pasted, titles, url};

fn run(game: &Variant, seed: u32, turns: usize) -> Replay {
    let (display, controls) = (Display::Nokia, Controls::StickAndSwitch);
    let setup =
        Setup { display, controls, difficulty: Difficulty::Normal, other_ship: false, seed };
    demo::replay_of(game, setup, turns)
}

fn sent(runs: &[(&str, &Replay)]) -> String {
    runs.iter().map(|(name, run)| format!("{name}: {SITE}#{}\n", run.code().unwrap())).collect()
}

#[test]
fn each_score_is_that_of_its_run_and_the_best_comes_first() {
    let game = classic("Race");
    let [short, long, twin] = [(1, 100), (1, 900), (2, 900)].map(|it| run(&game, it.0, it.1));
    let slow = Replay { slow_motion: true, ..run(&game, 1, 2000) };
    let text = sent(&[("Ada", &short), ("Bo", &slow), ("Cy", &long), ("Di", &twin), ("Ed", &long)]);
    let collection = pasted(&format!("{text}Flo: {}", url(&game)));
    let table = collection.table();
    let rows = table.iter().map(|it| (it.place, &*it.score.entry.sender, it.score.shown));
    let [short, long, slow] = [short, long, slow].map(|it| it.rerun().run().result());
    assert!(short < long && long < slow);
    assert_eq!(
        Vec::from_iter(rows),
        [(1, "Cy", long), (1, "Di", long), (3, "Ada", short), (1, "Bo", slow)]
    );
    assert_eq!(table[3].score.conditions, "Nokia, normal, slow motion");
    assert_eq!((titles(&collection), collection.games[0].maker()), (vec!["Race"], "Flo"));
}

#[test]
fn where_less_is_better_the_least_comes_first() {
    let text = "import random\nLESS_IS_BETTER = True\ngame.score = random.randint(1, 900)\nsleep(1)\ngame.win()";
    let game = script::open(text).unwrap();
    let runs = [1, 2, 3].map(|seed| run(&game, seed, 200));
    let collection = pasted(&sent(&runs.each_ref().map(|run| ("Ada", run))));
    let mut scores = runs.map(|run| run.rerun().run().result());
    scores.sort_unstable();
    assert_eq!(Vec::from_iter(collection.table().iter().map(|row| row.score.shown)), scores);
}

#[test]
fn a_game_takes_its_scores_away_and_brings_them_back() {
    let mut collection = pasted(&sent(&[("Ada", &run(&classic("A"), 1, 50))]));
    let whole = collection.listing();
    let removed = collection.remove(&link::code(&classic("A")));
    assert_eq!(collection.listing().entries, []);
    collection.put_back(removed);
    assert_eq!(collection.listing(), whole);
    assert!(matches!(collection.table()[..], [Row { place: 1, .. }]));
}

#[test]
fn no_cell_of_a_spreadsheet_is_a_formula() {
    let mut game = classic("=1+1");
    (game.head.author, game.head.how_to_play) = ("@a".into(), "Say \"hi\", go;-2;ok".into());
    let mut collection = pasted(&sent(&[("Ada", &run(&game, 1, 1))]));
    let code = collection.scores[0].entry.code.clone();
    collection.set_sender(&code, "\t+cmd\n|x");
    assert_eq!(
        collection.games_as_csv(SITE),
        format!(
            "\u{feff}\"Game\",\"Author\",\"Sent by\",\"Kind\",\"How to play\",\"Link\"\r\n\
            \"'=1+1\",\"'@a\",\"\",\"Remix\",\"Say \"\"hi\"\", go;'-2;ok\",\"{}\"\r\n",
            url(&game)
        )
    );
    assert!(collection.scores_as_csv(SITE).contains("\r\n\"'=1+1\",\"1\",\"'+cmd |x\",\"0\","));
}

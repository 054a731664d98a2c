//! A board prints what the host does for random programs, and stops where it does.

#[path = "../../../../../script/tests/python/generator/mod.rs"]
mod generator;

use dotcade_core::{engines::Run, variant::Difficulty};
use dotcade_emulator::{
    Board,
    recipes::{rig, script},
};

use super::{RIGS, for_any_screen, said_in};

const PROGRAMS: u32 = 100;

#[test]
fn random_programs_print_and_stop_alike_on_each_image() {
    let mut stopped = 0;
    for (seed, recipe) in (0..PROGRAMS).zip(RIGS.iter().cycle()) {
        let text = for_any_screen(&format!("{}\ngame.win()", generator::program(seed)));
        let (games, rig) = ([script(&text)], rig(recipe));
        let mut run = Run::new(&games[0].game(), &rig.setup(Difficulty::Normal));
        let mut expected = String::from_utf8(run.take_printed()).unwrap();
        let mistake = run.script().unwrap().mistake();
        expected.extend(mistake.map(|mistake| format!("Line {}:", mistake.line)));

        let mut board = Board::with_games(&games, &rig);
        said_in(&mut board, 300);
        board.send(b'f');
        let (mut said, ending) =
            (String::new(), if run.is_won() { "WON 0\r\n" } else { "GAME OVER 0\r\n" });
        while !said.contains(ending) {
            assert!(board.now() < 30_000_000_000, "seed {seed} never ended:\n{said}");
            said += &said_in(&mut board, 20);
        }
        said += &said_in(&mut board, 100);
        // The serial line breaks long lines, and ends them otherwise.
        let unbroken = |text: &str| text.replace(ending, "").replace(['\r', '\n', ' '], "");
        let (said, expected) = (unbroken(&said), unbroken(&expected));
        let rest = said
            .strip_prefix(&expected)
            .unwrap_or_else(|| panic!("seed {seed}:\n{said}\n{expected}"));
        assert_eq!(rest.is_empty(), mistake.is_none(), "seed {seed}: {rest}");
        stopped += u32::from(mistake.is_some());
    }
    assert!(stopped >= PROGRAMS / 20, "only {stopped} programs stopped with a mistake");
}

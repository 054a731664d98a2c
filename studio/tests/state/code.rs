//! Editing a script, as code and without it.

use dotcade_core::{input::Controls, screen::Display, variant::Words};
use dotcade_judge::Trial;
use dotcade_share::{built_in, script};
use dotcade_studio::{
    code::{Action, Code, Gauge, STARTERS, Sheet, places},
    editor::{self, Caption, Field, PadAction, Redraw, Tool},
    live::Report,
    message::Panel,
};

use crate::tab::{Tab, titles};

const GAME: &str = r##"SPEED = knob( 40 , 10, 99)  # Odd spaces stay
DRAG = knob(0.5, -1, 1)
ROCK = picture("""
    X.
    .X
    """)
LEVEL = """
.
#.o
"""
ROWS = ["#.",  # Top
        ".#"]
tile("#", ROCK)
show_map(LEVEL)
show_map(ROWS)
play('C5')
"##;

fn with(text: &str) -> Tab {
    let mut tab = Tab::first("snake");
    tab.send(Action::Open(text.into()));
    tab
}

fn code(tab: &Tab) -> &Code {
    tab.studio.code.as_ref().unwrap()
}

fn type_on(tab: &mut Tab, letters: &str) {
    for letter in letters.chars() {
        let text = format!("{}{letter}", code(tab).text());
        tab.send(Action::Type(text.clone(), text.len()));
    }
}

fn stroke(tab: &mut Tab, tool: Tool, spots: &[(usize, usize)]) {
    tab.send(editor::Action::Pad(PadAction::Press(spots[0], Some(tool))));
    spots.iter().for_each(|&spot| tab.send(editor::Action::Pad(PadAction::Drag(spot))));
    tab.send(editor::Action::Pad(PadAction::Release));
}

#[test]
fn each_tool_rewrites_only_its_own_literal_in_one_step() {
    type Edit = fn(&mut Tab);
    let rock = "\n    X.\n    .X\n    \"\"\"";
    let edits: [(Sheet, usize, Edit, &str, &str); 14] = [
        (
            Sheet::Knobs,
            0,
            |tab| [50.0, 500.0].into_iter().for_each(|it| tab.send(Action::Turn(0, it))),
            "40",
            "99",
        ),
        (Sheet::Knobs, 0, |tab| tab.send(Action::Turn(1, -1.0)), "0.5", "-1.0"),
        (Sheet::Knobs, 0, |tab| tab.rename("\"Zoë\\"), "SPEED", "TITLE = \"\\\"Zoë\\\\\"\nSPEED"),
        (
            Sheet::Knobs,
            0,
            |tab| tab.type_in(Field::Caption(Caption::HowToPlay), "Go"),
            "SPEED",
            "\"\"\"Go\"\"\"\nSPEED",
        ),
        (
            Sheet::Pictures,
            0,
            |tab| stroke(tab, Tool::Draw, &[(1, 0), (0, 1)]),
            rock,
            "\n    ##\n    ##\n    \"\"\"",
        ),
        (Sheet::Pictures, 0, |tab| tab.send(Action::Resize(3, 1)), rock, "\n    #..\n    \"\"\""),
        (
            Sheet::Pictures,
            0,
            |tab| tab.send(Action::AddDrawing),
            "\"\"\")",
            "\"\"\", \"\"\"\n    X.\n    .X\n    \"\"\")",
        ),
        (
            Sheet::Levels,
            0,
            |tab| stroke(tab, Tool::Line, &[(1, 0), (1, 1), (2, 0)]),
            ".\n#.o",
            ".##\n#.o",
        ),
        (Sheet::Levels, 0, |tab| stroke(tab, Tool::Fill, &[(1, 1)]), ".\n#.o", "###\n##o"),
        (
            Sheet::Levels,
            0,
            |tab| tab.send(editor::Action::Pad(PadAction::Redraw(Redraw::Mirror))),
            ".\n#.o",
            "...\no.#",
        ),
        (Sheet::Levels, 1, |tab| stroke(tab, Tool::Erase, &[(0, 0)]), "[\"#.\"", "[\"..\""),
        (
            Sheet::Levels,
            1,
            |tab| tab.send(Action::Resize(2, 3)),
            "\".#\"]",
            "\".#\",\n        \"..\"]",
        ),
        (Sheet::Tunes, 0, |tab| tab.send(editor::Action::AddNote(Some(2))), "'C5'", "\"C5 D5\""),
        (Sheet::Tunes, 0, |tab| tab.type_in(Field::Notes, "E5:4 -"), "'C5'", "\"E5:4 -\""),
    ];
    for (sheet, place, edit, old, new) in edits {
        let mut tab = with(GAME);
        tab.send(Action::Part(sheet, place));
        edit(&mut tab);
        assert_eq!(tab.on_screen.text, GAME.replacen(old, new, 1));
        tab.send(editor::Action::Undo);
        assert_eq!(
            (&*tab.on_screen.text, code(&tab).can_undo(), tab.library().len()),
            (GAME, false, 0)
        );
    }
}

#[test]
fn one_history_takes_back_typing_and_sliding_in_turn() {
    let mut tab = with(GAME);
    type_on(&mut tab, "x = 1\ny = 2");
    tab.send(Action::Turn(0, 41.0));
    type_on(&mut tab, "2");
    let slid = GAME.replace("40", "41");
    for text in [
        format!("{slid}x = 1\ny = 2"),
        format!("{GAME}x = 1\ny = 2"),
        format!("{GAME}x = 1"),
        GAME.into(),
    ] {
        tab.send(editor::Action::Undo);
        assert_eq!(code(&tab).text(), text);
    }
    tab.send(editor::Action::Redo);
    assert_eq!(tab.on_screen.text, format!("{GAME}x = 1\n"));
}

#[test]
fn a_text_with_mistakes_outlasts_a_reload_a_second_tab_and_a_friends_link() {
    let mut tab = with("TITLE = 'Mine'");
    type_on(&mut tab, "x = 1\nif");
    let (working, typed) = (tab.on_screen.clone(), "TITLE = 'Mine'\nx = 1\nif\n");
    assert_eq!(working.text, "TITLE = 'Mine'\nx = 1\n");
    tab.send(Action::Turn(0, 1.0));
    tab.reload();
    assert_eq!((code(&tab).text(), &tab.on_screen), (typed, &working));

    let mut twin = tab.twin();
    type_on(&mut twin, "# Twin");
    type_on(&mut tab, "# First");
    tab.visit("flappy-bat");
    assert_eq!(titles(&tab.library()), ["Mine", "Mine"]);
    for (entry, ending) in tab.studio.library.entries().into_iter().zip(["# First\n", "# Twin\n"]) {
        let helper = Tab::first(&entry.code);
        assert_eq!(code(&helper).text(), format!("{typed}{ending}"));
        assert_eq!(
            (helper.studio.desk.panel, helper.on_screen.words(Words::Title)),
            (Panel::Remix, "Mine")
        );
    }
}

#[test]
fn nothing_but_typing_changes_a_text_that_does_not_parse() {
    let mut tab = with(GAME);
    let broken = format!("if\n{GAME}");
    tab.send(Action::Replace(broken.clone()));
    tab.send(Action::Turn(0, 50.0));
    tab.send(Action::Resize(5, 5));
    tab.rename("Other");
    assert_eq!(code(&tab).text(), broken);
}

#[test]
fn an_edit_that_no_link_could_hold_changes_nothing() {
    let mut tab = with(GAME);
    type_on(&mut tab, "x = 1");
    let address = tab.address.clone();
    tab.send(Action::Type("#".repeat(40_000), 0));
    assert_eq!((code(&tab).text(), &tab.address), (&*format!("{GAME}x = 1"), &address));
    assert!(code(&tab).refusal.contains("too long"));
}

#[test]
fn a_mend_is_an_edit_like_any_other() {
    let mut tab = with("if True\n    print(1)");
    tab.send(Action::Mend(0));
    assert_eq!(tab.on_screen.text, "if True:\n    print(1)\n");
    tab.send(editor::Action::Undo);
    assert_eq!(code(&tab).mistakes().len(), 1);
}

#[test]
fn every_starter_opens_on_its_code_and_plays_on_every_display() {
    for (place, starter) in STARTERS.iter().enumerate() {
        for &display in Display::ALL {
            let mut tab = Tab::first("snake");
            tab.send(Action::Start(place, display));
            let desk = tab.studio.desk;
            assert_eq!(
                (desk.panel, desk.hardware.display, code(&tab).sheet()),
                (Panel::Remix, display, Sheet::Code)
            );
            assert!(Gauge::of_flash(&tab.on_screen, display).unwrap().percent < 60);
        }
        let trial = Trial::of(
            &script::open(&starter.text(Display::Lcd)).unwrap(),
            Display::Lcd,
            Controls::StickAndSwitch,
        );
        assert_eq!((trial.broken_runs, trial.glyph_shortage), (0, None), "{}", starter.name);
    }
}

#[test]
fn every_part_of_every_built_in_script_opens_and_still_compiles_when_changed() {
    for game in built_in::scripts() {
        let mut tab = Tab::first(game.name);
        assert_eq!(code(&tab).outline().knobs.len(), game.variant.text.matches("knob(").count());
        assert_eq!(
            code(&tab).outline().pictures.len(),
            game.variant.text.matches("picture(").count()
        );
        for sheet in [Sheet::Pictures, Sheet::Levels] {
            for place in 0..code(&tab).names(sheet).len() {
                tab.send(Action::Part(sheet, place));
                let old = code(&tab).grid().bitmap();
                tab.send(editor::Action::Pad(PadAction::Redraw(Redraw::Flip)));
                assert_eq!(
                    (code(&tab).grid().bitmap(), code(&tab).mistakes()),
                    (old.upside_down(), &[][..])
                );
            }
        }
    }
}

#[test]
fn places_are_counted_as_a_browser_counts_them() {
    let text = "é😀x";
    assert_eq!([0, 2, 6, 7, 99].map(|at| places::units(text, at)), [0, 1, 3, 4, 4]);
    assert_eq!([0, 1, 3, 4].map(|at| places::bytes(text, at)), [0, 2, 6, 7]);
    let (gone, new) = places::difference(text, "é😁x");
    assert_eq!((gone.range(), new), (2..6, "😁"));
}

#[test]
fn what_is_amiss_in_a_game_that_plays_gets_a_remark() {
    let remark = |text: &str, report: Report| {
        let mut tab = with(text);
        tab.send(Action::Report(report));
        let flash = Gauge::of_flash(&tab.on_screen, Display::Nokia);
        code(&tab).remark(&tab.on_screen, flash.as_ref()).unwrap_or_default()
    };
    let calm = Report { percent_busy: 85, memory: 720, ..Report::default() };
    assert_eq!(remark(GAME, calm.clone()), "");
    assert!(
        remark(GAME, Report { percent_busy: 86, ..calm.clone() }).contains("Use fewer or smaller")
    );
    assert!(remark(GAME, Report { memory: 721, ..calm.clone() }).contains("nearly full"));
    let long = "TITLE = 'The Great Space Adventure'\n";
    assert!(remark(long, calm.clone()).contains("cut to “The Great Space”"));
    assert_eq!(remark(&format!("{long}oops"), calm.clone()), "", "a mistake comes first");
    let large = String::from_iter((0..900).map(|n| format!("print('line {n}')\n")));
    assert!(remark(&large, calm).contains("too large for an Uno"));
}

//! Games in Python: opening them, and keeping the classics' tools away from them.

use dotcade_core::{Random, screen::Display};
use dotcade_share::{link, script};
use dotcade_studio::{
    board::{self, Source},
    editor,
    library::Action,
    message::{Panel, ToStudio},
};

use crate::tab::{Tab, game, titles};

const FLAPPY: &str = include_str!("../../../games/scripts/flappy-bat.py");

fn open_file(tab: &mut Tab, text: &str) {
    tab.send(Action::OpenFile("game.PY".into(), text.into()));
}

fn with_flappy() -> Tab {
    let mut tab = Tab::first("snake");
    open_file(&mut tab, FLAPPY);
    tab
}

#[test]
fn each_text_is_kept_once_however_an_editor_saved_it() {
    let mut tab = with_flappy();
    let changed = format!("{FLAPPY}# Mine\n");
    open_file(&mut tab.twin(), &changed);
    open_file(&mut tab, &format!("\u{feff}{}", FLAPPY.replace('\n', "\r\n")));
    tab.reload();
    assert_eq!(tab.on_screen.text, FLAPPY);
    let kept: Vec<_> = tab.library().into_iter().map(|game| game.text).collect();
    assert_eq!(kept, [&changed, FLAPPY]);
}

#[test]
fn what_is_pasted_is_told_apart_by_its_lines() {
    let link = format!("http://a/#{}", link::code(&game("slalom")));
    for (text, title) in [
        (FLAPPY.into(), "Flappy Bat"),
        ("print('hello')".into(), "Untitled"),
        (format!("# After {link}\nTITLE = 'Mine'"), "Mine"),
        (format!("Look(!)\n{link}"), "Slalom"),
        ("base = 'dodger'\ntitle = 'f(x)'".into(), "f(x)"),
    ] {
        let mut tab = Tab::first("snake");
        tab.send(Action::Open(text));
        assert_eq!(titles(&[tab.on_screen]), [title]);
    }
}

#[test]
fn a_script_with_mistakes_opens_in_the_editor_and_is_kept() {
    let text = "print(one)\r\nprint(two)";
    for action in [Action::Open(text.into()), Action::OpenFile("a.py".into(), text.into())] {
        let mut tab = with_flappy();
        tab.send(action);
        tab.reload();
        assert_eq!((tab.studio.desk.panel, tab.library().len()), (Panel::Remix, 2));
        let code = tab.studio.code.unwrap();
        let marked = code.mistakes().iter().map(|it| &code.text()[it.span.range()]);
        assert_eq!(marked.collect::<Vec<_>>(), ["one", "two"]);
    }
}

#[test]
fn no_display_changes_a_script_and_no_judge_sees_it() {
    let mut tab = with_flappy();
    tab.switch_to(Display::Oled);
    tab.rename("Other");
    tab.send(editor::Action::Undo);
    let script = script::open(FLAPPY).unwrap();
    assert_eq!([&tab.on_screen, &tab.studio.shared()], [&script; 2]);
    for panel in [Panel::Remix, Panel::Board] {
        tab.open(panel);
        assert!(tab.errand.is_none());
    }
}

#[test]
fn a_cartridge_takes_no_script_that_its_link_could_not_hold() {
    let mut random = Random::new(1);
    let noise: String = (0..10_000).map(|_| char::from(b'0' + random.below(70) as u8)).collect();
    let long = script::open(&format!("#{noise}")).unwrap();
    let mut tab = Tab::first("snake");
    tab.send(board::Action::Take(Source::Mine));
    for is_second in [false, true] {
        tab.send(board::Action::Add(long.clone()));
        assert_eq!(tab.studio.board.games.was_too_long, is_second);
    }
    tab.reload();
    assert_eq!(tab.load(), [long]);
}

#[test]
fn the_serial_monitor_keeps_the_latest_whole_lines() {
    let mut tab = with_flappy();
    tab.send(ToStudio::Printed("over and over\n".repeat(100_000) + "done\n"));
    let text = tab.studio.printed.text();
    assert!(text.len() < 50_000 && text.starts_with("over and") && text.ends_with("done\n"));
}

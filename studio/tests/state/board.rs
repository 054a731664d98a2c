//! What goes on the board, and on which rig.

use dotcade_core::{input::Controls, screen::Display};
use dotcade_flash::{
    Board,
    rig::{self, Pin, Wire},
    talk::{Contents, Game},
};
use dotcade_share::{file, game_list};
use dotcade_studio::{
    Event,
    board::{Action, Source},
    connect::{self, Tool},
    editor::Field,
    message::Panel,
};

use crate::tab::{Tab, game, titles};

fn rewire(tab: &mut Tab, change: impl FnOnce(&mut rig::Rig)) {
    let mut rig = tab.studio.job().rig;
    change(&mut rig);
    tab.send(Action::Rewire(rig));
}

fn lives(tab: &mut Tab) -> Vec<u8> {
    tab.load().iter().map(|game| game.rules().lives()).collect()
}

fn read_board(tab: &mut Tab, names: &[&str]) {
    let games = names.iter().map(|name| Game { variant: game(name), records: Vec::new() });
    let contents = Contents { rig: rig::preset("i2c-joystick").unwrap(), games: games.collect() };
    tab.open(Panel::Connect);
    tab.send(connect::Action::Start(Tool::Pull, None));
    assert_eq!(tab.studio.connect.contents, None);
    tab.send(connect::Action::Read(contents));
    tab.send(connect::Action::Ended);
}

#[test]
fn a_number_that_passes_through_another_game_on_my_cartridge_leaves_that_game_alone() {
    let mut tab = Tab::first("dodger");
    tab.set("lives", 2);
    let two_lives = tab.on_screen.clone();
    tab.visit("snake");
    tab.send(Action::Take(Source::Mine));
    tab.send(Action::Add(two_lives));
    tab.visit("dodger");
    tab.set("lives", 5);
    tab.type_in(Field::Rule("lives"), "20");
    tab.send(Action::Take(Source::Mine));
    assert_eq!(lives(&mut tab), [2]);
}

#[test]
fn a_rig_puts_its_display_and_controls_on_the_desk() {
    let mut tab = Tab::first("space-race");
    tab.choose_rig("lcd-one-button");
    let hardware = tab.studio.desk.hardware;
    assert_eq!((hardware.display, hardware.gear.controls()), (Display::Lcd, Controls::OneButton));
}

#[test]
fn no_other_card_board_or_change_replaces_an_own_rig() {
    let mut tab = Tab::first("snake");
    tab.choose_rig("nokia-joystick");
    rewire(&mut tab, |rig| rig.pins.insert(Wire::Buzzer, Pin::d(9)));
    let own = tab.studio.job().rig;
    tab.choose_rig("atmega8-two-buttons");
    rewire(&mut tab, |rig| rig.board = &Board::ALL[0]);
    assert_eq!(tab.studio.board.rigs.chosen().as_deref(), Some("atmega8-two-buttons"));
    rewire(&mut tab, |rig| rig.pins.insert(Wire::Buzzer, Pin::d(10)));
    tab.reload();
    tab.send(Action::ForgetRig);
    tab.choose_rig("My rig");
    assert_eq!(tab.studio.job().rig, own);
    assert_eq!(tab.cards().len(), rig::presets().len() + 1);
}

#[test]
fn a_game_from_a_link_or_a_board_is_uploaded_with_its_edits() {
    let mut linked = Tab::first(&game_list::code(&[game("dodger"), game("snake")]).unwrap());
    let mut read = Tab::first("starship");
    read_board(&mut read, &["dodger", "snake"]);
    read.send(connect::Action::Offer(Tool::Pull));
    for tab in [&mut linked, &mut read] {
        assert_eq!(lives(tab), [1, 1]);
        tab.visit("snake");
        tab.open(Panel::Remix);
        tab.set("lives", 5);
        assert_eq!(lives(tab), [1, 5]);
    }
}

#[test]
fn a_remix_that_is_not_from_the_board_is_uploaded_in_place_of_its_games() {
    let mut tab = Tab::first("starship");
    read_board(&mut tab, &["snake"]);
    tab.send(connect::Action::Offer(Tool::Pull));
    tab.open(Panel::Remix);
    tab.rename("Mine");
    assert_eq!(titles(&tab.load()), ["Mine"]);
}

#[test]
fn what_was_read_from_a_board_goes_with_the_next_read_or_upload() {
    let mut tab = Tab::first("starship");
    read_board(&mut tab, &["snake"]);
    read_board(&mut tab, &["dodger"]);
    tab.choose_rig("i2c-joystick");
    tab.send(Action::Upload);
    assert_eq!(tab.studio.connect.contents, None);
}

#[test]
fn my_cartridge_follows_a_draft_from_any_tab_but_not_a_remix_from_the_shelf() {
    let mut tab = Tab::first("dodger");
    tab.set("lives", 2);
    tab.send(Action::Take(Source::Mine));
    tab.send(Action::Add(game("snake")));
    tab.send(Action::Add(tab.on_screen.clone()));
    tab.twin().set("lives", 3);
    tab.visit("snake");
    tab.set("lives", 9);
    tab.reload();
    assert_eq!(lives(&mut tab), [1, 3]);
}

#[test]
fn adding_an_edited_game_again_keeps_both_of_its_forms() {
    let mut tab = Tab::first("snake");
    tab.send(Action::Take(Source::Mine));
    for count in 2..=4 {
        tab.set("lives", count);
        tab.send(Action::Add(tab.on_screen.clone()));
    }
    assert_eq!(lives(&mut tab), [2, 3, 4]);
}

#[test]
fn remove_takes_the_game_that_it_named() {
    let mut tab = Tab::first("snake");
    tab.send(Action::Take(Source::Mine));
    ["slalom", "dodger", "moon-guard"].into_iter().for_each(|it| tab.send(Action::Add(game(it))));
    tab.twin().send(Action::Remove(0, game("slalom")));
    tab.send(Action::Remove(1, game("dodger")));
    tab.send(Event::StorageChanged);
    assert_eq!(titles(&tab.load()), ["Moon Guard"]);
}

#[test]
fn no_reason_against_a_rig_or_a_game_has_a_key_of_a_file_in_it() {
    let mut jobs = Vec::new();
    for (preset, board) in
        rig::presets().iter().flat_map(|it| Board::ALL.iter().map(move |b| (it, b)))
    {
        for wire in Wire::all() {
            let mut tab = Tab::first("starship-plus");
            tab.send(Action::Rewire(rig::Rig { board, ..preset.rig.clone() }));
            rewire(&mut tab, |rig| rig.pins.insert(wire, Pin::a(1)));
            jobs.push(tab.studio.job());
        }
    }
    let reasons = jobs.iter().filter_map(|job| Some(job.explain(&job.plan().err()?)));
    let reasons: Vec<_> =
        reasons.inspect(|it| assert!(!it.contains(['_', '`', '"']), "{it}")).collect();
    assert!(reasons.iter().any(|reason| reason.contains("rule “Lives”")));
}

#[test]
fn an_image_that_is_not_the_planned_one_makes_no_firmware() {
    let mut tab = Tab::first("snake");
    let job = tab.studio.job();
    let mut stale = job.plan().unwrap().0.bytes().to_vec();
    stale[1000] ^= 1;
    for image in [stale, b"<!doctype html>".into(), Vec::new()] {
        let effects = tab.studio.update(Action::Fetched(job.clone(), image).into());
        assert!(effects.is_empty());
        assert!(tab.studio.board.upload.news(&job).text.contains("could not be fetched"));
    }
}

#[test]
fn a_game_that_cannot_be_passed_on_the_chosen_rig_is_named() {
    let toml = "title = 'Zigzag'\nspawner = 'course'\nstep_ms = 300\nlanes = 3\n\
        course = ['..#...', '#.....', '######']";
    let games = [game("dodger"), file::read(toml).unwrap()];
    let mut tab = Tab::first(&game_list::code(&games).unwrap());
    tab.open(Panel::Board);
    tab.choose_rig("lcd-one-button");
    tab.judge();
    assert_eq!(
        tab.studio.rig_verdict(),
        "Zigzag on this rig's 16x2. Impassable: no ship gets past column 1 of the course."
    );
    tab.choose_rig("i2c-joystick");
    assert_eq!(tab.studio.rig_verdict(), "", "it was of another rig");
    tab.judge();
    assert_eq!(tab.studio.rig_verdict(), "");
    assert!(tab.studio.update(Event::StorageChanged).is_empty(), "the judge never rests");
}

#[test]
fn a_result_that_is_out_of_date_says_what_to_do() {
    let mut tab = Tab::first("dodger");
    tab.open(Panel::Board);
    tab.choose_rig("lcd-one-button");
    tab.send(Action::Download);
    tab.set("lives", 2);
    let news = tab.studio.board.upload.news(&tab.studio.job()).text;
    assert!(news.ends_with(".hex. You have changed the game since, so download again."), "{news}");
}

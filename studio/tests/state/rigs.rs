//! What is on the desk is asked for, and a link only offers it.

use dotcade_flash::rig::{self, Pin, Wire};
use dotcade_studio::{
    board::Action,
    library,
    message::{Gear, Panel},
};

use crate::tab::Tab;

fn uploads(tab: &mut Tab) -> bool {
    tab.open(Panel::Board);
    tab.send(Action::Upload);
    tab.firmware.take().is_some()
}

#[test]
fn a_first_visit_has_no_rig_whatever_its_game_and_the_next_has_the_one_that_was_chosen() {
    for game in ["space-race", "starship", "canyon-run"] {
        let mut tab = Tab::first(game);
        assert!(!uploads(&mut tab) && tab.studio.board.rigs.chosen().is_none());
        assert_eq!(tab.studio.rig_link("x/", true), None);
        tab.choose_rig("keypad-shield");
        assert_eq!(tab.studio.desk.hardware.gear, Gear::FiveButtons);
        tab.reload();
        assert!(uploads(&mut tab));
        assert_eq!(tab.studio.job().rig, rig::preset("keypad-shield").unwrap());
    }
}

#[test]
fn a_links_rig_waits_for_an_answer_and_replaces_no_own_rig() {
    let mut teacher = Tab::first("snake");
    let mut theirs = rig::preset("elegoo-kit").unwrap();
    theirs.pins.insert(Wire::Buzzer, Pin::d(3));
    teacher.send(Action::Rewire(theirs.clone()));
    let link = teacher.studio.rig_link("x/", false).unwrap();
    assert_eq!(link, "x/?rig=elegoo-kit.buzzer.D3");
    teacher.send(Action::Query(link.clone()));
    assert_eq!(teacher.studio.board.offer, None, "it is in use already");

    for is_yes in [false, true] {
        let mut pupil = Tab::first("snake");
        let mut own = rig::preset("oled-buttons").unwrap();
        own.pins.insert(Wire::Buzzer, Pin::d(9));
        pupil.send(Action::Rewire(own.clone()));
        pupil.send(Action::Query(link.clone()));
        assert!(!uploads(&mut pupil) && pupil.twin().studio.job().rig == own);
        pupil.send(Action::Answer(is_yes));
        assert!(uploads(&mut pupil));
        assert_eq!(&pupil.twin().studio.job().rig, if is_yes { &theirs } else { &own });
        assert!(pupil.cards().iter().any(|card| card.rig == own));
    }
}

#[test]
fn a_faulty_rig_in_a_link_says_why_and_holds_nothing_up() {
    let mut tab = Tab::first("snake");
    tab.choose_rig("oled-buttons");
    tab.send(Action::Query("?rig=elegoo-kit.button.D7".into()));
    assert!(matches!(&tab.studio.board.offer, Some(Err(reason)) if reason.contains("D7")));
    assert!(uploads(&mut tab));
}

#[test]
fn a_pasted_link_offers_its_rig_too() {
    for (link, shown) in [
        ("https://x.org/?rig=arduino-kit", "snake"),
        ("https://x.org/?rig=arduino-kit#dodger", "dodger"),
    ] {
        let mut tab = Tab::first("snake");
        tab.send(library::Action::Open(link.into()));
        assert_eq!(tab.studio.board.offer, rig::preset("arduino-kit").map(Ok));
        assert_eq!((tab.studio.desk.panel, &*tab.address), (Panel::Board, shown));
    }
}

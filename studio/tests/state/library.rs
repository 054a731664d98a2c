//! My games, and opening things.

use dotcade_share::{game_list, link};
use dotcade_studio::{Browser, library::Action};

use crate::tab::{Tab, game, titles};

fn codes(names: &[&str]) -> Vec<String> {
    names.iter().map(|name| link::code(&game(name))).collect()
}

#[test]
fn a_copy_never_changes() {
    let mut tab = Tab::first("slalom");
    tab.send(Action::KeepCopy);
    tab.send(Action::KeepCopy);
    tab.reload();
    tab.rename("Mine");
    assert_eq!(titles(&tab.library()), ["Mine", "Slalom"]);
}

#[test]
fn a_draft_of_the_first_release_changes_in_place() {
    let mut tab = Tab::first("snake");
    tab.profile.set("draft.1798761600000-7", "1798761600000 A2m8losvQKEitfh6U37Gr5xcFW69Rq");
    assert_eq!(titles(&tab.library()), ["First Draft"]);
    tab.visit("A2m8losvQKEitfh6U37Gr5xcFW69Rq");
    tab.rename("Second");
    assert_eq!(titles(&tab.library()), ["Second"]);
}

#[test]
fn a_delete_spares_what_another_tab_has_made_of_the_draft() {
    let mut tab = Tab::first("snake");
    tab.rename("One");
    let listed = tab.studio.library.entries().remove(0);
    tab.twin().rename("Two");
    tab.send(Action::Delete(listed));
    assert_eq!(titles(&tab.library()), ["Two"]);
}

#[test]
fn every_link_of_several_is_found() {
    let [a, b, c] = &codes(&["slalom", "dodger", "snake"])[..] else { unreachable!() };
    let site = "https://example.org/play/#";
    for text in [
        format!("{site}{a}\n{site}{b}\n{site}{c}"),
        format!(
            "Ada: {site}{a}, Bo's snake is <{site}{}\r\n{}> and\r\n({site}snake)",
            &b[..5],
            &b[5..]
        ),
        format!("{a} {b}\n{c}\n"),
        [a, b, c].map(|code| format!("<iframe src=\"{site}{code}\"></iframe>")).concat(),
    ] {
        let mut tab = Tab::first("starship");
        tab.send(Action::Open(text.clone()));
        assert_eq!(tab.studio.library.found.len(), 3, "{text}");
        tab.send(Action::KeepFound);
        let kept = tab.library();
        assert_eq!(
            titles(&kept).into_iter().rev().collect::<Vec<_>>(),
            ["Slalom", "Dodger", "Snake"]
        );
    }
}

#[test]
fn a_broken_link_among_several_is_named_and_the_rest_listed() {
    let [a, b] = &codes(&["slalom", "dodger"])[..] else { unreachable!() };
    let mut tab = Tab::first("starship");
    tab.send(Action::Open(format!("http://a/#{}\nhttp://a/#{b}", &a[..a.len() - 1])));
    assert_eq!(tab.studio.library.found[1].as_ref().unwrap().code, "dodger");
    assert!(tab.studio.library.found[0].as_ref().unwrap_err().words.contains("cut short"));
}

#[test]
fn too_many_links_are_refused() {
    let mut tab = Tab::first("starship");
    for text in ["http://a/#snake ".repeat(201), "x".repeat(100_001)] {
        tab.send(Action::Open(text));
        assert!(tab.studio.library.problem.words.contains("over 200 links"));
    }
    tab.send(Action::Open("http://a/#snake ".repeat(200)));
    assert_eq!(tab.studio.library.found.len(), 200);
}

#[test]
fn an_address_that_mail_has_had_is_mended_and_a_bad_one_explained() {
    let code = game_list::code(&[game("dodger"), game("snake")]).unwrap();
    let mut tab = Tab::first(&format!("{code}%20can%20you%20beat%2040"));
    assert_eq!((tab.load().len(), tab.address.clone()), (2, code));
    tab.visit("pong");
    assert_eq!(tab.studio.bad_link.unwrap().words, "There is no game of that name.");
}

#[test]
fn a_line_of_a_file_that_has_no_effect_is_pointed_out() {
    let mut tab = Tab::first("snake");
    tab.send(Action::Open("base = 'dodger'\nwrap = true".into()));
    assert!(tab.studio.library.remarks.starts_with("Line 2: wrap has no effect"));
}

//! My games, and opening things.

use dotcade_share::{game_list, link};
use dotcade_studio::{Browser, library::Action};

use crate::tab::{Tab, game, titles};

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
fn one_link_opens_from_a_mail_of_any_length() {
    let mut tab = Tab::first("starship");
    let link = format!("http://a/#{}", link::code(&game("slalom")));
    tab.send(Action::Open(format!("{}\n{link}<{link}>\nhttp://b/", "Hello. ".repeat(9000))));
    assert_eq!(tab.address, "slalom");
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

//! Collections, their kiosk, the shelf's filter, and backups.

use dotcade_core::{
    input::{Controls, Key, Keys},
    screen::Display,
    variant::Words,
};
use dotcade_share::{built_in, collection::Listing, file, link};
use dotcade_studio::{
    Browser, Effect, board,
    gallery::{
        Action, Open, Order,
        kiosk::{self, IDLE_IN_MENU_MS, IDLE_IN_PLAY_MS},
    },
    library,
    message::{Gear, Panel, ToPlayer, ToStudio},
    shelf::{self, Filter},
};

use crate::tab::{Tab, game, titles};

fn code(title: &str) -> String {
    link::code(&file::read(&format!("base = 'snake'\ntitle = '{title}'")).unwrap())
}

fn links(titles: &[&str]) -> String {
    titles.iter().map(|title| format!("https://example.org/#{}\n", code(title))).collect()
}

impl Tab {
    fn with_collection(titles: &[&str]) -> Self {
        let mut tab = Self::first("starship");
        tab.send(library::Action::Open(links(titles)));
        tab.finish();
        tab
    }

    fn collection(&self) -> &Open {
        self.studio.gallery.open.as_ref().unwrap()
    }

    fn finish(&mut self) {
        while self.collection().collection.is_busy() {
            self.send(Action::Work);
        }
    }

    /// As a reload would show them.
    fn kept_titles(&self) -> String {
        let mut twin = self.twin();
        twin.finish();
        let games = twin.collection().collection.games.iter();
        Vec::from_iter(games.map(|it| it.game.words(Words::Title))).join(" ")
    }

    fn press(&mut self, key: Key) {
        // The player may tell of a key again while it is held.
        for keys in [key.into(), key.into(), Keys::NONE] {
            self.send(kiosk::Action::Keys(keys));
        }
    }

    fn wait(&mut self, ms: u32) {
        (0..ms / 500).for_each(|_| self.send(kiosk::Action::Passed(500)));
    }

    /// The game on the kiosk's screen, and whether a person has it.
    fn kiosk(&self) -> (&str, bool) {
        let is_playing = self.studio.gallery.kiosk.as_ref().unwrap().is_playing;
        (self.on_screen.words(Words::Title), is_playing)
    }
}

#[test]
fn pasted_links_make_a_collection_that_keeps_every_change() {
    let mut tab = Tab::with_collection(&["Cy", "ada", "Bo"]);
    assert!(tab.studio.gallery.is_shown);
    for (action, titles) in [
        (Action::Rename("Year 7".into()), "Cy ada Bo"),
        (Action::Sort(Order::Title), "ada Bo Cy"),
        (Action::Move(code("ada"), 9), "Bo Cy ada"),
        (Action::Remove(code("Cy")), "Bo ada"),
        (Action::Unremove, "Bo Cy ada"),
        (Action::Add(vec![(String::new(), Ok(links(&["Bo", "Di"])))]), "Bo Cy ada Di"),
    ] {
        tab.send(action);
        tab.finish();
        assert_eq!(tab.kept_titles(), titles);
    }
    let [kept] = &tab.studio.collections()[..] else { panic!() };
    assert_eq!((&*kept.name, kept.links, &kept.address), ("Year 7", 4, &tab.address));

    tab.send(Action::Delete(tab.address.clone()));
    assert!(tab.twin().studio.bad_link.unwrap().words.contains("has been deleted"));
    tab.send(Action::Undelete);
    assert_eq!(tab.studio.collections()[0].name, "Year 7");
}

#[test]
fn a_linked_collection_is_kept_only_once_it_is_changed() {
    let link = Tab::with_collection(&["A", "B"]).collection().collection.listing().code().unwrap();
    let mut tab = Tab::first(&link);
    tab.finish();
    assert_eq!((tab.studio.collections(), &*tab.kept_titles()), (Vec::new(), "A B"));
    tab.send(Action::Remove(code("A")));
    assert_eq!((tab.studio.collections().len(), &*tab.kept_titles()), (1, "B"));
}

#[test]
fn when_two_tabs_change_one_both_results_are_kept() {
    let mut one = Tab::with_collection(&["A", "B", "C"]);
    let mut other = one.twin();
    other.finish();
    one.send(Action::Remove(code("A")));
    other.send(Action::Remove(code("B")));
    assert_eq!([one.kept_titles(), other.kept_titles()], ["B C", "A C"]);
}

#[test]
fn cancelling_keeps_what_was_found_and_never_cuts_a_kept_collection_short() {
    let all = ["A", "B", "C", "D", "E", "F"];
    let mut tab = Tab::first("starship");
    tab.send(library::Action::Open(links(&all)));
    while tab.collection().collection.games.is_empty() {
        tab.send(Action::Work);
    }
    tab.send(Action::Cancel);
    assert!((1..all.len()).contains(&tab.studio.collections()[0].links));

    let whole = Tab::with_collection(&all);
    let mut twin = whole.twin();
    for action in [Action::Work, Action::Rename("New".into()), Action::Cancel] {
        twin.send(action);
    }
    assert_eq!((twin.studio.gallery.is_shown, whole.kept_titles()), (false, all.join(" ")));
}

#[test]
fn a_game_of_a_collection_is_remixed_or_put_on_the_cartridge() {
    let mut tab = Tab::with_collection(&["A", "B"]);
    for title in ["B", "A", "B"] {
        tab.send(Action::PutOnCartridge(code(title)));
    }
    assert_eq!(tab.studio.notice, "B is game 1 on My cartridge.");
    tab.send(Action::Remix(code("A")));
    assert_eq!((tab.studio.desk.panel, tab.studio.gallery.is_shown), (Panel::Remix, false));
    assert_eq!(titles(&tab.load()), ["B", "A"]);
}

#[test]
fn the_kiosk_is_worked_by_keys_and_goes_on_by_itself_when_left() {
    let mut tab = Tab::with_collection(&["A", "B", "C", "D", "E", "F", "G", "H"]);
    let gallery = tab.address.clone();
    tab.send(kiosk::Action::Start);
    for (key, after) in [
        (Key::Up, ("H", false)),
        (Key::Right, ("B", false)),
        (Key::Down, ("C", false)),
        (Key::Left, ("H", false)),
        (Key::Button, ("H", true)),
        (Key::Down, ("H", true)),
        (Key::Pause, ("H", false)),
        (Key::Button, ("H", true)),
    ] {
        tab.press(key);
        assert_eq!(tab.kiosk(), after, "{key:?}");
    }
    tab.wait(IDLE_IN_PLAY_MS - 500);
    tab.press(Key::Left);
    tab.wait(IDLE_IN_PLAY_MS - 500);
    assert_eq!(tab.kiosk(), ("H", true));
    tab.wait(500);
    assert_eq!(tab.kiosk(), ("H", false));
    tab.wait(IDLE_IN_MENU_MS);
    assert_eq!(tab.kiosk(), ("A", false));

    let effects = (0..20).flat_map(|_| tab.studio.update(kiosk::Action::Passed(250).into()));
    assert!(effects.filter(|it| matches!(it, Effect::Tell(ToPlayer::Draw(_)))).count() > 5);
    tab.send(kiosk::Action::Leave);
    assert_eq!((tab.studio.gallery.kiosk.is_none(), tab.address), (true, gallery));
}

#[test]
fn the_shelf_offers_what_suits_my_parts_and_opens_it_on_them() {
    let mut tab = Tab::first("starship");
    assert_eq!(tab.studio.filter_for_rig(), None);
    tab.choose_rig("lcd-one-button");
    let filter = tab.studio.filter_for_rig().unwrap();
    assert_eq!(filter, Filter { display: Some(Display::Lcd), controls: Controls::OneButton });
    let offers = |filter: Filter, name| filter.offer(built_in::find(name).unwrap()).is_some();
    assert!(offers(filter, "canyon-run") && offers(filter, "quick-draw"));
    assert!(!offers(filter, "space-race") && !offers(filter, "pocket-snake"));

    let oled = Filter { display: Some(Display::Oled), ..filter };
    assert!(offers(oled, "flappy-bat") && !offers(oled, "quick-draw"));
    tab.send(shelf::Action::Filter(oled));
    tab.reload();
    tab.send(shelf::Action::Pick("flappy-bat"));
    tab.send(ToStudio::Opened("flappy-bat".into()));
    let hardware = tab.studio.desk.hardware;
    assert_eq!((hardware.display, hardware.gear), (Display::Oled, Gear::OneButton));
}

#[test]
fn a_backup_adds_to_another_browser_and_takes_nothing_from_it() {
    let (mut school, mut home) = (Tab::with_collection(&["A", "B"]), Tab::first("snake"));
    for (tab, title, game_for_board) in
        [(&mut school, "School", "dodger"), (&mut home, "Home", "slalom")]
    {
        tab.visit("snake");
        tab.rename(title);
        tab.send(board::Action::Add(game(game_for_board)));
    }
    // Two drafts may have one key, since it comes from the time.
    let draft = format!("1 {}", code("Twin"));
    for (key, at_school, at_home) in [
        ("record.1", "ADA90", "BOB100"),
        ("record.2", "ADA100", "BOB90"),
        ("setting.tint", "green", "blue"),
        ("draft.5-0", &*draft, "1 snake"),
    ] {
        school.profile.set(key, at_school);
        home.profile.set(key, at_home);
    }
    school.profile.set("own-rig.7-0", "board = 'nano'");
    let backup = school.backup();
    assert_eq!(home.restore(&backup), "Brought back 2 games, 2 collections, 1 record and 1 rig.");
    let mut mine = Vec::from_iter(titles(&home.library()).into_iter().map(String::from));
    mine.sort();
    assert_eq!(mine, ["Home", "School", "Snake", "Twin"]);
    let stored = ["record.1", "record.2", "setting.tint"].map(|key| home.profile.get(key).unwrap());
    assert_eq!(stored, ["BOB100", "ADA100", "blue"]);
    let spare = Listing::from_text(&home.profile.get("collection.0-0").unwrap()).unwrap().unwrap();
    assert_eq!(link::open(&spare.entries[0].code), Ok(game("dodger")));

    let before = home.backup();
    home.restore(&backup);
    home.restore(&backup[..backup.len() / 2]);
    assert!(home.studio.library.problem.words.contains("cut short"));
    assert_eq!(home.backup(), before);
}

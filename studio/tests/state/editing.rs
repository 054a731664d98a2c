//! The editor.

use dotcade_core::{
    screen::Display,
    variant::{Art, Words},
};
use dotcade_judge::Place;
use dotcade_share::{drawing::glyph_from_sprite, file, link};
use dotcade_studio::{
    Tone,
    editor::{Action, Field, PadAction, Part, Redraw, Section, Tool, pictures::Pair, rule},
    message::Panel,
};

use crate::tab::{Tab, game};

pub fn dab(tab: &mut Tab, spot: (usize, usize), tool: Tool) {
    tab.send(Action::Pad(PadAction::Press(spot, Some(tool))));
    tab.send(Action::Pad(PadAction::Release));
}

pub fn clear(tab: &mut Tab) {
    tab.send(Action::Pad(PadAction::Redraw(Redraw::Clear)));
}

#[test]
fn a_refused_number_leaves_the_old_one_and_the_way_forward() {
    let mut tab = Tab::first("starship-plus");
    tab.set("step_ms", 500);
    tab.send(Action::Undo);
    tab.type_in(Field::Rule("lives"), "10");
    assert_eq!(
        tab.studio.editor.remark(Field::Rule("lives")).0,
        "This must be 1 to 9. It is still 3."
    );
    assert_eq!((tab.address.as_str(), tab.library().len()), ("starship-plus", 0));
    tab.send(Action::Redo);
    assert_eq!(tab.on_screen.rules().step_ms(), 500);
}

#[test]
fn an_unfinished_part_holds_up_no_other_edit() {
    let mut tab = Tab::first("starship-plus");
    tab.rename("");
    tab.send(Action::Slot(Art::Boss));
    clear(&mut tab);
    tab.set("lives", 7);
    assert_eq!(tab.studio.verdict().tone, Tone::Doubtful);
    assert_eq!(Pair::of(&tab.on_screen, Art::Boss), Pair::of(&game("starship-plus"), Art::Boss));
    tab.rename("Mine");
    assert!(tab.studio.verdict().text.contains("boss is blank"));
    tab.set("boss_every", 0);
    assert_eq!(tab.studio.verdict().text, "");
    tab.rename("");
    tab.reload();
    assert_eq!((tab.on_screen.words(Words::Title), tab.on_screen.rules().lives()), ("Untitled", 7));
}

#[test]
fn a_lane_that_is_taken_away_leaves_the_pad_and_comes_back() {
    let mut tab = Tab::first("slalom");
    tab.send(Action::Section(Section::Level));
    let whole = tab.studio.editor.bitmap();
    tab.set("lanes", 2);
    assert_eq!(tab.studio.editor.bitmap().size(), (16, 2));
    assert!((0..tab.on_screen.course().length()).all(|x| tab.on_screen.course().column(x) < 4));
    clear(&mut tab);
    tab.send(Action::Restore(Part::Rule(rule("lanes"))));
    let lanes: Vec<_> = whole.dark_spots().filter(|&(_, lane)| lane >= 2).collect();
    assert!(!lanes.is_empty());
    assert_eq!(tab.studio.editor.bitmap().dark_spots().collect::<Vec<_>>(), lanes);
}

#[test]
fn untouched_pictures_follow_the_drawn_one_and_drawn_ones_stay() {
    let mut tab = Tab::first("rainy-day");
    assert!(!Pair::of(&tab.on_screen, Art::Ship2).is_blank());
    dab(&mut tab, (0, 0), Tool::Fill);
    let sprite = tab.on_screen.sprite(Art::Ship).unwrap();
    assert_eq!(tab.on_screen.glyph(Art::Ship), glyph_from_sprite(&sprite));
    assert!(Pair::of(&tab.on_screen, Art::Ship2).is_blank());

    tab.switch_to(Display::Lcd);
    dab(&mut tab, (4, 0), Tool::Draw);
    let glyph = tab.on_screen.glyph(Art::Ship);
    assert_eq!(tab.on_screen.sprite(Art::Ship), Some(sprite));
    assert_eq!(game(&tab.address).rules().display(), Display::Lcd);
    tab.reload();
    tab.switch_to(Display::Nokia);
    dab(&mut tab, (7, 7), Tool::Fill);
    assert_eq!(tab.on_screen.glyph(Art::Ship), glyph);
}

#[test]
fn a_draft_remembers_its_original() {
    let mut tab = Tab::first("dodger");
    tab.set("lives", 4);
    tab.send(Action::Stock(6));
    tab.reload();
    let changed = |tab: &Tab| Section::ALL.map(|section| tab.studio.editor.has_changes_in(section));
    assert_eq!(changed(&tab), [true, true, false, false, false]);
    tab.send(Action::Restore(Part::Picture(Art::Ship)));
    assert_eq!(changed(&tab), [false, true, false, false, false]);
    assert_eq!(tab.on_screen.rules().lives(), 4);
}

#[test]
fn a_glyph_that_is_pasted_on_the_nokia_is_kept_for_the_16x2() {
    let mut tab = Tab::first("space-race");
    tab.send(Action::Type(Field::Array, "{4, 14, 31, 4, 4, 0, 0, 0}".into()));
    let glyph = tab.on_screen.glyph(Art::Ship);
    assert!(glyph.pixel(2, 0) && glyph.pixel(0, 2) && !glyph.pixel(0, 0));
    assert_eq!(tab.studio.editor.bitmap().dark_spots().count(), 4 * 11);
}

#[test]
fn the_verdict_marks_its_place_on_the_page_that_has_it() {
    let wall = format!("{}#.", ".".repeat(20));
    let toml = format!("base = 'dodger'\nspawner = 'course'\ncourse = ['{wall}', '{wall}']");
    let mut tab = Tab::first(&link::code(&file::read(&toml).unwrap()));
    tab.open(Panel::Remix);
    tab.send(Action::Section(Section::Level));
    tab.judge();
    assert_eq!(
        (tab.studio.verdict().tone, tab.studio.blamed()),
        (Tone::Bad, Some(Place::Column(20)))
    );
    assert!(tab.studio.editor.cells_at(Place::Column(20)).is_blank());
    tab.send(Action::Page(1));
    let marked: Vec<_> = tab.studio.editor.cells_at(Place::Column(20)).dark_spots().collect();
    assert_eq!(marked, [(4, 0), (4, 1)]);
}

#[test]
fn a_fraction_is_refused_for_what_it_is() {
    let mut tab = Tab::first("starship-plus");
    tab.type_in(Field::Rule("lives"), "2.5");
    assert_eq!(
        tab.studio.editor.remark(Field::Rule("lives")).0,
        "This must be a whole number from 1 to 9. It is still 3."
    );
}

#[test]
fn the_rule_that_a_second_frame_turned_on_goes_with_it() {
    for slot in [Art::Ship, Art::Enemy] {
        let mut tab = Tab::first("dodger");
        tab.send(Action::Slot(slot));
        tab.send(Action::Stock(0));
        assert!(tab.studio.editor.has_changes_in(Section::Rules));
        tab.send(Action::Restore(Part::Picture(slot)));
        assert_eq!(tab.address, "dodger");
        tab.send(Action::Undo);
        tab.send(Action::DropFrame);
        assert!(!tab.studio.editor.has_changes_in(Section::Rules));
    }
    let mut tab = Tab::first("dodger");
    tab.send(Action::Stock(0));
    tab.set("bob_ms", 500);
    tab.send(Action::Restore(Part::Picture(Art::Ship)));
    assert_eq!(tab.on_screen.rules().bob_ms(), 500);
}

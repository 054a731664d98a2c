//! Courses and mazes on the pad.

use dotcade_core::{input::Controls, screen::Display};
use dotcade_judge::{Finding, Verdict};
use dotcade_share::{bitmap::Bitmap, built_in, engines};
use dotcade_studio::{
    Tone,
    editor::{Action, Field, Level, PadAction, Part, Redraw, Section, Tool, rule},
    message::Panel,
};

use crate::{
    editing::{clear, dab},
    tab::Tab,
};

fn at_level(address: &str) -> Tab {
    let mut tab = Tab::first(address);
    tab.open(Panel::Remix);
    tab.send(Action::Section(Section::Level));
    tab
}

fn level(tab: &Tab) -> Bitmap {
    engines::level(&tab.on_screen.rules()).get(&tab.on_screen)
}

fn redraw(tab: &mut Tab, redraw: Redraw) {
    tab.send(Action::Pad(PadAction::Redraw(redraw)));
}

#[test]
fn no_tool_takes_a_maze_out_of_the_16x2s_field() {
    let mut tab = at_level("pocket-snake");
    assert_eq!(tab.studio.editor.bitmap().size(), (16, 4));
    for tool in [Tool::Draw, Tool::Line, Tool::Fill] {
        dab(&mut tab, (26, 14), tool);
        assert!(tab.on_screen.maze().fits_lcd(), "{tool:?}");
    }
    for change in [Redraw::Shift(1, 1), Redraw::Mirror, Redraw::Flip, Redraw::Invert] {
        redraw(&mut tab, change);
        assert!(tab.on_screen.maze().fits_lcd(), "{change:?}");
    }
    clear(&mut tab);
    dab(&mut tab, (0, 0), Tool::Draw);
    assert_eq!(level(&tab).dark_spots().collect::<Vec<_>>(), [(5, 5)]);
}

#[test]
fn a_maze_that_the_16x2_does_not_play_says_so_until_it_fits() {
    let mut tab = at_level("snake-maze");
    assert!(!tab.studio.editor.is_maze_too_large());
    tab.switch_to(Display::Lcd);
    tab.judge();
    assert!(tab.studio.editor.is_maze_too_large());
    assert!(tab.studio.verdict().text.starts_with("With the five pillars: "));
    assert_eq!(tab.studio.editor.bitmap(), level(&tab));
    clear(&mut tab);
    redraw(&mut tab, Redraw::Invert);
    tab.judge();
    assert!(!tab.studio.editor.is_maze_too_large());
    assert_eq!(tab.studio.verdict().tone, Tone::Bad);
}

#[test]
fn the_pad_keeps_its_size_until_the_stroke_that_makes_the_maze_fit_is_over() {
    let mut tab = at_level("snake");
    dab(&mut tab, (0, 0), Tool::Draw);
    tab.switch_to(Display::Lcd);
    tab.send(Action::Pad(PadAction::Press((0, 0), Some(Tool::Erase))));
    assert_eq!(tab.studio.editor.bitmap().size(), (27, 15));
    tab.send(Action::Pad(PadAction::Release));
    assert_eq!(tab.studio.editor.bitmap().size(), (16, 4));
}

#[test]
fn a_first_course_uses_every_lane_and_is_fair() {
    for game in built_in::ALL.iter().filter(|it| Level::of(&it.variant) == Level::ByChance) {
        let mut tab = at_level(game.name);
        tab.send(Action::UseCourse);
        let lanes = usize::from(game.variant.rules().lanes());
        assert!((0..lanes).all(|lane| level(&tab).dark_spots().any(|(_, y)| y == lane)));
        for display in [Display::Nokia, Display::Lcd] {
            let verdict = Verdict::of(&tab.on_screen, display, Controls::StickAndSwitch);
            let gist = verdict.findings().next();
            assert!(matches!(gist, Some(Finding::Fair(_))), "{}: {verdict}", game.name);
        }
    }
}

#[test]
fn a_first_course_is_a_change_of_level_with_a_way_back_to_chance() {
    for name in ["dodger", "space-race"] {
        let mut tab = at_level(name);
        tab.send(Action::UseCourse);
        assert!(tab.studio.editor.has_changes_in(Section::Level));
        tab.send(Action::Restore(Part::Rule(rule("spawner"))));
        assert_eq!(tab.address, name);
        tab.send(Action::UseCourse);
        dab(&mut tab, (2, 1), Tool::Draw);
        tab.send(Action::Restore(Part::Level));
        assert_eq!(tab.address, name);
    }
}

#[test]
fn the_buttons_change_every_page_of_a_course() {
    let mut tab = at_level("slalom");
    let whole = level(&tab);
    tab.send(Action::Page(1));
    for (change, expected) in [
        (Redraw::Mirror, whole.mirrored()),
        (Redraw::Shift(1, 0), whole.shifted(1, 0)),
        (Redraw::Clear, whole.cleared()),
    ] {
        redraw(&mut tab, change);
        assert_eq!(level(&tab), expected, "{change:?}");
        tab.send(Action::Undo);
    }
}

#[test]
fn the_end_that_is_cut_off_a_course_comes_back() {
    let mut tab = at_level("slalom");
    for length in ["40", "26"] {
        tab.type_in(Field::CourseLength, length);
    }
    assert_eq!(tab.studio.editor.pages().collect::<Vec<_>>(), [1..=16, 17..=26]);
    dab(&mut tab, (0, 0), Tool::Draw);
    tab.type_in(Field::CourseLength, "80");
    assert!(level(&tab).pixel(0, 0));
    dab(&mut tab, (0, 0), Tool::Erase);
    assert_eq!(tab.address, "slalom");
}

#[test]
fn the_help_says_which_lane_the_first_row_is_on_the_display_on_show() {
    let mut tab = at_level("space-race");
    assert!(tab.studio.editor.level_help().contains("the left lane"));
    tab.switch_to(Display::Lcd);
    assert!(tab.studio.editor.level_help().contains("the top lane"));
}

//! The missions' checks against right and wrong answers, and what is kept of a pupil's work.

use std::collections::BTreeMap;

use dotcade_studio::{
    Event, Tone, code,
    course::{Action, MISSIONS, Mission},
    editor,
};
use serde::Deserialize;

use crate::tab::Tab;

/// As `missions/README.md` describes it.
type Answer = Vec<(String, String)>;

#[derive(Deserialize)]
struct Answers {
    right: Vec<Answer>,
    wrong: Vec<Answer>,
}

fn answers(mission: &Mission) -> Vec<Answers> {
    let file = include_str!("../../../tests/answers/missions.json");
    let mut all: BTreeMap<&str, Vec<Answers>> = serde_json::from_str(file).unwrap();
    let answers = all.remove(mission.name).unwrap();
    assert_eq!(answers.len(), mission.steps.len(), "{}", mission.name);
    answers
}

fn edited(text: &str, answer: &Answer) -> String {
    answer.iter().fold(text.into(), |text, (old, new)| {
        assert!(text.contains(old), "no {old:?} in\n{text}");
        if old.is_empty() { format!("{text}{new}\n") } else { text.replacen(old, new, 1) }
    })
}

/// With other names for all of its pictures.
fn renamed(text: &str) -> String {
    let names = [("SHIP", "UFO"), ("STAR", "GEM"), ("ROCK", "MINE"), ("SHOT", "LASER")];
    names.iter().fold(text.into(), |text, (old, new)| text.replace(old, new))
}

fn text(tab: &Tab) -> String {
    tab.studio.text().unwrap().into()
}

fn write(tab: &mut Tab, text: &str) {
    tab.send(code::Action::Type(text.into(), 0));
}

fn go_on(tab: &mut Tab) {
    tab.studio.course.next().into_iter().for_each(|next| tab.send(next));
}

fn in_mission(place: usize) -> Tab {
    let mut tab = Tab::first("space-race");
    tab.send(Action::Open(place));
    tab
}

#[test]
fn right_answers_pass_each_step_and_wrong_ones_and_starters_do_not() {
    for mission in &*MISSIONS {
        let mut text = mission.starter.clone();
        for (step, Answers { right, wrong }) in mission.steps.iter().zip(answers(mission)) {
            let expect = |text: &str, tone| {
                let result = step.check(text);
                assert_eq!(result.tone, tone, "{}\n{text}\n{}", step.say, result.text);
                assert!(!result.text.contains(['{', '}']), "{}", result.text);
                let other = step.check(&renamed(text));
                assert_eq!(other.tone, tone, "{}\n{}\n{}", step.say, renamed(text), other.text);
            };
            assert!(right.len() >= 2 && !wrong.is_empty());
            expect(&mission.starter, Tone::Doubtful);
            right.iter().for_each(|answer| expect(&edited(&text, answer), Tone::Good));
            wrong.iter().for_each(|answer| expect(&edited(&text, answer), Tone::Doubtful));
            if !right[0].is_empty() {
                expect(&text, Tone::Doubtful);
            }
            text = edited(&text, &right[0]);
        }
        let for_teachers = include_str!("../../../docs/teaching.md");
        assert!(for_teachers.contains(&text), "docs/teaching.md lacks the answer\n{text}");
    }
}

#[test]
fn a_check_finds_the_actors_whatever_else_is_on_the_stage() {
    let check = |mission: usize, edits: &[(&str, &str)]| {
        let edits = edits.iter().map(|&(old, new)| (old.into(), new.into())).collect();
        let text = edited(&MISSIONS[mission].starter, &edits);
        let [one, other] = [&text, &renamed(&text)].map(|it| MISSIONS[mission].steps[0].check(it));
        assert_eq!(one, other, "{text}");
        one.text
    };
    let moon = ("ship = spawn", "spawn(block(9, 9), 70, 0)\nship = spawn");
    assert!(check(1, &[moon, ("knob(5,", "knob(40,")]).starts_with("Well done!"));
    assert!(check(1, &[("knob(5,", "knob(30,")]).contains("flew 15 dots"));
    let two_sizes = ("spawn(STAR, n * 20", "spawn(STAR if n % 2 else block(3, 3), n * 8");
    assert!(check(5, &[two_sizes, ("range(3)", "range(10)")]).starts_with("Well done!"));
    assert!(check(5, &[("spawn(STAR", "spawn(block(1, 1)")]).contains("I count 3 stars"));
    let ship_last = [
        ("ship = spawn(SHIP, 38, 40)", ""),
        ("def update", "ship = spawn(SHIP, 38, 40)\ndef update"),
    ];
    assert!(check(5, &ship_last).contains("I count 3 stars"));
    assert!(check(7, &[("", "drop(STAR)\ndrop(STAR)")]).contains("but no rock"));
}

#[test]
fn a_step_leads_to_its_line_or_else_to_the_end() {
    let line = |mission: usize, step: usize| {
        let Mission { steps, starter, .. } = &MISSIONS[mission];
        starter[..steps[step].place_in(starter)].rsplit('\n').next().unwrap()
    };
    assert_eq!([line(2, 0), line(4, 0), line(4, 1)], ["fuel = 5", "", "def on_press(key):"]);
    assert_eq!(MISSIONS[2].steps[0].place_in("print(1)"), "print(1)".len());
}

#[test]
fn download_all_carries_the_missions_to_a_computer_that_has_or_has_not_opened_them() {
    let mut school = in_mission(2);
    let full = text(&school).replace("fuel = 5", "fuel = 100");
    write(&mut school, &full);
    school.send(Action::Check);
    go_on(&mut school);
    let backup = school.backup();

    let mut scribbled = in_mission(2);
    write(&mut scribbled, "print(1)\n");
    for mut home in [Tab::first("snake"), in_mission(2), scribbled] {
        let own = home.library();
        assert!(home.restore(&backup).contains("1 mission"));
        assert!(own.iter().all(|game| home.library().contains(game)));
        home.send(Action::Open(2));
        let progress = &home.studio.course.progress[2];
        assert_eq!((text(&home), progress.step, progress.has_passed(0)), (full.clone(), 1, true));

        // Yesterday's file must not undo today's work.
        let later = format!("{full}sleep(1)\n");
        write(&mut home, &later);
        assert!(!home.restore(&backup).contains("mission"));
        home.send(Action::Open(2));
        assert_eq!(text(&home), later);
    }
}

#[test]
fn a_check_says_what_it_did_and_saw() {
    let check = |mission: usize, step: usize, old: &str, new: &str| {
        let Mission { steps, starter, .. } = &MISSIONS[mission];
        steps[step].check(&starter.replace(old, new)).text
    };
    assert_eq!(
        check(1, 0, "knob(5,", "knob(30,"),
        "Not yet. I held right, and the ship flew 15 dots in half a second. At a speed of 40 it would fly 20."
    );
    assert_eq!(check(0, 0, "...#...", "#########"), "Well done! Your ship has 9 dots.");
    assert!(check(0, 0, "", "").starts_with("Not yet. Your ship has 1 dot, and"));
    assert!(check(5, 0, "range(3)", "range(0)").contains("I count no stars"));
    assert!(check(2, 0, "text(", "print(").contains("The screen shows nothing,"));
    assert!(check(4, 0, "3, 36)", "3, 36)\n    shot.vy = -999").contains("Is it too fast?"));
    let stopped = check(6, 1, "[0]", "[3]");
    assert!(
        stopped.starts_with("Not yet. When I pressed the button, your game stopped on line 21.")
    );
    assert!(stopped.ends_with("Here `calls` is ['Hello', 'All is well', 'Help!']."), "{stopped}");
    assert!(check(0, 0, "38, 10", "38 10").starts_with("Not yet. Line 11 has a mistake."));
    assert!(check(0, 0, "ship = ", "# ").contains("I cannot find the ship."));
    let busy = "    for n in range(20000):\n        ship.vy = n\n    ship.steer";
    assert!(check(8, 0, "    ship.steer", busy).contains("too much work"));
}

#[test]
fn the_course_can_be_finished_with_no_board_and_with_any_ship() {
    let block = |width, height| format!("{}\n", "#".repeat(width)).repeat(height);
    for (ship, is_carried) in [(block(12, 8), true), (block(1, 8), true), (block(30, 4), false)] {
        let mut tab = in_mission(0);
        for (place, mission) in MISSIONS.iter().enumerate() {
            assert_eq!(tab.studio.course.on_show, Some(place));
            assert_eq!(text(&tab).contains(&ship), is_carried && place > 0);
            for (step, Answers { right, .. }) in answers(mission).iter().enumerate() {
                let answer = match (place, step) {
                    (0, 0) => {
                        format!("SHIP = picture(\"\"\"\n{ship}\"\"\")\nspawn(SHIP, 38, 10)\n")
                    }
                    _ => edited(&text(&tab), &right[0]),
                };
                write(&mut tab, &answer);
                tab.send(Action::Check);
                let result = &tab.studio.course.result;
                assert_eq!(result.tone, Tone::Good, "{answer}\n{}", result.text);
                go_on(&mut tab);
            }
        }
        assert!(tab.studio.course.next().is_none());
    }
}

#[test]
fn text_and_progress_outlast_a_reload_another_game_and_mistakes() {
    let mut tab = in_mission(2);
    let full = text(&tab).replace("fuel = 5", "fuel = 100");
    write(&mut tab, &full);
    tab.send(Action::Check);
    go_on(&mut tab);
    let faulty = format!("{full}sleep(1\n");
    write(&mut tab, &faulty);

    tab.reload();
    assert_eq!(tab.studio.course.on_show, Some(2));
    tab.visit("snake");
    assert_eq!(tab.studio.course.on_show, None);
    tab.send(Action::Open(3));
    tab.send(editor::Action::Undo);
    tab.reload();
    tab.send(Action::Open(2));
    let progress = &tab.studio.course.progress[2];
    assert_eq!((progress.step, progress.has_passed(0), progress.has_passed(1)), (1, true, false));
    assert_eq!(text(&tab), faulty);
}

#[test]
fn starting_again_and_a_second_tab_lose_no_text() {
    let mut tab = in_mission(0);
    let [first, second] = ["11", "12"].map(|y| text(&tab).replace("10", y));
    write(&mut tab, &first);
    tab.send(Action::Restart(0));
    assert_eq!((text(&tab), tab.studio.course.on_show), (MISSIONS[0].starter.clone(), Some(0)));

    let mut other = tab.twin();
    write(&mut other, &second);
    tab.send(Event::StorageChanged);
    write(&mut tab, "print(1)\n");
    tab.send(Action::Open(0));
    assert_eq!(text(&tab), second);
    let drafts: Vec<_> = tab.library().into_iter().map(|game| game.text).collect();
    assert!(
        [&*first, &second, "print(1)\n"].iter().all(|it| drafts.iter().any(|draft| draft == it))
    );
}

#[test]
fn a_skipped_step_comes_before_the_next_mission() {
    let mut tab = in_mission(1);
    tab.send(Action::Step(1));
    go_on(&mut tab);
    assert_eq!((tab.studio.course.on_show, tab.studio.course.progress[1].step), (Some(1), 0));
}

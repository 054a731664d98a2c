//! The help's examples, and the way back from one.

#[path = "../../../script/tests/script/run.rs"]
mod run;

use dotcade_core::{input::Controls, screen::Display};
use dotcade_judge::Trial;
use dotcade_share::script;
use dotcade_studio::{code, help::Action};

use crate::tab::{Tab, game};

const PAGES: [&str; 3] = [
    include_str!("../../../docs/start.md"),
    include_str!("../../../docs/python.md"),
    include_str!("../../../docs/names.md"),
];

#[test]
fn each_example_prints_what_its_comments_say_and_survives_random_play() {
    let starts = PAGES.iter().flat_map(|page| page.split("```python\n").skip(1));
    let examples: Vec<_> = starts.map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(examples.len() > 100);
    for text in examples {
        let compiled = dotcade_script::compile(text).unwrap_or_else(|it| panic!("{it:?}\n{text}"));
        let prints = text.lines().filter(|line| line.starts_with("print("));
        let said: Vec<_> = prints.map(|line| line.split_once("  # ").unwrap().1).collect();
        let outcome = run::run(&compiled, 20);
        assert_eq!((outcome.printed.lines().collect(), outcome.mistake), (said, None), "{text}");
        if ["on_press", "held(", "steer("].iter().any(|it| text.contains(it)) {
            let trial =
                Trial::of(&script::open(text).unwrap(), Display::Nokia, Controls::StickAndSwitch);
            assert_eq!(trial.broken_runs, 0, "{text}");
        }
    }
}

#[test]
fn examples_lead_back_to_the_text_that_was_on_show_mistakes_and_all() {
    let mut tab = Tab::first("snake");
    tab.send(Action::Run("print(1)\n".into()));
    tab.send(Action::Return);
    assert_eq!(tab.on_screen, game("snake"));

    tab.send(code::Action::Open("print(2)\n".into()));
    tab.send(code::Action::Type("print(2\n".into(), 0));
    for example in ["print(3)\n", "print(4)\n"] {
        tab.send(Action::Run(example.into()));
        assert!(tab.on_screen.text == example && tab.studio.shows_example());
    }
    assert_eq!(tab.library().len(), 1, "an example is no draft");
    tab.send(code::Action::Type("print(5)\n".into(), 0));
    assert!(!tab.studio.shows_example());
    tab.send(Action::Return);
    assert_eq!((tab.studio.text(), tab.library().len()), (Some("print(2\n"), 2));
}

//! What can be seen in a run that has stopped.

use dotcade_core::engines::script::{Request, Session, machine::Cause};
use dotcade_script::{Mistake, compile, inspect::Inspector, stopped};

/// Runs `text` up to its mistake, or its first wait.
fn run(text: &str) -> (Inspector, Session, Option<Mistake>) {
    let (script, mut session, mut mistake) = (compile(text).unwrap(), Session::IDLE, None);
    let code = script.program.as_slice();
    session.start(code, script.heading.screens[0].geometry(), 0);
    while session.is_busy() {
        if let Some(Request::Fail(cause)) = session.work(code) {
            mistake = Some(stopped(&script.text, cause, session.line(code)));
        }
    }
    (Inspector::of(text).unwrap(), session, mistake)
}

fn listed(values: Vec<(String, String)>) -> String {
    values.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("; ")
}

#[test]
fn variables_and_actors_are_written_as_python_would() {
    let (inspector, session, _) = run("
from random import randint
def update():
    pass
A, B = block(2, 2), block(2, 2)
hero = spawn(B, 1.5, -0.25)
spawn(A, 3, 4).hits = 2
hero.hits = 7
pairs = [(n, 'ab' * n, n > 0) for n in range(2)]
found = hero.touching(A)
same = [1, 2]
game.score = 3
print(pairs, same, hero.hits, found is None)
");
    assert_eq!(
        listed(inspector.variables(&session)),
        "hero=B at (1.5, -0.25); pairs=[(0, '', False), (1, 'ab', True)]; found=None; same=[1, 2]; \
         game.time=0.0; game.score=3; game.lives=1"
    );
    assert_eq!(
        inspector.actors(&session),
        [["picture", "x", "y", "hits"], ["B", "1.5", "-0.25", "7"], ["A", "3.0", "4.0", "2"]]
    );
}

#[test]
fn a_mistake_comes_with_the_values_on_its_line() {
    for (text, values) in [
        ("n = 0\nx = 1 // n", "n=0"),
        ("row = [1, 2]\nfor i in range(3):\n    print('i', row[i])", "row=[1, 2]; i=2"),
        (
            "n = 5\ndef f(x, n):\n    x = x / 2\n    [x].pop(n)\n    f(x, n + 1)\nf(3, 0)",
            "x=0.75; n=1",
        ),
        (
            "for i in [9]:\n    pass\nfor i, (a, b) in enumerate([(0.5, 1), (2, 0)]):\n    x = i + a / b",
            "i=1; a=2.0; b=0",
        ),
        ("if game.time:\n    late = game.lives\nprint(late)", "late=not set yet"),
    ] {
        let (inspector, session, mistake) = run(text);
        assert_eq!(listed(inspector.values_at(&session, &mistake.unwrap())), values, "{text}");
    }
}

#[test]
fn full_memory_is_put_down_to_what_fills_it() {
    for (text, blame) in [
        ("few = [1]\ntrail = []\nwhile True:\n    trail.append((1, 2))", "The list `trail` has 1"),
        // The line that finds no room is not the one at fault.
        (
            "big = [0] * 300\nbig[0] = 1\nfor n in range(99):\n    spawn(block(1, 1), big[n], 0)",
            "`big` has 300 items",
        ),
        ("rows = []\nwhile True:\n    rows.append([game.score] * 30)", "The list `rows` has 1"),
        ("words = ''\nwhile True:\n    words += 'ha'", "The text `words` has "),
        ("DOT = block(1, 1)\nwhile True:\n    spawn(DOT, 0, 0)", " actors, mostly `DOT`."),
        ("for x in range(999):\n    text(x, 0, 'hi')", " texts on the screen."),
        (
            "few = [1]\ndef f():\n    few[0] = 2\nwhile True:\n    every(1, f)",
            "an `every` that is called again",
        ),
    ] {
        let (inspector, session, mistake) = run(text);
        let line = mistake.unwrap().span.place(text).line as u16;
        let message = inspector.stopped(&session, Cause::OutOfMemory, line).message;
        assert!(
            message.starts_with("The memory is full") && message.contains(blame),
            "{text}\n{message}"
        );
    }
}

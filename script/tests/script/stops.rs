use dotcade_core::engines::script::machine::Cause;
use dotcade_script::explain;

use crate::run_for;

#[test]
fn a_run_stops_on_its_line_with_its_cause_and_keeps_what_it_printed() {
    for (cause, line, text) in [
        (Cause::TooLarge, 4, "n = 1\nfor i in range(20):\n    n *= 2"),
        (Cause::TooLarge, 3, "n = -32768\nprint(n // -1)"),
        (Cause::TooLarge, 4, "x = 0.5\nwhile True:\n    x *= 2"),
        (Cause::DividedByZero, 3, "def share(n):\n    return 6 // n\nshare(2)\nshare(0)"),
        (Cause::DividedByZero, 2, "print(1 / 0)"),
        (Cause::NoSuchItem, 4, "xs = [1, 2]\nfor i in range(3):\n    xs[i] = 0"),
        (Cause::NoSuchItem, 3, "xs = [(1, 2, 3)]\nxs.pop(-2)"),
        (Cause::IsNone, 4, "A = block(1, 1)\nhit = spawn(A, 0, 0).touching(A)\nhit.remove()"),
        (Cause::IsNone, 6, "def f(n):\n    if n:\n        return 1\nf(1)\nf(0) + 1"),
        (
            Cause::NotAssigned,
            5,
            "for i in range(3):\n    if i > 5:\n        found = i\nprint(found)",
        ),
        (Cause::OutOfMemory, 4, "xs = []\nwhile True:\n    xs.append(1)"),
        (Cause::TooDeep, 3, "def f(n):\n    return n > 0 and f(n + 1)\nf(1)"),
        (Cause::Endless, 2, "while True: pass"),
        (Cause::Endless, 3, "def update():\n    while not held(UP): pass"),
        (Cause::NoSuchItem, 4, "if game.time == 0:\n    pass\n    x = [][0]\nprint(x)"),
        (Cause::NotFound, 2, "[1].remove(2)"),
        (Cause::Empty, 3, "from random import choice\nchoice([])"),
        (Cause::BadNumber, 3, "from random import randint\nrandint(6, 1)"),
        (Cause::BadNumber, 2, "print(2 ** -1)"),
        (Cause::WrongCount, 2, "a, b = [1, 2, 3]"),
        (Cause::NotANumber, 2, "int(\"ten\")"),
        (Cause::BadTile, 3, "empty_map(2, 2)\nset_tile(2, 0, \"#\")"),
        (Cause::BadTile, 2, "tile(\".\", block(4, 4))"),
        (Cause::BadTune, 3, "for octave in range(4, 6):\n    play(f\"C{octave}\")"),
    ] {
        let text = format!("print(\"before\")\n{text}\n");
        let outcome = run_for(1, &text);
        let mistake = outcome.mistake.unwrap_or_else(|| panic!("it ran:\n{text}"));
        let found = (&*outcome.printed, mistake.span.place(&text).line, &*mistake.message);
        assert_eq!(found, ("before\n", line, explain(cause)), "{text}");
    }
}

#[test]
fn a_line_far_down_a_script_is_told_too() {
    let text = format!(
        "xs = [1]\n{}def f(i):\n    return xs[i]\n{}f(0)\nf(1)\n",
        "\n".repeat(700),
        "xs.append(xs.pop())\n".repeat(300)
    );
    assert_eq!(run_for(1, &text).mistake.unwrap().span.place(&text).line, 703);
}

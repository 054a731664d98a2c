//! Indentation, and statements in the wrong place or shape.

use crate::refused;

#[test]
fn each_kind_of_bad_indentation_has_its_own_advice() {
    refused(
        "if x:\ngo()",
        (2, 1),
        "Indent this line by four more spaces, to put it inside the `if`.",
    );
    refused(
        "x = 1\n  y = 2",
        (2, 1),
        "This line is indented too far. Line it up with the line above.",
    );
    refused(
        "  x = 1",
        (1, 1),
        "Remove the space before this line. A script starts at the left edge.",
    );
    refused(
        "if x:\n    a()\n  b()",
        (3, 1),
        "This line does not line up with those above it. Start it with 0 or 4 spaces.",
    );
    refused(
        "if x:\n\ta()\n        b()",
        (3, 1),
        "The indentation here mixes tabs and spaces. Use only spaces, four for each step.",
    );
    refused(
        "if x:\n    a()\n\tb()",
        (3, 1),
        "The indentation here mixes tabs and spaces. Use only spaces, four for each step.",
    );
    refused(
        "def f():\n    # later\ndef g():\n    pass",
        (1, 1),
        "This `def` needs an indented line under it. Write `pass` there to do nothing.",
    );
    refused(
        "while x:",
        (1, 1),
        "This `while` needs an indented line under it. Write `pass` there to do nothing.",
    );
}

#[test]
fn else_belongs_to_an_if() {
    refused(
        "if x:\n    a()\nb()\nelse:\n    c()",
        (4, 1),
        "This `else` has no `if`. Line it up with its `if`, and indent every line between them.",
    );
    refused(
        "if x:\n    a()\n    else:\n    b()",
        (3, 5),
        "This `else` has no `if`. Line it up with its `if`, and indent every line between them.",
    );
    refused(
        "if x:\n    a()\nelse x > 1:\n    b()",
        (3, 1),
        "`else` takes no condition. Write `elif` to test another one.",
    );
    refused(
        "if x:\n    a()\nelif:\n    b()",
        (3, 1),
        "`elif` needs a condition. For all other cases, write `else:`.",
    );
}

#[test]
fn jumps_need_something_to_leave() {
    refused(
        "if x:\n    break",
        (2, 5),
        "`break` only works inside a `for` or `while` loop. Indent it into one, or remove it.",
    );
    refused(
        "while x:\n    pass\ncontinue",
        (3, 1),
        "`continue` only works inside a `for` or `while` loop. Indent it into one, or remove it.",
    );
    refused(
        "return 1",
        (1, 1),
        "`return` only works inside a function. Indent it into one, or remove it.",
    );
    refused("if x: if y: go()", (1, 7), "Start a new line for this `if`.");
}

#[test]
fn parameters_and_arguments_are_distinct_and_in_order() {
    refused("def f:\n    pass", (1, 6), "Add `()` after the name: `def f():`.");
    refused("def f(a, a):\n    pass", (1, 10), "Two parameters are called `a`. Rename one.");
    refused(
        "def f(a=1, b):\n    pass",
        (1, 12),
        "Move `b` before the parameters that have `=`, or give it a value too.",
    );
    refused(
        "def f(10):\n    pass",
        (1, 7),
        "Write a name here, as in `def jump(height):`. The value goes in the call.",
    );
    refused("f(a=1, a=2)", (1, 8), "`a` is given twice. Remove one.");
    refused(
        "f(a=1, 2)",
        (1, 8),
        "Move this before the values that have a name and `=`, or name it too.",
    );
}

#[test]
fn global_comes_before_any_use() {
    refused(
        "def f():\n    x = 1\n    global x",
        (3, 12),
        "`x` is used above this line. Move `global x` to the top of the function.",
    );
    refused(
        "def f(x):\n    global x",
        (2, 12),
        "`x` is a parameter, so it cannot be `global` too. Rename the parameter.",
    );
    refused(
        "x = 1\nglobal x",
        (2, 8),
        "`global x` belongs inside the function that changes `x`. Move it there.",
    );
    refused(
        "def f():\n    global x\n    x: int = 1",
        (3, 6),
        "A `global` name cannot have a `:` here. Remove all between it and the `=`.",
    );
}

#[test]
fn loops_and_comprehensions_have_their_words_in_order() {
    refused(
        "for i range(3):\n    pass",
        (1, 7),
        "A `for` needs a name and then `in`, as in `for i in range(10):`.",
    );
    refused(
        "for 3 in xs:\n    pass",
        (1, 5),
        "Only a name can be given a value, as in `x = 5`. To compare two values, write `==`.",
    );
    refused(
        "[x if x for x in xs]",
        (1, 4),
        "To leave items out, put the `if` last: `[x for x in items if x > 0]`.",
    );
    refused(
        "[x for x in xs if x else 0]",
        (1, 21),
        "Put `if` and `else` before the `for`: `[a if x else b for x in items]`.",
    );
    refused("[x, y for x in xs]", (1, 7), "Put round brackets round the values before this `for`.");
}

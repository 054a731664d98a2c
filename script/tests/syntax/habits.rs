//! Habits from other languages.

use crate::refused;

#[test]
fn signs_from_c_are_translated() {
    refused("if a && b:\n    pass", (1, 6), "Python writes `and` instead of `&&`.");
    refused("if a || b:\n    pass", (1, 6), "Python writes `or` instead of `||`.");
    refused(
        "if !done:\n    pass",
        (1, 4),
        r#"Python writes `not` instead of `!`. For "is not equal", write `!=`."#,
    );
    refused("lives++", (1, 6), "Python has no `++`. Write `+= 1`, as in `lives += 1`.");
    refused("bat.x--;", (1, 6), "Python has no `--`. Write `-= 1`, as in `lives -= 1`.");
    refused(
        "x = a ? 1 : 2",
        (1, 7),
        "Python has no `?`. To choose between two values, write `a if condition else b`.",
    );
    refused("x = 1.5f", (1, 5), "Python needs no `f` after a fraction. Write `1.5`.");
    refused("bat->x = 1", (1, 4), "Python writes `.` instead of `->`.");
}

#[test]
fn blocks_from_c_are_translated() {
    refused(
        "if (x > 1) {\n    go();\n}",
        (1, 12),
        "Python has no `{` and `}` round a block. \
         End the line with `:`, and indent the lines inside.",
    );
    refused(
        "x = 1\n}",
        (2, 1),
        "Remove this `}`. In Python a block ends where its indentation ends.",
    );
    refused(
        "if x:\n    a()\nelse if y:\n    b()",
        (3, 1),
        "Python writes `elif` instead of `else if`.",
    );
    refused(
        "for (int i = 0; i < 3; i++) {\n}",
        (1, 1),
        "Python writes this loop as `for i in range(10):`, which counts from 0 to 9.",
    );
    refused(
        "do {\n} while (x);",
        (1, 1),
        "Python has no `do`. Write `while True:`, or `for i in range(10):`.",
    );
    refused("switch (x) {\n}", (1, 1), "Scripts do not have `switch`. Use `if` and `elif`.");
    refused("if x then\n    go()", (1, 6), "Write `:` instead of `then`.");
}

#[test]
fn comments_from_c_are_translated() {
    refused("// Set up", (1, 1), "A comment starts with `#` in Python, not with `//`.");
    refused("x = 1\n    // Set up", (2, 5), "A comment starts with `#` in Python, not with `//`.");
    refused("go() // it's time", (1, 6), "A comment starts with `#` in Python, not with `//`.");
    refused(
        "speed = 3 // pixels per second",
        (1, 11),
        "A comment starts with `#` in Python, not with `//`.",
    );
    refused(
        "if x: // check\n    pass",
        (1, 7),
        "A comment starts with `#` in Python, not with `//`.",
    );
    refused(
        "/* Set up */",
        (1, 1),
        "A comment starts with `#` in Python. Put one before each line of this comment.",
    );
}

#[test]
fn declarations_are_translated() {
    refused(
        "int x = 0;",
        (1, 1),
        "Python needs no `int` before a name. Just set it, as in `lives = 3`.",
    );
    refused(
        "var x = 0",
        (1, 1),
        "Python needs no `var` before a name. Just set it, as in `lives = 3`.",
    );
    refused(
        "function jump() {\n}",
        (1, 1),
        "A function starts with `def` in Python, as in `def jump():`.",
    );
    refused(
        "void setup() {\n}",
        (1, 1),
        "A function starts with `def` in Python, as in `def setup():`.",
    );
    refused(
        "int xs[3];",
        (1, 1),
        "Python needs no `int` before a name. Just set it, as in `lives = 3`.",
    );
    refused(
        "xs[] = 1, 2",
        (1, 3),
        "Put an index between the square brackets, as in `items[0]`. \
         A new list is written `items = []`.",
    );
    refused(
        "x = grid[1, 2]",
        (1, 11),
        "Give each index its own square brackets, as in `grid[y][x]`.",
    );
}

#[test]
fn keywords_are_small_and_spelt_right() {
    refused("If x > 1:\n    pass", (1, 1), "Write `if` in small letters.");
    refused("While (x):\n    pass", (1, 1), "Write `while` in small letters.");
    refused("if x:\n    a()\nElse:\n    b()", (3, 1), "Write `else` in small letters.");
    refused("elseif x:\n    pass", (1, 1), "Python writes `elif` instead of `elseif`.");
    refused("whlie x < 3:\n    pass", (1, 1), "`whlie` looks misspelt. Write `while`.");
    refused("improt random", (1, 1), "`improt` looks misspelt. Write `import`.");
    refused(
        "import randint from random",
        (1, 16),
        "Put `from` first, as in `from random import randint`.",
    );
    refused(
        r#"print "Hello""#,
        (1, 1),
        r#"Put round brackets round what to print, as in `print("Hello")`."#,
    );
    refused(
        "print x",
        (1, 1),
        r#"Put round brackets round what to print, as in `print("Hello")`."#,
    );
}

//! Missing, spare and mistyped signs.

use crate::refused;

#[test]
fn a_missing_colon_is_shown_where_it_belongs() {
    refused("if x > 1  # big\n    go()", (1, 9), "Add `:` at the end of this `if` line.");
    refused("def jump()\n    pass", (1, 11), "Add `:` at the end of this `def` line.");
    refused("for i in range(3)\n    pass", (1, 18), "Add `:` at the end of this `for` line.");
    refused("if x:\n    a()\nelse\n    b()", (3, 5), "Add `:` at the end of this `else` line.");
    refused("while alive print(1)", (1, 12), "Add `:` here, before `print`.");
    refused("if x > 1;\n    go()", (1, 9), "Write `:` here instead of `;`.");
    refused(
        "x > 1:\n    go()",
        (1, 6),
        "Only a line that starts with a word like `if`, `for` or `def` ends with `:`. \
         Add that word, or remove the `:`.",
    );
    refused("lives: 3", (1, 6), "To give a name a value, write `=`, as in `lives = 3`.");
}

#[test]
fn an_unclosed_bracket_is_shown_where_it_opened() {
    refused(
        "print(len(xs)\nx = 2",
        (1, 6),
        "This `(` is never closed. Add `)` where it should end.",
    );
    refused(
        "xs = [1, 2,\nfor x in xs:\n    pass",
        (1, 6),
        "This `[` is never closed. Add `]` where it should end.",
    );
    refused(
        "if (x > 1:\n    go()",
        (1, 4),
        "This `(` is never closed. Add `)` where it should end.",
    );
    refused("print([1, 2)", (1, 7), "This `[` is never closed. Add `]` where it should end.");
    refused(
        r#"print(f"{len(xs}")"#,
        (1, 9),
        "This `{` is never closed. Add `}`, or write `{{` to show a brace.",
    );
}

#[test]
fn a_closing_bracket_needs_its_own_opener() {
    refused(
        "print(1))",
        (1, 9),
        "This `)` has nothing to close. Remove it, or add the bracket that opens it.",
    );
    refused("xs = [1, 2)", (1, 11), "A `)` cannot close a `[`. Write `]`.");
}

#[test]
fn a_missing_comma_is_shown_where_it_belongs() {
    refused("spawn(BAT 1, 2)", (1, 10), "A comma is missing here. Add `,`.");
    refused("xs = [\n    1\n    2,\n]", (2, 6), "A comma is missing here. Add `,`.");
    refused(r#"print("Score" score)"#, (1, 14), "A comma is missing here. Add `,`.");
    refused("def move(x y):\n    pass", (1, 11), "A comma is missing here. Add `,`.");
    refused(
        "move(1,, 2)",
        (1, 8),
        "A value is missing before this `,`. Add one, or remove the `,`.",
    );
    refused("move(1; 2)", (1, 7), "Write `,` here instead of `;`.");
}

#[test]
fn quotes_come_in_straight_pairs() {
    refused(
        r#"print("Hello)"#,
        (1, 7),
        r#"This text never ends. Add `"` after its last character."#,
    );
    refused(
        "ART = \"\"\"\n##\nx = 1",
        (1, 7),
        r#"This text never ends. Add `"""` after its last character."#,
    );
    refused(
        "print('it's me')",
        (1, 10),
        r"This `'` ends the text too early. To keep it in the text, write `\'`.",
    );
    refused(
        r#"print("say "hi" now")"#,
        (1, 12),
        r#"This `"` ends the text too early. To keep it in the text, write `\"`."#,
    );
    refused("print(“Hello”)", (1, 7), r#"This quote is curly. Type a straight `"` instead."#);
    refused(
        r#"print("Hello”)"#,
        (1, 7),
        r#"This text ends with a curly quote. Type a straight `"` there."#,
    );
}

#[test]
fn one_equals_sign_does_not_compare() {
    refused(
        "if x = 1:\n    pass",
        (1, 6),
        "To compare two values, write `==`. One `=` sets a name.",
    );
    refused(
        "while (x = 1):\n    pass",
        (1, 10),
        "To compare two values, write `==`. One `=` sets a name.",
    );
    refused("if x =< 1:\n    pass", (1, 6), "Write `<=`, with the `=` last.");
    refused("if x > = 1:\n    pass", (1, 6), "Write `>=` with no space in it.");
    refused(
        "5 = x",
        (1, 1),
        "Only a name can be given a value, as in `x = 5`. To compare two values, write `==`.",
    );
    refused(
        "xs(0) = 1",
        (1, 1),
        "A call cannot be given a value. For an item of a list, use square brackets: `items[0]`.",
    );
    refused("a, b += 1", (1, 1), "`+=` changes one thing at a time. Give each its own line.");
}

#[test]
fn a_name_is_one_word() {
    refused(
        "high score = 0",
        (1, 1),
        "A name cannot have a space in it. Write `high_score`, or add the sign that is missing.",
    );
    refused(
        "def move left():\n    pass",
        (1, 5),
        "A name cannot have a space in it. Write `move_left`, or add the sign that is missing.",
    );
    refused("high-score = 0", (1, 1), "A name cannot have a `-` in it. Write `_` instead.");
    refused(
        "2nd = 0",
        (1, 1),
        "`2nd` is not a number, and a name cannot start with a digit. \
         To multiply, put `*` between the two.",
    );
    refused("class = 3", (1, 1), "Python keeps the word `class` for itself. Choose another name.");
    refused(
        "def f(from):\n    pass",
        (1, 7),
        "Python keeps the word `from` for itself. Choose another name.",
    );
    refused("ｘ = 1", (1, 1), "A name cannot hold the special letter `ｘ`. Use an ordinary one.");
}

#[test]
fn a_sum_needs_all_its_parts() {
    refused("x = 1 +", (1, 8), "Add a value after `+`.");
    refused(
        "x = 3 4",
        (1, 7),
        "Something is missing before `4`. \
         Add a sign such as `+`, `=` or `,`, or start a new line.",
    );
    refused(
        "x = 1\n/ 2",
        (2, 1),
        "A line cannot start with `/`. Remove it, or join this line to the one above.",
    );
    refused("x = 2 × 3", (1, 7), "Python writes `*` instead of `×`.");
    refused("x\u{a0}= 1", (1, 2), "This only looks like a space. Delete it and type a real one.");
    refused("x = $5", (1, 5), "`$` can only stand inside quotes or a comment. Remove it.");
    refused(
        "if x > 1 and < 5:\n    pass",
        (1, 14),
        "Say again what to compare after `and`, as in `x > 1 and x < 9`.",
    );
    refused(
        "x = 1 if y",
        (1, 7),
        "An `if` after a value needs an `else`, as in `1 if ready else 0`. \
         Any other `if` starts a line.",
    );
    refused(
        "x = a == not b",
        (1, 10),
        "Put brackets round this `not` and its value, as in `(not ready)`.",
    );
}

#[test]
fn numbers_are_written_as_in_python() {
    refused("x = 007", (1, 5), "A number cannot start with `0`. Write `7`.");
    refused("x = 1.2.3", (1, 5), "`1.2.3` is not a number. Write one like `12` or `1.5`.");
    refused("x = 1__0", (1, 5), "`1__0` is not a number. Write one like `12` or `1.5`.");
    refused("x = 0b12", (1, 5), "After `0b`, write only the digits 0 and 1.");
    refused(
        "x = 0.00004",
        (1, 5),
        "This is too small to tell from 0. The smallest fraction is `0.0001`.",
    );
}

#[test]
fn escapes_and_braces_in_text_are_checked() {
    refused(
        r#"x = "C:\users""#,
        (1, 8),
        r"`\u` needs the 4 hex digits of a character after it. For a backslash itself, write `\\`.",
    );
    refused(
        r#"x = f"{score""#,
        (1, 7),
        "This `{` is never closed. Add `}`, or write `{{` to show a brace.",
    );
    refused(
        r#"x = f"score}""#,
        (1, 12),
        "This `}` has no `{` before it. To show a brace, write `}}`.",
    );
    refused(r#"x = f"{}""#, (1, 7), "Put a value between these braces, as in `{score}`.");
    refused(r#"x = f"{1 +}""#, (1, 11), "Add a value after `+`.");
    refused(
        r#"x = f"{a b}""#,
        (1, 8),
        "A name cannot have a space in it. Write `a_b`, or add the sign that is missing.",
    );
}

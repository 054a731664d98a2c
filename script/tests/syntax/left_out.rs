//! The Python that scripts do not have.

use crate::refused;

#[test]
fn statements_are_refused_by_name() {
    refused(
        "class Bat:\n    pass",
        (1, 1),
        "Scripts do not have classes. \
         Use functions, and give an actor attributes of your own, as in `alien.hits = 3`.",
    );
    refused(
        "try:\n    go()\nexcept:\n    pass",
        (1, 1),
        "Scripts do not have `try` and `except`. Test with `if` before the step that could fail.",
    );
    refused(
        "raise Oops",
        (1, 1),
        "Scripts do not have `raise`. Use `print` to say what is wrong, and `return`.",
    );
    refused(
        "assert x",
        (1, 1),
        "Scripts do not have `assert`. Test with `if`, and `print` what is wrong.",
    );
    refused(
        "with a as b:\n    pass",
        (1, 1),
        "Scripts do not have `with`. Set the name with `=` instead.",
    );
    refused(
        "match key:\n    case 1:\n        pass",
        (1, 1),
        "Scripts do not have `match`. Use `if` and `elif`.",
    );
    refused(
        "async def f():\n    pass",
        (1, 1),
        "Scripts do not have `async` and `await`. Use `every` or `sleep` to do things later.",
    );
    refused(
        "while x:\n    pass\nelse:\n    pass",
        (3, 1),
        "Scripts do not have `else` after `while`. Line it up with an `if`, or set a name to \
         `True` in the loop and test that afterwards.",
    );
    refused(
        "del x",
        (1, 5),
        "In a script, `del` only takes one item out of a list, as in `del items[0]`. \
         To empty a name, set it to `None`.",
    );
    refused(
        "xs[1:] = ys",
        (1, 1),
        "Scripts cannot set a slice. Set its items one by one, in a loop.",
    );
}

#[test]
fn functions_are_plain() {
    refused(
        "f = lambda x: x",
        (1, 5),
        "Scripts do not have `lambda`. Write a function with `def`, and use its name.",
    );
    refused(
        "def f():\n    def g():\n        pass",
        (2, 5),
        "Scripts cannot have a `def` inside another function. Move it out, to the left edge.",
    );
    refused(
        "if x:\n    def g():\n        pass",
        (2, 5),
        "Scripts cannot have a `def` inside a block. Move it out, to the left edge.",
    );
    refused(
        "def f():\n    yield 1",
        (2, 5),
        "Scripts do not have `yield`. Put the values in a list, and `return` that.",
    );
    refused("def f():\n    nonlocal x", (2, 5), "Scripts do not have `nonlocal`. Use `global`.");
    refused(
        "def f(*args):\n    pass",
        (1, 7),
        "Scripts do not have `*args` or `**kwargs`. Name each parameter, or take a list.",
    );
    refused("f(*xs)", (1, 3), "Scripts cannot unpack with `*`. Write out each item.");
    refused(
        "@cache\ndef f():\n    pass",
        (1, 1),
        "Scripts do not have decorators. Remove this line.",
    );
    refused("def f(): ...", (1, 10), "Scripts do not have `...`. Write `pass` to do nothing.");
}

#[test]
fn imports_are_plain() {
    refused(
        "def f():\n    import random",
        (2, 5),
        "Move this `import` to the top of the script, at the left edge.",
    );
    refused(
        "import os.path",
        (1, 10),
        "Scripts import names without dots, as in `from random import randint`.",
    );
}

#[test]
fn values_are_refused_by_name() {
    refused(
        r#"ages = {"Ann": 12}"#,
        (1, 8),
        "Scripts do not have dicts. Use a list, or a name for each value.",
    );
    refused(
        "ages = {}",
        (1, 8),
        "Scripts do not have dicts. Use a list, or a name for each value.",
    );
    refused("seen = {1, 2}", (1, 8), "Scripts do not have sets. Write a list, with `[` and `]`.");
    refused(
        "sum(x for x in xs)",
        (1, 7),
        "Scripts do not have generators. \
         Add square brackets to make a list, as in `sum([x for x in items])`.",
    );
    refused(
        "if (n := 3):\n    pass",
        (1, 7),
        "Scripts do not have `:=`. Set the name with `=`, on a line of its own.",
    );
    refused(r#"x = b"a""#, (1, 5), "Scripts do not have bytes. Remove the `b` before the quote.");
    refused(
        r#"x = f"{n:,}""#,
        (1, 9),
        "Scripts do not have this layout. \
         Use one like `:5`, `:<5`, `:03d` or `:.2f`, with at most 4 places.",
    );
    refused(
        r#"x = f"{n:.5f}""#,
        (1, 9),
        "Scripts do not have this layout. \
         Use one like `:5`, `:<5`, `:03d` or `:.2f`, with at most 4 places.",
    );
    refused(r#"x = f"{n!r}""#, (1, 9), "Scripts do not have `!r` in an f-string. Remove it.");
}

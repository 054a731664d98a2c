//! Wrong programs that parse. Those that do not are in `syntax`.

use expect_test::expect;

use crate::refusal;

#[test]
fn names_that_are_unknown_or_misused() {
    expect![
        "1:7 `scroe` is not known here. Give it a value first, or put it in quotes if it is text."
    ]
    .assert_eq(&refusal("print(scroe)"));
    expect!["2:7 `scroe` is not known here. Did you mean `score`?"]
        .assert_eq(&refusal("score = 0\nprint(scroe)"));
    expect!["1:9 Python writes `true` as `True`."].assert_eq(&refusal("alive = true"));
    expect!["1:5 Python writes `null` as `None`."].assert_eq(&refusal("x = null"));
    expect!["1:7 To use `randint`, put `from random import randint` at the top."]
        .assert_eq(&refusal("print(randint(1, 6))"));
    expect!["1:5 To use `random`, put `import random` at the top."]
        .assert_eq(&refusal("x = random.randint(1, 6)"));
    expect!["1:8 There is no `pygame` to import. A script can import `random`, `math` and `time`."]
        .assert_eq(&refusal("import pygame"));
    expect!["1:20 `random` has no `randit` here. Did you mean `randint`?"]
        .assert_eq(&refusal("from random import randit"));
    expect!["2:14 `time` has no `time` here. Use `sleep` to wait, and `game.time` for the clock."]
        .assert_eq(&refusal("import time\nstart = time.time()"));
    expect!["1:8 Scripts have no `input`. For keys, use `held(key)` or `def on_press(key):`."]
        .assert_eq(&refusal("name = input(\"Name?\")"));
    expect![
        "1:13 Scripts have no `zip`. Use `for i in range(len(items)):`, and `[i]` on each list."
    ]
    .assert_eq(&refusal("for a, b in zip([1], [2]):\n    pass"));
    expect![
        "1:1 `score` has no value yet when this line runs. Give it one first, such as `score = 0`."
    ]
    .assert_eq(&refusal("score += 1"));
    expect!["1:7 `score` is not known here. Did you mean `game.score`?"]
        .assert_eq(&refusal("print(score)"));
    expect!["3:5 To change `lane` in a function, put `global lane` on the function's first line."]
        .assert_eq(&refusal("lane = 0\ndef on_press(key):\n    lane += 1"));
    expect!["3:5 To change `lane` in a function, put `global lane` on the function's first line."]
        .assert_eq(&refusal(
            "lane = 0\ndef on_press(key):\n    lane = 1\ndef update():\n    print(lane)",
        ));
    expect!["1:5 Nothing calls `Update`. Name it `update`, and the game will."]
        .assert_eq(&refusal("def Update():\n    pass"));
    expect!["1:5 Nothing calls `on_pres`. Name it `on_press`, and the game will."]
        .assert_eq(&refusal("def on_pres(key):\n    pass"));
    expect!["1:5 Nothing calls `loop`. Name it `update`, and the game will."]
        .assert_eq(&refusal("def loop():\n    pass"));
    expect!["1:5 Write this as `def on_press(key):`."]
        .assert_eq(&refusal("def on_press():\n    pass"));
    expect!["3:12 `x` is used above this line. Move `global x` to the top of the function."]
        .assert_eq(&refusal("def f():\n    x = 1\n    global x"));
    expect!["1:1 `greet` is not made yet when this line runs. Move its `def` further up."]
        .assert_eq(&refusal("greet()\ndef greet():\n    pass"));
    expect!["3:1 `f` is also the name of a function. Choose another name for one of them."]
        .assert_eq(&refusal("def f():\n    pass\nf = 3"));
}

#[test]
fn kinds_of_value_that_do_not_go_together() {
    expect!["1:7 This adds a number to text. Put `str(...)` around the number to make it text."]
        .assert_eq(&refusal("print(\"Score: \" + 5)"));
    expect!["2:7 This adds text to a number. Put `str(...)` around the number to make it text."]
        .assert_eq(&refusal("lives = 3\nprint(lives + \" left\")"));
    expect!["2:6 This adds a number to a list. To put one item in a list, use `.append(...)`."]
        .assert_eq(&refusal("xs = [1]\nxs = xs + 2"));
    expect!["2:1 `x` holds a number in line 1, but this gives it text. A name keeps one kind of value, so use another name here."].assert_eq(&refusal("x = 1\nx = \"one\""));
    expect![[r#"1:10 This list holds a number, and cannot hold text too. To keep different kinds together, use a tuple such as `("Ada", 12)`."#]].assert_eq(&refusal("xs = [1, \"two\"]"));
    expect!["2:1 A list cannot lie in itself, or so deep in others."]
        .assert_eq(&refusal("xs = []\nxs.append(xs)"));
    expect!["3:9 This function returns text elsewhere, but a number here. Make it return one kind of value, or `None`."].assert_eq(&refusal("def f(n):\n    if n:\n        return 1\n    return \"no\"\nprint(f(0), f(1))"));
}

#[test]
fn functions_that_are_not_called_as_they_must_be() {
    expect![
        "2:10 `lose` is a function, and only does its work when it is called. Put `()` after it."
    ]
    .assert_eq(&refusal("def update():\n    game.lose"));
    expect![
        "4:5 `jump` is a function, and only does its work when it is called. Put `()` after it."
    ]
    .assert_eq(&refusal("def jump():\n    pass\ndef on_press(key):\n    jump"));
    expect![
        "2:8 `held` is a function, and only does its work when it is called. Put `(...)` after it."
    ]
    .assert_eq(&refusal("def update():\n    if held:\n        pass"));
    expect!["3:10 Leave out the `()` here, so that `every` can call the function later."]
        .assert_eq(&refusal("def tick():\n    pass\nevery(1, tick())"));
    expect!["3:10 `every` has no values to give to `tick`. Write it as `def tick():`."]
        .assert_eq(&refusal("def tick(n):\n    pass\nevery(1, tick)"));
    expect!["2:5 Only the main program can use `sleep`, and this runs during a frame or a key. Use `after(seconds, function)` to do something later."].assert_eq(&refusal("def update():\n    sleep(1)"));
    expect!["2:5 Only the main program can use `sleep`, and this runs during a frame or a key. Use `after(seconds, function)` to do something later."].assert_eq(&refusal("def rest():\n    sleep(1)\ndef on_press(key):\n    rest()"));
    expect!["2:7 Your variable `max` hides the function `max`. Give the variable another name."]
        .assert_eq(&refusal("max = 5\nprint(max(1, 2))"));
    expect!["2:7 Round brackets after a value try to call it. Is a `*` or a comma missing?"]
        .assert_eq(&refusal("x = 2\nprint(3(x + 1))"));
}

#[test]
fn numbers_lists_and_text_that_are_misused() {
    expect!["2:1 This compares, and does nothing with the answer. To give a value, write one `=`."]
        .assert_eq(&refusal("x = 5\nx == 6"));
    expect![
        "1:10 `for` cannot go through a number. To count up to it, put `range(...)` around it."
    ]
    .assert_eq(&refusal("for i in 10:\n    pass"));
    expect!["1:16 `range` needs a whole number, but this is a fraction. Put `int(...)` around it, or divide with `//`."].assert_eq(&refusal("for i in range(10 / 2):\n    pass"));
    expect!["3:10 A place in square brackets must be a whole number, but this is a fraction. Put `int(...)` around it, or divide with `//`."].assert_eq(&refusal("xs = [1, 2]\nmiddle = len(xs) / 2\nprint(xs[middle])"));
    expect!["1:5 `range` is for `for`. To keep its items, put `list(...)` around it."]
        .assert_eq(&refusal("r = range(5)"));
    expect!["2:1 A tuple cannot be changed. Make it a list, with square brackets."]
        .assert_eq(&refusal("pair = (1, 2)\npair[0] = 3"));
    expect![
        "2:1 Text cannot be changed in place. Build a new one with `+`, or use a list of letters."
    ]
    .assert_eq(&refusal("word = \"cat\"\nword[0] = \"b\""));
    expect!["1:1 There are 2 names here for 3 values. Give each value one name."]
        .assert_eq(&refusal("a, b = 1, 2, 3"));
    expect!["2:7 Square brackets take an item of a list or text, but this is a number."]
        .assert_eq(&refusal("x = 5\nprint(x[0])"));
    expect!["1:7 `len` needs a list or text, but this is a number."]
        .assert_eq(&refusal("print(len(5))"));
    expect!["2:4 A list has no `add`. It has `append`, `pop`, `insert`, `remove`, `index`, `count`, `extend`, `clear`, `copy`, `reverse`, `sort`."].assert_eq(&refusal("xs = [1]\nxs.add(2)"));
    expect!["2:10 A list or text has no `length`. Put `len(...)` around it."]
        .assert_eq(&refusal("xs = [1]\nprint(xs.length)"));
    expect!["2:4 A list has no `apend`. Did you mean `append`?"]
        .assert_eq(&refusal("xs = [1]\nxs.apend(2)"));
    expect!["1:7 This number is too large. Numbers go from -32768 to 32767."]
        .assert_eq(&refusal("print(40000)"));
    expect![
        "1:7 A board cannot show `ä`. In text, use letters with no accents, digits and plain signs."
    ]
    .assert_eq(&refusal("print(\"Käfer\")"));
    expect![[r#"1:7 `%` cannot fill in text here. Use an f-string, such as `f"{score} points"`."#]]
        .assert_eq(&refusal("print(\"%d points\" % 3)"));
    expect!["2:7 Use `==` or `!=` to compare these. `is` is for `is None`."]
        .assert_eq(&refusal("x = 5\nprint(x is 5)"));
    expect!["1:7 This compares text with a number, and those are never the same."]
        .assert_eq(&refusal("print(\"5\" == 5)"));
}

#[test]
fn ways_to_draw_from_elsewhere_get_ours() {
    for (text, advice) in [
        ("clear()", "write `text(x, y, \"\")` at their place"),
        ("say('hi')", "Use `text(x, y, words)`."),
        ("wait(1)", "Use `sleep(seconds)`."),
        ("key = wait_for_key()", "`while not held(BUTTON):` with `sleep(0.01)` under it."),
        ("game_over()", "Use `game.lose()`."),
        ("def Draw():\n    pass\ndraw()", "Did you mean `Draw`?"),
        ("text('hi')", "needs a place first: how far from the left, and from the top."),
        ("text('hi')", "Write `text(0, 8, \"hi\")`."),
        ("text('hi', 10, 20)", "Write `text(0, 8, \"hi\")`."),
        ("coins = 1\ntext(coins)", "Write `text(0, 8, coins)`."),
        ("text(0, 8)", "needs a value for `words`."),
        ("spawn(block(2, 2))", "needs values for `x` and `y`. Write `spawn(picture, x, y)`."),
        ("def text(a, b, c):\n    pass\ntext('hi')", "needs values for `b` and `c`."),
    ] {
        assert!(refusal(text).contains(advice), "{text}: {}", refusal(text));
    }
}

#[test]
fn a_slip_is_not_taken_for_another() {
    const FIRE: &str = "SHOT = block(1, 3)\ndef fire(x):\n    shot = spawn(SHOT, x, 9)\n";
    for (text, advice) in [
        (
            format!("{FIRE}shot.vy = -60"),
            "4:1 Indent this line by four spaces, to put it inside `fire`.",
        ),
        (
            format!("{FIRE}fire(1)\nspawn(shot, 0, 0)"),
            "5:7 `shot` is not known here. Did you mean `SHOT`?",
        ),
        (format!("{FIRE}fire(x)"), "4:6 `x` is not known here."),
        ("play(C6 G5)".into(), "1:6 If this is text, put quotes round it."),
        ("print(2 x 8)".into(), "1:9 Write `*` here instead of `x`"),
        ("a = 2 x 8".into(), "1:7 Write `*` here instead of `x`"),
        ("game.score + 1".into(), "1:1 This does a sum, and does nothing with the answer."),
        ("print(WIDTH HEIGHT)".into(), "1:12 A comma is missing here."),
        ("a = 1\nprint(a b)".into(), "2:8 A comma is missing here."),
    ] {
        assert!(refusal(&text).starts_with(advice), "{text}: {}", refusal(&text));
    }
}

#[test]
fn the_stage_misused() {
    expect!["1:11 For `picture`, `spawn` needs a picture, but this is text. Put `picture(...)` around the drawing."].assert_eq(&refusal("a = spawn(\"#\", 0, 0)"));
    expect!["1:5 `spawn` needs a value for `y`. Write `spawn(picture, x, y)`."]
        .assert_eq(&refusal("a = spawn(block(2, 2), 0)"));
    expect!["1:30 This is one value too many. Write `spawn(picture, x, y)`."]
        .assert_eq(&refusal("a = spawn(block(2, 2), 0, 0, 0)"));
    expect!["2:3 An actor has no `vY`. Did you mean `vy`?"]
        .assert_eq(&refusal("a = spawn(block(2, 2), 0, 0)\na.vY = 3"));
    expect!["2:9 An actor has no `hits`. To keep a value of your own there, first give it one, such as `.hits = 0`."].assert_eq(&refusal("a = spawn(block(2, 2), 0, 0)\nprint(a.hits)"));
    expect!["2:3 `x` needs a number, but this is text."]
        .assert_eq(&refusal("a = spawn(block(2, 2), 0, 0)\na.x = \"left\""));
    expect!["2:3 `width` can be read but not changed. Give the actor another picture instead."]
        .assert_eq(&refusal("a = spawn(block(2, 2), 0, 0)\na.width = 5"));
    expect!["2:6 A picture has no `x`. Put it on the stage with `spawn(picture, x, y)`, and use the actor that you get."].assert_eq(&refusal("SHIP = block(2, 2)\nSHIP.x = 5"));
    expect!["1:6 `game` has no `points`. It has `score`, `lives`, `time`, `scroll_x`, `scroll_y`, `lose`, `win`, `follow`."].assert_eq(&refusal("game.points = 1"));
    expect!["1:6 `game.score` needs a whole number, but this is a fraction. Put `int(...)` around it, or divide with `//`."].assert_eq(&refusal("game.score += 0.5"));
    expect![
        "1:6 `game.time` cannot be changed. Keep `start = game.time`, and use `game.time - start`."
    ]
    .assert_eq(&refusal("game.time = 0"));
    expect!["4:9 This is always `None`, which has no `y`. If it comes from a function, see that the function has a `return`."].assert_eq(&refusal("def f():\n    pass\nx = f()\nprint(x.y)"));
    expect!["1:5 This picture has '?' in row 1; draw with # for ink and . for paper."]
        .assert_eq(&refusal("A = picture(\"#?#\")"));
    expect![[r#"1:6 This tune has a bad note at place 2, "H5"; write C3 to C8 or -, then :1, :2, :4 or :8, as in F#5:4."#]].assert_eq(&refusal("play(\"C5 H5\")"));
    expect!["1:5 A knob's first number must lie between the other two: `knob(value, low, high)`."]
        .assert_eq(&refusal("G = knob(500, 40, 400)"));
    expect![[
        r#"1:10 `SCREEN` is "16x2", "nokia" or "oled", or several of them with commas between."#
    ]]
    .assert_eq(&refusal("SCREEN = \"gameboy\""));
    expect!["3:7 This is a number at some times and True or False at others, so it cannot be written out. Keep it to one kind."].assert_eq(&refusal("done = [0, 0]\ndone[0] = True\nprint(done)"));
}

#[test]
fn what_python_would_stop_at() {
    expect!["2:8 Leave out `place=` here."].assert_eq(&refusal("xs = [1]\nxs.pop(place=0)"));
    expect!["1:22 Put in `reverse=` here."].assert_eq(&refusal("print(sorted([2, 1], True))"));
    expect![[r#"1:7 `sum` adds numbers. To join texts, use `"".join(...)`."#]]
        .assert_eq(&refusal("print(sum([\"a\"], \"\"))"));
    expect!["1:11 `enumerate` is for `for`. To keep its items, put `list(...)` around it."]
        .assert_eq(&refusal("print(len(enumerate([1])))"));
    expect![
        "2:32 `x` gets its value from a later `for` in these brackets. Use another name there."
    ]
    .assert_eq(&refusal("x = [1]\nprint([x for _ in [1] for x in x])"));
}

#[test]
fn slips_that_python_would_let_pass() {
    expect!["2:23 `RIGHT` alone always counts as true. Write `key == RIGHT` or `held(RIGHT)`."]
        .assert_eq(&refusal("def on_press(key):\n    if key == LEFT or RIGHT:\n        pass"));
    expect!["2:11 A key is a name, and not text. Write `LEFT`, with no quotes."]
        .assert_eq(&refusal("def on_press(key):\n    print(key == \"left\")"));
    expect!["1:12 A key is a name, and not text. Write `BUTTON`, with no quotes."]
        .assert_eq(&refusal("print(held(\"space\"))"));
    expect![
        "1:12 There is no key called `SPACE`. The keys are `UP`, `DOWN`, `LEFT`, `RIGHT`, `BUTTON`."
    ]
    .assert_eq(&refusal("print(held(SPACE))"));
    expect!["2:3 Nothing reads `visible`, so this does nothing. An actor has `hidden`."]
        .assert_eq(&refusal("a = spawn(block(2, 2), 0, 0)\na.visible = False"));
}

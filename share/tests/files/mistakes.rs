//! Files that are refused, with the line, the cause and the cure.

use dotcade_share::file;

fn refusal(text: &str) -> String {
    file::read(text).err().unwrap_or_else(|| panic!("{text} was taken")).to_string()
}

#[test]
fn a_line_that_is_not_toml_is_shown_mended() {
    for (line, cause, mended) in [
        ("title = “Zoë’s Cat”", "TOML has only straight quotes", "title = \"Zoë’s Cat\""),
        ("title = ‘Cat’ # mine", "TOML has only straight quotes", "title = \"Cat\""),
        ("title = \"Cat”", "TOML has only straight quotes", "title = \"Cat\""),
        ("title = „Katze“;", "TOML has only straight quotes", "title = \"Katze\""),
        (
            "glyph.ship = [“#.”, “.#”]",
            "TOML has only straight quotes",
            "glyph.ship = [\"#.\", \".#\"]",
        ),
        ("gun = True", "true and false have no capitals", "gun = true"),
        ("gun = FALSE; // no gun", "true and false have no capitals", "gun = false # no gun"),
        ("gun = yes", "text needs quotes", "gun = \"yes\""),
        ("pickup = none", "text needs quotes", "pickup = \"none\""),
        ("title = My Cat", "text needs quotes", "title = \"My Cat\""),
        ("step_ms = 150 ms", "text needs quotes", "step_ms = \"150 ms\""),
        ("display = 16x2", "text needs quotes", "display = \"16x2\""),
        ("tune.win = C5 F#5", "text needs quotes", "tune.win = \"C5 F#5\""),
        ("glyph.ship = #", "text needs quotes", "glyph.ship = \"#\""),
        ("lives = 3;", "a line does not end with ;", "lives = 3"),
        ("title = \"Cat\",", "a line does not end with a comma", "title = \"Cat\""),
        ("lives = 3 // more", "a comment starts with #", "lives = 3 # more"),
        ("lives = 3 /* more */", "a comment starts with #", "lives = 3 # more"),
        ("// my game", "a comment starts with #", "# my game"),
        ("; my game", "a comment starts with #", "# my game"),
        ("My best game", "a line that is not key = value must be a comment", "# My best game"),
        ("lives: 3", "one = goes between a key and its value", "lives = 3"),
        ("title: My Cat", "one = goes between a key and its value", "title = \"My Cat\""),
        ("lives 3", "one = goes between a key and its value", "lives = 3"),
        ("lives == 3", "one = goes between a key and its value", "lives = 3"),
        ("step ms = 150", "a key is one word", "step_ms = 150"),
        ("const int lives = 3;", "a key is one word", "lives = 3"),
        ("lives = 03", "a number does not start with 0", "lives = 3"),
        ("title = \"Cat", "the closing quote is missing", "title = \"Cat\""),
        ("title = \"Cat'", "the two quotes must be alike", "title = \"Cat\""),
        (
            "title = 'Tom's Cat'",
            "a quote or \\ inside the text ends it too soon",
            "title = \"Tom's Cat\"",
        ),
        ("tune.win = {NOTE_C4, 0};", "a sketch's list needs quotes", "tune.win = \"NOTE_C4, 0\""),
    ] {
        assert_eq!(
            refusal(&format!("lanes = 3\n{line}\nwipe = true")),
            format!("line 2: {cause}; write: {mended}")
        );
        assert!(file::read(&format!("lanes = 3\n{mended}")).is_ok(), "{mended}");
    }
}

#[test]
fn a_drawing_in_the_wrong_quotes_is_explained_at_its_start() {
    for (text, message) in [
        (
            "sprite.ship = \"\n#.\n.#\n\"",
            "several lines need three quotes before and after them; write: sprite.ship = '''",
        ),
        ("sprite.ship = ‘’’\n#.\n’’’", "TOML has only straight quotes; write: sprite.ship = '''"),
        (
            "sprite.ship =\n#.\n.#",
            "sprite.ship has no value; a drawing goes between ''' here and ''' after its last row",
        ),
        (
            "sprite.ship = '''\n#.\n.#\nlives = 2",
            "the ''' here is never closed; put ''' after the last row",
        ),
        (
            "sprite.ship = '''\n#.\nglyph.ship = '''\n.#\n'''",
            "the ''' here is never closed; put ''' after the last row",
        ),
    ] {
        assert_eq!(refusal(text), format!("line 1: {message}"));
    }
}

#[test]
fn what_is_not_plain_is_not_guessed() {
    for (text, message) in [
        ("step_ms = '2 minutes'", "line 1: step_ms must be 20 to 2000 ms, not \"2 minutes\""),
        ("step_ms = 1.500", "line 1: step_ms must be 20 to 2000 ms, not \"1.500\""),
        ("win_score = '10 s'", "line 1: win_score must be 0 to 9999 points, not \"10 s\""),
        (
            "words.ship = 'Großfuß'",
            "line 1: words.ship is \"Grossfuss\" on the LCDs, so it has 9 characters, and the most is 8",
        ),
        ("gun = 2", "line 1: gun must be true or false, not \"2\""),
        (
            "[boss]\nlives = 2",
            "line 2: boss.lives is not a key; if you mean lives, write just that, above the first [section]",
        ),
        (
            "ship = '>'",
            "line 1: ship is not a key; did you mean words.ship or sprite.ship or glyph.ship?",
        ),
        (
            "speed = 5",
            "line 1: speed is not a key; set step_ms, the time that a step takes, where less is faster",
        ),
        ("lives = 2\nLIVES = 3", "line 2: lives is set twice; keep just one"),
        ("lives = 2\nlives = 3", "line 2: lives is set twice; keep just one"),
        ("title = 'Cat 🐱'", "line 1: title has \"🐱\" (U+1F431), which the LCDs cannot show"),
        (
            "title = 'K\u{fffd}fer'",
            "line 1: title has a letter that was not saved as UTF-8; save the file again with that encoding",
        ),
        (
            "glyph.ship = ['XO', 'OX']",
            "line 1: glyph.ship has 'O' in row 1; draw with # for ink and . for paper",
        ),
        (
            "glyph.ship = [0x11, 0x10]",
            "line 1: glyph.ship has a byte in hex in row 1; draw with # and . instead",
        ),
        ("glyph.ship = ['#.#', '.#']", "line 1: glyph.ship has 2 pixels in row 2, but 3 in row 1"),
        ("{\\rtf1\\ansi lives = 2}", "this is not plain text; save it as plain text, in UTF-8"),
    ] {
        assert_eq!(refusal(text), message);
    }
}

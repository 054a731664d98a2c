//! Files as people type them, each beside the clean one that it means.

use dotcade_share::file;

use crate::remix;

#[track_caller]
fn assert_same(clean: &str, ways: &[&str]) {
    for typed in ways {
        let game = file::read(&format!("base = 'space-race'\n{typed}"));
        assert!(game == Ok(remix(clean)), "{typed}: {:?}", game.err());
    }
}

#[test]
fn keys() {
    assert_same(
        "step_ms = 1000",
        &["step-ms = 1_000", "StepMs = 1000", "'step ms' = 1000", "[Rules]\nSTEP_MS = 1000"],
    );
    assert_same("title = 'A'", &["name = 'A'", "[game]\ntitle = 'A'", "[words]\ntitle = 'A'"]);
    assert_same(
        "words.game_over = 'No'",
        &["[words]\ngameover = \"No\"", "words_game_over = 'No'", "word.game-over = 'No'"],
    );
    assert_same("glyph.ship = '>'\nlives = 2", &["[glyphs]\nplayer = '>'\nlives = 2"]);
    assert_same(
        "tune.win = 'C#5 -:1'",
        &["tune = { win = 'db5:2,  -:1' }", "tunes.win = ['C#5', '-:1']"],
    );
    for whole in ["base = 'SpaceRace'", "```toml\rbase = 'space-race'\r```\r"] {
        assert_eq!(file::read(whole), Ok(remix("")));
    }
}

#[test]
fn numbers() {
    assert_same(
        "lives = 3",
        &["Lives = '3'", "lives = 3.0", "lives = '3 lives'", "lives = ' 03 '"],
    );
    let ways =
        ["'1500 ms'", "'1500MS'", "'1.5 s'", "'1.5 seconds'", "'1,500'", "'1 500 milliseconds'"];
    ways.iter().for_each(|value| assert_same("step_ms = 1500", &[&format!("step_ms = {value}")]));
    assert_same("stride = 3\nwin_score = 1", &["stride = '3px'\nwin_score = '1 point'"]);
    assert_same(
        "win_score = 0",
        &["win_score = 'none'", "win_score = 'never'", "win_score = false"],
    );
}

#[test]
fn switches_and_choices() {
    assert_same(
        "gun = true",
        &["gun = 'True'", "gun = 'yes'", "gun = 'ON'", "gun = 1", "gun = 'Y'"],
    );
    assert_same(
        "name_entry = false",
        &["name_entry = 'No'", "name_entry = 'off'", "name_entry = 0"],
    );
    assert_same("enemy_look = 'by-lane'", &["enemy_look = 'By Lane'", "enemy_look = 'byLane'"]);
    assert_same("scoring = 'kills'\nspeed_up = 'step'", &["scoring = 'kill'\nspeed_up = 'steps'"]);
    assert_same("speed_up = 'never'\npickup = 'none'", &["speed_up = false\npickup = 'no'"]);
    assert_same(
        "display = '16x2'",
        &["display = 'LCD'", "display = '16 × 2'", "screen = 'LCD 1602'"],
    );
    assert_same("display = 'nokia'", &["display = 'Nokia 5110'", "display = 5110"]);
}

#[test]
fn words() {
    assert_same(
        "title = 'My Cat'",
        &["title =\u{a0}'My\u{a0}Cat'", "title = '''\nMy Cat\n'''", "\u{200b}title = 'My Cat'"],
    );
    assert_same("title = '2048'", &["title = 2048"]);
    assert_same("title = \"Zoe's Kafer\"", &["title = \"Zoë’s Käfer\""]);
    assert_same("words.win = 'Gross - ja...'", &["words.win = 'Groß – ja…'"]);
    assert_same("glyph.ship = 'e'", &["glyph.ship = 'é'"]);
}

#[test]
fn pictures() {
    let ways = [
        "'''\n\n\t.#.  \n    ###\n#.#\n  '''",
        "['.X.', 'XXX', 'X.X']",
        "['-*-', '***', '*-*']",
        "['_x_', '#x#', '@_@']",
        "['010', '111', '101']",
        "[[0, 1, 0], [1, 1, 1], [1, 0, 1]]",
        "[0b010, 0b111, 0b101]",
        "'''\nB010,\nB111,\nB101\n'''",
        "'''\n0, 1, 0,\n1, 1, 1,\n1, 0, 1,\n'''",
        "['.O.', 'OOO', 'O.O']",
        "['.0.', '000', '0.0']",
        "['⬜⬛⬜', '⬛⬛⬛', '⬛⬜⬛']",
        "[' █ ', '███', '█ █']",
        "'''\n #\n###\n# #\n'''",
        "'''\n     #\n    ###\n    # #\n    '''",
        "['.#.', '###', '# #']",
        "[' # ', '###', '#.#']",
        "['. # .', '# # #', '# . #']",
        "'''\n.#.\n\n###\n\n#.#\n\n'''",
    ];
    for key in ["sprite.ship", "glyph.ship"] {
        let clean = format!("{key} = ['.#.', '###', '#.#']");
        ways.iter().for_each(|way| assert_same(&clean, &[&format!("{key} = {way}")]));
    }
    assert_same(
        "glyph.ship = ['###', '...', '#.#']",
        &[
            "glyph.ship = '''\n###\n\n#.#\n'''",
            "glyph.ship = ['###', '…', '#.#']",
            "glyph.ship = ['###', '   ', '# #']",
        ],
    );
    assert_same("glyph.ship = ['##', '##']", &["glyph.ship = '''\n  ## \n  ## \n'''"]);
    assert_same("glyph.ship = ['..#', '.#.', '#..']", &["glyph.ship = '''\n  #\n #\n#\n'''"]);
}

#[test]
fn courses() {
    let course = |text: &str| format!("spawner = 'course'\ncourse = {text}");
    for (clean, typed) in [
        ("['#.......', '....#...']", "'''\n#       \n    #   \n'''"),
        ("['#....', '....#']", "'''\n#\n    #\n'''"),
        ("['..#..', '....#']", "'''\n  #\n    #\n'''"),
        ("['#..', '..#']", "'''\n    #\n      #\n    '''"),
        ("['..#..']", "'  #  '"),
        ("['#...', '....', '..#.']", "'''\n#...\n\n..#.\n'''"),
        ("['#...', '....', '..#.']", "['#   ', '', '  # ']"),
        ("['....', '....', '..#.']", "['', '', '..#.']"),
        ("['#..', '.#.', '..#']", "'''\n\n#..\n.#.\n\n..#\n\n'''"),
    ] {
        assert_same(&course(clean), &[&course(typed)]);
    }
}

#[test]
fn a_level_is_played_unless_a_rule_says_otherwise() {
    assert_same("spawner = 'course'\ncourse = '..#'", &["course = '..#'"]);
    let maze = "maze = ['###', '...', '###']";
    assert_eq!(
        file::read(maze).unwrap(),
        file::read(&format!("engine = 'snake'\n{maze}")).unwrap()
    );
}

#[test]
fn a_line_with_no_effect_gets_a_remark_that_says_what_it_needs() {
    for (text, remark) in [
        (
            "spawner = 'waves'\ncourse = '..#'",
            "line 2: course has no effect unless spawner is \"course\"",
        ),
        (
            "base = 'snake'\ncourse = '..#'",
            "line 2: course has no effect in a snake game with these rules",
        ),
        (
            "base = 'dodger'\nmaze = '#...#'",
            "line 2: maze has no effect unless engine is \"snake\"",
        ),
        ("wrap = true", "line 1: wrap has no effect unless engine is \"snake\""),
        ("bullet_ms = 50", "line 1: bullet_ms has no effect unless gun is true"),
        (
            "speed_every = 3",
            "line 1: speed_every has no effect unless speed_up is \"score\", \"step\" or \"level\"",
        ),
        ("glyph.boss = 'B'", "line 1: glyph.boss has no effect unless boss_every is above 0"),
        ("sprite.ship_2 = '#'", "line 1: sprite.ship_2 has no effect unless bob_ms is above 0"),
    ] {
        assert_eq!(file::open(text).unwrap().remarks, [remark]);
    }
    assert_eq!(
        file::open("gun = true\nbullet_ms = 50\nglyph.bullet = '-'").unwrap().remarks,
        [""; 0]
    );
}

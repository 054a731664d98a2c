//! Variant files, as we write them and as people type them.

mod mistakes;
mod shown;
mod typed;

use dotcade_core::{
    engines::RULES,
    variant::{Art, FIRST_RULE_OF_PLAY, RULES_SIZE, Variant},
};
use dotcade_share::{built_in, document::SIZE_LIMIT, drawing, file, surprise, validate};

fn remix(changes: &str) -> Variant {
    file::read(&format!("base = 'space-race'\n{changes}")).unwrap()
}

#[test]
fn rules_have_their_own_bytes_and_defaults_in_range() {
    let mut bytes: Vec<u8> = RULES.iter().flat_map(|rule| rule.id..rule.id + rule.size).collect();
    bytes.sort_unstable();
    assert!(bytes.windows(2).all(|pair| pair[0] < pair[1] && usize::from(pair[1]) < RULES_SIZE));
    assert!(
        RULES.iter().all(|rule| rule.allows(rule.default) && rule.id + 1 != FIRST_RULE_OF_PLAY)
    );
    assert_eq!(validate(&built_in::DEFAULTS), Ok(()));
}

#[test]
fn an_author_and_a_line_on_how_to_play_come_back_as_they_were_typed() {
    let signed = remix(
        "Author = 'Zoë \"\\o/\"'\ninstructions = \'\'\'\n  Keep left.\n  Then right.\n\'\'\'",
    );
    assert_eq!(
        (&*signed.head.author, &*signed.head.how_to_play),
        ("Zoë \"\\o/\"", "Keep left. Then right.")
    );
    assert_eq!(file::read(&file::write(&signed)), Ok(signed));
    let refusal = file::read(&format!("title = 'A'\nauthor = '{}'", "é".repeat(25))).unwrap_err();
    assert_eq!(refusal.to_string(), "line 2: author has 25 characters, and the most is 24");
}

#[test]
fn any_variant_comes_back_whole_from_its_file() {
    for variant in
        (0..300).map(surprise::variant).chain(built_in::ALL.iter().map(|game| game.variant.clone()))
    {
        let text = file::write(&variant);
        assert!(text.starts_with("title = "));
        assert_eq!(file::read(&text), Ok(variant.clone()), "{text}");
        assert_eq!(file::read(&format!("\u{feff}{}", text.replace('\n', " \r\n"))), Ok(variant));
    }
}

#[test]
fn an_error_names_the_line_the_key_and_what_is_allowed() {
    for (text, message) in [
        ("title = 'A'\nlives = 0", "line 2: lives must be 1 to 9, not \"0\""),
        ("step_ms = 70000", "line 1: step_ms must be 20 to 2000 ms, not \"70000\""),
        ("lives = 2.5", "line 1: lives must be 1 to 9, not \"2.5\""),
        (
            "steering = 'up'",
            "line 1: steering must be \"flick\", \"row\" or \"toggle\", not \"up\"",
        ),
        ("\n\nlifes = 2", "line 3: lifes is not a key; did you mean lives?"),
        ("title = 'Seventeen letters'", "line 1: title has 17 characters, and the most is 16"),
        ("title = ' '", "line 1: title is empty"),
        ("glyph.enemy = ''", "line 1: glyph.enemy is blank, so it could not be seen"),
        (
            "glyph.ship = '######'",
            "line 1: glyph.ship is too large at row 1; the most is 5 wide and 8 high",
        ),
        (
            "spawner = 'course'\ncourse = ['..', '..', '.#']",
            "line 2: course has an enemy below its 2 lanes in column 2",
        ),
        (
            "engine = 'snake'\nmaze = '#'",
            "line 2: maze has a wall where the snake starts: column 14, row 8 of 27 x 15",
        ),
        ("# nothing", "the file sets nothing"),
    ] {
        assert_eq!(file::read(text).unwrap_err().to_string(), message);
    }
    for (text, start) in [
        ("tune.win = 'C5 H5'", "line 1: tune.win has a bad note at place 2"),
        ("base = 'pong'", "line 1: base must be \"space-race\", "),
    ] {
        let message = file::read(text).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn a_file_past_the_limit_is_refused_and_deep_nesting_is_no_crash() {
    let padded = |size: usize| format!("lives = 2\n#{}", " ".repeat(size - 11));
    assert!(file::read(&padded(SIZE_LIMIT)).is_ok());
    assert_eq!(
        file::read(&padded(SIZE_LIMIT + 1)).unwrap_err().to_string(),
        "the file is larger than 256 KiB"
    );
    assert!(file::read(&format!("maze = {}", "[".repeat(100_000))).is_err());
    assert!(file::read(&format!("{}a = 1", "a.".repeat(100_000))).is_err());
}

#[test]
fn art_for_one_display_makes_the_other_displays() {
    let from_glyph = remix(
        "glyph.ship = ['#....', '.....', '..#..', '.....', '.....', '.....', '.....', '.....']",
    );
    let sprite = from_glyph.sprite(Art::Ship).unwrap();
    assert_eq!(
        drawing::rows(9, 6, |x, y| sprite.pixel(x, y)).lines().collect::<Vec<_>>(),
        ["..##.....", "..##.....", ".........", ".........", "......##.", "......##."]
    );
}

#[test]
fn a_sprite_keeps_its_shape_on_the_16x2() {
    let circle = |radii: std::ops::Range<f32>| {
        drawing::rows(15, 15, |x, y| radii.contains(&(x as f32 - 7.0).hypot(y as f32 - 7.0)))
    };
    let (rocket, ring) =
        ("..#.. .###. .###. ##### #.#.#", ".###. #...# #...# #...# #...# #...# #...# .###.");
    for (sprite, expected) in [
        (rocket.into(), format!("..... {rocket} ..... .....")),
        (
            "##......... .#.........".into(),
            "..... ..... ..... .##.. ..#.. ..... ..... .....".into(),
        ),
        (
            "#.....# ####### #.###.# .#####.".into(),
            "..... ..... #...# ##### #.#.# .###. ..... .....".into(),
        ),
        ("############### ".repeat(7), "..... ..... ##### ##### ##### ##### ..... .....".into()),
        (circle(6.5..7.5), ring.into()),
        (circle(0.0..7.5), ".###. .###. ##### ##### ##### ##### .###. .###.".into()),
    ] {
        let rows: Vec<&str> = sprite.split_whitespace().collect();
        let glyph = remix(&format!("sprite.ship = {rows:?}")).glyph(Art::Ship);
        let drawn = drawing::rows(5, 8, |x, y| glyph.pixel(x, y)).replace('\n', " ");
        assert_eq!(drawn.trim(), expected, "{sprite}");
    }
}

#[test]
fn words_in_another_script_get_a_note_and_a_symbol_is_refused() {
    let opened = file::open("title = '猫'\nwords.win = 'Käfer'").unwrap();
    assert_eq!(opened.remarks, ["line 1: title is \"Mao\" on the LCDs"]);
    assert_eq!(
        file::read("title = '£5 Bet'").unwrap_err().to_string(),
        "line 1: title has \"£\" (U+00A3), which the LCDs cannot show"
    );
}

#[test]
fn a_new_ship_does_not_take_turns_with_the_old_ones_second_picture() {
    let variant = file::read("base = 'canyon-run'\nglyph.ship = 'S'").unwrap();
    assert!(variant.glyph(Art::Ship2).is_blank() && !variant.glyph(Art::OtherShip2).is_blank());
}

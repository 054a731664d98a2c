//! Games in Python, as links, replays and records.

use std::fs;

use dotcade_core::{
    input::Controls,
    records::checksum,
    run::Setup,
    screen::Display,
    variant::{Difficulty, Variant, Words},
};
use dotcade_share::{
    Invalid, built_in, demo,
    game_list::{self, ListError},
    how_to_play,
    link::{self, Content, LinkError},
    picture, records, screens, script, validate,
};

const BASE_62: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const SETUP: Setup = Setup {
    display: Display::Nokia,
    controls: Controls::StickAndSwitch,
    difficulty: Difficulty::Normal,
    other_ship: false,
    seed: 1,
};
const COUNTER: &str = "\"\"\"Press on.\"\"\"\nTITLE = \"Count\"\ndef on_press(key):\n    if key == UP:\n        game.score += 1\n        print(\"a # b\")\n";

fn open(text: &str) -> Variant {
    script::open(text).unwrap()
}

fn shipped() -> Vec<Variant> {
    let files = fs::read_dir("../games/scripts").unwrap().map(|entry| entry.unwrap().path());
    let games: Vec<_> = files.map(|path| open(&fs::read_to_string(path).unwrap())).collect();
    assert!(games.len() >= 5);
    games
}

fn key(text: &str, display: Display) -> Vec<u32> {
    records::keys(&open(text), &Setup { display, ..SETUP })
}

/// A comment of so many letters, which deflate cannot shorten much.
fn noise(length: usize, seed: u32) -> String {
    let mut random = dotcade_core::Random::new(seed);
    let letters = (0..length).map(|_| char::from(b'!' + random.below(90) as u8));
    format!("# {}\n", String::from_iter(letters))
}

#[test]
fn a_link_holds_the_text_in_format_2_and_at_most_15_characters_a_line() {
    for game in shipped() {
        let code = link::code(&game);
        assert_eq!(base_x::decode(BASE_62, &code).unwrap()[0], 2);
        assert!(code.len() <= 15 * game.text.lines().count().max(100), "{}", code.len());
        assert_eq!(validate(&game), Ok(()));
        assert_eq!(link::open(&format!("See <https://example.org/#{code}>!")), Ok(game));
    }
    assert_eq!(base_x::decode(BASE_62, &link::code(&open("x = 1"))).unwrap()[0], 2);
}

#[test]
fn however_an_editor_saves_it_it_is_the_same_game() {
    let saved = format!("\u{feff}{}", COUNTER.trim_end().replace('\n', "\r\n"));
    assert_eq!(open(&saved), open(COUNTER));
}

#[test]
fn a_heading_is_made_to_fit_and_comes_back_from_a_link() {
    let text =
        format!("'{}'\nTITLE = 'Große Käfer im Gewächshaus'\nAUTHOR = 'Zoë'", "Go! ".repeat(50));
    let game = open(&text);
    assert_eq!((game.words(Words::Title), &*game.head.author), ("Grosse Kafer im", "Zoë"));
    assert!(game.head.how_to_play.ends_with('…') && validate(&game).is_ok());
    assert_eq!(link::open(&link::code(&game)), Ok(game));
    let bare = open("held(LEFT)\nheld(BUTTON)");
    assert_eq!(bare.words(Words::Title), "Untitled");
    assert_eq!(how_to_play(&bare, SETUP.display, SETUP.controls), "Play with left and the button.");
}

#[test]
fn a_link_to_a_script_with_mistakes_gives_its_text_and_them() {
    let text = "x = 1\nprint(y)\n";
    let Err(LinkError::Mistakes(faulty)) = link::read(&script::code(text).unwrap()) else {
        panic!("it opens")
    };
    assert_eq!((&*faulty.text, faulty.mistakes[0].span.place(text).line), (text, 2));
}

#[test]
fn a_link_that_inflates_past_the_limit_is_refused() {
    let link_of = |text: String| {
        let mut bytes = [&[2, 0, 255], &*script::packed::pack("", &text)].concat();
        bytes.extend(checksum(&bytes).to_le_bytes());
        link::open(&base_x::encode(BASE_62, &bytes)).map(drop)
    };
    assert_eq!(link_of("#".repeat(31_999) + "\n"), Ok(()));
    assert_eq!(link_of("#".repeat(5_000_000)), Err(LinkError::Damaged));
}

#[test]
fn no_link_is_made_that_would_not_open() {
    let long = [1, 2].map(|seed| open(&noise(13_000, seed)));
    assert_eq!(link::open(&link::url("https://example.org/", &long[0])).as_ref(), Ok(&long[0]));
    assert_eq!(game_list::code(&long), Err(ListError::TooLong));
    assert!(
        script::open(&noise(16_000, 1)).unwrap_err()[0].message.contains("too long for a link")
    );
}

#[test]
fn a_program_without_its_text_does_not_pass_for_an_empty_game() {
    let mut game = open(COUNTER);
    game.text.clear();
    assert_eq!(link::open(&link::code(&game)), Err(LinkError::Invalid(Invalid::NoText)));
}

#[test]
fn a_list_holds_scripts_beside_classics() {
    let games = vec![open(COUNTER), built_in::ALL[0].variant.clone(), open("print(1)")];
    assert_eq!(game_list::open(&game_list::code(&games).unwrap()), Ok(games));
}

#[test]
fn a_record_stays_through_comments_title_and_layout_and_through_nothing_else() {
    let usual = key(COUNTER, Display::Nokia);
    let tidied = "# Mine\nAUTHOR = 'Me'\n\ndef on_press(\n  key\n):\n\tif key==UP: # Up\n\t\tgame.score += \\\n 1\n  # No\n\t\tprint(\"a # b\")";
    assert_eq!(key(tidied, Display::Nokia), usual);
    for (old, new) in [
        ("+= 1", "+= 2"),
        ("# b", "# c"),
        ("a #", "a  #"),
        ("        print", "    print"),
        ("\"Count\"", "\"Count\"; game.score = 9"),
    ] {
        assert_ne!(key(&COUNTER.replace(old, new), Display::Nokia), usual, "{new}");
    }
}

#[test]
fn a_records_key_is_that_of_the_manual() {
    let essence =
        b"\x02\x00\x00defon_press(key):\x01ifkey==UP:\x02game.score+=1\x02print(\"a # b\")";
    assert_eq!(key(COUNTER, Display::Nokia), [checksum(essence)]);
}

#[test]
fn each_screen_has_its_record_on_whichever_display_shows_it() {
    assert_eq!(key(COUNTER, Display::Nokia), key(COUNTER, Display::Oled));
    let both = "SCREEN = 'nokia', 'oled'";
    assert_ne!(key(both, Display::Nokia), key(both, Display::Oled));
}

#[test]
fn a_display_that_is_too_small_says_so() {
    let (wide, small) = (open("SCREEN = 'oled'"), open("SCREEN = '16x2'"));
    assert_eq!(Vec::from_iter(screens::showing(&wide)), [Display::Oled]);
    assert_eq!((screens::showing(&small).count(), screens::first(&small)), (3, Display::Lcd));
    assert_eq!(
        screens::refusal(&wide, Display::Nokia).unwrap(),
        "It is written for the OLED (128 x 64), and the Nokia (84 x 48) is too small"
    );
}

#[test]
fn a_demo_presses_keys_and_its_replay_and_gif_follow() {
    let replay = demo::replay(&open(COUNTER), SETUP);
    assert!(replay.rerun().run().score() > 0);
    for game in shipped() {
        let replay = demo::replay_of(&game, Setup { display: screens::first(&game), ..SETUP }, 100);
        assert!(picture::gif(&replay, drop).starts_with(b"GIF89a"));
        assert_eq!(link::read(&replay.code().unwrap()), Ok(Content::Replay(replay)));
    }
}

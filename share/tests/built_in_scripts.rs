//! The games in `games/scripts/`: their names, and the short links to their remixes.

use std::{env, fs};

use dotcade_core::{Random, records::checksum, screen::Display, variant::Words};
use dotcade_share::{
    built_in,
    link::{self, LinkError},
    screens,
    script::{self, sources},
};

const BASE_62: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// With a title of full length, and three knobs turned to their lowest.
fn remixed(text: &str) -> String {
    let mut knobs = 0..3;
    let change = |line: &str| match line.split_once("knob(") {
        _ if line.starts_with("TITLE") => "TITLE = \"Quizzical Jumper\"\n".into(),
        Some((name, call)) if knobs.next().is_some() => {
            let limits = call.split_once(", ").unwrap().1;
            format!("{name}knob({}, {limits}", limits.split_once(',').unwrap().0)
        }
        _ => line.to_owned(),
    };
    text.split_inclusive('\n').map(change).collect()
}

#[test]
fn each_file_is_the_game_of_its_name() {
    let files = fs::read_dir("../games/scripts").unwrap().map(|entry| entry.unwrap().path());
    for path in files.filter(|path| path.extension().is_some_and(|it| it == "py")) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let game = script::open(&fs::read_to_string(&path).unwrap()).unwrap();
        assert_eq!(link::open(&format!("See https://example.org/#{name}.")).as_ref(), Ok(&game));
        assert_eq!(link::name_or_code(&game), name);
        assert_eq!(built_in::names().filter(|&other| other == name).count(), 1);
        assert_eq!(name, name.to_lowercase(), "the player of classics takes it for a code");
        assert!(!built_in::find(name).unwrap().summary().is_empty(), "{name} has no docstring");
    }
}

/// `UPDATE_EXPECT=1` adds the line for a new text, and never takes one away.
#[test]
fn every_text_that_a_link_may_patch_is_kept() {
    const FROZEN: &str = "tests/frozen-scripts.txt";
    let line = |source: &sources::Source| format!("{:08x} {}\n", source.checksum, source.name);
    let mut frozen = fs::read_to_string(FROZEN).unwrap();
    for kept in frozen.lines() {
        assert!(
            sources::all().any(|source| line(source)[..8] == kept[..8]),
            "{kept} has changed. If it was released, copy its old text to games/earlier/; if not, delete its line in {FROZEN}"
        );
    }
    let new = String::from_iter(sources::all().map(line).filter(|it| !frozen.contains(&it[..8])));
    if env::var_os("UPDATE_EXPECT").is_some() {
        frozen += &new;
        fs::write(FROZEN, frozen).unwrap();
    } else {
        assert_eq!(new, "", "run with UPDATE_EXPECT=1 to add these to {FROZEN}");
    }
}

#[test]
fn a_new_title_and_three_knobs_make_a_link_of_at_most_120_characters() {
    for source in sources::TODAY {
        let game = script::open(&remixed(source.text)).unwrap();
        let url = link::url("https://a-school.github.io/dotcade/", &game);
        assert!(url.len() <= 120, "{}: {}", source.name, url.len());
        assert_eq!(link::open(&url), Ok(game));
    }
}

#[test]
fn any_edit_comes_back_whole_even_with_mistakes() {
    for (seed, source) in (0..200).zip(sources::TODAY.iter().cycle()) {
        let (mut lines, mut random) = (Vec::from_iter(source.text.lines()), Random::new(seed));
        for _ in 0..=seed % 9 {
            let [here, there] = [(); 2].map(|()| usize::from(random.below(lines.len() as u16)));
            match random.below(4) {
                0 => lines.swap(here, there),
                1 => lines.insert(here, lines[there]),
                2 => lines[here] = "# é è 🦇",
                _ => _ = lines.remove(here),
            }
        }
        let text = script::clean(&lines.join("\n"));
        let opened = match link::open(&script::code(&text).unwrap()) {
            Err(LinkError::Mistakes(faulty)) => faulty.text,
            other => other.unwrap().text,
        };
        assert_eq!(opened, text);
    }
}

#[test]
fn a_title_that_the_lcds_spell_otherwise_comes_along() {
    let text = remixed(sources::TODAY[0].text).replace("Quizzical Jumper", "Käfer");
    let code = script::code(&text).unwrap();
    assert!(code.len() < 100);
    assert_eq!(link::open(&code).unwrap().words(Words::Title), "Kafer");
}

fn open_patch(source: u32, rest: &[u8]) -> Result<String, LinkError> {
    let mut bytes = [&[2, 0, 254], &source.to_le_bytes()[..], rest].concat();
    bytes.extend(checksum(&bytes).to_le_bytes());
    match link::open(&base_x::encode(BASE_62, &bytes)) {
        Err(LinkError::Mistakes(faulty)) => Ok(faulty.text),
        other => other.map(|game| game.text),
    }
}

#[test]
fn a_patch_is_laid_out_as_in_the_manual() {
    let source = &sources::TODAY[0];
    let steps = b"\x01\x02Hi\x02\x01#\x0a\x04\x01!\x03\x01";
    let text = format!("#{}!{}\n", &source.text[5..9], &source.text[7..8]);
    assert_eq!(open_patch(source.checksum, steps), Ok(text));
    assert_eq!(open_patch(!source.checksum, steps), Err(LinkError::Newer));
    let before_its_start = b"\x01\x00\x01\x00\x01\x01";
    assert_eq!(open_patch(source.checksum, before_its_start), Err(LinkError::Damaged));
}

#[test]
fn a_script_opens_on_the_first_display_that_it_names() {
    for (names, first) in [
        ("'oled', 'nokia'", Display::Oled),
        ("'16x2', 'nokia'", Display::Lcd),
        ("'nokia', 'oled'", Display::Nokia),
    ] {
        let game = link::open(&script::code(&format!("SCREEN = {names}")).unwrap()).unwrap();
        assert_eq!(screens::first(&game), first);
    }
}

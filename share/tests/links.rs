//! Links: short, exact, and never a different game.

use dotcade_core::{
    Random,
    engines::RULES,
    records::checksum,
    variant::{Art, Variant, Words},
};
use dotcade_share::{
    AUTHOR_LIMIT, HOW_TO_PLAY_LIMIT, built_in, file, format_1, game_list,
    link::{self, LinkError},
    surprise,
};

fn remix(changes: &str) -> Variant {
    file::read(&format!("base = 'space-race'\n{changes}")).unwrap()
}

fn cat() -> Variant {
    remix("title = 'Cat Dodges Rain!'")
}

/// A code with a good checksum round any bytes, as the format's description has it.
fn sealed(bytes: &[u8]) -> String {
    let alphabet: String = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    base_x::encode(alphabet.as_str(), &[bytes, &checksum(bytes).to_le_bytes()].concat())
}

#[test]
fn any_variant_comes_back_whole_from_at_most_800_letters_and_digits() {
    for variant in
        (0..500).map(surprise::variant).chain(built_in::ALL.iter().map(|game| game.variant.clone()))
    {
        let code = link::code(&variant);
        assert!(
            code.len() <= 800 && code.bytes().all(|byte| byte.is_ascii_alphanumeric()),
            "{code}"
        );
        assert_eq!(link::open(&code), Ok(variant));
    }
}

#[test]
fn even_a_change_to_every_byte_in_use_fits_800_characters() {
    let mut unlike_any = [0; format_1::SIZE];
    let rule_bytes =
        RULES.iter().flat_map(|rule| usize::from(rule.id)..usize::from(rule.id + rule.size));
    for at in rule_bytes.chain(64..unlike_any.len()) {
        let is_new = |byte: &u8| {
            built_in::ALL.iter().all(|game| format_1::write(&game.variant)[at] != *byte)
        };
        unlike_any[at] = (0..=255).find(is_new).unwrap();
    }
    assert!(link::code(&format_1::read(&unlike_any)).len() <= 800);
}

#[test]
fn a_title_or_a_few_rules_take_40_characters_and_a_sprite_as_well_110() {
    let rules = remix("lives = 3\nstep_ms = 300\ngun = true\nlanes = 4\npickup = 'life'");
    for mut variant in [cat(), rules] {
        assert!(link::code(&variant).len() <= 40);
        variant.set_sprite(Art::Ship, surprise::variant(1).sprite(Art::Ship).unwrap());
        variant.set_glyph(Art::Ship, surprise::variant(1).glyph(Art::Ship));
        assert!(link::code(&variant).len() <= 110);
    }
    for game in built_in::ALL {
        let mut renamed = game.variant.clone();
        renamed.set_words(Words::Title, "Sixteen letters!");
        assert!(link::code(&renamed).len() <= 40, "{}", game.name);
    }
}

#[test]
fn a_link_opens_after_mail_and_chat_have_had_it() {
    let code = link::code(&cat());
    let (start, end) = code.split_at(17);
    for text in [
        format!("https://example.org/play/?from=mail#{code}"),
        format!("<http://localhost:8080/#{code}>."),
        format!("(http://localhost:8080/#{code}), "),
        format!("  {code}\r\n"),
        format!("#{start}\n> {end}"),
        format!("#{start}=\r\n{end}"),
        format!("#{start}%0D%0A{end}%29"),
        format!("#{start}\u{200b}{end}\u{201d}"),
        format!("http://localhost:8080/%23{code}"),
        format!("#{code}?utm_source=chat"),
        format!("https://example.org/#{code} can you beat 40"),
        format!("Look: https://example.org/#{code} #snake #dotcade"),
        format!("#{code}can%20you%20beat%2040"),
        format!("try {code} now"),
        format!("> https://example.org/#{start}\n> {end}\n>\n> Sent from my phone"),
        format!("<a href=\"https://example.org/#{code}\">my game</a>"),
        format!("[my game](https://example.org/#{code}) is hard"),
        format!("https://filter.example/?url=https%3A%2F%2Fexample.org%2F%2523{code}&data=05%7C02"),
        format!("https://filter.example/v3/__https://example.org/*{code}__;Iw!!AbCdEf!x1Y2z3$"),
        format!("https://filter.example/v2/url?u=https-3A__example.org_-23{code}&d=DwMFaQ"),
    ] {
        assert_eq!(link::open(&text), Ok(cat()), "{text}");
    }
}

#[test]
fn any_code_is_found_when_it_is_wrapped_and_has_a_word_stuck_to_it() {
    let games: Vec<_> = (0..8).map(surprise::variant).collect();
    let singles =
        (8..200).map(surprise::variant).chain(built_in::ALL.iter().map(|it| it.variant.clone()));
    for games in singles.map(|game| vec![game]).chain([games]) {
        let code = game_list::code(&games).unwrap();
        let lines: Vec<_> = code.as_bytes().chunks(72).map(String::from_utf8_lossy).collect();
        assert_eq!(
            game_list::open(&format!("See /#{}can you beat 40?", lines.join("\r\n"))),
            Ok(games)
        );
    }
}

#[test]
fn a_path_is_not_the_game_that_it_ends_in() {
    for text in ["./dodger", "../dodger", "~/dodger", "dodger/", ".\\dodger"] {
        assert!(link::open(text).is_err(), "{text}");
    }
}

#[test]
fn a_name_opens_its_game_and_an_unknown_one_says_so() {
    for text in [
        "space-race",
        "#space-race",
        "http://localhost:8080/#Space-Race.",
        "https://example.org/#space-race can you beat 40",
        "https://example.org/%2523space-race",
        "https://filter.example/v3/__https://example.org/*space-race__;Iw!!AbCdEf$",
    ] {
        assert_eq!(link::open(text), Ok(remix("")));
    }
    for text in ["space-rice", "snake-2", "Pong"] {
        assert_eq!(link::open(text), Err(LinkError::UnknownName));
    }
}

#[test]
fn a_code_that_is_cut_short_or_has_any_character_changed_is_damaged() {
    let code = link::code(&cat());
    for at in 0..code.len() {
        assert_eq!(
            link::open(&format!("http://localhost:8080/#{}", &code[..at])),
            Err(LinkError::Damaged)
        );
        assert!(link::open(&[&code[..at], &code[at + 1..]].concat()).is_err());
        for other in ('0'..='9').chain('A'..='Z').chain('a'..='z') {
            let changed = format!("{}{other}{}", &code[..at], &code[at + 1..]);
            assert!(
                changed == code || link::open(&changed) == Err(LinkError::Damaged),
                "{changed}"
            );
        }
    }
    assert_eq!(link::open("http://localhost:8080/"), Err(LinkError::Damaged));
}

#[test]
fn a_newer_format_kind_base_rule_or_part_says_so() {
    assert_eq!(link::open(&sealed(&[1, 0, 0])), Ok(remix("")));
    let part_past_the_end = [1, 0, 0, 255, 0, 255, 0, 255, 1, 1];
    for bytes in
        [&[3, 0, 0][..], &[1, 99, 0], &[1, 0, 200], &[1, 0, 0, 63, 1, 1], &part_past_the_end]
    {
        assert_eq!(link::open(&sealed(bytes)), Err(LinkError::Newer), "{bytes:?}");
        assert_eq!(link::open(&format!("#{} so there", sealed(bytes))), Err(LinkError::Newer));
    }
}

#[test]
fn a_whole_link_to_an_invalid_game_names_the_rule() {
    let error = link::open(&sealed(&[1, 0, 0, 25, 1, 9])).unwrap_err();
    assert_eq!(error.to_string(), "the link's game is not valid: lanes must be 2 to 4, not 9");
}

#[test]
fn a_link_past_the_limit_is_refused() {
    assert_eq!(link::open(&"7".repeat(link::LENGTH_LIMIT + 1)), Err(LinkError::TooLong));
    assert_eq!(link::open(&"7".repeat(link::LENGTH_LIMIT)), Err(LinkError::Damaged));
}

#[test]
fn any_bytes_under_a_good_checksum_are_refused_or_make_a_game_that_a_file_can_hold() {
    let mut random = Random::new(1);
    let mut opened = 0;
    for _ in 0..10_000 {
        let mut bytes = vec![1, 0, random.below(17) as u8];
        for _ in 0..random.below(4) {
            let length = random.below(3) as u8;
            bytes.extend([random.bits() as u8, length]);
            bytes
                .extend((0..length + u8::from(random.below(20) == 0)).map(|_| random.bits() as u8));
        }
        if let Ok(variant) = link::open(&sealed(&bytes)) {
            assert_eq!(file::read(&file::write(&variant)), Ok(variant));
            opened += 1;
        }
    }
    assert!((2000..9000).contains(&opened), "{opened} opened");
}

/// Each line is a code and the CRC-32 of the variant that it must open, for ever.
#[test]
fn links_never_rot() {
    let frozen: Vec<_> = include_str!("frozen-links.txt")
        .lines()
        .map(|line| line.split_once(' ').unwrap())
        .collect();
    assert!(frozen.len() > built_in::ALL.len());
    for (sum, code) in frozen {
        assert_eq!(
            format!("{:08x}", checksum(&format_1::write(&link::open(code).unwrap()))),
            sum,
            "{code}"
        );
    }
}

#[test]
fn the_first_releases_links_are_written_again_letter_for_letter() {
    for (_, code) in
        include_str!("frozen-links.txt").lines().filter_map(|line| line.split_once(' '))
    {
        assert_eq!(link::code(&link::open(code).unwrap()), code);
    }
}

#[test]
fn an_author_and_a_line_on_how_to_play_travel_with_a_game_within_their_limits() {
    let signed = |author: &str, how_to_play: &str| {
        let mut variant = link::open("dodger").unwrap();
        (variant.head.author, variant.head.how_to_play) = (author.into(), how_to_play.into());
        (link::open(&link::code(&variant)), variant)
    };
    let [author, line] = [AUTHOR_LIMIT, HOW_TO_PLAY_LIMIT].map(|length| "𝄞".repeat(length));
    for (opened, variant) in
        [signed("Zoë <b>", ""), signed("", "Keep left."), signed(&author, &line)]
    {
        assert_eq!(opened, Ok(variant));
    }
    for (opened, _) in
        [signed(&(author + "x"), ""), signed("", &(line + "x")), signed("\x1b[2J", "")]
    {
        assert!(matches!(opened, Err(LinkError::Invalid(_))));
    }
}

#[test]
fn whatever_can_grow_is_called_newer_and_not_damaged() {
    let [engine, spawner, display] = [[12, 1, 9], [26, 1, 9], [0, 1, 9]];
    for rest in [&engine[..], &spawner, &display, &[0, 0, 9, 1, 0, b'x']] {
        assert_eq!(
            link::open(&sealed(&[&[2, 0, 0], rest].concat())),
            Err(LinkError::Newer),
            "{rest:?}"
        );
    }
}

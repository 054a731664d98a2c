use dotcade_core::screen::Display;
use dotcade_share::{
    collection::{Collection, MOST_GAMES, holds_several},
    file, game_list, link, screens, script,
};

use crate::{SITE, classic, finished, pasted, python, titles, url};

/// As mail does, with `joint` at the end of each line.
fn wrapped(link: &str, joint: &str) -> String {
    Vec::from_iter(link.as_bytes().chunks(70).map(|line| str::from_utf8(line).unwrap())).join(joint)
}

#[test]
fn every_link_is_found_whatever_stands_around_it() {
    let games = [python("A"), classic("B"), python("C")];
    let ([a, b, c], codes) = (games.each_ref().map(url), games.each_ref().map(link::code));
    let filtered =
        |it: &str| format!("https://filter.example/?url={}&data=1", it.replace('#', "%23"));
    for text in [
        format!("{a}\r\n{b}\r\n{c}"),
        format!("{a}{b}{c}"),
        format!("Mine is {a}. And ({b})! Or “{c}”?"),
        format!("[one]({a}), <a href=\"{b}\">{b}</a> <iframe src=\"{c}\"></iframe>"),
        format!("Ada,{a},7B\nBo;{b};7B\n\"Cy\",\"{c}\""),
        format!("{}\n{b}\n{}\nThanks", wrapped(&a, "\n"), wrapped(&c, "\r\n> ")),
        format!("{}\n{}\n{}", wrapped(&codes[0], "=\n"), codes[1], wrapped(&codes[2], "\n")),
        format!("{} {}\n{}", filtered(&a), filtered(&b), wrapped(&filtered(&c), "\n")),
        format!("{a}lol my snake is on YouTube\n{}", b.replace(SITE, "example.org/")) + " " + &c,
        format!("{a} {}", game_list::url(SITE, &games[1..]).unwrap()),
    ] {
        let collection = pasted(&text);
        assert_eq!(
            (titles(&collection), &*collection.failures),
            (vec!["A", "B", "C"], &[][..]),
            "{text}"
        );
        assert!(holds_several(&text), "{text}");
    }
}

#[test]
fn whoever_sent_the_same_game_as_another_is_still_named() {
    let same = url(&classic("A"));
    let lines = ["Ada: ", "Ada: ", "", "Ben: ", "Ben: "].map(|sender| format!("{sender}{same}\n"));
    assert_eq!(pasted(&lines.concat()).twins, ["Ben sent the same game as Ada."]);
}

#[test]
fn a_game_is_there_once_however_often_and_for_whichever_display_it_was_sent() {
    let (game, mut on_oled) = (classic("A"), classic("A"));
    screens::set_first(&mut on_oled, Display::Oled);
    let bat = link::url(SITE, &link::open("flappy-bat").unwrap());
    let text = format!("{0} {0} {1} {SITE}#flappy-bat {bat}", url(&game), url(&on_oled));
    let collection = pasted(&text);
    assert_eq!((titles(&collection), collection.repeats), (vec!["A", "Flappy Bat"], 3));
}

#[test]
fn one_link_is_no_collection_even_twice_or_beside_another_site() {
    let link = url(&classic("A"));
    for text in [&link, &format!("{link}<{link}>"), &format!("{link} https://example.com/a")] {
        assert!(!holds_several(text), "{text}");
    }
}

#[test]
fn what_does_not_open_is_listed_once_with_its_line_and_sender() {
    let (good, long) = (url(&classic("A")), url(&python("B")));
    let faulty = script::code("x = 1\nprint(y)").unwrap();
    let text = format!(
        "Ada: {}\n{good}\nBo: {SITE}\nCy: {SITE}#{faulty}\nDi: {SITE}#no-such-game",
        wrapped(&long[..long.len() - 1], "\n")
    );
    let collection = pasted(&text);
    let line = text.lines().count();
    let listed = collection.failures.iter().map(|it| (it.place.clone(), &it.reason[..16]));
    assert_eq!(titles(&collection), ["A"]);
    assert_eq!(
        Vec::from_iter(listed),
        [
            ("Line 1, from Ada".into(), "the link is cut "),
            (format!("Line {}, from Bo", line - 2), "there is no game"),
            (format!("Line {}, from Cy", line - 1), "the link's scrip"),
            (format!("Line {line}, from Di"), "there is no game"),
        ]
    );
    assert_eq!(collection.failures[2].code, Some(faulty));
    assert_eq!(pasted("Hello, all").failures[0].reason, "there is no link in it");
}

#[test]
fn the_name_beside_a_link_is_its_senders() {
    for (line, sender) in [
        ("Ada: @", "Ada"),
        ("[3/9/26, 10:32:01] Zoë K.: here is mine, @", "Zoë K."),
        ("3/9/26, 10:32 pm - Ada Byron: look @ !", "Ada Byron"),
        ("10:32 ada: @", "ada"),
        ("3/9/2026 10:32:01\tAda Byron\t7B\t@", "Ada Byron"),
        ("12,\"Ada\",\"@\"", "Ada"),
        ("@\tAda", "Ada"),
        ("2. Ada - @", "Ada"),
        ("here it is @", ""),
        ("@ is mine", ""),
        ("Ada\n@", ""),
    ] {
        let collection = pasted(&line.replace('@', &url(&classic("A"))));
        assert_eq!(collection.games[0].entry.sender, sender, "{line}");
    }
}

#[test]
fn files_of_every_kind_are_opened_or_named() {
    let mut collection = Collection::default();
    for (name, text) in [
        ("a.toml", file::write(&classic("A"))),
        ("b.PY.txt", python("B").text),
        ("c.html", format!("<body data-start=\"{}\">", link::code(&classic("C")))),
        ("d.url", format!("[InternetShortcut]\r\nURL={}\r\n", url(&classic("D")))),
        ("e.py", "print(y)".into()),
        ("f.xlsx", "PK\0\0".into()),
    ] {
        collection.add_text(name, text);
    }
    let collection = finished(collection);
    assert_eq!(titles(&collection), ["A", "B", "C", "D"]);
    assert_eq!(Vec::from_iter(collection.failures.iter().map(|it| &it.place)), ["e.py", "f.xlsx"]);
}

#[test]
fn games_past_the_limit_are_listed_and_progress_only_rises() {
    let links = (0..MOST_GAMES + 2).map(|number| url(&classic(&number.to_string())) + "\n");
    let (mut collection, mut done) = (Collection::default(), 0);
    collection.add_text("", links.collect());
    while collection.is_busy() {
        assert!(collection.percent_done() >= done);
        done = collection.percent_done();
        collection.step();
    }
    assert_eq!((collection.games.len(), collection.failed), (MOST_GAMES, 2));
    assert_eq!(collection.failures[0].reason, "a collection holds 500 games");
}

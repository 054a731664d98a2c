//! The limits of scripts and of collections, as in `limits`.

use dotcade_fuzz::code::seal;
use dotcade_share::link;

use crate::cap::{assert_refused, capped, check, padded};

fn run(text: impl AsRef<[u8]>) -> Result<String, String> {
    capped("run mine.py", text)
}

fn lines(count: usize, mut line: impl FnMut(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

#[test]
fn a_script_holds_32_000_bytes() {
    check(32_000, "32000 bytes", |length| run(padded("", "#", length - 1) + "\n"));
    assert_refused(run(padded("", "#", 200_000)), "32000 bytes");
}

#[test]
fn a_link_cannot_unpack_to_more() {
    let show = |length| {
        let text = padded("", "#", length - 1) + "\n";
        let deflated = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 6);
        let link_of_a_script = [&[2, 0, 255, 8][..], b"Untitled", &deflated].concat();
        capped(&format!("show {}", seal(&link_of_a_script)), "")
    };
    check(32_000, "altered", show);
    assert_refused(show(10_000_000), "altered");
}

#[test]
fn brackets_and_blocks_go_sixty_deep() {
    let brackets = |depth| run(format!("x = {}1{}", "(".repeat(depth), ")".repeat(depth)));
    check(60, "60 deep", brackets);
    assert_refused(brackets(15_000), "60 deep");
    check(60, "60 deep", |depth| {
        run(lines(depth, |at| " ".repeat(at) + "if game.time:") + &" ".repeat(depth) + "pass")
    });
}

#[test]
fn pictures_and_tiles_have_their_sizes() {
    let picture = |rows: String| run(format!("spawn(picture('''{rows}'''), 0, 0)"));
    check(255, "255", |width| picture("#".repeat(width)));
    check(255, "255", |height| picture("#\n".repeat(height)));
    check(16, "16", |drawings| run(format!("spawn(picture({}), 0, 0)", "'#',".repeat(drawings))));
    check(16, "16", |width| run(format!("tile('a', block({width}, 4))")));
    check(14, "14", |kinds| {
        run(lines(kinds, |at| format!("tile('{}', block(4, 4))", char::from(b'a' + at as u8))))
    });
}

#[test]
fn a_script_within_the_limit_cannot_take_all_the_memory_or_time() {
    // The fraction gets one variable further in each of the checker's passes.
    let relay = lines(1201, |at| format!("a{at}=0"))
        + "while True:\n"
        + &lines(1200, |at| format!(" a{at}=a{}", at + 1))
        + " a1200=0.5\n sleep(1)";
    for (text, reason) in [
        (relay, "simpler"),
        (format!("x=int(game.time)\n{}", "while x:x-=1\n".repeat(2400)), "Make it shorter"),
        ("x = ['ab' * 30000] * 30000\nprint(len(x))".into(), "memory is full"),
        ("print(9 ** 9 ** 9 ** 9)".into(), "too large"),
        ("while True:\n    print('x' * 100)".into(), "goes on too long"),
    ] {
        assert_refused(run(text), reason);
    }
}

#[test]
fn a_collection_takes_32_mb_at_once_and_holds_500_games() {
    let collect = |text: String| capped("collect mine", text);
    check(32_000_000, "over 32 MB", |length| collect(padded("http://a/#snake", "\n", length)));
    let mut game = link::open("dodger").unwrap();
    let listing = collect(lines(5000, |number| {
        game.head.author = format!("A long nickname {number}");
        link::url("http://a/", &game)
    }));
    assert_eq!(listing.unwrap().lines().skip(1).count(), 500);
}

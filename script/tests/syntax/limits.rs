//! The limits on length and depth.

use dotcade_script::syntax::{MAX_DEPTH, MAX_TEXT_BYTES, parse};

use crate::refused;

const TOO_DEEP: &str =
    "Brackets, blocks and operators go more than 60 deep here. Split this into smaller steps.";

fn blocks(heading: &str, depth: usize, innermost: &str) -> String {
    let headings: String = (0..depth).map(|level| " ".repeat(level) + heading + "\n").collect();
    headings + &" ".repeat(depth) + innermost + "\n"
}

#[test]
fn text_may_fill_its_limit_and_no_more() {
    let full = "#".repeat(MAX_TEXT_BYTES - 1);
    assert!(parse(&format!("{full}\n")).is_ok());
    refused(
        &format!("{full}é"),
        (1, 32_000),
        "A script can hold 32000 bytes, and this one is full here. Make it shorter.",
    );
}

#[test]
fn every_way_to_nest_stops_at_the_same_depth() {
    let before = [
        ("(", ")"),
        ("[", "]"),
        ("f(", ")"),
        ("a[", "]"),
        ("-", ""),
        ("not ", ""),
        ("a**", ""),
        ("a if a else ", ""),
    ];
    let after = ["+a", ".a", "()", "[0]", " or a", " and a", "<a"].map(|link| ("", link));
    for (opening, closing) in before.into_iter().chain(after) {
        let nested = |depth| format!("{}a{}\n", opening.repeat(depth), closing.repeat(depth));
        assert!(parse(&nested(MAX_DEPTH)).is_ok(), "{}", nested(2));
        for depth in [MAX_DEPTH + 1, (MAX_TEXT_BYTES - 2) / (opening.len() + closing.len())] {
            assert_eq!(parse(&nested(depth)).unwrap_err().message, TOO_DEEP, "{}", nested(2));
        }
    }
}

#[test]
fn ways_to_nest_add_up() {
    let chain = "+a".repeat(31);
    refused(&format!("(a{chain}){chain}"), (1, 1), TOO_DEEP);
    refused(&format!("f'{{a{chain}}}'{chain}"), (1, 1), TOO_DEEP);
    refused(&blocks("if a:", 30, &format!("a{chain}")), (31, 31), TOO_DEEP);
    refused(&blocks("if a:", 61, "pass"), (61, 65), TOO_DEEP);
    refused(&format!("[a{}]", " for a in a".repeat(61)), (1, 1), TOO_DEEP);
}

#[test]
fn what_is_only_long_is_not_deep() {
    assert!(parse(&format!("[{}]\n", "1,".repeat(15_000))).is_ok());
    assert!(parse(&format!("if a: pass\n{}", "elif a: pass\n".repeat(200))).is_ok());
}

#[test]
fn loops_nest_as_deep_as_in_cpython() {
    assert!(parse(&blocks("while a:", 20, "pass")).is_ok());
    refused(
        &blocks("while a:", 21, "pass"),
        (21, 21),
        "Only 20 loops fit inside each other. Move the inner ones into a function.",
    );
}

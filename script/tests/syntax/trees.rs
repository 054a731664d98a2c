//! Right programs that are easy to misread.

use dotcade_script::syntax::tree::{Form, Term};
use dotcade_script::syntax::{clean, parse, parse_library};

use crate::{parsed, spelling};

#[test]
fn operators_bind_as_in_python() {
    parsed("a | b ^ c & d << e + f * g", "(a | (b ^ (c & (d << (e + (f * g))))))");
    parsed("a * b - c >> d & e ^ f | g", "((((((a * b) - c) >> d) & e) ^ f) | g)");
    parsed("a - b - c // d % e / f", "((a - b) - (((c // d) % e) / f))");
    parsed("a or b and not c == d or e", "((a or (b and (not (c == d)))) or e)");
    parsed("a & 1 == 0", "((a & 1) == 0)");
    parsed("a if b else c if d else e or f", "(a if b else (c if d else (e or f)))");
}

#[test]
fn a_power_binds_inside_a_sign_on_its_left_only() {
    parsed("-a ** -b ** c * d", "((-(a ** (-(b ** c)))) * d)");
    parsed("~a.b[0] // +2", "((~a.b[0]) // (+2))");
}

#[test]
fn comparisons_chain_unless_bracketed() {
    parsed("a < b <= c not in d is not e != f", "(a < b <= c not in d is not e != f)");
    parsed("(a > b) >= c", "((a > b) >= c)");
    parsed("not a in b is None", "(not (a in b is None))");
}

#[test]
fn the_comma_makes_the_tuple() {
    parsed("a, = (b), (c,), (), [d,],", "(a,) = (b, (c,), (), [d])");
    parsed("for a, in b, c,: f(a, k=1,)", "for (a,) in (b, c):\n    f(a, k=1)");
    parsed("a = [b, (c.d, e[0])] = f", "a = [b, (c.d, e[0])] = f");
}

#[test]
fn slices_and_comprehensions_keep_their_parts_apart() {
    parsed("a[:], a[1:], a[:2], a[::-1], a[1:2:3]", "(a[::], a[1::], a[:2:], a[::(-1)], a[1:2:3])");
    parsed(
        "[a if b else c for a, b in d or e if f if g for h in i]",
        "[(a if b else c) for (a, b) in (d or e) if f if g for h in i]",
    );
}

#[test]
fn whole_numbers_come_in_four_bases() {
    parsed("0xfF, 0B_1_0, 0o17, 1_000, 00, 0x1e+1", "(255, 2, 15, 1000, 0, (30 + 1))");
    parsed("99999999999999999999", "9223372036854775807");
}

#[test]
fn fractions_round_to_four_places() {
    parsed("1., .5, 007.5, 1e3, 1_0.2_5E-1", "(1.0000, 0.5000, 7.5000, 1000.0000, 1.0250)");
    parsed("3.14159, 0.99996, 5e-5, 0e-99999999999999999999", "(3.1416, 1.0000, 0.0001, 0.0000)");
    parsed("1e99999999999999999999", "922337203685477.5807");
}

#[test]
fn escapes_are_undone_unless_the_text_is_raw() {
    parsed(r#"x = '\x41\1011\u00e9\U0001F600\t\\\'\d'"#, r#"x = "AA1é😀\t\\'\\d""#);
    parsed(r#"x = r'\n\'' R"\\""#, r#"x = "\\n\\'\\\\""#);
    parsed("x = '''a\n'b'\\\nc''' \"#\"", r#"x = "a\n'b'c#""#);
}

#[test]
fn an_f_string_is_texts_and_values() {
    parsed(r#"f"{{{a}}}" '{b}' f'\n'"#, r#"joined("{", str(a), "}{b}\n")"#);
    parsed(
        r#"f"{a['}:'][1:]}{b!=c}{d,}""#,
        r#"joined(str(a["}:"][1::]), str((b != c)), str((d,)))"#,
    );
    parsed(r#"f'''{f"{'a'}"}'''"#, r#"joined(str(joined(str("a"))))"#);
    parsed(
        r#"f"{a = }{b=:3}{c=:}""#,
        r#"joined("a = ", repr(a), "b=", format(b, "3"), "c=", str(c))"#,
    );
    parsed(
        r#"f"{a:03d}{b:>^12}{c:<.2f}""#,
        r#"joined(format(a, "03d"), format(b, ">^12"), format(c, "<.2f"))"#,
    );
}

#[test]
fn lines_are_joined_and_divided() {
    parsed("a = 1 + \\\n  2; b = [\n1,  # one\n\n\t2];", "a = (1 + 2)\nb = [1, 2]");
    parsed(
        "if a: b; c\n      # stray\nelif d: e\nelse:\n  while f: break\ng",
        "if a:\n    b\n    c\nelif d:\n    e\nelse:\n    while f:\n        break\ng",
    );
}

#[test]
fn tabs_and_spaces_may_mix_where_the_meaning_is_plain() {
    parsed(
        "if a:\n\tif b:\n\t  c\n\td\nif e:\n  f",
        "if a:\n    if b:\n        c\n    d\nif e:\n    f",
    );
}

#[test]
fn only_a_first_plain_text_is_a_docstring() {
    parsed(
        "# A game\n'a' 'b'\n'c'\ndef f(): 'd'; return",
        "\"ab\"  # docstring\n\"c\"\ndef f():\n    \"d\"  # docstring\n    return",
    );
    parsed("f'a'", "joined(\"a\")");
}

#[test]
fn names_may_be_in_any_script_and_soft_keywords_are_names() {
    parsed("größe = 得点 + नमस्ते", "größe = (得点 + नमस्ते)");
    parsed("match = case(var) // speed", "match = (case(var) // speed)");
}

#[test]
fn annotations_stay_on_functions_only() {
    parsed("xs: tuple[int, int] | None = 1, 2", "xs = (1, 2)");
    parsed(
        "def f(a: int, b: str = 1,) -> None: pass",
        "def f(a: int, b: str=1) -> None:\n    pass",
    );
}

#[test]
fn imports_know_what_each_name_is_called() {
    parsed("import a, b as c", "import a as a, b as c");
    parsed(
        "from a import (b as c,\n d,); from e import *",
        "from a import b as c, d as d\nfrom e import *",
    );
}

#[test]
fn the_library_has_classes_decorators_and_stars() {
    let text = "\
class A:
    \"Doc\"  # docstring
    @native(1)
    def f(self, a=1, *rest: int, b, c=2) -> list[int]:
        ...
";
    assert_eq!(spelling::module(&parse_library(text).unwrap()), text);
}

#[test]
fn a_file_is_the_same_however_it_was_saved() {
    for saved in ["\u{feff}a\r\nb\r\n", "a\rb", "a\nb\n\n\n"] {
        assert_eq!(clean(saved), "a\nb\n");
    }
}

#[test]
fn spans_cover_what_was_written() {
    let text = "while (é + 1) * f'{g(2)}':\n    pass\n";
    let statement = parse(text).unwrap().body.remove(0);
    let Form::While { condition, .. } = &statement.form else { panic!() };
    let Term::Binary(left, _, right) = &condition.term else { panic!() };
    assert_eq!(
        [statement.span, condition.span, left.span, right.span].map(|span| &text[span.range()]),
        ["while (é + 1) * f'{g(2)}'", "(é + 1) * f'{g(2)}'", "é + 1", "f'{g(2)}'"]
    );
}

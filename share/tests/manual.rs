//! The rules reference is made from the rules themselves. `UPDATE_EXPECT=1 cargo test` rewrites it.

use dotcade_core::{
    engines::RULES,
    variant::{Kind, Rule},
};
use dotcade_share::allowed;

fn row(rule: &Rule) -> String {
    let default = match rule.kind {
        Kind::Number { .. } => rule.default.to_string(),
        Kind::Switch => (rule.default != 0).to_string(),
        Kind::Choice(names) => format!("\"{}\"", names[usize::from(rule.default)]),
    };
    let small = if rule.is_small { "yes" } else { "" };
    format!(
        "| `{}` | {} | {} | {default} | {small} | {} |\n",
        rule.key,
        rule.help(),
        allowed(rule.kind),
        rule.id
    )
}

#[test]
fn the_rules_reference_is_up_to_date() {
    let heading = "\
# Rules

Every rule of the classic games. [Games](games.md) tells how the rules combine. An ATmega8
takes any value of the rules marked for it, and only the default of the others. The id is the rule's
place in [a game's bytes](formats.md#game).

| Key | Meaning | Values | Default | ATmega8 | Id |
|---|---|---|---|---|---|
";
    let page: String = [heading.into()].into_iter().chain(RULES.iter().map(row)).collect();
    expect_test::expect_file!["../../docs/rules.md"].assert_eq(&page);
}

use std::fmt::Write;

use dotcade_script::reference::{Name, names, stubs};
use expect_test::expect_file;

#[test]
fn the_manual_lists_each_name_as_the_library_declares_it() {
    let mut page = String::from(
        "# Names in Python\n\nAll that a [script](python.md) can use. `actor` stands for any actor, `items` for any list \
         and `words` for any text.\nThose after `random.` and `math.` need an import.\n",
    );
    for topic in names().chunk_by(|one, next| one.topic == next.topic) {
        write!(
            page,
            "\n## {}\n\n| Write | It is, or does |\n|---|---|\n",
            topic[0].topic.trim_end_matches('.')
        )
        .unwrap();
        for Name { usage, help, .. } in topic {
            writeln!(page, "| `{usage}` | {help} |").unwrap();
        }
    }
    expect_file!["../../../docs/names.md"].assert_eq(&page);
}

#[test]
fn the_stubs_for_editors_are_as_the_library_declares_them() {
    expect_file!["../../dotcade.pyi"].assert_eq(&stubs());
}

fn example(page: &str) -> &str {
    page.split("```python\n").nth(1).and_then(|rest| rest.split("```").next()).unwrap()
}

#[test]
fn the_readmes_bat_falls_to_its_end() {
    let game = example(include_str!("../../../README.md"));
    assert_eq!(crate::printed(&format!("{game}\nsleep(0.5)\nprint(1)\nsleep(0.5)\nprint(2)")), "1");
}

#[test]
fn the_manuals_game_runs() {
    let game = example(include_str!("../../../docs/python.md"));
    let counted = format!("{game}\nsleep(3.1)\nprint(len(actors(STAR)) + game.score)");
    assert_eq!(crate::printed(&counted), "2");
}

use std::fmt::Write;

use dotcade_script::reference::{Name, names, stubs};
use expect_test::expect_file;

/// The names that share the example of `name`, and that example.
fn example_of(name: &Name) -> (Vec<&'static str>, &'static str) {
    let whole = whole_name(name);
    let parts = include_str!("../../library/examples.txt").split("\n=== ").skip(1);
    let mut examples = parts.map(|part| part.split_once('\n').unwrap());
    let (heading, text) = examples
        .find(|(heading, _)| heading.split(' ').any(|it| it == whole))
        .unwrap_or_else(|| panic!("library/examples.txt has nothing for {whole}"));
    assert!(text.contains(name.name), "the example of {whole} does not use it");
    (heading.split(' ').collect(), text.trim_end())
}

fn whole_name(name: &Name) -> String {
    format!("{}.{}", name.owner, name.name).trim_start_matches('.').into()
}

#[test]
fn the_manual_lists_each_name_as_the_library_declares_it() {
    let mut page = String::from(
        "# Names in Python\n\nAll that a [script](python.md) can use, each with a whole script as its example. `actor` \
         stands for any actor, `items`\nfor any list and `words` for any text. Those after `random.` and `math.` need an import.\n",
    );
    for topic in names().chunk_by(|one, next| one.topic == next.topic) {
        writeln!(page, "\n## {}", topic[0].topic.trim_end_matches('.')).unwrap();
        for group in topic.chunk_by(|one, next| example_of(one) == example_of(next)) {
            let (sharers, example) = example_of(&group[0]);
            assert_eq!(group.iter().map(whole_name).collect::<Vec<_>>(), sharers);
            let usages: Vec<_> = group.iter().map(|it| format!("`{}`", it.usage)).collect();
            writeln!(page, "\n### {}\n", usages.join(", ")).unwrap();
            for alike in group.chunk_by(|one, next| one.help == next.help) {
                let names: Vec<_> = alike.iter().map(|it| format!("`{}`", it.name)).collect();
                let label = format!("- {}: ", names.join(", "));
                let label = if group.len() > 1 { &label } else { "" };
                writeln!(page, "{label}{}", alike[0].help).unwrap();
            }
            writeln!(page, "\n```python\n{example}\n```").unwrap();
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

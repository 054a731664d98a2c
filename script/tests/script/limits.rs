use dotcade_script::compile;

use crate::{printed, refusal};

#[test]
fn a_script_has_800_bytes_and_gets_back_what_it_lets_go() {
    assert_eq!(printed("xs = [1] * 350\nprint(len(xs))"), "350");
    let text = "for turn in range(300):\n    rows = [[turn] * 20 for _ in range(3)]\n    word = f\"{turn}!\" * 5\nprint(rows[2][19], word[-4:])";
    assert_eq!(printed(text), "299 299!");
}

#[test]
fn what_never_changes_takes_none_of_them() {
    let text =
        format!("LEVELS = {:?}\nprint(sum([sum(level) for level in LEVELS]))", [[7; 200]; 10]);
    assert_eq!(printed(&text), "14000");
}

#[test]
fn a_long_loop_and_many_constants_are_no_trouble() {
    let body: String =
        (0..400).map(|n| format!("    if i == {}:\n        total += {n}\n", 1000 + n)).collect();
    assert_eq!(
        printed(&format!(
            "total = 0\nfor i in range(1300, 1400, 1):\n{body}    total -= 300\nprint(total)"
        )),
        "4950"
    );
}

#[test]
fn what_a_board_cannot_hold_is_refused() {
    let variables: String = (0..300).map(|n| format!("v{n} = game.time\nprint(v{n})\n")).collect();
    assert!(refusal(&variables).contains("too many variables"));
    assert!(refusal(&"print(game.time, game.time)\n".repeat(1100)).contains("Make it shorter"));
    let chain: String = (1..100).map(|n| format!("def f{n}():\n    f{}()\n", n - 1)).collect();
    assert!(refusal(&format!("def f0():\n    pass\n{chain}f99()")).contains("too many functions"));
    let nested: String = (1..30)
        .map(|n| format!("def f{n}(x):\n    return {}f{}(x)\n", "-".repeat(50), n - 1))
        .collect();
    assert!(
        refusal(&format!("def f0(x):\n    return x\n{nested}f29(1)"))
            .contains("too many functions")
    );
    // Each function would be needed for twice as many lists as the one before.
    let tree: String =
        (1..30).map(|n| format!("def f{n}(xs):\n    f{0}([1])\n    f{0}([2])\n", n - 1)).collect();
    assert!(
        refusal(&format!("def f0(xs):\n    pass\n{tree}f29([])")).contains("too many functions")
    );
    assert!(refusal("t = None\nwhile True:\n    t = (t, t)").contains("too large"));
}

#[test]
fn a_file_as_editors_save_it_is_the_same_game() {
    let clean = "\"\"\"Käfer\"\"\"\nA = picture(\"\"\"\n#.\n.#\n\"\"\")  # Käfer\nif True:\n    spawn(A, 0, 0)\n";
    let script = compile(clean).unwrap();
    for saved in [clean.replace('\n', "\r\n"), format!("\u{feff}{clean}"), clean.trim_end().into()]
    {
        assert_eq!(compile(&saved).as_ref(), Ok(&script), "{saved:?}");
    }
    assert_eq!(compile(&clean.replace("    ", "\t")).unwrap().program, script.program);
}

//! What an editor is told of a text. A `|` stands for the caret.

use dotcade_script::{
    assist::{self, Outline},
    compile,
};

fn at_caret<T>(marked: &str, ask: impl Fn(&str, usize) -> T) -> T {
    ask(&marked.replace('|', ""), marked.find('|').unwrap())
}

#[test]
fn completion_offers_only_what_could_stand_there() {
    for (marked, expected) in [
        ("speed = 1\nsp|", "speed spawn spawn_tiles"),
        ("game.s|", "score scroll_x scroll_y"),
        ("a.hits = 1\na.x = 2\nb.h|", "hits height hidden"),
        ("def on_|", "on_press(key): on_release(key): on_bump(actor, column, row):"),
        ("from math import s|", "sin sqrt"),
        ("def jump(height):\n    hei|", "height HEIGHT"),
        ("lam|", ""),
        ("_ac|", ""),
        ("spawn|", ""),
        ("x = 1.|", ""),
        ("# sp|", ""),
        ("text(0, 0, 'é sp|", ""),
    ] {
        let texts: Vec<_> =
            at_caret(marked, assist::complete).1.into_iter().map(|it| it.text).collect();
        assert_eq!(texts.join(" "), expected, "{marked}");
    }
}

#[test]
fn help_is_on_the_word_or_on_the_call_round_it() {
    for (marked, usage) in [
        ("spa|wn", "spawn(picture, x, y)"),
        ("spawn(BAT, abs(1), |", "spawn(picture, x, y)"),
        ("bat.v|y", "actor.vy"),
        ("game.sc|ore", "game.score"),
        ("rand|int", "randint(low, high)"),
        ("def upd|ate():", "def update():"),
        ("whi|le", "while lives > 0:"),
        ("text = 5\ntex|t", "text = 5"),
        ("'spa|wn'", ""),
    ] {
        let help = at_caret(marked, assist::help_while_typing);
        assert_eq!(help.map(|it| it.usage).unwrap_or_default(), usage, "{marked}");
    }
}

/// `text` with its first mistake mended, if that has a mend.
fn mended(text: &str) -> Option<String> {
    let mut text = format!("{text}\n");
    let mend = assist::mend(&text, &compile(&text).unwrap_err()[0])?;
    text.replace_range(mend.span.range(), &mend.text);
    Some(text)
}

#[test]
fn a_mend_does_what_the_message_says_and_the_script_then_compiles() {
    for (wrong, right) in [
        ("if 1 # why\n    pass", "if 1: # why\n    pass"),
        ("if 1;\n    pass", "if 1:\n    pass"),
        ("If 1:\n    pass", "if 1:\n    pass"),
        ("whlie 0:\n    pass", "while 0:\n    pass"),
        ("if 1:\npass", "if 1:\n    pass"),
        ("if 0:\n    pass\nelse if 1:\n    pass", "if 0:\n    pass\nelif 1:\n    pass"),
        ("  x = 1", "x = 1"),
        ("x = 1\nif x = 1:\n    pass", "x = 1\nif x == 1:\n    pass"),
        ("x = 1 =< 2", "x = 1 <= 2"),
        ("x = 1&&2", "x = 1 and 2"),
        ("x = !1", "x = not 1"),
        ("x = true", "x = True"),
        ("x = 07", "x = 7"),
        ("x = 1\nx++", "x = 1\nx += 1"),
        ("x = [1 2]", "x = [1, 2]"),
        ("print(“hi”)", "print(\"hi\")"),
        ("speed = 1\nprint(sped)", "speed = 1\nprint(speed)"),
        ("print(score)", "print(game.score)"),
        ("game.win", "game.win()"),
        ("def f():\n    pass\nevery(1, f())", "def f():\n    pass\nevery(1, f)"),
        ("def f():\n    n = 1\nprint(n)", "def f():\n    n = 1\n    print(n)"),
        ("game.scor = 1", "game.score = 1"),
        ("print(1, ned='')", "print(1, end='')"),
        ("print(held('left'))", "print(held(LEFT))"),
        ("'How'\nx = randint(1, 2)", "'How'\nfrom random import randint\nx = randint(1, 2)"),
        ("n = 0\ndef update():\n  n += 1", "n = 0\ndef update():\n  global n\n  n += 1"),
    ] {
        assert_eq!(mended(wrong), Some(format!("{right}\n")), "{:?}", compile(wrong));
        assert!(compile(right).is_ok(), "{right}");
    }
}

#[test]
fn a_mistake_with_more_than_one_way_out_has_no_mend() {
    for wrong in [
        "my score = 1",
        "print(nothing)",
        "spawn(1)",
        "play(C6 G5)",
        "if 1:",
        "TITLE = 5",
        "print(1, 2",
        "for (int i = 0; i < 9; i++) {",
    ] {
        assert_eq!(mended(wrong), None, "{wrong}");
    }
}

#[test]
fn an_outline_follows_names_and_lists_to_the_literals() {
    let text = r##"'''How'''
TOP = 9
SPEED = knob(-1.5, -2, TOP)  # How "fast"
ART = "#."
ROCK = picture(ART)
BUG = picture("#", ".", seconds=1)
NOTES = ["C5", "D5"]
MAPS = ["#.\n.#", "b\n#"]
ROWS = ["#.", ".."]
tile("#", ROCK)
show_map(ROWS)
print("no\nmap")
def jump(n):
    play(NOTES[n] if n else "E5")
"##;
    let outline = Outline::of(text).unwrap();
    let knob = &outline.knobs[0];
    assert_eq!((&text[knob.span.range()], knob.high, &*knob.help), ("-1.5", 9.0, "How \"fast\""));
    assert_eq!(&text[outline.docstring.unwrap().span.range()], "'''How'''");
    let pictures =
        outline.pictures.iter().map(|it| (&*it.name, it.drawings.len(), it.letters.len()));
    assert_eq!(pictures.collect::<Vec<_>>(), [("ROCK", 1, 1), ("BUG", 2, 0)]);
    let levels = outline.levels.iter().map(|it| (&*it.name, it.parts.len()));
    assert_eq!(levels.collect::<Vec<_>>(), [("MAPS 1", 1), ("MAPS 2", 1), ("ROWS", 2)]);
    let tunes = outline.tunes.iter().map(|it| (&*it.name, &*it.notes.text));
    assert_eq!(tunes.collect::<Vec<_>>(), [("NOTES 1", "C5"), ("NOTES 2", "D5"), ("jump", "E5")]);
}

#[test]
fn every_start_of_a_text_can_be_asked_about() {
    let whole = "'é\\é'\ndef f(ä, b=1): # ö\n  x.y, z = \"\"\"\\\n😀\"\"\", ä.\nif ä == “1”\n";
    for (end, _) in whole.char_indices() {
        let text = format!("{}\n", &whole[..end]);
        for (at, _) in text.char_indices() {
            assert!(assist::complete(&text, at).0 <= at);
            assert!(assist::help_while_typing(&text, at).is_none_or(|it| it.span.start <= at));
        }
        for mistake in compile(&text).err().unwrap_or_default() {
            assert!(
                assist::mend(&text, &mistake).is_none_or(|it| text.get(it.span.range()).is_some())
            );
        }
    }
}

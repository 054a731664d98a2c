//! What to say of a name that is not known.

use crate::library::{IMPORTED, KEYS, NAMES};

/// What people call the button.
const BUTTONS: [&str; 3] = ["SPACE", "ENTER", "FIRE"];

/// Names from elsewhere in Python, or from other languages, and what to write instead.
const FOREIGN: [(&[&str], &str); 23] = [
    (&["input"], "For keys, use `held(key)` or `def on_press(key):`"),
    (
        &["wait_for_key", "wait_key", "get_key", "read_key", "getch"],
        "To wait for a key, write `while not held(BUTTON):` with `sleep(0.01)` under it",
    ),
    (&["exit", "quit"], "End the run with `game.win()` or `game.lose()`"),
    (&["dict", "set", "frozenset"], "Use a list"),
    (&["tuple"], "Write the items in round brackets, such as `(1, 2)`"),
    (&["zip"], "Use `for i in range(len(items)):`, and `[i]` on each list"),
    (&["reversed"], "Use `items[::-1]`"),
    (&["map", "filter"], "Use a list such as `[2 * x for x in items if x > 0]`"),
    (&["pow"], "Use `**`"),
    (&["divmod"], "Use `//` and `%`"),
    (&["format", "repr"], "Use an f-string, such as `f\"{score} points\"`"),
    (&["type", "isinstance"], "Each name keeps one kind of value, so there is no need to ask"),
    (&["delay"], "Use `sleep(seconds)`"),
    (&["millis"], "Use `game.time`, which is in seconds"),
    (&["wait", "pause"], "Use `sleep(seconds)`"),
    (
        &["clear", "cls", "clear_screen", "erase"],
        "To take words away, write `text(x, y, \"\")` at their place. To take an actor away, use `actor.remove()`",
    ),
    (&["say", "write", "show_text", "draw_text"], "Use `text(x, y, words)`"),
    (&["draw", "blit", "sprite"], "Use `spawn(picture, x, y)`, and the screen follows the actor"),
    (&["rect", "rectangle", "pixel", "plot"], "Use `spawn(block(width, height), x, y)`"),
    (&["beep", "tone", "sound"], "Use `play(\"C5\")`"),
    (&["game_over", "gameover", "lose"], "Use `game.lose()`"),
    (&["win"], "Use `game.win()`"),
    (&["pressed", "key_pressed", "keyboard"], "Use `held(key)` or `def on_press(key):`"),
];

/// What to say of text that stands where a key would.
pub fn quoted_key(text: &str) -> Option<String> {
    let name = text.to_uppercase();
    let key = KEYS
        .into_iter()
        .find(|&key| key == name)
        .or(BUTTONS.contains(&&*name).then_some("BUTTON"))?;
    Some(format!("A key is a name, and not text. Write `{key}`, with no quotes."))
}

pub fn unknown<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> String {
    if IMPORTED.contains(&name) {
        return format!("To use `{name}`, put `import {name}` at the top.");
    }
    if let Some(module) =
        NAMES.get(name).filter(|entry| entry.is_public()).and_then(|it| it.import())
    {
        return format!("To use `{name}`, put `from {module} import {name}` at the top.");
    }
    let known: Vec<&str> = known.collect();
    // `draw` may be a slip for the author's own `Draw`.
    let is_own = known.iter().any(|own| own.eq_ignore_ascii_case(name));
    if let Some((_, advice)) = FOREIGN.iter().find(|(names, _)| !is_own && names.contains(&name)) {
        return format!("Scripts have no `{name}`. {advice}.");
    }
    if let Some(right) = match name {
        "true" | "TRUE" => Some("True"),
        "false" | "FALSE" => Some("False"),
        "none" | "null" | "NULL" | "nil" => Some("None"),
        _ => None,
    } {
        return format!("Python writes `{name}` as `{right}`.");
    }
    if BUTTONS.contains(&name) {
        return format!("There is no key called `{name}`. The keys are `{}`.", KEYS.join("`, `"));
    }
    if matches!(name, "score" | "lives") {
        return format!("`{name}` is not known here. Did you mean `game.{name}`?");
    }
    let built_in = NAMES.values().filter(|entry| entry.is_public() && entry.import().is_none());
    match nearest(name, known.into_iter().chain(built_in.map(|entry| entry.name))) {
        Some(near) => format!("`{name}` is not known here. Did you mean `{near}`?"),
        None => format!(
            "`{name}` is not known here. Give it a value first, or put it in quotes if it is text."
        ),
    }
}

/// The one that `name` could be a slip for. Capitals and underscores do not count.
pub fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    let (typed, most) = (plain(name), (name.chars().count() / 3).min(2));
    let distances = known.map(|known| (strsim::osa_distance(&typed, &plain(known)), known));
    distances.filter(|&(distance, _)| distance <= most).min_by_key(|it| it.0).map(|it| it.1)
}

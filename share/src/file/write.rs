//! From a variant to a file that explains itself.
//!
//! It has no `[sections]`, so that a line added anywhere means what it says.

use dotcade_core::{
    engines::RULES,
    variant::{Art, Glyph, Kind, Rule, Rules, Sprite, Tune, Variant, Words},
};

use super::{marks, notes};
use crate::{
    drawing::rows,
    engines::{LEVELS, Level},
    validate::{allowed, words_key},
};

/// The whole of a valid variant.
pub fn write(variant: &Variant) -> String {
    let rules = variant.rules();
    let words = |words| format!("{} = {}\n", words_key(words), quoted(variant.words(words)));
    let tune =
        |tune: Tune| format!("tune.{} = \"{}\"\n", tune.key(), notes::format(variant.tune(tune)));
    let (in_use, idle): (Vec<&Rule>, Vec<&Rule>) =
        RULES.iter().partition(|rule| (rule.applies)(&rules));

    let mut text = words(Words::Title);
    text += &format!("author = {}\n", quoted(&variant.head.author));
    text += "# Shown beside the game. If it is empty, a line is made from the rules.\n";
    text += &format!("how_to_play = {}\n", quoted(&variant.head.how_to_play));
    text.extend(in_use.iter().map(|rule| self::rule(&rules, rule)));
    text.push('\n');
    text.extend(Words::ALL[1..].iter().copied().map(words));
    text.push_str(
        "\n# Notes run from C3 to C8, and - is a rest. :1, :2, :4 or :8 is the length in 50 ms.\n",
    );
    text.extend(Tune::ALL.map(tune));
    text.push_str("\n# Sprites are for the Nokia and the OLED. Glyphs are for the 16x2, and may be a character such as \">\".\n");
    text.push_str(
        "# Redraw either, and the other is made from it; an untouched _2 frame is then dropped.\n",
    );
    text.extend(Art::ALL.map(|art| pictures(variant, art)));
    text.extend(LEVELS.map(|it| level(variant, it)));
    text.push_str("\n# The rules below have no effect until those above call for them.\n");
    text.extend(idle.iter().map(|rule| self::rule(&rules, rule)));
    text + &as_shown(variant)
}

fn as_shown(variant: &Variant) -> String {
    let line = |name, marks| format!("{}{name} = \"{}\"\n", marks::PREFIX, marks::format(marks));
    let drawn =
        Art::ALL.into_iter().filter(|&art| variant.sprite(art).is_some_and(|it| !it.is_blank()));
    let mut text = String::from(
        "\n# These tell what you have redrawn. Delete a picture's line to keep its other drawings as they are.\n",
    );
    text.extend(drawn.map(|art| line(art.key(), marks::of_art(variant, art))));
    text + &line("levels", marks::of_levels(variant))
}

fn rule(rules: &Rules, rule: &Rule) -> String {
    let stored = rules.get(rule);
    let value = match rule.kind {
        Kind::Number { .. } => stored.to_string(),
        Kind::Switch => (stored != 0).to_string(),
        Kind::Choice(names) => quoted(names[usize::from(stored)]),
    };
    format!("\n# {}\n{} = {value} # {}\n", rule.help(), rule.key, allowed(rule.kind))
}

fn pictures(variant: &Variant, art: Art) -> String {
    let glyph = variant.glyph(art);
    let glyph = match glyph.character() {
        Some(character) => quoted(&character.to_string()),
        None => block(Glyph::WIDTH, Glyph::HEIGHT, |x, y| glyph.pixel(x, y), glyph.is_blank()),
    };
    let sprite = variant.sprite(art).map(|sprite| {
        let sprite =
            block(Sprite::SIDE, Sprite::SIDE, |x, y| sprite.pixel(x, y), sprite.is_blank());
        format!("sprite.{} = {sprite}\n", art.key())
    });
    format!("{}glyph.{} = {glyph}\n", sprite.unwrap_or_default(), art.key())
}

fn level(variant: &Variant, level: &dyn Level) -> String {
    let drawn = level.get(variant);
    let (width, height) = drawn.size();
    let rows = block(width, height, |x, y| drawn.pixel(x, y), width == 0);
    format!("\n# {}\n{} = {rows}\n", level.comment(), level.key())
}

fn block(
    width: usize,
    height: usize,
    is_dark: impl Fn(usize, usize) -> bool,
    is_empty: bool,
) -> String {
    if is_empty { quoted("") } else { format!("'''\n{}'''", rows(width, height, is_dark)) }
}

/// Valid text has no control character.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

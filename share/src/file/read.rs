//! From a file's entries to a variant.

use dotcade_core::variant::{Art, Course, Glyph, Maze, RULES, Rule, Sprite, Tune, Variant, Words};

use super::notes;
use crate::{
    document::{Entry, FileError, entries},
    drawing::{Drawing, glyph_from_sprite, sprite_from_glyph},
    validate::{Invalid, validate, words_key, words_problem},
};

/// What a key can set.
#[derive(Clone, Copy)]
enum Part {
    Base,
    Rule(&'static Rule),
    Words(Words),
    Tune(Tune),
    Sprite(Art),
    Glyph(Art),
    Course,
    Maze,
}

fn parts() -> Vec<(String, Part)> {
    let mut parts = vec![("base".into(), Part::Base)];
    parts.extend(Words::ALL.map(|words| (words_key(words), Part::Words(words))));
    parts.extend(RULES.iter().map(|rule| (rule.key.into(), Part::Rule(rule))));
    parts.extend(Tune::ALL.map(|tune| (format!("tune.{}", tune.key()), Part::Tune(tune))));
    for art in Art::ALL {
        parts
            .extend(art.has_sprite().then(|| (format!("sprite.{}", art.key()), Part::Sprite(art))));
        parts.push((format!("glyph.{}", art.key()), Part::Glyph(art)));
    }
    parts.extend([("course".into(), Part::Course), ("maze".into(), Part::Maze)]);
    parts
}

/// The pictures that a file gives for one piece of art.
#[derive(Clone, Copy, Default)]
struct Pictures {
    sprite: Option<Sprite>,
    glyph: Option<Glyph>,
}

/// Reads the file as changes to the one of `bases` that it names, or else to `defaults`.
pub fn read_over(
    text: &str,
    defaults: &Variant,
    bases: &[(&str, &Variant)],
) -> Result<Variant, FileError> {
    let entries = entries(text)?;
    let find = |key: &str| entries.iter().find(|entry| entry.key == key);
    let mut variant = match find("base") {
        Some(entry) => {
            let names: Vec<&str> = bases.iter().map(|&(name, _)| name).collect();
            bases[entry.choice(&names)?].1.clone()
        }
        None => defaults.clone(),
    };

    let parts = parts();
    let mut pictures = [Pictures::default(); Art::ALL.len()];
    for entry in &entries {
        let Some(&(_, part)) = parts.iter().find(|(key, _)| *key == entry.key) else {
            return Err(
                entry.unknown(&parts.iter().map(|(key, _)| key.as_str()).collect::<Vec<_>>())
            );
        };
        set(&mut variant, &mut pictures, part, entry)?;
    }
    set_art(&mut variant, &pictures);

    validate(&variant).map_err(|invalid| match &invalid {
        Invalid::Part { key, problem } if let Some(entry) = find(key) => entry.error(problem),
        _ => FileError { line: None, message: invalid.to_string() },
    })?;
    Ok(variant)
}

fn set(
    variant: &mut Variant,
    pictures: &mut [Pictures],
    part: Part,
    entry: &Entry,
) -> Result<(), FileError> {
    let text = entry.value.as_str();
    let drawing =
        |width, height| Drawing::parse(text, width, height).map_err(|problem| entry.error(problem));
    match part {
        Part::Base => {}
        Part::Rule(rule) => variant.set_rule(rule, entry.stored(rule.kind)?),
        Part::Words(words) => match words_problem(words, text) {
            Some(problem) => return Err(entry.error(problem)),
            None => variant.set_words(words, text),
        },
        Part::Tune(tune) => {
            variant.set_tune(tune, notes::parse(text).map_err(|problem| entry.error(problem))?)
        }
        Part::Sprite(art) => {
            let side = Sprite::SIDE;
            pictures[art as usize].sprite =
                Some(Sprite::from_fn(drawing(side, side)?.centred(side, side)));
        }
        Part::Glyph(art) => {
            let (width, height) = (Glyph::WIDTH, Glyph::HEIGHT);
            pictures[art as usize].glyph = Some(match text.parse() {
                Ok(character) => Glyph::from_character(character)
                    .ok_or_else(|| entry.must_be("a drawing, or a character that the 16x2 has"))?,
                Err(_) => Glyph::from_fn(drawing(width, height)?.centred(width, height)),
            });
        }
        Part::Course => {
            let drawing = drawing(Course::LIMIT, 4)?;
            variant.set_course(Course::from_fn(drawing.width(), |x, lane| drawing.pixel(x, lane)));
        }
        Part::Maze => {
            let (width, height) = (Maze::WIDTH, Maze::HEIGHT);
            variant.set_maze(Maze::from_fn(drawing(width, height)?.centred(width, height)));
        }
    }
    Ok(())
}

/// A picture for one display also makes the other's, and a new first picture retires the old second.
fn set_art(variant: &mut Variant, pictures: &[Pictures]) {
    let is_given = |art: Art| {
        let Pictures { sprite, glyph } = pictures[art as usize];
        sprite.is_some() || glyph.is_some()
    };
    for art in
        Art::ALL.into_iter().filter(|&art| is_given(art) || art.first().is_some_and(is_given))
    {
        let Pictures { sprite, glyph } = pictures[art as usize];
        let (sprite, glyph) = (sprite.unwrap_or_default(), glyph.unwrap_or_default());
        variant.set_sprite(art, if sprite.is_blank() { sprite_from_glyph(&glyph) } else { sprite });
        variant.set_glyph(art, if glyph.is_blank() { glyph_from_sprite(&sprite) } else { glyph });
    }
}

//! From a file's entries to a variant.

use dotcade_core::{
    engines::RULES,
    variant::{Art, Glyph, Rule, Sprite, Tune, Variant, Words},
};

use super::{
    marks::{self, Marks},
    notes,
    pictures::{self, Given},
    remarks::Context,
};
use crate::{
    document::{Entry, FileError, Keys, entries, excerpt},
    drawing::Drawing,
    engines::LEVELS,
    validate::{Flaw, Invalid, validate, words_key},
    words::{LcdText, for_lcd},
};

const SYNONYMS: [(&str, &str); 13] = [
    ("by", "author"),
    ("maker", "author"),
    ("help", "howtoplay"),
    ("instructions", "howtoplay"),
    ("name", "title"),
    ("screen", "display"),
    ("word", "words"),
    ("tunes", "tune"),
    ("sprites", "sprite"),
    ("glyphs", "glyph"),
    ("player", "ship"),
    ("life", "lives"),
    ("lane", "lanes"),
];
const MISTAKES: [(&str, &str); 1] =
    [("speed", "set step_ms, the time that a step takes, where less is faster")];

/// A game, and what its author should know of its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    /// It is valid.
    pub variant: Variant,
    /// One for each line that may surprise, such as `line 2: wrap has no effect unless engine is "snake"`.
    pub remarks: Vec<String>,
}

/// What a key can set.
#[derive(Clone, Copy)]
pub enum Part {
    Base,
    Author,
    HowToPlay,
    Rule(&'static Rule),
    Words(Words),
    Tune(Tune),
    Sprite(Art),
    Glyph(Art),
    /// By its place among the [`LEVELS`].
    Level(usize),
    ArtAsShown(Art),
    LevelsAsShown,
}

fn parts() -> Vec<(String, Part)> {
    let mut parts = vec![
        ("base".into(), Part::Base),
        ("author".into(), Part::Author),
        ("how_to_play".into(), Part::HowToPlay),
    ];
    parts.extend(Words::ALL.map(|words| (words_key(words), Part::Words(words))));
    parts.extend(RULES.iter().map(|rule| (rule.key.into(), Part::Rule(rule))));
    parts.extend(Tune::ALL.map(|tune| (format!("tune.{}", tune.key()), Part::Tune(tune))));
    for art in Art::ALL {
        if art.has_sprite() {
            parts.push((format!("sprite.{}", art.key()), Part::Sprite(art)));
            parts.push((format!("{}{}", marks::PREFIX, art.key()), Part::ArtAsShown(art)));
        }
        parts.push((format!("glyph.{}", art.key()), Part::Glyph(art)));
    }
    parts.extend((0..).zip(LEVELS).map(|(at, level)| (level.key().into(), Part::Level(at))));
    parts.push((format!("{}levels", marks::PREFIX), Part::LevelsAsShown));
    parts
}

/// Reads the file as changes to the one of `bases` that it names, or else to `defaults`.
pub fn read_over(
    text: &str,
    defaults: &Variant,
    bases: &[(&str, &Variant)],
) -> Result<Opened, FileError> {
    let parts = parts();
    let all = parts.iter().map(|(key, _)| key.as_str());
    let (unlisted, names) = all.partition(|key| key.starts_with(marks::PREFIX));
    let entries =
        entries(text, &Keys { names, unlisted, synonyms: &SYNONYMS, mistakes: &MISTAKES })?;
    let find = |key: &str| entries.iter().find(|entry| entry.key == key);
    let start = match find("base") {
        Some(entry) => {
            let names: Vec<&str> = bases.iter().map(|&(name, _)| name).collect();
            bases[entry.choice(&names)?].1
        }
        None => defaults,
    };
    let part_of = |entry: &Entry| parts.iter().find(|(key, _)| *key == entry.key).map(|it| it.1);
    let lines: Vec<(&Entry, Part)> =
        entries.iter().filter_map(|it| Some((it, part_of(it)?))).collect();

    let mut draft =
        Draft { variant: start.clone(), art: Default::default(), levels_as_shown: None };
    // Levels come last, as how they are read depends on the rules.
    for is_last in [false, true] {
        let due = lines.iter().filter(|(_, part)| matches!(part, Part::Level(_)) == is_last);
        due.copied().try_for_each(|(entry, part)| draft.set(part, entry))?;
    }
    pictures::set(&mut draft.variant, &draft.art);
    draft.use_new_level(start, &|key| find(key).is_some());

    validate(&draft.variant).map_err(|invalid| match &invalid {
        Invalid::Part(flaw) if let Some(entry) = find(&flaw.key()) => entry.error(flaw.problem()),
        _ => FileError { line: None, message: invalid.to_string() },
    })?;
    let is_whole = RULES.iter().all(|rule| find(rule.key).is_some());
    let others = bases.iter().map(|&(_, base)| base).filter(|_| is_whole);
    let context =
        Context { draft: &draft, is_whole, known: [start].into_iter().chain(others).collect() };
    let remark = |&(entry, part): &(&Entry, Part)| {
        Some(entry.error(context.remark(part, &entry.value)?).to_string())
    };
    Ok(Opened { remarks: lines.iter().filter_map(remark).collect(), variant: draft.variant })
}

/// A game while its file is being read.
pub struct Draft {
    pub variant: Variant,
    pub art: [Given; Art::ALL.len()],
    pub levels_as_shown: Option<Marks>,
}

impl Draft {
    fn set(&mut self, part: Part, entry: &Entry) -> Result<(), FileError> {
        let (variant, text) = (&mut self.variant, entry.value.as_str());
        let blame = |problem: String| entry.error(problem);
        let centred = |width, height| {
            Drawing::parse(text, width, height).map(|it| it.centred(width, height)).map_err(blame)
        };
        let marks =
            || marks::parse(text).ok_or_else(|| entry.error("has been changed; delete this line"));
        match part {
            Part::Base => {}
            Part::Author => variant.head.author = one_line(text),
            Part::HowToPlay => variant.head.how_to_play = one_line(text),
            Part::Rule(rule) => variant.set_rule(rule, entry.stored(rule.kind)?),
            Part::Words(words) => {
                let typed = text.trim_matches('\n');
                let LcdText { text, left_out } = for_lcd(typed);
                let flaw = left_out.map(|character| Flaw::Unshowable(words, character));
                match flaw.or_else(|| Flaw::of_words(words, &text)).map(|flaw| flaw.problem()) {
                    Some(problem) if left_out.is_none() && text != typed => {
                        return Err(blame(format!(
                            "is \"{}\" on the LCDs, so it {problem}",
                            excerpt(&text)
                        )));
                    }
                    Some(problem) => return Err(blame(problem)),
                    None => variant.set_words(words, &text),
                }
            }
            Part::Tune(tune) => variant.set_tune(tune, notes::parse(text).map_err(blame)?),
            Part::Sprite(art) => {
                self.art[art as usize].sprite =
                    Some(Sprite::from_fn(centred(Sprite::SIDE, Sprite::SIDE)?));
            }
            Part::Glyph(art) if text.chars().count() == 1 => {
                let glyph = for_lcd(text).text.parse().ok().and_then(Glyph::from_character);
                let refusal = || entry.must_be("a drawing, or a character that the 16x2 has");
                self.art[art as usize].glyph = Some(glyph.ok_or_else(refusal)?);
            }
            Part::Glyph(art) => {
                self.art[art as usize].glyph =
                    Some(Glyph::from_fn(centred(Glyph::WIDTH, Glyph::HEIGHT)?));
            }
            Part::Level(at) => {
                let drawn = LEVELS[at].parse(text, &variant.rules()).map_err(blame)?;
                LEVELS[at].set(variant, &drawn);
            }
            Part::ArtAsShown(art) => self.art[art as usize].as_shown = Some(marks()?),
            Part::LevelsAsShown => self.levels_as_shown = Some(marks()?),
        }
        Ok(())
    }

    /// Whoever draws a level means to play it, unless the file has a line that says otherwise.
    fn use_new_level(&mut self, start: &Variant, is_set: &dyn Fn(&str) -> bool) {
        let (ours, theirs) = (marks::of_levels(&self.variant), marks::of_levels(start));
        for (at, level) in LEVELS.into_iter().enumerate() {
            if ours[at] == theirs[at] || level.get(&self.variant).size().0 == 0 {
                continue;
            }
            let ((key, value), mut switched) = (level.switch(), self.variant.clone());
            RULES
                .iter()
                .filter(|rule| rule.key == key)
                .for_each(|rule| switched.set_rule(rule, value));
            let (before, after) = (self.variant.rules(), switched.rules());
            let is_lost = |rule: &Rule| {
                is_set(rule.key) && (rule.applies)(&before) && !(rule.applies)(&after)
            };
            let is_other_game =
                before.engine() != after.engine() && (is_set("base") || RULES.iter().any(is_lost));
            if !is_set(key) && !is_other_game && level.is_played(&after) {
                self.variant = switched;
            }
            if level.is_played(&self.variant.rules()) {
                return;
            }
        }
    }
}

/// A long line is often typed as several.
fn one_line(text: &str) -> String {
    text.trim().lines().map(str::trim).collect::<Vec<_>>().join(" ")
}

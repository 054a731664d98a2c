//! Games in Python. Only their text is ever stored, and whoever opens one compiles it.

mod essence;
pub(crate) mod link;
pub mod packed;
mod patched;
pub mod sources;

use dotcade_core::{
    engines::{EngineKind, Run},
    variant::{Head, TITLE_SIZE, Variant, Words},
};
use dotcade_script::{
    Heading, Script,
    assist::{Literal, Outline},
    compile,
    inspect::Inspector,
};
pub use dotcade_script::{Mistake, Place, Span, syntax::clean};
pub(crate) use essence::essence;
pub use link::{code, faulty_code};

use crate::{AUTHOR_LIMIT, HOW_TO_PLAY_LIMIT, words};

/// The title of a script that gives none.
const UNTITLED: &str = "Untitled";

/// A script that does not compile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Faulty {
    /// Its [`clean`] text.
    pub text: String,
    /// At least one.
    pub mistakes: Vec<Mistake>,
}

/// The game in `text`. Mistakes have their places in the [`clean`] text.
///
/// It spells the title with [`words::for_lcd`], so the page's player must not call this.
pub fn open(text: &str) -> Result<Variant, Vec<Mistake>> {
    let script = compile(text)?;
    link::check_room(&script.text).map_err(|mistake| vec![mistake])?;
    let title = words::for_lcd(&script.heading.title).text;
    Ok(game(script, &title))
}

/// The mistake that stopped `run` of `game`, if one did.
pub fn stopped(game: &Variant, run: &Run) -> Option<Mistake> {
    let script = run.script()?;
    let stop = script.mistake()?;
    Some(match Inspector::of(&game.text) {
        Some(inspector) => inspector.stopped(script.session(), stop.cause, stop.line),
        None => dotcade_script::stopped(&game.text, stop.cause, stop.line),
    })
}

/// A sentence for each part of the heading that `game` does not show as its text has it.
pub fn remarks(game: &Variant) -> Vec<String> {
    Outline::of(&game.text).map(|outline| remarks_on(game, &outline)).unwrap_or_default()
}

/// The same, for a caller that has the text's outline already.
pub fn remarks_on(game: &Variant, outline: &Outline) -> Vec<String> {
    let typed = |it: &Option<Literal>| {
        Vec::from_iter(it.iter().flat_map(|it| it.text.split_whitespace())).join(" ")
    };
    let (title, shown) = (words::for_lcd(&typed(&outline.title)), game.words(Words::Title));
    let is_over = |it, limit| typed(it).chars().count() > limit;
    let remarks = [
        (title.text.len() > TITLE_SIZE).then(|| {
            format!("The title is cut to “{shown}”. A display has room for {TITLE_SIZE} letters.")
        }),
        title
            .left_out
            .map(|it| format!("A display cannot show “{it}”, so the title leaves it out.")),
        is_over(&outline.author, AUTHOR_LIMIT)
            .then(|| format!("`AUTHOR` is cut short. It has room for {AUTHOR_LIMIT} letters.")),
        is_over(&outline.docstring, HOW_TO_PLAY_LIMIT).then(|| {
            format!(
                "The line on how to play is cut short. It has room for {HOW_TO_PLAY_LIMIT} letters."
            )
        }),
    ];
    remarks.into_iter().flatten().map(|it| it.replace(char::is_control, "?")).collect()
}

/// A heading that is too long is cut, since no game should fail for its docstring.
fn game(script: Script, title: &str) -> Variant {
    let Heading { author, how_to_play, .. } = &script.heading;
    let head = Head {
        engine: EngineKind::Script as u8,
        author: shortened(author, AUTHOR_LIMIT),
        how_to_play: shortened(how_to_play, HOW_TO_PLAY_LIMIT),
        ..Head::default()
    };
    let mut game = Variant::new(head, &script.program);
    let title: String = title.trim().chars().take(TITLE_SIZE).collect();
    game.set_words(Words::Title, if title.is_empty() { UNTITLED } else { title.trim_end() });
    game.text = script.text;
    game
}

fn shortened(text: &str, limit: usize) -> String {
    let plain = || text.trim().chars().filter(|character| !character.is_control());
    if plain().count() <= limit {
        plain().collect()
    } else {
        plain().take(limit - 1).chain(['…']).collect()
    }
}

//! What a host knows of each engine. The judge keeps a list of its own, since it knows no format.

mod lanes;
#[cfg(feature = "script")]
pub mod script;
mod snake;

use dotcade_core::{
    Random,
    engines::EngineKind,
    input::Controls,
    screen::{Display, Family},
    variant::{Art, Rule, Rules, Variant},
};

use crate::{
    bitmap::{Bitmap, Size},
    validate::Flaw,
};

/// One engine, as whoever plays its games sees it.
pub trait Description {
    /// Finds what is wrong with a game whose rules, words and pictures are valid.
    fn flaw(&self, variant: &Variant) -> Option<Flaw>;

    /// Copies as much of its level as means something.
    fn copy_level(&self, from: &Variant, to: &mut Variant);

    /// The drawn level that is played, as bytes, or nothing.
    fn level_in_play(&self, variant: &Variant) -> Vec<u8>;

    /// Whether a rule that applies can change the play on this family of display.
    fn affects_play(&self, rule: &Rule, rules: &Rules, family: Family) -> bool;

    /// Whether the game does for the player something that these controls cannot.
    fn lends_a_hand(&self, rules: &Rules, controls: Controls) -> bool;

    /// Whether a game with these rules ever shows `art`.
    fn shows(&self, art: Art, rules: &Rules) -> bool;

    /// What the controls do, and what to aim for.
    fn how_to_play(&self, variant: &Variant, display: Display, controls: Controls) -> String;
}

/// An engine's drawn level, as whoever makes its games sees it. A page's player is spared this code.
pub trait Level: Sync {
    /// Its key in a file.
    fn key(&self) -> &'static str;

    /// What a file says above it.
    fn comment(&self) -> &'static str;

    /// How to read it on a drawing pad, beside `display`.
    fn help(&self, rules: &Rules, display: Display) -> String;

    /// One to start from, which suits these rules.
    fn starter(&self, rules: &Rules) -> Bitmap;

    /// Whether a game with these rules is played on it.
    fn is_played(&self, rules: &Rules) -> bool;

    /// The key of a rule, and the value of it that calls for this level.
    fn switch(&self) -> (&'static str, u16);

    /// All of it.
    fn get(&self, variant: &Variant) -> Bitmap;

    /// Replaces it.
    fn set(&self, variant: &mut Variant, drawn: &Bitmap);

    /// Reads it as it is typed. The error is the rest of a sentence about it.
    fn parse(&self, text: &str, rules: &Rules) -> Result<Bitmap, String>;

    /// The most columns that it can be given, if its length is its maker's to choose.
    fn most_columns(&self) -> Option<usize>;

    /// The cells that these rules have a place for, in one of so many columns.
    fn size(&self, rules: &Rules, columns: usize) -> Size;

    /// The cells that must stay empty.
    fn kept_free(&self, rules: &Rules) -> Bitmap;

    /// The cells that are in play on `display`, unless all are on every display.
    fn field(&self, display: Display) -> Option<Bitmap>;

    /// A sentence on what is left out if it is cut to its [`Self::size`], with those cells kept free.
    fn cut_note(&self, rules: &Rules) -> String;

    /// One that is valid with these rules, though it need not be passable.
    fn surprise(&self, rules: &Rules, random: &mut Random) -> Bitmap;
}

/// Every kind of level. A game keeps them all, so that a change of engine loses nothing.
pub static LEVELS: [&dyn Level; 2] = [&lanes::DrawnCourse, &snake::DrawnMaze];

/// The kind of level that the engine of a game with these rules can play.
pub fn level(rules: &Rules) -> &'static dyn Level {
    match rules.engine() {
        EngineKind::Lanes | EngineKind::Script => &lanes::DrawnCourse,
        EngineKind::Snake => &snake::DrawnMaze,
    }
}

/// The description of an engine.
pub fn described(engine: EngineKind) -> &'static dyn Description {
    match engine {
        EngineKind::Lanes => &lanes::Lanes,
        EngineKind::Snake => &snake::Snake,
        // Without the feature, no valid game is a script.
        EngineKind::Script => {
            cfg_select! { feature = "script" => { &script::Script } _ => { &lanes::Lanes } }
        }
    }
}

/// Whether it is written in Python. If so, its rules, words, tunes and art mean nothing.
pub fn is_script(variant: &Variant) -> bool {
    cfg!(feature = "script") && variant.head.engine == EngineKind::Script as u8
}

/// Whether it is a script's program alone, which can be played but not passed on.
pub fn lacks_text(variant: &Variant) -> bool {
    is_script(variant) && variant.text.is_empty()
}

/// The description of the engine that plays a valid game.
pub fn of(variant: &Variant) -> &'static dyn Description {
    described(variant.rules().engine())
}

/// One sentence for each thing that cannot carry over to `display` as it is.
pub fn adaptations(variant: &Variant, display: Display) -> Vec<&'static str> {
    // They are no part of the description, so that a page's player is spared them.
    let sentences = match variant.rules().engine() {
        EngineKind::Lanes => lanes::adaptations(variant, display),
        EngineKind::Snake => snake::adaptations(variant, display),
        EngineKind::Script => Vec::new(),
    };
    sentences.into_iter().filter_map(|(holds, sentence)| holds.then_some(sentence)).collect()
}

/// The author's own line, or else what these controls do on this display and what to aim for.
pub fn how_to_play(variant: &Variant, display: Display, controls: Controls) -> String {
    if !variant.head.how_to_play.is_empty() {
        return variant.head.how_to_play.clone();
    }
    let rules = variant.rules();
    let line = of(variant).how_to_play(variant, display, controls);
    match rules.win_score() {
        _ if is_script(variant) => line,
        0 => line,
        goal if rules.scores_time() => format!("{line} Last {goal} seconds to win."),
        goal => format!("{line} Score {goal} to win."),
    }
}

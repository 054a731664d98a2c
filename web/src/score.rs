//! Scores in words.

use dotcade_core::{engines::Run, run::Engine, variant::Variant};
use dotcade_share::{is_script, labels};

/// A score as a run counts it.
pub fn in_words(game: &Variant, score: u32) -> String {
    if is_script(game) { score.to_string() } else { labels::score(&game.rules(), score) }
}

/// Records and challenges keep a score so that more is always better. This is what its player saw.
pub fn kept_in_words(game: &Variant, kept: u32) -> String {
    in_words(game, Run::shown_score(&game.game(), kept))
}

//! Makes a game of a sketch that is not finished.

use dotcade_core::variant::{Art, Variant, Words};
use dotcade_share::labels;

use super::{
    level,
    pictures::{self, Pair},
};

/// `sketch` with a stand-in for each unfinished part, and a sentence on the first that matters.
pub fn mend(sketch: &Variant, original: &Variant) -> (Variant, Option<String>) {
    let (mut game, mut gaps) = (sketch.clone(), Vec::new());
    if game.words(Words::Title).trim().is_empty() {
        game.set_words(Words::Title, "Untitled");
        gaps.push("The title is empty, so the game is called Untitled for now.".into());
    }
    for art in Art::ALL {
        let drawn = Pair::of(&game, art);
        let stand_in = match art.first() {
            Some(_) if drawn.is_blank() => continue,
            Some(first) => Pair::of(&game, first),
            None => Pair::of(original, art),
        };
        let whole = drawn.or(stand_in);
        whole.store(&mut game, art);
        if whole != drawn && art.first().is_none() && pictures::is_used(art, &game.rules()) {
            let name = labels::art(art).to_lowercase();
            gaps.push(format!("The {name} is blank, so the game shows the old one for now."));
        }
    }
    gaps.extend(level::mend(&mut game));
    (game, gaps.into_iter().next())
}

//! A quick look at a text, to tell one game from many.

use super::{
    Listing,
    search::{Search, Sighting},
};
use crate::link::{Content, LinkError};

/// It looks no further than so many bytes, and so many links.
const MOST_READ: usize = 500_000;
const MOST_LINKS: usize = 50;

fn sightings(text: &str) -> impl Iterator<Item = Sighting> {
    let mut search = Search::new(text[..text.floor_char_boundary(MOST_READ)].into());
    let steps = std::iter::from_fn(move || (search.bytes_left() > 0).then(|| search.step()));
    steps.flatten().take(MOST_LINKS).filter(|sighting| !sighting.is_foreign())
}

/// Whether `text` makes a collection, and not just one game.
pub fn holds_several(text: &str) -> bool {
    let mut seen = Vec::new();
    let makes_several = |sighting| {
        seen.push(sighting);
        // Mail often has one link twice: as text, and as where that leads.
        let is_mixed =
            seen.len() > 2 || seen.iter().any(|it: &Sighting| it.content != seen[0].content);
        is_mixed && seen.iter().any(Sighting::is_whole)
    };
    Listing::from_text(text).is_some()
        || (saved_game(text).is_none() && sightings(text).any(makes_several))
}

/// What the saved page of one game holds, or else the first link in `text` that is whole.
pub fn first_link(text: &str) -> Option<Result<Content, LinkError>> {
    let saved = saved_game(text).map(crate::link::read);
    saved.or_else(|| sightings(text).find(Sighting::is_whole).map(|sighting| sighting.content))
}

/// The code in the saved page of one game.
pub(super) fn saved_game(page: &str) -> Option<&str> {
    page.split_once(" data-start=\"")?.1.split('"').next()
}

//! `dotcade collect`.

use std::{io::Write, path::Path};

use anyhow::{Result, ensure};
use dotcade_core::variant::Words;
use dotcade_share::{
    collection::{Collection, Failure, MOST_BYTES, Row},
    link,
};

use crate::{input, output};

/// Standard output is only the link, so that it can be piped.
pub fn print(
    sources: &[String],
    name: Option<&str>,
    scores: Option<&Path>,
    site: &str,
    out: &mut impl Write,
) -> Result<()> {
    let collection = gather(sources, name)?;
    for Failure { place, reason, .. } in &collection.failures {
        eprintln!("did not open: {place}: {reason}");
    }
    collection.twins.iter().for_each(|twin| eprintln!("note: {twin}"));
    ensure!(!collection.games.is_empty(), "there is no game in any of that");
    for exhibit in &collection.games {
        eprintln!(
            "{}",
            format!("{:16}  {}", exhibit.game.words(Words::Title), exhibit.maker()).trim_end()
        );
    }
    for Row { place, is_first, exhibit, score } in collection.table() {
        if is_first {
            eprintln!("\nScores in {} ({})", exhibit.game.words(Words::Title), score.conditions);
        }
        eprintln!("{place:4} {:8}{}  {}", score.shown, score.unit, score.entry.sender);
    }
    if let Some(path) = scores {
        output::create(&[(path.into(), collection.scores_as_csv(site))])?;
    }
    let listing = collection.listing();
    match listing.code() {
        Some(code) => writeln!(out, "{}", link::on_site(site, &code))?,
        None => {
            eprintln!(
                "note: it is too long for a link; save this as a file, and open that under My games"
            );
            write!(out, "{}", listing.text())?;
        }
    }
    Ok(())
}

fn gather(sources: &[String], name: Option<&str>) -> Result<Collection> {
    let mut collection = Collection::default();
    collection.rename(name.unwrap_or_default());
    for source in sources {
        let path = Path::new(source);
        if path.is_dir() {
            collection
                .add_failure(source, &format!("it is a folder; write {source}/* for its files"));
        } else if path.exists() {
            let bytes = input::bytes(path, MOST_BYTES + 1)?;
            collection.add_text(source, encoding_rs::UTF_8.decode(&bytes).0.into_owned());
        } else if source.contains('#') {
            collection.add_text("", source.clone());
        } else {
            let games = input::games(std::slice::from_ref(source))?;
            games.iter().for_each(|game| collection.add_text("", link::code(game)));
        }
    }
    while collection.is_busy() {
        collection.step();
    }
    Ok(collection)
}

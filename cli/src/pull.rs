//! `dotcade pull`.

use std::{io::Write, path::Path};

use anyhow::Result;
use dotcade_flash::{
    rig,
    talk::{Contents, Talk},
};
use dotcade_share::{file, labels, lacks_text, link};

use crate::{output, serial::Serial};

const RIG: &str = "rig.toml";
const RECORDS: &str = "records.txt";
const NO_TEXT: &str = "The board had no room for its text, so it has no link or file.";

pub async fn run(
    port: &mut Serial,
    site: &str,
    folder: Option<&Path>,
    out: &mut impl Write,
) -> Result<()> {
    folder.map(|folder| output::check_is_free(&folder.join(RIG))).transpose()?;
    eprintln!("Reading the board on {}.", port.name());
    let contents = Talk::greet(port).await?.contents().await?;
    // Saved before anything is printed, which could end the command; but printed even if that fails.
    let saved = folder.map(|folder| save(&contents, site, folder));
    let printed = out.write_all(listing(&contents, site).as_bytes());
    match saved {
        Some(saved) => saved.and(printed.map_err(Into::into)),
        None => Ok(printed.and_then(|()| write!(out, "\n{}", rig::file::write(&contents.rig)))?),
    }
}

/// Each game's title, link and records.
fn listing(contents: &Contents, site: &str) -> String {
    let mut text = String::new();
    for game in &contents.games {
        let title = labels::credited(&game.variant);
        let link =
            if lacks_text(&game.variant) { NO_TEXT.into() } else { link::url(site, &game.variant) };
        text += &format!("{title}\n  {link}\n");
        text.extend(game.record_lines().map(|record| format!("  {record}\n")));
    }
    text
}

/// Never replaces a file: the copy on disk may be newer than the board's.
fn save(contents: &Contents, site: &str, folder: &Path) -> Result<()> {
    let whole = (1..).zip(&contents.games).filter(|(_, game)| !lacks_text(&game.variant));
    let games = whole.map(|(place, game)| {
        let (name, text) = file::saved(&game.variant);
        (format!("{place}-{name}"), text)
    });
    let others =
        [(RIG.into(), rig::file::write(&contents.rig)), (RECORDS.into(), listing(contents, site))];
    output::create_in(folder, games.chain(others))
}

//! `dotcade pull`.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result};
use dotcade_core::variant::Words;
use dotcade_flash::{
    rig,
    talk::{Contents, Talk},
};
use dotcade_share::{file, link};

use crate::{output, serial::Serial};

pub async fn run(
    port: &mut Serial,
    site: &str,
    folder: Option<&Path>,
    out: &mut impl Write,
) -> Result<()> {
    eprintln!("Reading the board on {}.", port.name());
    let contents = Talk::greet(port).await?.contents().await?;
    for game in &contents.games {
        writeln!(
            out,
            "{}\n  {}",
            game.variant.words(Words::Title),
            link::url(site, &game.variant)
        )?;
        game.record_lines().try_for_each(|record| writeln!(out, "  {record}"))?;
    }
    match folder {
        Some(folder) => save(&contents, folder),
        None => Ok(write!(out, "\n{}", rig::file::write(&contents.rig))?),
    }
}

/// Never replaces a file: the copy on disk may be newer than the board's.
fn save(contents: &Contents, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let games = (1..).zip(&contents.games).map(|(place, game)| {
        (format!("{place}-{}.toml", file::stem(&game.variant)), file::write(&game.variant))
    });
    for (name, text) in games.chain([("rig.toml".into(), rig::file::write(&contents.rig))]) {
        output::create(&folder.join(name), &text)?;
    }
    Ok(())
}

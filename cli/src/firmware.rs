//! `dotcade hex`.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use dotcade_core::variant::Words;
use dotcade_flash::{cartridge, hex, rig::Rig};
use dotcade_share::adaptations;

use crate::input;

/// What goes on a board.
#[derive(clap::Args)]
pub struct Cartridge {
    /// Names, links, codes or .toml files; with several, the board starts on a menu
    #[arg(required = true, value_name = "GAME")]
    games: Vec<String>,
    /// How the board is wired: a rig's name or a .toml file
    #[arg(long)]
    rig: String,
}

impl Cartridge {
    /// The rig and its flash. Says on the way what the rig's display changes about each game.
    fn build(&self) -> Result<(Rig, Vec<u8>)> {
        let rig = input::rig(&self.rig)?;
        let games = self.games.iter().map(|game| input::game(game)).collect::<Result<Vec<_>>>()?;
        let flash = cartridge::firmware(&games, &rig)?;
        for game in &games {
            for adaptation in adaptations(game, rig.screen.display()) {
                eprintln!("{}: {adaptation}", game.words(Words::Title));
            }
        }
        Ok((rig, flash))
    }
}

pub fn write_hex(cartridge: &Cartridge, path: &Path) -> Result<()> {
    let (rig, flash) = cartridge.build()?;
    fs::write(path, hex::write(&flash))
        .with_context(|| format!("cannot write {}", path.display()))?;
    eprintln!("Wrote {}: {} of {} bytes of flash.", path.display(), flash.len(), rig.board.flash);
    Ok(())
}

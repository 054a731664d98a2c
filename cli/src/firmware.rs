//! The firmware that the arguments ask for, and `dotcade hex`.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use dotcade_core::variant::{Variant, Words};
use dotcade_flash::{Firmware, hex, image, rig::Rig};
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
    /// Firmware that you built yourself, as .bin or .hex, in place of Dotcade's own
    #[arg(long, value_name = "FILE")]
    image: Option<PathBuf>,
}

impl Cartridge {
    /// Says on the way what the rig's display changes about each game.
    pub fn build(&self) -> Result<Firmware> {
        let rig = input::rig(&self.rig)?;
        let games = input::games(&self.games)?;
        let firmware = match &self.image {
            Some(path) => with_image(path, &games, &rig).context(path.display().to_string())?,
            None => Firmware::new(&games, &rig)?,
        };
        for game in &games {
            for adaptation in adaptations(game, rig.screen.display()) {
                eprintln!("{}: {adaptation}", game.words(Words::Title));
            }
        }
        Ok(firmware)
    }
}

fn with_image(path: &Path, games: &[Variant], rig: &Rig) -> Result<Firmware> {
    let mut contents = Vec::new();
    File::open(path)?.take(image::SIZE_LIMIT as u64 + 1).read_to_end(&mut contents)?;
    Ok(Firmware::with_image(&image::read(&path.to_string_lossy(), &contents)?, games, rig)?)
}

pub fn write_hex(cartridge: &Cartridge, path: &Path) -> Result<()> {
    let firmware = cartridge.build()?;
    let (flash, board, name) = (firmware.bytes(), firmware.board(), path.to_string_lossy());
    fs::write(path, hex::write(flash)).with_context(|| format!("cannot write {name}"))?;
    eprintln!("Wrote {name}: {} of {} bytes of flash.", flash.len(), board.flash);
    eprintln!("To upload it, put your port in place of PORT:");
    eprintln!("  {}", hex::avrdude_command(board, &name));
    Ok(())
}

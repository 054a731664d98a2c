//! The firmware that the arguments ask for, and `dotcade hex`.

use std::path::Path;

use anyhow::{Context, Result};
use dotcade_core::variant::Words;
use dotcade_flash::{Firmware, hex, image};
use dotcade_share::adaptations;

use crate::{arguments::Cartridge, input, output};

/// Says on the way what the rig's display changes about each game.
pub fn build(cartridge: &Cartridge) -> Result<Firmware> {
    let games = input::games(&cartridge.games)?;
    let rig = input::rig(&cartridge.rig)?;
    let firmware = match &cartridge.image {
        Some(path) => Firmware::with_image(&read_image(path)?, &games, &rig)?,
        None => Firmware::new(&games, &rig)?,
    };
    for game in &games {
        for adaptation in adaptations(game, rig.screen.display()) {
            eprintln!("{}: {adaptation}", game.words(Words::Title));
        }
    }
    Ok(firmware)
}

fn read_image(path: &Path) -> Result<Vec<u8>> {
    let name = path.display().to_string();
    image::read(&name, &input::bytes(path, image::SIZE_LIMIT + 1)?).context(name)
}

pub fn write_hex(cartridge: &Cartridge, path: &Path) -> Result<()> {
    let firmware = build(cartridge)?;
    let (flash, board) = (firmware.bytes(), firmware.board());
    let named = cartridge.games.iter().chain([&cartridge.rig]).map(Path::new);
    let inputs: Vec<&Path> = named.chain(cartridge.image.as_deref()).collect();
    output::HEX.write(path, hex::write(flash), &inputs)?;
    eprintln!("It takes {} of {} bytes of flash.", flash.len(), board.flash);
    eprintln!("To upload it, put your port in place of PORT:");
    eprintln!("  {}", hex::avrdude_command(board, &path.to_string_lossy()));
    Ok(())
}

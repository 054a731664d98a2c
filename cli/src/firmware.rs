//! The firmware that the arguments ask for, and `dotcade hex`.

use std::path::Path;

use anyhow::{Context, Result};
use dotcade_core::variant::Words;
use dotcade_flash::{Firmware, hex, image, wiring};
use dotcade_share::adaptations;

use crate::{arguments::Load, input, output};

/// Says on the way what the rig's display changes about each game.
pub fn build(load: &Load) -> Result<Firmware> {
    let games = input::games(&load.games)?;
    let rig = input::rig(&load.rig)?;
    let firmware = match &load.image {
        Some(path) => Firmware::with_image(&read_image(path)?, &games, &rig)?,
        None => Firmware::new(&games, &rig)?,
    };
    for game in &games {
        for adaptation in adaptations(game, rig.screen.display()) {
            eprintln!("{}: {adaptation}", game.words(Words::Title));
        }
    }
    wiring::before_upload(&rig).iter().for_each(|note| eprintln!("{note}"));
    Ok(firmware)
}

fn read_image(path: &Path) -> Result<Vec<u8>> {
    let name = path.display().to_string();
    image::read(&name, &input::bytes(path, image::SIZE_LIMIT + 1)?).context(name)
}

pub fn write_hex(load: &Load, path: &Path) -> Result<()> {
    let firmware = build(load)?;
    let (flash, board) = (firmware.bytes(), firmware.board());
    let named = load.games.iter().chain([&load.rig]).map(Path::new);
    let inputs: Vec<&Path> = named.chain(load.image.as_deref()).collect();
    output::HEX.write(path, hex::write(flash), &inputs)?;
    eprintln!("It takes {} of {} bytes of flash.", flash.len(), board.flash);
    eprintln!("To upload it, put your port in place of PORT:");
    eprintln!("  {}", hex::avrdude_command(board, &path.to_string_lossy()));
    Ok(())
}

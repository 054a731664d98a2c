//! The firmware that the arguments ask for, and `dotcade hex`.

use std::{io::Write, path::Path};

use anyhow::{Context, Result};
use dotcade_core::variant::{Variant, Words};
use dotcade_flash::{Firmware, hex, image, rig::Rig, wiring};
use dotcade_judge::Verdict;
use dotcade_share::{adaptations, built_in};

use crate::{arguments::Load, input, output};

const SHEET: &str = "For this rig's wiring sheet, run `dotcade serve`, and in the page choose Board, the \
                     rig, and \"Parts and wiring diagram\".";

/// Says on the way how each game fares on the rig, and what could harm its parts.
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
        if let Some(verdict) = impassable(game, &rig) {
            eprintln!(
                "note: nobody can get through {} on this rig. {verdict}",
                game.words(Words::Title)
            );
        }
    }
    let notes = Firmware::notes(firmware.image().len(), &games, &rig);
    notes.iter().for_each(|note| eprintln!("note: {note}"));
    wiring::dangers(&rig).iter().for_each(|danger| eprintln!("warning: {danger}"));
    wiring::before_upload(&rig).iter().for_each(|note| eprintln!("{note}"));
    eprintln!("{SHEET}");
    Ok(firmware)
}

fn impassable(game: &Variant, rig: &Rig) -> Option<Verdict> {
    // The judge's tests get through each of these on every rig.
    if built_in::ALL.iter().any(|built_in| built_in.variant == *game) {
        return None;
    }
    Some(Verdict::of(game, rig.screen.display(), rig.controls())).filter(Verdict::is_impassable)
}

fn read_image(path: &Path) -> Result<Vec<u8>> {
    let name = path.display().to_string();
    image::read(&name, &input::bytes(path, image::SIZE_LIMIT + 1)?).context(name)
}

pub fn write_hex(load: &Load, path: &Path, out: &mut impl Write) -> Result<()> {
    let firmware = build(load)?;
    let (flash, board) = (firmware.bytes(), firmware.board());
    let named = load.games.iter().chain([&load.rig]).map(Path::new);
    let inputs: Vec<&Path> = named.chain(load.image.as_deref()).collect();
    if output::is_standard(path) {
        out.write_all(hex::write(flash).as_bytes())?;
    } else {
        output::HEX.write(path, hex::write(flash), &inputs)?;
    }
    eprintln!("It takes {} of {} bytes of flash.", firmware.size(), board.capacity());
    eprintln!("To upload it, put your port in place of PORT:");
    eprintln!("  {}", hex::avrdude_command(board, &path.to_string_lossy()));
    Ok(())
}

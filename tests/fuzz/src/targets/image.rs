//! Files for `--image`. An input that starts with a colon is Intel HEX, and any other is binary.

use data_encoding::HEXUPPER;
use dotcade_flash::{Firmware, cartridge, hex, image::{self, Prebuilt}, rig::preset};

use crate::game;

pub fn seeds() -> Vec<Vec<u8>> {
    let for_nokia = Prebuilt::ALL.iter().filter(|it| it.file.contains("328p-nokia-lanes"));
    let starts = for_nokia.map(|it| [&it.bytes()[..200], bytemuck::bytes_of(&it.label)].concat());
    starts.flat_map(|start| [hex::write(&start).into_bytes(), start]).collect()
}

/// The line with the checksum that lets it through, if it is a record at all.
fn mend(line: &str) -> Option<String> {
    let mut bytes = HEXUPPER.decode(line.strip_prefix(':')?.as_bytes()).ok()?;
    let (sum, record) = bytes.split_last_mut()?;
    *sum = record.iter().fold(0, |sum: u8, &byte| sum.wrapping_sub(byte));
    Some(format!(":{}", HEXUPPER.encode(&bytes)))
}

pub fn check(input: &[u8]) -> bool {
    let read = if input.starts_with(b":") {
        let text = String::from_utf8_lossy(input);
        let lines: Vec<_> = text.lines().map(|line| mend(line).unwrap_or(line.into())).collect();
        image::read("mine.hex", lines.join("\n").as_bytes())
    } else {
        image::read("mine.bin", input)
    };
    let Ok(image) = read else { return false };
    let (games, rig): (Vec<_>, _) = (game::all().take(1).collect(), preset("nokia-joystick").unwrap());
    let Ok(firmware) = Firmware::with_image(&image, &games, &rig) else { return false };
    let bytes = firmware.bytes();
    assert!(bytes.starts_with(&image) && bytes.len() <= rig.board.flash);
    assert_eq!(cartridge::read(&bytes[firmware.image().len()..]), Ok((rig, games)));
    assert_eq!(hex::read(&hex::write(bytes)).unwrap(), bytes);
    true
}

//! Uploads to a Mega whose replies go wrong, or whose room for games holds anything.
//!
//! An input chooses what the board held. Then each fault is a distance in commands, a kind, a length
//! and so many bytes. Those may come as a sound frame, to get past the checksum.

#[path = "../../../../flash/tests/upload/mega_model.rs"]
mod mega_model;

use std::{sync::LazyLock, time::Duration};

use dotcade_flash::{
    Board, Firmware,
    port::Port,
    rig::{self, Rig},
    upload::UploadError,
};
use mega_model::{Fault, Mega};

use super::bootloader::model;
use crate::game;

/// Every speed, every knock, one fresh start and the check, twice, with each reply at the last moment.
const LONGEST_UPLOAD: Duration = Duration::from_secs(120);

static FIRMWARES: LazyLock<Vec<Firmware>> = LazyLock::new(|| {
    let rig = Rig { board: &Board::MEGA, ..rig::preset("nokia-joystick").unwrap() };
    game::all().take(2).map(|game| Firmware::new(&[game], &rig).unwrap()).collect()
});

pub fn seeds() -> Vec<Vec<u8>> {
    let signature = [3, 0, 4, 0x1b, 0, 0x98, 0];
    let order = [40, 0, 2, 0x06, 0];
    let noise = [60, 1, 8, 0x1b, 1, 0, 2, 0x0e, 0x13, 0, 5];
    let faults = [&signature[..], &order, &noise];
    (0..4).flat_map(|choice| faults.map(|fault| [&[choice], fault].concat())).collect()
}

pub fn check(input: &[u8]) -> bool {
    let Some((&choice, mut rest)) = input.split_first() else { return false };
    let (wanted, held) = (&FIRMWARES[0], &FIRMWARES[usize::from(choice & 1)]);
    let (mut board, mut nth) = (Mega::holding(held.bytes()), 0);
    let has_clean_line = choice & 2 != 0;
    if has_clean_line {
        board.flash[wanted.image().len()..].iter_mut().zip(rest).for_each(|(it, bits)| *it ^= bits);
        rest = &[];
    }
    while let [distance, kind, length, ref tail @ ..] = *rest {
        let bytes;
        (bytes, rest) = tail.split_at(tail.len().min(length.into()));
        nth += usize::from(distance);
        board.faults.push(match kind % 3 {
            0 => (nth, Fault::Forged(bytes.into())),
            1 => (nth, Fault::Noise(bytes.into())),
            _ => (nth, Fault::Lost),
        });
    }

    let outcome = board.upload(wanted);
    assert!(board.now() < LONGEST_UPLOAD);
    assert!(board.pages_written.iter().all(|&page| page < wanted.bytes().len()));
    match &outcome {
        Ok(_) => assert!(board.holds(wanted)),
        Err(error) if has_clean_line => panic!("{error}"),
        Err(UploadError::WrongChip { .. } | UploadError::Unsupported(_)) => {
            assert!(board.pages_written.is_empty(), "it says that nothing was written");
        }
        Err(_) => assert!(board.holds(held) || board.holds(wanted) || !board.starts()),
    }
    outcome.is_ok()
}

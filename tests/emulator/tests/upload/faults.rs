//! A failing line. The cable itself fails a test in which the bootloader is written to.
//!
//! The image here is a few pages long, so that each fault takes a moment. `flash/tests/upload` does
//! the same to every page of the shipped one.

use dotcade_emulator::{Cable, Fault, recipes::idle_image};
use dotcade_flash::{Board, Firmware, port::PortError, rig::Rig, upload::UploadError};

use crate::{game, remix, rig_on, upload};

/// One board for each bootloader that speaks STK500v1.
fn rigs() -> Vec<Rig> {
    let mut boards: Vec<_> = Board::ALL.iter().filter(|&board| *board != Board::MEGA).collect();
    boards.dedup_by_key(|board| board.baud);
    boards.iter().map(|board| rig_on(board.key)).collect()
}

/// Two firmwares with different images, each of which starts with a jump to itself.
fn old_and_new(rig: &Rig) -> [Firmware; 2] {
    [(1000, game("dodger")), (2000, remix())]
        .map(|(from, game)| Firmware::with_image(&idle_image(rig, from), &[game], rig).unwrap())
}

fn rehearse(rig: &Rig) -> Cable {
    let [old, new] = old_and_new(rig);
    let mut cable = Cable::new(old.bytes(), rig);
    upload(&mut cable, &new).unwrap();
    cable
}

/// Uploads with one fault. If that fails, the next upload, of what was there before, must not.
fn check(rig: &Rig, fault: (usize, Fault)) -> Result<(), UploadError> {
    let [old, new] = old_and_new(rig);
    let mut cable = Cable::new(old.bytes(), rig);
    cable.fault = Some(fault);
    let outcome = upload(&mut cable, &new).map(drop);
    cable.fault = None;
    if outcome.is_err() {
        upload(&mut cable, &old).unwrap();
    }
    let expected = if outcome.is_ok() { new } else { old };
    assert!(cable.flash().starts_with(expected.bytes()), "{fault:?} on {}", rig.board.key);
    outcome
}

#[test]
fn the_cable_is_pulled_at_every_page() {
    for rig in rigs() {
        // Each page is erased and then written. Optiboot erases while the page is on its way.
        for &at in rehearse(&rig).page_operations.iter().step_by(2) {
            assert_eq!(check(&rig, (at, Fault::Unplug)), Err(PortError::Unplugged.into()));
        }
    }
}

#[test]
fn a_dropped_or_corrupt_byte_is_overcome() {
    for rig in rigs() {
        let rehearsal = rehearse(&rig);
        let (page, last) = (rig.board.chip.page, rehearsal.bytes_passed);
        // The bytes that a write and its address take, and where the third such begins.
        let operations = &rehearsal.page_operations;
        let is_optiboot = rig.board.baud == 115_200;
        let write = operations[4] - if is_optiboot { 10 } else { page + 11 };
        let faults = [
            (write + 1, Fault::Drop),
            (write + 2, Fault::Flip(0x01)),
            (write + 6, Fault::Drop),
            (write + 8, Fault::Flip(0x02)),
            (write + 30, Fault::Drop),
            (write + 30, Fault::Flip(0x80)),
            // The last read becomes a write, and then its reply is spoilt.
            (last - page - 11, Fault::Flip(0x10)),
            (last - 30, Fault::Drop),
        ];
        for fault in faults {
            assert_eq!(check(&rig, fault), Ok(()), "{fault:?} on {}", rig.board.key);
        }
    }
}

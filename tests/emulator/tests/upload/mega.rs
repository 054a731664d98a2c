//! The Mega's bootloader, which erases pages in an order of its own.

use std::time::Duration;

use dotcade_emulator::{Cable, Fault, recipes::idle_image};
use dotcade_flash::{
    Firmware,
    port::{Port, PortError},
};
use pollster::block_on;

use crate::{game, remix, rig_on, upload};

const PAGE: usize = 256;

fn holds(cable: &mut Cable, firmware: &Firmware) -> bool {
    let (unused, flash, bytes) = (firmware.unused(), cable.flash(), firmware.bytes());
    flash.starts_with(&bytes[..unused.start])
        && flash[unused.end..].starts_with(&bytes[unused.end..])
}

/// Pulls the cable at each page of an upload, and sees that the next one puts the old firmware back.
fn pull_at_every_page(old: &Firmware, new: &Firmware) {
    let cable = || {
        let mut cable = Cable::new(old.bytes(), old.rig());
        cable.page_operation = 0;
        cable
    };
    let mut rehearsal = cable();
    upload(&mut rehearsal, new).unwrap();
    // Each page is erased and then written, once all of it has come.
    for &at in rehearsal.page_operations.iter().step_by(2) {
        let mut cable = cable();
        cable.fault = Some((at, Fault::Unplug));
        assert_eq!(upload(&mut cable, new), Err(PortError::Unplugged.into()));
        let is_halted = cable.flash()[..PAGE] == [0xff, 0xcf].repeat(PAGE / 2);
        assert!(is_halted || holds(&mut cable, new), "half an upload would run after byte {at}");
        cable.fault = None;
        upload(&mut cable, old).unwrap();
        assert!(holds(&mut cable, old), "no recovery after byte {at}");
    }
    println!("pulled at {} pages", rehearsal.page_operations.len() / 2);
}

/// `flash/tests/upload` does the same to every page of the shipped image.
#[test]
fn the_cable_is_pulled_at_every_page_of_a_remix() {
    let (rig, games) = (rig_on("mega"), [game("dodger"), remix()]);
    let image = idle_image(&rig, 1000);
    let [old, new] = games.map(|game| Firmware::with_image(&image, &[game], &rig).unwrap());
    pull_at_every_page(&old, &new);
}

#[test]
#[ignore = "takes about ten minutes; `./dev soak` runs it"]
fn the_cable_is_pulled_at_every_page_of_a_whole_upload() {
    let rig = rig_on("mega");
    let [old, new] = [(1000, game("dodger")), (2000, remix())]
        .map(|(from, game)| Firmware::with_image(&idle_image(&rig, from), &[game], &rig).unwrap());
    pull_at_every_page(&old, &new);
}

#[test]
fn a_page_that_is_written_out_of_turn_is_spoilt_and_so_is_the_first() {
    let mut cable = Cable::new(&[0x3c; 4 * PAGE], &rig_on("mega"));
    let third_page = vec![0x06, 0, 0, 1, 0];
    let write = [&[0x13, 1, 0, 0, 0, 0, 0, 0, 0, 0][..], &[0x0f; PAGE]].concat();
    for body in [third_page, write] {
        let [high, low] = (body.len() as u16).to_be_bytes();
        let mut frame = [&[0x1b, 1, high, low, 0x0e], &body[..]].concat();
        frame.push(frame.iter().fold(0, |sum, byte| sum ^ byte));
        while !block_on(cable.receive(Duration::from_millis(50))).unwrap().is_empty() {}
        block_on(cable.send(&frame)).unwrap();
        assert_eq!(block_on(cable.receive(Duration::from_secs(1))), Ok(vec![0x1b]));
    }
    let expected = [[0xff; PAGE], [0x3c; PAGE], [0x3c & 0x0f; PAGE], [0x3c; PAGE]];
    assert_eq!(cable.flash()[..4 * PAGE], *expected.as_flattened());
}

#[test]
fn scripts_and_classics_replace_a_sketch_that_filled_the_flash_and_a_remix_is_quick() {
    let rig = rig_on("mega");
    let mut cable = Cable::new(&[0xff, 0xcf, 0, 0].repeat(rig.board.flash / 4), &rig);
    let mut games = [game("flappy-bat"), game("snake"), game("dodger")];
    upload(&mut cable, &Firmware::new(&games, &rig).unwrap()).unwrap();
    let first = cable.now();
    games[2] = remix();
    let firmware = Firmware::new(&games, &rig).unwrap();
    let report = upload(&mut cable, &firmware).unwrap();
    let second = cable.now() - first;
    println!("mega: a first upload {first:.2?}, a remix {second:.2?}, {} pages", report.written);
    assert!(second < first / 6);
    assert!(holds(&mut cable, &firmware) && cable.plays(&games));
}

#[test]
fn damage_past_the_first_64_kib_is_found_and_mended() {
    let rig = rig_on("mega");
    let [old, new] = [game("dodger"), remix()].map(|it| Firmware::new(&[it], &rig).unwrap());
    let mut damaged = old.bytes().to_vec();
    damaged[0x1_2345] ^= 1;
    let mut cable = Cable::new(&damaged, &rig);
    (cable.board.forgives, cable.page_operation) = (true, 0);
    upload(&mut cable, &new).unwrap();
    assert!(holds(&mut cable, &new));
}

#[test]
fn the_wrong_board_is_named_within_three_seconds_and_left_alone() {
    for (real, chosen, words) in [
        ("mega", "uno", "the Arduino Mega 2560 (board = \"mega\" in a rig file)"),
        ("uno", "mega", "chip is an ATmega328P, but this firmware is for the ATmega2560"),
    ] {
        let mut cable = Cable::new(&[0xff, 0xcf], &rig_on(real));
        let error = upload(&mut cable, &Firmware::new(&[remix()], &rig_on(chosen)).unwrap());
        assert!(error.clone().unwrap_err().to_string().contains(words), "{error:?}");
        assert!(cable.now().as_secs() < 3 && cable.page_operations.is_empty());
    }
}

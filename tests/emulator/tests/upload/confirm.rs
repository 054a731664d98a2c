//! "Done" is said only when the firmware has started and checked itself, or every page has been read.

use dotcade_emulator::Cable;
use dotcade_flash::{
    Firmware,
    port::Port,
    upload::{Proof, UploadError},
};

use crate::{game, remix, rig_on, upload};

#[test]
fn what_a_small_sketch_and_a_cut_off_upload_left_behind_is_found_and_mended() {
    for (board, proof) in [("uno", Proof::BoardConfirmed), ("atmega8", Proof::EveryPageRead)] {
        let rig = rig_on(board);
        let [old, new] = [game("dodger"), remix()].map(|it| Firmware::new(&[it], &rig).unwrap());
        // Once among the words on screen, which lets the firmware run, and once in its code.
        for at in [256, 3 * 1024 + 128] {
            let mut damaged = old.bytes().to_vec();
            damaged[at..][..563].fill(0);
            let mut cable = Cable::new(&damaged, &rig);
            cable.board.forgives = true;
            assert_eq!(upload(&mut cable, &new).map(|report| report.proof), Ok(proof));
            assert!(cable.flash().starts_with(new.bytes()));
        }
    }
}

#[test]
fn a_board_with_another_clock_is_told_so() {
    for (real, chosen, mhz) in [("pro-mini-8mhz", "pro-mini", 8), ("pro-mini", "pro-mini-8mhz", 16)]
    {
        let mut cable = Cable::new(&[], &rig_on(real));
        cable.board.forgives = true;
        let outcome = upload(&mut cable, &Firmware::new(&[remix()], &rig_on(chosen)).unwrap());
        assert_eq!(
            outcome,
            Err(UploadError::WrongClock { found_mhz: mhz, board: rig_on(chosen).board })
        );
    }
}

#[test]
fn a_port_that_resets_the_board_to_change_speed_hears_it_too() {
    for (board, pages) in [("uno", 3), ("nano-old", 3), ("mega", 4)] {
        let rig = rig_on(board);
        let mut cable = Cable::new(Firmware::new(&[game("dodger")], &rig).unwrap().bytes(), &rig);
        cable.reopens = true;
        let report = upload(&mut cable, &Firmware::new(&[remix()], &rig).unwrap()).unwrap();
        println!("{board}, a remix through a browser: {:.2?}", cable.now());
        assert_eq!((report.proof, report.written), (Proof::BoardConfirmed, pages));
    }
}

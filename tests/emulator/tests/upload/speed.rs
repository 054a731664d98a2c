//! Uploads in emulated time, from opening the port to the board's word that it is whole.
//! `--nocapture` prints them.

use std::time::Duration;

use dotcade_core::variant::Variant;
use dotcade_emulator::Cable;
use dotcade_flash::{Firmware, port::Port};
use dotcade_share::built_in;

use crate::{game, remix, rig_on, upload};

pub fn time(board: &str, what: &str, old: &[Variant], new: &[Variant]) -> Duration {
    let rig = rig_on(board);
    let old = Firmware::new(old, &rig).map_or(Vec::new(), |old| old.bytes().to_vec());
    let mut cable = Cable::new(&old, &rig);
    let report = upload(&mut cable, &Firmware::new(new, &rig).unwrap()).unwrap();
    println!("{board}, {what}: {:.2?}, {} pages", cable.now(), report.written);
    cable.now()
}

#[test]
fn a_remix_takes_about_a_second_on_optiboot() {
    let one = [game("dodger")];
    assert!(time("uno", "a remix", &one, &[remix()]) <= Duration::from_secs(1));
    let four = |last| [game("snake"), game("starship"), game("slalom"), last];
    let among_four = time("uno", "a remix among four games", &four(game("dodger")), &four(remix()));
    assert!(among_four <= Duration::from_millis(1100));
    assert!(time("uno", "another game", &one, &[game("rush-hour")]) <= Duration::from_secs(1));
}

#[test]
fn a_remix_in_a_full_cartridge_takes_a_fraction_of_a_first_upload() {
    let old: Vec<_> = built_in::ALL[..8].iter().map(|game| game.variant.clone()).collect();
    let mut new = old.clone();
    new[3] = remix();
    for board in ["uno", "nano-old"] {
        let first = time(board, "a first upload of eight games", &[], &old);
        assert!(time(board, "a remix among eight games", &old, &new) < first / 4);
    }
}

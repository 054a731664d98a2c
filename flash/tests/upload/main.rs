//! The upload's logic, against a model of the bootloader.

mod boards;
mod mega;
mod mega_model;
mod model;

use std::ops::ControlFlow;

use dotcade_core::variant::Variant;
use dotcade_flash::{
    Firmware,
    cartridge::CartridgeError,
    hex,
    port::PortError,
    rig::{self, Rig},
    upload::{Progress, Stage, UploadError, upload},
};
use dotcade_share::built_in;
use model::{Fault, Model, PAGE, short_image};

fn rig() -> Rig {
    rig::preset("nokia-joystick").unwrap()
}

fn games(names: &[&str]) -> Vec<Variant> {
    names.iter().map(|name| built_in::find(name).unwrap().variant.clone()).collect()
}

/// The image that has every engine.
fn image() -> &'static [u8] {
    Firmware::plan(&games(&["snake", "dodger"]), &rig()).unwrap().0.bytes()
}

fn firmware(names: &[&str]) -> Firmware {
    Firmware::with_image(image(), &games(names), &rig()).unwrap()
}

/// Uploads with one fault, and then either firmware with none.
fn check_fault(old: &Firmware, new: &Firmware, fault: (usize, Fault)) -> Result<(), UploadError> {
    let mut board = Model::holding(old.bytes());
    board.fault = Some(fault);
    let outcome = board.upload(new);
    assert!(outcome.is_err() || board.holds(new), "false success after {fault:?}");
    let runs_a_mixture = !board.holds(old) && !board.holds(new) && board.starts();
    assert!(!runs_a_mixture, "half an upload would run after {fault:?}");
    for next in [old, new] {
        let mut board = Model::holding(&board.flash);
        assert_eq!(board.upload(next).err(), None, "no recovery after {fault:?}");
        assert!(board.holds(next), "a false recovery after {fault:?}");
    }
    outcome.map(drop)
}

fn rehearse(old: &Firmware, new: &Firmware) -> Model {
    let mut board = Model::holding(old.bytes());
    board.upload(new).unwrap();
    board
}

#[test]
fn a_remix_writes_only_the_first_page_and_those_that_differ() {
    let (old, new) = (firmware(&["starship"]), firmware(&["starship-plus"]));
    let pages = old.bytes().chunks(PAGE).zip(new.bytes().chunks(PAGE)).zip((0..).step_by(PAGE));
    let differing: Vec<_> = pages.filter(|((old, new), _)| old != new).map(|(_, at)| at).collect();
    let board = rehearse(&old, &new);
    assert!(board.holds(&new));
    assert_eq!(board.pages_written, [&[0], &differing[..], &[0]].concat());
}

#[test]
fn games_come_and_go_without_the_image_being_written() {
    let mut board = Model::holding(firmware(&["snake"]).bytes());
    for names in [&["snake", "dodger", "slalom"][..], &["dodger"], &["dodger", "snake"]] {
        let next = firmware(names);
        board.upload(&next).unwrap();
        assert!(board.holds(&next));
        assert!(board.pages_written.iter().all(|&at| at == 0 || at >= next.image().len()));
    }
}

#[test]
fn the_same_upload_again_writes_nothing_unless_a_page_is_wrong() {
    let firmware = firmware(&["snake"]);
    let mut board = Model::holding(firmware.bytes());
    assert_eq!(board.upload(&firmware).unwrap().written, 0);
    board.flash[3 * PAGE + 7] ^= 1;
    board.upload(&firmware).unwrap();
    assert!(board.holds(&firmware));
    assert_eq!(board.pages_written, [0, 3 * PAGE, 0]);
}

#[test]
fn an_image_that_differs_in_one_bit_is_not_taken_for_ours() {
    let mut image = image().to_vec();
    image[5 * PAGE + 50] ^= 1;
    let other = Firmware::with_image(&image, &games(&["snake"]), &rig()).unwrap();
    // The longer cartridge leaves its end and its seal behind the shorter one.
    let mut board = Model::holding(firmware(&["snake", "dodger", "slalom"]).bytes());
    board.flash[..other.bytes().len()].copy_from_slice(other.bytes());
    let remix = firmware(&["snake", "starship", "slalom"]);
    board.upload(&remix).unwrap();
    assert!(board.holds(&remix));
}

#[test]
fn another_sketch_of_any_length_is_noticed() {
    let (old, new) = (firmware(&["snake"]), firmware(&["snake-maze"]));
    for length in (PAGE..old.bytes().len()).step_by(7 * PAGE) {
        let mut board = Model::holding(old.bytes());
        board.flash[..length].fill(0x0c);
        board.upload(&new).unwrap();
        assert!(board.holds(&new), "after a sketch of {length} bytes");
    }
}

#[test]
fn a_sketch_that_another_tool_half_replaced_with_ours_is_noticed() {
    let (old, new) = (firmware(&["snake"]), firmware(&["snake-maze"]));
    let mut board = Model::holding(old.bytes());
    board.flash[10 * PAGE..18 * PAGE].fill(0x0c);
    board.upload(&new).unwrap();
    assert!(board.holds(&new));
}

#[test]
fn damage_that_no_sample_touches_is_found_by_the_board_and_mended() {
    let (old, new) = (firmware(&["snake"]), firmware(&["snake-maze"]));
    // A small sketch, and then an upload of ours by another tool that was cut off after two pages.
    let mut board = Model::holding(old.bytes());
    board.flash[2 * PAGE..][..563].fill(0x0c);
    let mut crashing = board.clone();
    crashing.firmware_baud = None;
    assert!(board.upload(&new).unwrap().to_string().contains("the board has checked all of it"));
    assert!(board.holds(&new));
    assert_eq!(crashing.upload(&new), Err(UploadError::Unconfirmed));
    assert!(crashing.holds(&new));
}

#[test]
fn an_image_that_would_leave_the_board_dead_is_refused() {
    let refusal = |image: &[u8], game, rig| {
        Firmware::with_image(image, &games(&[game]), &rig::preset(rig).unwrap())
            .unwrap_err()
            .to_string()
    };
    let only_snake = Firmware::plan(&games(&["snake"]), &rig()).unwrap().0.bytes();
    assert_eq!(
        refusal(image(), "dodger", "i2c-joystick"),
        "the image is for the display \"nokia\", and the rig has \"16x2-i2c\""
    );
    assert_eq!(
        refusal(image(), "dodger", "atmega8-two-buttons"),
        "the image is not for the rig's ATmega8"
    );
    assert_eq!(
        refusal(only_snake, "dodger", "nokia-joystick"),
        "the image cannot play a game of lanes"
    );
    assert!(refusal(&image()[..100], "dodger", "nokia-joystick").contains("build it again"));
}

#[test]
fn the_line_is_cut_in_every_command_of_a_whole_upload() {
    let old = Firmware::new(&games(&["dodger"]), &rig::preset("i2c-joystick").unwrap()).unwrap();
    let new = firmware(&["snake"]);
    let starts = rehearse(&old, &new).command_starts;
    // The last command only says goodbye.
    for (nth, pair) in starts.windows(2).enumerate().skip(1) {
        let (fault, error) = if nth % 3 == 0 {
            (Fault::Unplug, PortError::Unplugged.into())
        } else {
            (Fault::Cut, UploadError::LostContact)
        };
        assert_eq!(check_fault(&old, &new, (pair[0].midpoint(pair[1]), fault)), Err(error));
    }
}

#[test]
fn every_byte_of_a_remix_is_dropped_doubled_and_corrupted() {
    let image = &short_image(&games(&["starship"]), &rig());
    let [old, new] = ["starship", "starship-plus"]
        .map(|name| Firmware::with_image(image, &games(&[name]), &rig()).unwrap());
    let rehearsal = rehearse(&old, &new);
    for at in 0..rehearsal.bytes_passed {
        let is_command =
            rehearsal.command_starts.iter().any(|&start| (start..start + 5).contains(&at));
        let bits =
            (0..8).filter(|bit| is_command || at % 8 == *bit).map(|bit| Fault::Flip(1 << bit));
        for fault in bits.chain([Fault::Drop, Fault::Double]) {
            assert_eq!(check_fault(&old, &new, (at, fault)), Ok(()), "{fault:?} at byte {at}");
        }
    }
}

#[test]
fn cancelling_at_any_step_stops_at_once_and_the_next_upload_works() {
    let (old, new) = (firmware(&["snake"]), firmware(&["dodger"]));
    for steps in 0.. {
        let (mut board, mut left, mut last) = (Model::holding(old.bytes()), 0..steps, None);
        let watch = |progress: Progress| {
            last = Some(progress.stage);
            left.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
        };
        match pollster::block_on(upload(&mut board, &new, watch)) {
            Ok(_) => return assert!(steps > 20),
            Err(error) => assert_eq!(error, UploadError::Cancelled),
        }
        assert_eq!(board.holds(&new), last == Some(Stage::Confirming));
        assert!(board.upload(&new).is_ok() && board.holds(&new));
    }
}

#[test]
fn progress_only_rises_and_reaches_the_end() {
    let mut seen = Vec::new();
    let watch = |progress| {
        seen.push(progress);
        ControlFlow::Continue(())
    };
    pollster::block_on(upload(&mut Model::holding(&[]), &firmware(&["snake"]), watch)).unwrap();
    assert!(seen.is_sorted_by_key(|progress| progress.percent));
    assert_eq!(seen.last().unwrap().percent, 100);
    seen.dedup_by_key(|progress| progress.stage);
    let stages: Vec<_> = seen.iter().map(|progress| progress.stage).collect();
    assert_eq!(
        stages,
        [Stage::Connecting, Stage::Comparing, Stage::Writing, Stage::Verifying, Stage::Confirming]
    );
}

#[test]
fn a_page_that_keeps_nothing_fails_the_verify() {
    let mut board = Model::holding(&[]);
    board.worn = Some(9 * PAGE);
    assert_eq!(board.upload(&firmware(&["snake"])), Err(UploadError::VerifyFailed(9 * PAGE)));
}

#[test]
fn no_firmware_reaches_the_bootloader() {
    let (rig, games) = (rig(), games(&["snake"]));
    let sizes = (rig.board.flash - 8 * PAGE..=rig.board.flash).step_by(PAGE);
    let (fitting, refused): (Vec<_>, Vec<_>) = sizes
        .map(|size| {
            Firmware::with_image(&[image(), &vec![0; size - image().len()]].concat(), &games, &rig)
        })
        .partition(Result::is_ok);
    assert!(matches!(refused[0], Err(CartridgeError::TooLarge { .. })));
    let mut board = Model::holding(&[]);
    board.upload(fitting.last().unwrap().as_ref().unwrap()).unwrap();
    assert_eq!(board.pages_written.iter().max(), Some(&(rig.board.flash - PAGE)));
}

#[test]
fn hex_reads_back_and_a_cut_file_is_refused() {
    let firmware = firmware(&["snake"]);
    let text = hex::write(firmware.bytes());
    assert_eq!(hex::read(&text).unwrap(), firmware.bytes());
    let half: Vec<_> = text.lines().take(100).collect();
    assert_eq!(hex::read(&half.join("\n")).unwrap_err().to_string(), "it is cut short");
}

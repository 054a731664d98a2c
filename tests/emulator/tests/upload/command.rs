//! The `dotcade` command and avrdude, as processes.

use std::{
    fs,
    net::TcpListener,
    process::{Command, Output},
    thread,
    time::Duration,
};

use dotcade_emulator::{Cable, recipes::idle_image};
use dotcade_flash::{Firmware, hex, rig};
use dotcade_share::link;
use serialport::{SerialPort, TTYPort};

use crate::{game, remix, rig_on, speed, upload};

fn dotcade(arguments: &[&str]) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--locked", "--package", "dotcade", "--"]).args(arguments);
    cargo
}

/// Gives what it said, once it has succeeded.
pub fn success(output: Output) -> String {
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success(), "{said}");
    said
}

/// Runs the command that `make` gives for a port, with the board at that port.
pub fn run_against(cable: &mut Cable, make: impl FnOnce(&str) -> Command) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let mut command = make(&format!("net:{address}"));
    let mut process = None;
    cable.serve(|| {
        process = Some(thread::spawn(move || {
            let output = command.output().unwrap();
            // A command that never connected must not leave the board waiting.
            _ = std::net::TcpStream::connect(address);
            output
        }));
        listener.accept().unwrap().0
    });
    success(process.unwrap().join().unwrap())
}

#[test]
fn the_command_uploads_a_remix_through_both_bootloaders() {
    for board in ["uno", "nano-old"] {
        let folder = tempfile::tempdir().unwrap();
        let (rig, file) = (rig_on(board), folder.path().join("rig.toml"));
        fs::write(&file, rig::file::write(&rig)).unwrap();
        let mut cable = Cable::new(&[], &rig);
        for (game, words) in
            [("dodger", "Done: wrote all"), (&link::code(&remix()), "Done: wrote 3 of")]
        {
            let said = run_against(&mut cable, |port| {
                dotcade(&["flash", game, "--rig", file.to_str().unwrap(), "--port", port])
            });
            assert!(said.contains(words) && said.contains("the board has checked all"), "{said}");
            assert!(said.contains("Its clock was not checked"), "{said}");
            assert!(
                said.starts_with("Done") && said.contains("drives D3, D4, D5, D6 and D7"),
                "{said}"
            );
        }
        assert!(cable.plays(&[remix()]));
    }
}

#[test]
fn the_command_uploads_through_a_serial_device() {
    let rig = rig_on("uno");
    let mut cable = Cable::new(Firmware::new(&[game("starship")], &rig).unwrap().bytes(), &rig);
    let (mut near, far) = TTYPort::pair().unwrap();
    near.set_timeout(Duration::from_secs(600)).unwrap();
    let (code, device) = (link::code(&remix()), far.name().unwrap());
    let mut command = dotcade(&["flash", &code, "--rig", "nokia-joystick", "--port", &device]);
    let mut process = None;
    cable.serve(|| {
        // The board hears a hang-up once neither this test nor the command has the far end.
        process = Some(thread::spawn(move || (command.output().unwrap(), drop(far)).0));
        near
    });
    success(process.unwrap().join().unwrap());
    assert!(cable.plays(&[remix()]));
}

#[test]
fn avrdude_takes_our_hex_with_our_command_and_is_slower() {
    let folder = tempfile::tempdir().unwrap();
    let (rig, file) = (rig_on("uno"), folder.path().join("Jo's $game.hex"));
    let file = file.to_str().unwrap();
    let hex = ["hex", "dodger", "--rig", "nokia-joystick", "-o", file];
    let said = success(dotcade(&hex).output().unwrap());
    let advice = said.lines().map(str::trim).find(|line| line.starts_with("avrdude ")).unwrap();

    let mut cable = Cable::new(&[], &rig);
    run_against(&mut cable, |port| {
        let mut shell = Command::new("sh");
        shell.args(["-c", &advice.replace("PORT", port)]);
        shell
    });
    let theirs = cable.bytes_passed;
    assert!(cable.plays(&[game("dodger")]));

    // What avrdude has left is known for ours, so a remix is quick.
    let report = upload(&mut cable, &Firmware::new(&[remix()], &rig).unwrap()).unwrap();
    assert!(report.written < report.pages / 10);

    // avrdude's best: the second that it sleeps and drains for before its first command, its bytes
    // back to back, and a write for each page.
    let pauses = Duration::from_secs(1);
    let bytes = Duration::from_secs(10) * theirs as u32 / rig.board.baud;
    let pages = Duration::from_micros(4500) * report.pages as u32;
    println!("avrdude, at best: {:.2?}", pauses + bytes + pages);
    assert!(speed::time("uno", "a first upload", &[], &[game("dodger")]) < pauses + bytes + pages);
}

#[test]
fn a_mega_takes_our_hex_from_avrdude_and_then_a_remix_from_the_command() {
    let folder = tempfile::tempdir().unwrap();
    let [rig_file, file] = ["rig.toml", "games.hex"].map(|name| folder.path().join(name));
    let (rig, rig_file, file) =
        (rig_on("mega"), rig_file.to_str().unwrap(), file.to_str().unwrap());
    fs::write(rig_file, rig::file::write(&rig)).unwrap();
    let hex = ["hex", "flappy-bat", "dodger", "--rig", rig_file, "-o", file];
    let said = success(dotcade(&hex).output().unwrap());
    let advice = said.lines().map(str::trim).find(|line| line.starts_with("avrdude ")).unwrap();

    // Any page that avrdude skipped would leave the last ones unerased.
    let mut cable = Cable::new(&[0xff, 0xcf, 0, 0].repeat(rig.board.flash / 4), &rig);
    cable.page_operation = 0;
    run_against(&mut cable, |port| {
        let mut shell = Command::new("sh");
        shell.args(["-c", &advice.replace("PORT", port)]);
        shell
    });
    assert!(cable.plays(&[game("flappy-bat"), game("dodger")]));

    let code = link::code(&remix());
    let said = run_against(&mut cable, |port| {
        dotcade(&["flash", &code, "--rig", rig_file, "--port", port])
    });
    assert!(said.starts_with("Done: wrote 4 of") && said.contains("has checked all"), "{said}");
    assert!(cable.plays(&[remix()]));
}

#[test]
fn an_image_of_ones_own_goes_on_the_board() {
    let folder = tempfile::tempdir().unwrap();
    let (rig, file) = (rig_on("uno"), folder.path().join("mine.hex"));
    let image = idle_image(&rig, 1000);
    fs::write(&file, hex::write(&image)).unwrap();
    let (mut cable, file) = (Cable::new(&[], &rig), file.to_str().unwrap());
    run_against(&mut cable, |port| {
        dotcade(&["flash", "dodger", "--rig", "nokia-joystick", "--image", file, "--port", port])
    });
    let expected = Firmware::with_image(&image, &[game("dodger")], &rig).unwrap();
    assert!(cable.flash().starts_with(expected.bytes()));
}

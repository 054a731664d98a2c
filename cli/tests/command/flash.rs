//! `dotcade flash` with no board. `tests/emulator` has it succeed on the real bootloaders.

use std::{
    fs,
    io::Read,
    net::TcpListener,
    process::{Child, Command, Stdio},
};

use dotcade_flash::{Firmware, rig};
use dotcade_share::built_in;
use serialport::{SerialPort, TTYPort};

use crate::PROGRAM;

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(PROGRAM);
    command.args(["flash", "snake", "--rig", "nokia-joystick"]).args(arguments);
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[track_caller]
fn assert_fails(command: Child, advice: &str) {
    let output = command.wait_with_output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && output.stdout.is_empty(), "{said}");
    assert!(said.contains(advice), "{said}");
}

fn start_on_tcp() -> (Child, TcpListener) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    (start(&["--port", &format!("net:{}", listener.local_addr().unwrap())]), listener)
}

#[test]
fn a_missing_port_asks_about_the_cable() {
    let missing = tempfile::tempdir().unwrap().path().join("ttyUSB0");
    assert_fails(start(&["--port", missing.to_str().unwrap()]), "cable that carries data");
    assert_fails(start(&["--port", "net:5331"]), "net:HOST:PORT");
}

#[test]
fn a_busy_port_asks_to_close_the_other_program() {
    let (_near, mut far) = TTYPort::pair().unwrap();
    far.set_exclusive(true).unwrap();
    assert_fails(start(&["--port", &far.name().unwrap()]), "Close the serial monitor");
}

#[test]
fn a_silent_board_is_asked_for_its_reset_button_and_then_given_up() {
    let (command, _listener) = start_on_tcp();
    assert_fails(command, "reset button\nerror: net:127.0.0.1");
}

#[test]
fn an_unplugged_board_is_noticed() {
    let (command, listener) = start_on_tcp();
    drop(listener.accept());
    assert_fails(command, "Plug it in and upload again");
}

#[test]
fn ctrl_c_cancels() {
    let (command, listener) = start_on_tcp();
    let (mut line, _) = listener.accept().unwrap();
    line.read_exact(&mut [0; 2]).unwrap();
    let interrupt = format!("kill -INT {}", command.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert_fails(command, "cancelled");
}

#[test]
fn a_file_that_is_no_image_is_refused_before_the_port_is_touched() {
    let rig = rig::preset("nokia-joystick").unwrap();
    let finished = Firmware::new(&[built_in::ALL[0].variant.clone()], &rig).unwrap();
    let files: [(_, &[u8], _); 4] = [
        ("empty.bin", b"", "not AVR firmware"),
        ("mine.elf", b"\x7fELF", "not AVR firmware"),
        ("mine.hex", b"hello", "not Intel HEX"),
        ("games.bin", finished.bytes(), "holds games already"),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (name, contents, advice) in files {
        let path = folder.path().join(name);
        fs::write(&path, contents).unwrap();
        assert_fails(start(&["--image", path.to_str().unwrap(), "--port", "net:"]), advice);
    }
}

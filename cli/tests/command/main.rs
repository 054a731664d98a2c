//! The command, run as a person runs it.

mod cap;
mod check;
mod collect;
#[cfg(unix)]
mod flash;
mod games;
mod help;
mod hex;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(unix)]
mod outputs;
mod replay;
mod saved_links;
mod script_boards;
mod script_limits;
mod script_talk;
mod scripts;
mod serve;

use std::{fs, path::Path, process::Command};

const PROGRAM: &str = env!("CARGO_BIN_EXE_dotcade");

/// Its standard output if it succeeds, or else its standard error. A crash is neither.
fn outcome(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    match output.status.code() {
        Some(0) => Ok(text(output.stdout)),
        Some(1 | 2) => Err(text(output.stderr)),
        _ => panic!("{}: {}", output.status, text(output.stderr)),
    }
}

fn dotcade(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    outcome(Command::new(PROGRAM).current_dir(folder).args(arguments))
}

fn anywhere(arguments: &[&str]) -> Result<String, String> {
    dotcade(tempfile::tempdir().unwrap().path(), arguments)
}

/// In a folder that holds `mine.toml`.
fn with_file(contents: impl AsRef<[u8]>, arguments: &[&str]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.toml"), contents).unwrap();
    dotcade(folder.path(), arguments)
}

/// An image of `length` bytes that says it is for a Nokia and any game.
fn image(length: usize) -> Vec<u8> {
    let real = dotcade_flash::image::Prebuilt::ALL
        .iter()
        .find(|it| it.file.contains("328p-nokia-lanes-snake"));
    let mut bytes = [&[0xc0; 2], bytemuck::bytes_of(&real.unwrap().label)].concat();
    bytes.resize(length, 0xc0);
    bytes
}

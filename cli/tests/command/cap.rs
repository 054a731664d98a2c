//! Runs the command under a cap on memory and time.

use std::{fs, process::Command};

use tempfile::TempDir;

use crate::{PROGRAM, outcome};

pub const KIB: usize = 1024;
/// 128 MiB of address space and 20 s of processor time, which other work on the machine leaves alone.
const CAPPED: &str = r#"ulimit -v 131072 && ulimit -t 20 && exec "$0" "$@""#;

/// The command for `line`, and its folder, which holds one file as `mine` and as `mine.py`.
pub fn under_cap(line: &str, contents: impl AsRef<[u8]>) -> (Command, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine"), contents).unwrap();
    fs::hard_link(folder.path().join("mine"), folder.path().join("mine.py")).unwrap();
    let mut shell = Command::new("sh");
    shell.current_dir(&folder).args(["-c", CAPPED, PROGRAM]).args(line.split(' '));
    // Each core would get a thread, and for each thread glibc would reserve 64 MiB.
    shell.env("RAYON_NUM_THREADS", "2").env("MALLOC_ARENA_MAX", "1");
    (shell, folder)
}

pub fn capped(line: &str, contents: impl AsRef<[u8]>) -> Result<String, String> {
    let (mut command, _folder) = under_cap(line, contents);
    outcome(&mut command)
}

#[track_caller]
pub fn assert_refused(outcome: Result<String, String>, reason: &str) {
    let error = outcome.unwrap_err();
    assert!(error.contains(reason) && error.len() < 2 * KIB, "{error}");
}

#[track_caller]
pub fn check(limit: usize, reason: &str, attempt: impl Fn(usize) -> Result<String, String>) {
    attempt(limit).unwrap();
    assert_refused(attempt(limit + 1), reason);
}

pub fn padded(start: &str, filler: &str, length: usize) -> String {
    start.to_owned() + &filler.repeat(length - start.len())
}

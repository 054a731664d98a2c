//! What CPython makes of programs.

use std::io::Write;
use std::process::{Command, Stdio};

pub struct Expected {
    pub printed: String,
    pub raised: Option<String>,
}

/// Runs them all in one process.
pub fn run(programs: &[String]) -> Vec<Expected> {
    let mut python = Command::new("python3")
        .args(["-I", "-X", "utf8", "-c", include_str!("run_each.py")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("these tests need python3, which `./dev test host` installs");
    python.stdin.take().unwrap().write_all(programs.join("\0").as_bytes()).unwrap();
    let output = python.wait_with_output().unwrap();
    let answers = String::from_utf8(output.stdout).unwrap();
    let answers: Vec<_> = answers.split('\0').collect();
    assert!(output.status.success(), "python3 failed on:\n{}", programs[(answers.len() - 1) / 2]);
    assert_eq!(answers.len(), 2 * programs.len() + 1);
    let expected = |answer: &[&str]| Expected {
        printed: answer[0].into(),
        raised: (!answer[1].is_empty()).then(|| answer[1].into()),
    };
    answers.chunks_exact(2).map(expected).collect()
}

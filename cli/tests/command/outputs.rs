//! What a command writes never costs another file, and is never left half done.

use std::{
    collections::BTreeMap,
    fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::Command,
};

use dotcade_flash::hex;
use tempfile::TempDir;

use crate::{PROGRAM, dotcade, outcome, replay::won_dodger};

const HEX: &str = "hex mine --rig desk.txt --image image.hex -o";

/// Holds the inputs of [`HEX`], links to them, and files that no command is told of.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    for (name, text) in [
        ("mine", "lives = 2"),
        ("desk.txt", "base = 'nokia-joystick'"),
        ("image.hex", &hex::write(&crate::image(200))),
        ("other.toml", "lives = 3"),
        ("other.toml.txt", "lives = 3 and a slip"),
        ("run.txt", &won_dodger().code().unwrap()),
    ] {
        fs::write(path(name), text).unwrap();
    }
    for (target, name) in [("image.hex", "soft.hex"), ("other.toml", "soft.gif")] {
        symlink(target, path(name)).unwrap();
    }
    for (target, name) in [("image.hex", "hard.hex"), ("mine", "hard.gif")] {
        fs::hard_link(path(target), path(name)).unwrap();
    }
    folder
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

fn run(folder: &TempDir, line: &str) -> Result<String, String> {
    dotcade(folder.path(), &line.split(' ').collect::<Vec<_>>())
}

fn gif() -> String {
    format!("replay {} --gif", won_dodger().code().unwrap())
}

#[test]
fn no_input_and_no_file_of_another_kind_is_written_over_by_any_name() {
    let folder = folder();
    let before = contents(folder.path());
    assert_eq!(before.len(), 10);
    for (command, own) in [(HEX, "hard.hex"), (&gif(), "hard.gif")] {
        let names = before.keys().map(|path| path.to_str().unwrap());
        for name in names.chain(["./mine", "new.toml", own]) {
            let error = run(&folder, &format!("{command} {name}")).unwrap_err();
            assert!(error.contains("choose another"), "{name}: {error}");
        }
    }
    assert!(contents(folder.path()) == before);
}

#[test]
fn an_earlier_output_is_replaced_under_any_name() {
    let folder = folder();
    for (command, name, start) in [(HEX, "out", ":"), (&gif(), "moving", "GIF89a")] {
        let path = folder.path().join(name);
        fs::write(&path, start).unwrap();
        run(&folder, &format!("{command} {name}")).unwrap();
        assert!(fs::read(path).unwrap().len() > 500);
    }
    assert!(run(&folder, &format!("{HEX} /dev/stdout")).unwrap().ends_with(":00000001FF\n"));
}

#[test]
fn a_write_that_fails_leaves_the_old_output_and_nothing_else() {
    let folder = folder();
    run(&folder, &format!("{HEX} out.hex")).unwrap();
    let before = contents(folder.path());
    let on_full_disk = r#"trap '' XFSZ && ulimit -f 1 && exec "$0" "$@""#;
    let mut shell = Command::new("sh");
    shell.current_dir(&folder).args(["-c", on_full_disk, PROGRAM]);
    let error =
        outcome(shell.args("hex snake --rig i2c-joystick -o out.hex".split(' '))).unwrap_err();
    assert!(error.contains("cannot write out.hex"), "{error}");
    assert!(contents(folder.path()) == before);
}

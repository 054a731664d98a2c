//! The commands that need no board, run as a person runs them.

use std::{fs, path::Path, process::Command};

use dotcade_flash::{Firmware, hex, rig};
use dotcade_share::{built_in, file, link};

use crate::{PROGRAM, anywhere, dotcade, with_file};

#[test]
fn list_names_every_game_and_rig() {
    let list = anywhere(&["list"]).unwrap();
    let names: Vec<_> =
        list.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    let rigs = rig::presets().into_iter().map(|preset| preset.name);
    assert_eq!(names, built_in::names().chain(rigs).collect::<Vec<_>>());
    assert!(names.join(" ").contains("space-race starship canyon-run dodger snake"));
}

#[test]
fn a_built_in_script_goes_by_its_name() {
    let text = include_str!("../../../games/scripts/flappy-bat.py");
    assert_eq!(anywhere(&["show", "flappy-bat"]).unwrap(), text);
    assert!(anywhere(&["check", "flapy-bat"]).unwrap_err().contains("did you mean flappy-bat?"));
}

#[test]
fn a_shown_game_is_edited_linked_and_shown_again() {
    let shown = anywhere(&["show", "space-race"]).unwrap();
    assert!(shown.starts_with("title = \"Space Race\"\n") && shown.contains("\n.......#.......\n"));
    let edited = shown.replace("Space Race", "Say \\\"$HOME\\\"").replace("lives = 1", "lives = 3");
    let link = with_file(&edited, &["link", "mine.toml"]).unwrap();
    let code = link.strip_prefix("http://localhost:8080/#").unwrap().strip_suffix('\n').unwrap();
    assert_eq!(link::open(code), Ok(file::read(&edited).unwrap()));
    assert_eq!(file::read(&anywhere(&["show", &link]).unwrap()), file::read(&edited));
    let elsewhere = anywhere(&["link", code, "--site", "https://example.org/play/#snake"]);
    assert_eq!(elsewhere, Ok(format!("https://example.org/play/#{code}\n")));
}

#[test]
fn a_file_that_windows_saved_is_the_same_game() {
    let shown = anywhere(&["show", "canyon-run"]).unwrap();
    let windows = format!("\u{feff}{}", shown.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.into_bytes(), utf16] {
        assert_eq!(with_file(bytes, &["show", "mine.toml"]).as_ref(), Ok(&shown));
    }
}

#[test]
fn hex_writes_the_firmware_for_a_rig_file() {
    let folder = tempfile::tempdir().unwrap();
    let desk =
        anywhere(&["show", "i2c-joystick"]).unwrap().replace("buzzer = \"none\"", "buzzer = 9");
    fs::write(folder.path().join("desk.toml"), &desk).unwrap();
    let arguments = ["hex", "starship", "snake", "--rig", "desk.toml", "-o", "out.hex"];
    assert_eq!(dotcade(folder.path(), &arguments), Ok(String::new()));
    let games = ["starship", "snake"].map(|name| link::open(name).unwrap());
    let firmware = Firmware::new(&games, &rig::file::read(&desk).unwrap()).unwrap();
    assert_eq!(written_hex(folder.path()), firmware.bytes());
}

#[test]
fn a_mistake_gets_a_plain_message_and_leaves_the_old_output_alone() {
    let code = link::code(&link::open("dodger").unwrap());
    for (game, rig, message) in [
        (
            "space-rice",
            "nokia-joystick",
            "there is no game called \"space-rice\"; did you mean space-race?",
        ),
        (
            "snake",
            "nokia-joystik",
            "there is no rig called \"nokia-joystik\"; did you mean nokia-joystick?",
        ),
        (&code[..code.len() - 1], "nokia-joystick", "the link is cut short or altered"),
        ("absent.toml", "nokia-joystick", "cannot read absent.toml"),
        ("starship", "atmega8-two-buttons", "no room for this game's `spawner` rule"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("out.hex"), "mine").unwrap();
        let error =
            dotcade(folder.path(), &["hex", game, "--rig", rig, "-o", "out.hex"]).unwrap_err();
        assert!(error.starts_with("error: ") && error.contains(message), "{error}");
        assert_eq!(fs::read_to_string(folder.path().join("out.hex")).unwrap(), "mine");
    }
}

#[test]
fn a_rig_file_is_shown_in_full() {
    let shown = with_file("base = 'nokia-joystick'", &["show", "mine.toml"]);
    assert_eq!(shown, anywhere(&["show", "nokia-joystick"]));
    let error = with_file("base = 'nokia-joystick'\nbuzer = 9", &["show", "mine.toml"]);
    assert!(error.unwrap_err().ends_with("line 2: buzer is not a key; did you mean buzzer?\n"));
}

#[test]
fn a_file_and_a_built_in_of_one_name_are_never_taken_for_each_other() {
    for (name, text) in [("dodger", "lives = 2"), ("nokia-joystick", "base = 'i2c-joystick'")] {
        let folder = tempfile::tempdir().unwrap();
        let (show, path) =
            (|argument: &str| dotcade(folder.path(), &["show", argument]), format!("./{name}"));
        assert_eq!(show(&path), Err(format!("error: cannot read {path}: there is no such file\n")));
        fs::write(folder.path().join(name).with_extension("toml"), text).unwrap();
        assert!(show(&path).unwrap_err().ends_with(&format!("did you mean {path}.toml?\n")));
        assert!(
            said(folder.path(), &["show", name])
                .ends_with(&format!("for your file, write {name}.toml\n"))
        );

        fs::write(folder.path().join(name), "").unwrap();
        assert_eq!(show(name), anywhere(&["show", name]));
        fs::write(folder.path().join(name), text).unwrap();
        assert_eq!(show(&path), with_file(text, &["show", "mine.toml"]));
        assert!(show(name).unwrap_err().contains(&format!("write {path} for the file")));
    }
}

#[test]
fn a_line_with_no_effect_is_pointed_out() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.toml"), "spawner = 'waves'\ncourse = '..#'").unwrap();
    assert_eq!(
        said(folder.path(), &["link", "mine.toml"]),
        "note: mine.toml: line 2: course has no effect unless spawner is \"course\"\n"
    );
}

/// The standard error of a command that succeeds.
fn said(folder: &Path, arguments: &[&str]) -> String {
    let output = Command::new(PROGRAM).current_dir(folder).args(arguments).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_cartridges_link_stands_for_all_its_games() {
    let (folder, link) =
        (tempfile::tempdir().unwrap(), anywhere(&["link", "snake", "dodger"]).unwrap());
    dotcade(folder.path(), &["hex", &link, "slalom", "--rig", "i2c-joystick", "-o", "out.hex"])
        .unwrap();
    let games = ["snake", "dodger", "slalom"].map(|name| link::open(name).unwrap());
    let expected = Firmware::new(&games, &rig::preset("i2c-joystick").unwrap()).unwrap();
    assert_eq!(written_hex(folder.path()), expected.bytes());
    assert!(anywhere(&["show", &link]).unwrap_err().contains("a cartridge of 2 games"));
}

fn written_hex(folder: &Path) -> Vec<u8> {
    hex::read(&fs::read_to_string(folder.join("out.hex")).unwrap()).unwrap()
}

//! What helps someone who has not read the manual.

use crate::{anywhere, with_file};

#[test]
fn every_command_has_examples_and_a_line_in_the_manual() {
    let help = anywhere(&["--help"]).unwrap();
    let commands = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands: Vec<_> = commands.map_while(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"serve"), "{help}");
    for command in commands.into_iter().filter(|&command| command != "help") {
        let help = anywhere(&[command, "--help"]).unwrap();
        let call = format!("dotcade {command}");
        assert!(help.split_once("Examples:").unwrap().1.contains(&call), "{help}");
        assert!(include_str!("../../../docs/command.md").contains(&format!("| `{call}")), "{call}");
    }
}

#[test]
fn it_tells_its_version() {
    assert_eq!(anywhere(&["--version"]), Ok(format!("dotcade {}\n", env!("CARGO_PKG_VERSION"))));
}

#[test]
fn whatever_is_mistyped_gets_a_suggestion() {
    for (typed, advice) in [
        ("flsh", "'flash'"),
        ("link snake --sit x", "'--site'"),
        ("link snake --site example.org", "start it with https://"),
        ("completions bsh", "'bash'"),
        ("check snake2", "did you mean snake?"),
        ("check Space-Rice", "did you mean space-race?"),
        ("check SNAEK", "did you mean snake?"),
        ("check https://example.org/#snak", "did you mean snake?"),
        ("check tetris", "`dotcade list` names them all"),
        ("show nokia-joystik", "did you mean nokia-joystick?"),
        ("check mine", "did you mean mine.toml?"),
        ("check ./mine.tmol", "did you mean ./mine.toml?"),
        ("check mien.toml", "did you mean mine.toml?"),
        ("check other.toml", "cannot read other.toml"),
        ("check i2c-joystick", "i2c-joystick is a rig, and a game goes here"),
        ("hex snake -o out.hex --rig dodger", "dodger is a game, and a rig goes here"),
        ("hex snake -o out.hex --rig mine.toml", "mine.toml: it holds a game"),
        ("hex snake -o out.hex --rig uno", "the rigs are elegoo-kit, "),
    ] {
        let error = with_file("lives = 2", &typed.split(' ').collect::<Vec<_>>()).unwrap_err();
        assert!(error.contains(advice), "{typed}: {error}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn tab_completes_commands_games_rigs_and_files_in_bash() {
    const TAB: &str = r#"
        source <("$0" completions bash)
        COMP_WORDS=(dotcade "$@") COMP_CWORD=$# COMP_TYPE=9
        $(complete -p dotcade | sed 's/.*-F //') "${COMP_WORDS[-1]}" && echo "${COMPREPLY[*]}""#;
    let folder = tempfile::tempdir().unwrap();
    for name in ["snail.toml", "snap.py", "snapshot.png"] {
        std::fs::write(folder.path().join(name), "").unwrap();
    }
    for (typed, offered) in [
        ("fl", "flash"),
        ("flash dodger sna", "snake snake-maze snail.toml snap.py"),
        ("flash dodger --rig no", "nokia-joystick nokia-bluetooth"),
    ] {
        let mut bash = std::process::Command::new("bash");
        bash.current_dir(&folder).args(["-c", TAB, crate::PROGRAM]).args(typed.split(' '));
        assert_eq!(crate::outcome(&mut bash), Ok(format!("{offered}\n")));
    }
}

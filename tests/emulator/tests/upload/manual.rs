//! The manual's shell and TOML examples, typed into a shell with an emulated board at its port.

use std::{fs, path::Path, process::Command};

use dotcade_emulator::Cable;
use dotcade_flash::rig::{self, Rig};
use dotcade_share::file;

use crate::command::{run_against, success};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// Lines that start so build, install or unpack Dotcade itself. `./dev test` does each of those anyway.
const OF_THE_BUILD: [&str; 6] = [
    "./dev ",
    "DOTCADE_SITE=",
    "cargo install ",
    "tar xf dotcade-",
    "cd dotcade-",
    "./dotcade serve",
];

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

fn pages() -> Vec<String> {
    let docs = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|it| it.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|it| it == "md"));
    docs.chain(["README.md".into()]).map(read).collect()
}

fn examples<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2).filter_map(|it| it.split_once('\n'));
    fenced.filter(|it| it.0 == language).map(|it| it.1).collect()
}

/// A reader's folder, which has the files that the examples speak of.
struct Terminal {
    folder: tempfile::TempDir,
    printed: String,
    /// The board that the latest command was for.
    rig: Rig,
}

impl Terminal {
    fn new(page: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
        fs::create_dir(folder.path().join("handed-in")).unwrap();
        write("handed-in/ada.py", examples(&read("README.md"), "python")[0]);
        write("chat.txt", "Ben: http://localhost:8080/#snake");
        write("mine.toml", examples(&read("docs/files.md"), "toml")[0]);
        examples(page, "toml").iter().for_each(|rig| write("mega.toml", rig));
        Self { folder, printed: String::new(), rig: rig::preset("elegoo-kit").unwrap() }
    }

    fn shell(&self, line: &str) -> Command {
        let dotcade = format!(
            "dotcade() {{ '{}' run --quiet --locked --manifest-path '{ROOT}/Cargo.toml' --package dotcade -- \"$@\"; }}",
            env!("CARGO")
        );
        let mut shell = Command::new("sh");
        shell.current_dir(&self.folder).args(["-ec", &format!("{dotcade}\n{line}")]);
        shell
    }

    fn type_in(&mut self, line: &str) {
        let line = line.replace("LINK", self.printed.lines().next().unwrap_or_default());
        if let Some(name) = line.split(' ').skip_while(|&word| word != "--rig").nth(1) {
            let from_file = || fs::read_to_string(self.folder.path().join(name)).unwrap();
            self.rig = rig::preset(name).unwrap_or_else(|| rig::file::read(&from_file()).unwrap());
        }
        let line = if line.starts_with("dotcade flash") { line + " --port PORT" } else { line };
        self.printed = if line.contains("PORT") {
            let mut cable = Cable::new(&[], &self.rig);
            cable.page_operation = 0;
            run_against(&mut cable, |port| self.shell(&line.replace("PORT", port)))
        } else {
            success(self.shell(&line).output().unwrap())
        };
    }
}

#[test]
fn every_line_for_a_shell_succeeds() {
    let mut typed = 0;
    for page in pages() {
        let mut terminal = Terminal::new(&page);
        for line in examples(&page, "sh").into_iter().flat_map(str::lines) {
            let line = line.split("  #").next().unwrap().trim();
            if !OF_THE_BUILD.iter().any(|start| line.starts_with(start)) {
                terminal.type_in(line);
                typed += 1;
            }
        }
    }
    assert!(typed > 10, "only {typed} lines were found");
}

#[test]
fn every_toml_example_is_a_rig_or_a_game_with_nothing_to_remark_on() {
    let pages = pages();
    let files = Vec::from_iter(pages.iter().flat_map(|page| examples(page, "toml")));
    assert!(files.len() >= 3);
    for text in files.into_iter().filter(|text| rig::file::read(text).is_err()) {
        let opened = file::open(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert!(opened.remarks.is_empty(), "{text}");
    }
}

//! Games in Python: `run`, `show`, `link` and `check`.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use tempfile::TempDir;

use crate::{PROGRAM, anywhere, dotcade};

const CLOCK: &str = "def tick():\n    print('tick')\nevery(1, tick)\n";
/// Breaks once the button has been let go while left is held.
const BRITTLE: &str = "TITLE = 'Brittle'\nitems = [1]\ndef on_release(key):\n    if key == BUTTON and held(LEFT):\n        print(items[game.score + 1])\n";

/// A folder that holds `mine.py`.
pub fn folder_with(text: impl AsRef<[u8]>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.py"), text).unwrap();
    folder
}

/// The exit status, standard output and standard error.
pub fn all_of(folder: &TempDir, line: &str) -> (i32, String, String) {
    let output = Command::new(PROGRAM).current_dir(folder).args(line.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

pub fn with_script(text: &str, line: &str) -> Result<String, String> {
    dotcade(folder_with(text).path(), &Vec::from_iter(line.split(' ')))
}

/// The number that follows `label` in `report`.
fn figure(report: &str, label: &str) -> u32 {
    let rest = report.split_once(label).unwrap_or_else(|| panic!("{report}")).1;
    rest.split(|it: char| !it.is_ascii_digit()).next().unwrap().parse().unwrap()
}

fn link_in(report: &str) -> &str {
    report.split_whitespace().find(|word| word.contains("://")).unwrap()
}

#[test]
fn run_prints_exactly_what_the_script_printed() {
    let text = "print('x' * 130)\nprint(-7 // 2, end='')\ngame.win()\nprint('late')";
    let printed = format!("{}\n-4", "x".repeat(130));
    assert_eq!(all_of(&folder_with(text), "run mine.py"), (0, printed, String::new()));
    assert_eq!(anywhere(&["run", "snake"]), Ok(String::new()));
}

#[test]
fn run_lasts_ten_seconds_of_game_time_unless_told() {
    for (option, ticks) in [("", 10), (" --seconds 2.5", 2), (" --seconds 0", 0)] {
        assert_eq!(with_script(CLOCK, &format!("run mine.py{option}")), Ok("tick\n".repeat(ticks)));
    }
    assert!(with_script(CLOCK, "run mine.py --seconds=-1").unwrap_err().contains("from 0"));
}

#[test]
fn run_streams_and_ends_with_its_reader() {
    let folder = folder_with("def update():\n    print('on')");
    let mut command = Command::new(PROGRAM);
    command.current_dir(&folder).args(["run", "mine.py", "--seconds", "1000000000"]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert!(first.unwrap().unwrap() == "on" && child.wait().unwrap().success());
}

#[test]
fn a_mistake_in_the_text_has_its_file_and_line_in_every_command() {
    let folder = folder_with("x = 1\r\n\r\nprint(y)");
    for command in ["run", "show", "link", "check", "hex --rig nokia-joystick -o -"] {
        let (status, printed, said) = all_of(&folder, &format!("{command} mine.py"));
        assert!(status == 1 && printed.is_empty() && said.starts_with("mine.py:3: "), "{said}");
    }
}

#[test]
fn a_mistake_at_run_time_follows_what_was_printed() {
    let folder = folder_with("for n in [1, 0]:\n    print(6 // n)");
    let (status, printed, said) = all_of(&folder, "run mine.py");
    assert_eq!((status, &*printed), (1, "6\n"));
    assert!(said.starts_with("mine.py:2: This divides by zero"), "{said}");
}

#[test]
fn a_link_gives_the_text_back_however_an_editor_saved_it() {
    let text = "# Café\nx = 1  # base = 'nokia-joystick'\nprint(x)\n";
    let link = with_script(text, "link mine.py").unwrap();
    assert_eq!(anywhere(&["show", link.trim()]).unwrap(), text);
    assert_eq!(anywhere(&["run", link.trim()]).unwrap(), "1\n");
    let saved = format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"));
    assert_eq!(with_script(&saved, "link mine.py").unwrap(), link);
    assert_eq!(with_script(&saved, "show mine.py").unwrap(), text);
}

#[test]
fn a_link_with_mistakes_can_be_shown_but_not_run() {
    let code = dotcade_share::script::code("\nprint(y)").unwrap();
    assert_eq!(anywhere(&["show", &code]).unwrap(), "\nprint(y)\n");
    assert!(anywhere(&["run", &code]).unwrap_err().starts_with("link:2: "));
}

#[test]
fn a_script_is_suggested_and_never_written_over() {
    assert!(with_script("", "run mine").unwrap_err().contains("did you mean mine.py?"));
    let error = with_script("", "hex snake --rig nokia-joystick -o mine.py").unwrap_err();
    assert!(error.contains("is a name for a game"), "{error}");
}

#[test]
fn check_passes_every_game_that_comes_with_dotcade() {
    for file in fs::read_dir("../games/scripts").unwrap() {
        let path = file.unwrap().path().canonicalize().unwrap();
        let report = anywhere(&["check", path.to_str().unwrap()]).unwrap();
        assert!(report.contains("Nothing broke") && !report.contains("The text “"), "{report}");
    }
}

#[test]
fn check_finds_a_break_and_gives_a_replay_of_it() {
    let (status, report, said) = all_of(&folder_with(BRITTLE), "check mine.py");
    assert!(status == 1 && said.starts_with("mine.py:5: ") && said.lines().count() == 1, "{said}");
    assert!(
        report.starts_with("Brittle breaks in random play.\nLine 5: There is no item"),
        "{report}"
    );
    assert!(figure(&report, "nokia: Broke in ") > 0);
    let replayed = anywhere(&["replay", link_in(&report)]).unwrap();
    assert!(
        replayed.starts_with("Brittle, stopped") && replayed.contains("\nLine 5: There is no item")
    );
}

#[test]
fn check_gives_one_link_for_a_cause_on_however_many_lines_and_displays() {
    let text = "def on_press(key):\n    if key == UP:\n        print(1 // game.score)\n    print(2 // game.score)";
    let (_, report, _) = all_of(&folder_with(text), "check mine.py");
    assert!(report.matches("://").count() == 1 && report.contains("The same happens on line"));
}

#[test]
fn check_meters_memory_and_time() {
    let report = |items: u32| {
        let text = format!(
            "a = [0] * {items}\ndef update():\n    for n in range({items}):\n        a[n] = (a[n] + n) % 7\n        a[n] = a[n] * 9 // 5"
        );
        with_script(&text, "check mine.py --rig nokia-joystick").unwrap()
    };
    let (light, heavy) = (report(10), report(310));
    assert!((600..620).contains(&(figure(&heavy, "RAM: ") - figure(&light, "RAM: "))), "{heavy}");
    assert!(light.contains(" of the 800 bytes"), "{light}");
    assert!(figure(&light, "Time: ") < 40 && !light.contains("slowly"), "{light}");
    assert!(figure(&heavy, "Time: ") > 85 && heavy.contains("slowly. Use fewer"), "{heavy}");
}

#[test]
fn check_holds_its_keys_and_screen_against_the_rig() {
    let text = "SCREEN = '16x2'\nheld(LEFT)\nheld(RIGHT)\nheld(BUTTON)";
    let report = |rig| with_script(text, &format!("check mine.py --rig {rig}")).unwrap();
    assert!(report("lcd-one-button").contains("one button, and so lacks left and right."));
    assert!(!report("i2c-joystick").contains("lacks"));
    assert!(
        with_script("", "check mine.py").unwrap().contains("\n16x2: It is written for the Nokia")
    );
    let error = with_script("", "check mine.py --rig i2c-joystick").unwrap_err();
    assert!(error.contains("the 16x2 (80 x 16) is too small"), "{error}");
}

#[test]
fn check_finds_a_frame_with_more_than_eight_glyphs() {
    let report = |dots: u32| {
        let text = format!(
            "SCREEN = '16x2'\nDOT = block(1, 1)\nfor n in range({dots}):\n    spawn(DOT, 5 * n + n % 2, n // 2)"
        );
        with_script(&text, "check mine.py --rig i2c-joystick").unwrap()
    };
    assert!(report(9).contains("eight glyphs") && !report(8).contains("eight glyphs"));
}

#[test]
fn check_names_the_author() {
    let report = with_script("TITLE = 'Hop'\nAUTHOR = 'Zoë'", "check mine.py").unwrap();
    assert!(report.starts_with("Hop, by Zoë, is valid.\n"), "{report}");
    let report =
        crate::with_file("title = 'Hop'\nauthor = 'Zoë'", &["check", "mine.toml"]).unwrap();
    assert!(report.starts_with("Hop, by Zoë, is valid.\n"), "{report}");
}

#[test]
fn a_heading_that_is_cut_gets_a_note() {
    let notes = |text: &str| all_of(&folder_with(text), "link mine.py").2;
    for (text, note) in [
        ("TITLE = 'The Great Space Adventure'".into(), "The title is cut to “The Great Space”."),
        ("TITLE = 'Große Straße 123'".into(), "The title is cut to “Grosse Strasse 1”."),
        ("TITLE = 'Hop 🐸'".into(), "A display cannot show “🐸”"),
        (format!("AUTHOR = '{}'", "é".repeat(25)), "`AUTHOR` is cut short."),
        (format!("'{}'", "a".repeat(121)), "The line on how to play is cut short."),
    ] {
        assert!(notes(&text).starts_with(&format!("note: mine.py: {note}")), "{}", notes(&text));
    }
    let full =
        format!("'{}'\nTITLE = 'Käfer Käfer 1234'\nAUTHOR = '{}'", "a".repeat(120), "é".repeat(24));
    assert!(!notes(&full).contains("mine.py"));
}

#[test]
fn check_and_run_name_the_list_that_fills_the_memory() {
    let folder = folder_with("trail = []\ndef update():\n    trail.extend([1, 2, 3])");
    for command in ["check mine.py --rig nokia-joystick", "run mine.py"] {
        let said = all_of(&folder, command).2;
        assert!(
            said.starts_with("mine.py:3: The memory is full") && said.contains("`trail` has 3"),
            "{said}"
        );
    }
}

#[test]
fn check_tells_of_text_that_is_off_the_screen() {
    let report = with_script("text(0, 60, 'Hi')\ngame.win()", "check mine.py").unwrap();
    assert_eq!(report.matches("The text “Hi” is off the screen.").count(), 1, "{report}");
}

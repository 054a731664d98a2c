//! `dotcade pull`, `watch` and `doctor`, as processes.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    process::{Child, Command, Stdio},
    sync::mpsc,
    thread,
};

use dotcade_core::variant::Variant;
use dotcade_emulator::{
    Board, Cable, MS,
    recipes::{game, rig},
};
use dotcade_flash::{Firmware, rig::Rig};
use dotcade_share::{
    file,
    link::{self, Content},
};

use crate::doctor::Hobbyist;

fn start(arguments: &[&str]) -> (TcpListener, Child) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = format!("net:{}", listener.local_addr().unwrap());
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["run", "--quiet", "--locked", "--package", "dotcade", "--"])
        .args(arguments)
        .args(["--port", &port]);
    (
        listener,
        cargo.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap(),
    )
}

/// Gives whether it succeeded, and its standard output.
fn finish(
    (listener, mut process): (TcpListener, Child),
    mut cable: Cable,
    hands: impl FnMut(&mut Board),
) -> (bool, String) {
    listener.set_nonblocking(true).unwrap();
    let host = loop {
        match listener.accept() {
            Ok((host, _)) => break host,
            Err(_) => assert_eq!(process.try_wait().unwrap(), None, "it ended before it connected"),
        }
        thread::sleep(std::time::Duration::from_millis(10));
    };
    let output = thread::spawn(|| process.wait_with_output().unwrap());
    cable.relay(host, hands);
    let output = output.join().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

fn cable(games: &[Variant], rig: &Rig, desk: &Rig) -> Cable {
    Cable::new(Firmware::new(games, rig).unwrap().bytes(), desk)
}

#[test]
fn pull_saves_the_games_rig_and_records_or_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let changes = "title = '../$(Mine)'; win_score = 5; name_entry = false";
    let (mine, rig) = (game(&format!("dodger; {changes}")), rig("i2c-joystick"));
    let pull = || {
        let mut cable = cable(std::slice::from_ref(&mine), &rig, &rig);
        cable.board.run(3000);
        cable.board.send(b'f');
        cable.board.run(4000);
        let arguments =
            ["pull", "--site", "https://example.org/", "-o", folder.path().to_str().unwrap()];
        finish(start(&arguments), cable, |_| {})
    };
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let url = link::url("https://example.org/", &mine);
    let listing = format!("../$(Mine)\n  {url}\n  Record on normal: 5\n");

    fs::write(folder.path().join("records.txt"), "newer").unwrap();
    assert_eq!(pull(), (false, listing.clone()));
    assert_eq!((fs::read_dir(&folder).unwrap().count(), read("records.txt")), (1, "newer".into()));

    fs::remove_file(folder.path().join("records.txt")).unwrap();
    assert_eq!(pull(), (true, listing.clone()));
    assert_eq!(file::read(&read("1-mine.toml")).as_ref(), Ok(&mine));
    assert_eq!(dotcade_flash::rig::file::read(&read("rig.toml")).as_ref(), Ok(&rig));
    assert_eq!(read("records.txt"), listing);
}

#[test]
fn watch_shows_the_run_and_prints_its_replay_link() {
    let (games, rig) = ([game("dodger; win_score = 5; name_entry = false")], rig("lcd-one-button"));
    let mut next_press = 0;
    let (succeeded, printed) =
        finish(start(&["watch", "--runs", "1"]), cable(&games, &rig, &rig), |board| {
            if board.now() > next_press + 3000 * MS {
                next_press = board.now();
                board.send(b'f');
            }
        });
    let lines: Vec<&str> = printed.lines().collect();
    assert!(
        succeeded && lines.contains(&"Score 3") && lines.iter().any(|line| line.starts_with("> ")),
        "{printed}"
    );
    let Ok(Content::Replay(replay)) = link::read(lines[lines.len() - 1]) else {
        panic!("{printed}")
    };
    assert!(replay.rerun().run().is_won());
}

#[test]
fn doctor_asks_in_the_terminal_and_saves_the_corrected_rig() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("desk.toml");
    let (listener, mut process) = start(&["doctor", "-o", saved.to_str().unwrap()]);
    let (mut keyboard, screen) =
        (process.stdin.take().unwrap(), BufReader::new(process.stderr.take().unwrap()));
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        screen.lines().map_while(Result::ok).for_each(|line| _ = sender.send(line))
    });

    let mut hobbyist = Hobbyist { question: String::new(), polls: 0, clear_from: 40 };
    let desk = rig("nokia-joystick; stick_x = 'A0'; stick_y = 'A1'");
    let cable = cable(&[game("snake")], &rig("nokia-joystick"), &desk);
    let (succeeded, printed) = finish((listener, process), cable, |board| {
        for line in lines.try_iter().filter(|line| line.starts_with(char::is_uppercase)) {
            if line.starts_with("Does the display") || line.starts_with("Let go") {
                writeln!(keyboard, "1").unwrap();
            }
            hobbyist.question = line;
            hobbyist.act(board);
        }
    });
    assert!(
        !succeeded && printed.starts_with("Stick X is on A0, where the rig has Stick Y"),
        "{printed}"
    );
    assert_eq!(dotcade_flash::rig::file::read(&fs::read_to_string(saved).unwrap()), Ok(desk));
}

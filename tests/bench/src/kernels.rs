//! Four small programs on an emulated Uno: as our scripts, on Snek, and in C.

use std::{fs, path::Path, process::Command};

use dotcade_emulator::{Board, MS, US, recipes};
use dotcade_flash::hex;

use crate::board::in_ms;

const KERNELS: [&str; 4] = ["fib", "sieve", "sort", "bounce"];
/// Each is called so few and so many times. The difference leaves out the start and the printing.
const TIMES: [u16; 2] = [2, 12];
/// Where Debian keeps its builds of Snek.
const SNEK: &str = "/usr/share/snek";
const RIG: &str = "nokia-joystick";

/// A board that is about to call a kernel so many times, and then to print its result in brackets.
type Starter = fn(kernel: &str, times: u16) -> Board;

fn path(file: &str) -> String {
    format!("{}/kernels/{file}", env!("CARGO_MANIFEST_DIR"))
}

fn program(kernel: &str) -> String {
    fs::read_to_string(path(&format!("{kernel}.py"))).expect("it is in the repository")
}

fn ours(kernel: &str, times: u16) -> Board {
    let calls = format!("for _ in range({times}):\n    result = bench()\nprint([result])\n");
    let script = recipes::script(&(program(kernel) + &calls));
    let mut board = Board::with_games(&[script], &recipes::rig(RIG));
    board.run(300);
    board.take_serial();
    board.send(b'f');
    board
}

fn with_hex(file: &Path) -> Board {
    let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{file:?}: {error}"));
    Board::new(&hex::read(&text).expect("it is a HEX file"), &recipes::rig(RIG))
}

/// Snek compiles each line as it is typed, and a blank one ends a block.
fn snek(kernel: &str, times: u16) -> Board {
    let calls = format!(
        "def calls():\n for turn in range({times}):\n  result = bench()\n print([result])\n"
    );
    let typed =
        (program(kernel).replace("\n\n", "\n") + &calls).replace("\ndef", "\n\ndef") + "\ncalls()";
    let mut builds = fs::read_dir(SNEK).expect("Snek is installed").flatten().map(|it| it.path());
    let for_uno = builds.find(|path| path.to_string_lossy().contains("snek-uno-1"));
    let mut board = with_hex(&for_uno.expect("it has a build for the Uno"));
    board.run(300);
    for byte in typed.bytes() {
        board.send(byte);
        board.run(if byte == b'\n' { 50 } else { 2 });
    }
    board.take_serial();
    board.send(b'\n');
    board
}

fn c(kernel: &str, times: u16) -> Board {
    let folder = tempfile::tempdir().expect("there is room for a file");
    let [elf, hex] = ["kernel.elf", "kernel.hex"].map(|name| folder.path().join(name));
    let run = |command: &mut Command| {
        assert!(command.status().is_ok_and(|it| it.success()), "{command:?}")
    };
    let options = ["-mmcu=atmega328p", "-Os", &format!("-DTIMES={times}"), "-o"];
    run(Command::new("avr-gcc")
        .args(options)
        .arg(&elf)
        .args([path("main.c"), path(&format!("{kernel}.c"))]));
    run(Command::new("avr-objcopy").arg("--output-target=ihex").args([&elf, &hex]));
    with_hex(&hex)
}

/// The milliseconds of one call, and its result.
fn measure(start: Starter, kernel: &str) -> (f64, String) {
    let [(few, _), (many, result)] = TIMES.map(|times| {
        let (mut board, mut said) = (start(kernel, times), String::new());
        let began = board.now();
        while !said.contains(']') {
            assert!(board.now() < began + 20_000 * MS, "{kernel} never ended: {said}");
            board.run_until(board.now() + 10 * US);
            said.extend(board.take_serial().into_iter().map(char::from));
        }
        (board.now() - began, said.split(['[', ']']).nth(1).unwrap_or_default().to_owned())
    });
    (in_ms(many - few) / f64::from(TIMES[1] - TIMES[0]), result)
}

pub fn print() {
    println!("\n| One call on an Uno | Ours | Snek | C | Faster than Snek | Slower than C |");
    println!("|---|---|---|---|---|---|");
    let mut products = [1.0; 2];
    for kernel in KERNELS {
        let [ours, snek, c] = [ours, snek, c].map(|start| measure(start, kernel));
        assert!(ours.1 == snek.1 && ours.1 == c.1, "{kernel}: {ours:?} {snek:?} {c:?}");
        let (ours, snek, c) = (ours.0, snek.0, c.0);
        let (faster, slower) = (snek / ours, ours / c);
        println!(
            "| {kernel} | {ours:.1} ms | {snek:.1} ms | {c:.3} ms | {faster:.1} | {slower:.0} |"
        );
        products = [products[0] * faster, products[1] * slower];
    }
    let [faster, slower] = products.map(|product: f64| product.powf(1.0 / KERNELS.len() as f64));
    println!("| Geometric mean | | | | {faster:.1} | {slower:.0} |");
}

#[test]
fn each_runs_ten_times_as_fast_as_on_snek_1_9() {
    let on_snek = [(153.5, "144"), (83.8, "25"), (704.5, "41"), (321.9, "219")];
    for (kernel, (snek_ms, snek_result)) in KERNELS.into_iter().zip(on_snek) {
        let (ms, result) = measure(ours, kernel);
        assert!(result == snek_result && 10.0 * ms <= snek_ms, "{kernel}: {result} in {ms} ms");
    }
}

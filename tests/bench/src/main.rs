//! Prints the figures for the board, and for the command whose path it is given.

mod board;
mod command;
mod kernels;
mod latency;
mod scripts;
mod uploads;
mod wide;

/// One measurement, of which less is better.
struct Figure {
    name: String,
    unit: &'static str,
    ours: f64,
    /// The best of the original sketches and the drivers that they could use.
    peer: Option<f64>,
    aim: Option<f64>,
}

impl Figure {
    fn new(name: impl Into<String>, unit: &'static str, ours: f64) -> Self {
        Self { name: name.into(), unit, ours, peer: None, aim: None }
    }

    fn beside(self, peer: f64) -> Self {
        Self { peer: Some(peer), ..self }
    }

    fn aiming_at(self, aim: f64) -> Self {
        Self { aim: Some(aim), ..self }
    }

    fn falls_short(&self) -> bool {
        self.aim.is_some_and(|aim| self.ours > aim)
    }
}

fn print(heading: &str, figures: &[Figure]) {
    println!("\n| {heading} | Ours | Best peer | Aim |\n|---|---|---|---|");
    for figure in figures {
        let show = |value: f64| format!("{} {}", (value * 100.0).round() / 100.0, figure.unit);
        let [peer, aim] =
            [figure.peer, figure.aim].map(|value| value.map(show).unwrap_or_default());
        let mark = if figure.falls_short() { " (short)" } else { "" };
        println!("| {} | {}{mark} | {peer} | {aim} |", figure.name, show(figure.ours));
    }
}

fn main() {
    let command = std::env::args().nth(1).expect("the path of the dotcade command is given");
    print("Board", &board::figures());
    print("Board, under load", &wide::figures());
    print("Scripts on a board", &scripts::figures());
    print("A changed line to an Uno", &uploads::figures());
    kernels::print();
    print("Command", &command::figures(&command));
}

#[test]
fn scripts_meet_their_aims() {
    for figure in scripts::figures() {
        assert!(!figure.falls_short(), "{}: {}", figure.name, figure.ours);
    }
}

#[test]
fn the_board_meets_its_aims() {
    for figure in board::figures().into_iter().chain(wide::figures()) {
        assert!(!figure.falls_short(), "{}: {}", figure.name, figure.ours);
    }
}

//! `dotcade doctor`.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
    sync::mpsc::{self, Receiver, TryRecvError},
};

use anyhow::{Result, bail};
use dotcade_flash::{
    rig::{self, Rig},
    talk::{
        Talk,
        doctor::{Person, Readings, examine},
    },
};

use crate::{output, serial::Serial};

/// Goes back to the start of the line, and clears it.
const WIPE: &str = "\r\x1b[K";

pub async fn run(port: &mut Serial, file: Option<&Path>, out: &mut impl Write) -> Result<()> {
    file.map(output::check_can_create).transpose()?;
    eprintln!("Reading the rig from the board on {}.", port.name());
    let diagnosis = examine(&mut Talk::greet(port).await?, &mut Terminal::new()).await?;
    eprintln!();
    // Saved before anything is printed, which could end the command; but printed even if that fails.
    let saved = file
        .zip(diagnosis.corrected.as_ref())
        .map(|(path, rig)| output::create(&[(path.into(), rig::file::write(rig))]));
    diagnosis.findings.iter().try_for_each(|finding| writeln!(out, "{finding}"))?;
    if let Some(rig) = &diagnosis.corrected {
        let advice = if diagnosis.needs_mending {
            "This rig cures only some of that. Flash again with it, mend the rest, and check again."
        } else {
            "This rig suits the wires as they are. Flash again with it, or move the wires."
        };
        write!(out, "\n{advice}\n\n{}", rig::file::write(rig))?;
    } else if let Some(path) = file {
        eprintln!("There is no corrected rig, so {} was not written.", path.display());
    }
    saved.transpose()?;
    match (diagnosis.findings.is_empty(), diagnosis.needs_mending || diagnosis.corrected.is_some())
    {
        (true, _) => {}
        (false, true) => bail!("the wiring does not match the rig"),
        (false, false) => bail!("a setting was wrong; it is right now, and needs no upload"),
    }
    Ok(writeln!(out, "The display and every control work as the rig says.")?)
}

/// Asks on standard error, and takes numbers from standard input without waiting for them.
struct Terminal {
    typed: Receiver<String>,
    options: usize,
    shows_readings: bool,
}

impl Terminal {
    fn new() -> Self {
        let (sender, typed) = mpsc::channel();
        std::thread::spawn(move || {
            io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { typed, options: 0, shows_readings: io::stderr().is_terminal() }
    }
}

impl Person for Terminal {
    fn ask(&mut self, question: &str, options: &[&str]) {
        self.options = options.len();
        eprintln!("{}\n{question}", if self.shows_readings { WIPE } else { "" });
        match options {
            [only] => eprintln!("  Enter: {only}"),
            _ => (1..)
                .zip(options)
                .for_each(|(number, option)| eprintln!("  {number}, Enter: {option}")),
        }
    }

    fn answer(&mut self) -> Option<usize> {
        match self.typed.try_recv() {
            Ok(_) if self.options == 1 => Some(0),
            Ok(line) => {
                let choice =
                    line.trim().parse().ok().filter(|number| (1..=self.options).contains(number));
                if choice.is_none() {
                    eprintln!("Type a number from 1 to {}, then Enter.", self.options);
                }
                choice.map(|number: usize| number - 1)
            }
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => {
                eprintln!("error: the doctor needs answers, and the input has ended");
                std::process::exit(1)
            }
        }
    }

    fn show(&mut self, rig: &Rig, readings: &Readings) {
        if self.shows_readings {
            eprint!("{WIPE}{} > ", readings.describe(rig).join(", "));
        }
    }
}

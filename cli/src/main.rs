//! The `dotcade` command. It reads arguments and files, and leaves rules and formats to the libraries.

mod arguments;
mod check;
mod collect;
mod complete;
mod doctor;
mod firmware;
mod input;
mod list;
mod mistakes;
mod output;
mod ports;
mod pull;
mod replay;
mod run;
mod serial;
mod serve;
mod suggest;
mod upload;
mod watch;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::Parser;
use dotcade_share::game_list;
use pollster::block_on;

use crate::arguments::{Arguments, Command};

fn main() -> ExitCode {
    complete::answer_shell();
    match run(Arguments::parse().command, &mut io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever closed the pipe, such as `head`, has read all that it wants.
        Err(error)
            if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!(
                "{}",
                mistakes::in_lines(&error).unwrap_or_else(|| format!("error: {error:#}"))
            );
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command, out: &mut impl Write) -> Result<()> {
    match command {
        Command::List => list::print(out)?,
        Command::Show { game } => write!(out, "{}", input::as_file(&game)?)?,
        Command::Link { games, rig, site } => {
            let mut url = game_list::url(&site.url, &input::games(&games)?)?;
            if let Some(rig) = rig {
                url = dotcade_flash::rig::link::add(&input::rig(&rig)?, &url);
            }
            writeln!(out, "{url}")?
        }
        Command::Collect { sources, name, scores, site } => {
            collect::print(&sources, name.as_deref(), scores.as_deref(), &site.url, out)?
        }
        Command::Check { game, rig, site } => check::print(&game, rig.as_deref(), &site.url, out)?,
        Command::Run { game, seconds } => run::play(&game, seconds, out)?,
        Command::Replay { link, gif } => replay::print(&link, gif.as_deref(), out)?,
        Command::Serve { folder, port, lan } => serve::run(folder, port, lan, out)?,
        Command::Hex { load, output } => firmware::write_hex(&load, &output, out)?,
        Command::Flash { load, port } => {
            let firmware = firmware::build(&load)?;
            ports::with(port.name, |port| upload::run(&firmware, port, out))?
        }
        Command::Doctor { port, output } => {
            ports::with(port.name, |port| block_on(doctor::run(port, output.as_deref(), out)))?
        }
        Command::Pull { port, site, output } => ports::with(port.name, |port| {
            block_on(pull::run(port, &site.url, output.as_deref(), out))
        })?,
        Command::Watch { port, site, runs } => {
            ports::with(port.name, |port| block_on(watch::run(port, &site.url, runs, out)))?
        }
        Command::Completions { shell } => complete::print_script(&shell, out)?,
    }
    Ok(())
}

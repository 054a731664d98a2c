//! The `dotcade` command. It reads arguments and files, and leaves rules and formats to the libraries.

mod check;
mod doctor;
mod firmware;
mod input;
mod list;
mod pull;
mod replay;
mod serial;
mod upload;
mod watch;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Args, Parser, Subcommand};
use dotcade_share::{cartridge, file};
use pollster::block_on;

use crate::{firmware::Cartridge, serial::Serial};

/// Tiny LCD games to play in a browser, remix, share and put on an Arduino.
#[derive(Parser)]
#[command(
    version,
    after_help = "\
GAME is a built-in game's name, a link, a bare code or a .toml file.
RIG is a rig's name or a .toml file.

Examples:
  dotcade show space-race > mine.toml
  dotcade check mine.toml
  dotcade link mine.toml
  dotcade flash mine.toml --rig nokia-joystick
  dotcade hex mine.toml snake --rig nokia-joystick -o games.hex"
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the presets, the built-in remixes and the rigs
    List,
    /// Print a game, or a rig, as TOML to edit
    Show {
        /// A name, link, code or .toml file, or a rig's name
        game: String,
    },
    /// Print the link that opens a game, or a cartridge of up to eight
    Link {
        /// Names, links, codes or .toml files
        #[arg(required = true, value_name = "GAME")]
        games: Vec<String>,
        #[command(flatten)]
        site: Site,
    },
    /// Tell whether a game is valid and fair, and its tightest reaction time
    Check {
        /// A name, link, code or .toml file
        game: String,
    },
    /// Play a challenge link's run again, and print its score and last screen
    Replay {
        /// A link or code from "Challenge a friend"
        link: String,
        /// Also write the run as an animated GIF
        #[arg(long, value_name = "FILE")]
        gif: Option<PathBuf>,
    },
    /// Write the firmware for up to eight games as Intel HEX
    Hex {
        #[command(flatten)]
        cartridge: Cartridge,
        /// The file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Upload up to eight games to a board, and verify them
    Flash {
        #[command(flatten)]
        cartridge: Cartridge,
        #[command(flatten)]
        port: Port,
    },
    /// Check a board's wiring step by step, and name the wire or setting that is wrong
    Doctor {
        #[command(flatten)]
        port: Port,
        /// Also save the corrected rig, if there is one, as this new file
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Read the games, rig and records off a board
    Pull {
        #[command(flatten)]
        port: Port,
        #[command(flatten)]
        site: Site,
        /// Save the games and the rig as new files in this folder
        #[arg(short, long, value_name = "DIR")]
        output: Option<PathBuf>,
    },
    /// Show a board's play live, and print a replay link for each run
    Watch {
        #[command(flatten)]
        port: Port,
        #[command(flatten)]
        site: Site,
        /// Stop after this many runs
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        runs: Option<u32>,
    },
}

#[derive(Args)]
struct Site {
    /// Where the playground is
    #[arg(long = "site", value_name = "URL", default_value = "http://localhost:8080/")]
    url: String,
}

#[derive(Args)]
struct Port {
    /// Such as COM3, /dev/ttyUSB0 or net:HOST:PORT; not needed with one board plugged in
    #[arg(long = "port", value_name = "PORT")]
    name: Option<String>,
}

impl Port {
    fn find(&self) -> anyhow::Result<Serial> {
        Serial::find(self.name.as_deref())
    }
}

fn main() -> ExitCode {
    match run(Arguments::parse().command, &mut io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever closed the pipe, such as `head`, has read all that it wants.
        Err(error)
            if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command, out: &mut impl Write) -> anyhow::Result<()> {
    match command {
        Command::List => list::print(out)?,
        Command::Show { game } => match dotcade_flash::rig::preset(&game) {
            Some(rig) => write!(out, "{}", dotcade_flash::rig::file::write(&rig))?,
            None => write!(out, "{}", file::write(&input::game(&game)?))?,
        },
        Command::Link { games, site } => {
            writeln!(out, "{}", cartridge::url(&site.url, &input::games(&games)?)?)?
        }
        Command::Check { game } => check::print(&input::game(&game)?, out)?,
        Command::Replay { link, gif } => replay::print(&link, gif.as_deref(), out)?,
        Command::Hex { cartridge, output } => firmware::write_hex(&cartridge, &output)?,
        Command::Flash { cartridge, port } => upload::run(&cartridge, port.name.as_deref(), out)?,
        Command::Doctor { port, output } => {
            block_on(doctor::run(&mut port.find()?, output.as_deref(), out))?
        }
        Command::Pull { port, site, output } => {
            block_on(pull::run(&mut port.find()?, &site.url, output.as_deref(), out))?
        }
        Command::Watch { port, site, runs } => {
            block_on(watch::run(&mut port.find()?, &site.url, runs, out))?
        }
    }
    Ok(())
}

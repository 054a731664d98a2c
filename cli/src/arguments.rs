//! The subcommands and their options, with the text of `--help`.

use std::{path::PathBuf, time::Duration};

use clap::{
    Args, Parser, Subcommand, ValueHint,
    builder::{PathBufValueParser, TypedValueParser},
};

use crate::{complete, output};

/// Tiny LCD games to play in a browser, remix, share and put on an Arduino.
#[derive(Parser)]
#[command(
    version,
    after_help = "\
GAME is a built-in game's name, a link, a bare code, a .toml file or a .py file.
RIG is a rig's name, link or .toml file: which board, display and controls, on which pins.

Examples:
  dotcade show space-race > mine.toml            # a game to edit
  dotcade check mine.toml                        # is it valid, and fair?
  dotcade run mine.py                            # what does it print?
  dotcade link mine.toml                         # the whole game, as a link
  dotcade flash mine.toml --rig nokia-joystick   # onto the board

`dotcade COMMAND --help` has examples for each."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the built-in games and the rigs
    #[command(after_help = "\
Examples:
  dotcade list")]
    List,

    /// Print a game or a rig to edit: as TOML, or a script's own text
    #[command(after_help = "\
Examples:
  dotcade show space-race > mine.toml
  dotcade show nokia-joystick > desk.toml")]
    Show {
        /// A game's name, link, code or file, or a rig's name or file
        #[arg(value_name = "GAME|RIG", add = complete::game_or_rig())]
        game: String,
    },

    /// Print the link that opens a game, or a cartridge of several
    #[command(after_help = "\
A link to localhost opens only on this computer, while `dotcade serve` runs.

Examples:
  dotcade link mine.toml
  dotcade link mine.toml snake --site https://example.org/dotcade/")]
    Link {
        /// Names, links, codes, or .toml or .py files
        #[arg(required = true, value_name = "GAME", add = complete::game())]
        games: Vec<String>,
        /// Have the link offer this rig too: a name, a link or a .toml file
        #[arg(long, add = complete::rig())]
        rig: Option<String>,
        #[command(flatten)]
        site: Site,
    },

    /// Gather games and challenges from files and chats into one collection, and print its link
    #[command(after_help = "\
It lists the games, the scores and whatever did not open on standard error.

Examples:
  dotcade collect handed-in/* --name \"Year 7\"
  dotcade collect chat.txt --scores scores.csv")]
    Collect {
        /// Games, or files of any text with links in it
        #[arg(required = true, value_name = "GAME|FILE", value_hint = ValueHint::FilePath)]
        sources: Vec<String>,
        /// What the collection is called
        #[arg(long)]
        name: Option<String>,
        /// Also save the table of scores as this new CSV file
        #[arg(long, value_name = "FILE", value_parser = real_path())]
        scores: Option<PathBuf>,
        #[command(flatten)]
        site: Site,
    },

    /// Tell whether a game is valid and fair; of a script, what it takes and what breaks it
    #[command(after_help = "\
It fails if the game is invalid, or if no player could get through it. A script is played at
random, and fails if that breaks it, or if the rig's display cannot show it.

Examples:
  dotcade check mine.toml
  dotcade check snake-maze --rig lcd-one-button
  dotcade check mine.py --rig oled-joystick")]
    Check {
        /// A name, link, code, or .toml or .py file
        #[arg(add = complete::game())]
        game: String,
        /// Judge it for this rig's display and controls alone: a name or a .toml file
        #[arg(long, add = complete::rig())]
        rig: Option<String>,
        #[command(flatten)]
        site: Site,
    },

    /// Play a game with no keys and no display, and print what it prints
    #[command(after_help = "\
A mistake goes to standard error as FILE:LINE: message.

Examples:
  dotcade run mine.py
  dotcade run mine.py --seconds 60")]
    Run {
        /// A name, link, code, or .toml or .py file
        #[arg(add = complete::game())]
        game: String,
        /// Stop after this much game time, unless it has ended
        #[arg(long, value_name = "N", default_value = "10", value_parser = seconds)]
        seconds: Duration,
    },

    /// Play a challenge link's run again, and print its score and last screen
    #[command(after_help = "\
Examples:
  dotcade replay LINK
  dotcade replay LINK --gif run.gif")]
    Replay {
        /// A link or code from "Challenge a friend" or `dotcade watch`, or a file that holds one
        link: String,
        /// Also write the run as an animated GIF; of a long run, the end
        #[arg(long, value_name = "FILE", value_parser = real_path())]
        gif: Option<PathBuf>,
    },

    /// Serve the playground from this computer, with no need for the internet
    #[command(after_help = "\
Examples:
  dotcade serve                    # the site that came with this program
  dotcade serve --lan              # for a whole room
  dotcade serve dist --port 8081   # one that `./dev build` made")]
    Serve {
        /// A built site [default: the folder `site` beside this program]
        #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
        folder: Option<PathBuf>,
        /// The port to listen on; 0 takes any that is free
        #[arg(long, value_name = "NUMBER", default_value_t = 8080)]
        port: u16,
        /// Let other devices on this computer's networks open it too
        #[arg(long)]
        lan: bool,
    },

    /// Write the firmware for one game or several as Intel HEX
    #[command(after_help = "\
Examples:
  dotcade hex snake --rig nokia-joystick -o snake.hex
  dotcade hex mine.toml dodger --rig desk.toml -o games.hex")]
    Hex {
        #[command(flatten)]
        load: Load,
        /// The file to write; it replaces only an earlier HEX file. With -, standard output
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },

    /// Upload one game or several to a board, and verify them
    #[command(after_help = "\
It replaces the sketch that is on the board.

Examples:
  dotcade flash space-race --rig nokia-joystick
  dotcade flash mine.toml snake --rig desk.toml --port COM3")]
    Flash {
        #[command(flatten)]
        load: Load,
        #[command(flatten)]
        port: Port,
    },

    /// Check a board's wiring step by step, and name the wire or setting that is wrong
    #[command(after_help = "\
The board must hold a Dotcade game. It fails if it finds anything.

Examples:
  dotcade doctor
  dotcade doctor -o desk.toml   # then flash again, with --rig desk.toml")]
    Doctor {
        #[command(flatten)]
        port: Port,
        /// Also save the corrected rig, if there is one, as this new file
        #[arg(short, long, value_name = "FILE", value_parser = real_path())]
        output: Option<PathBuf>,
    },

    /// Read the games, rig and records off a board
    #[command(after_help = "\
Examples:
  dotcade pull
  dotcade pull -o backup")]
    Pull {
        #[command(flatten)]
        port: Port,
        #[command(flatten)]
        site: Site,
        /// Save the games, the rig and the records as new files in this folder: all of them, or none
        #[arg(short, long, value_name = "DIR", value_hint = ValueHint::DirPath, value_parser = real_path())]
        output: Option<PathBuf>,
    },

    /// Show a board's play live, and print a replay link for each run
    #[command(after_help = "\
Examples:
  dotcade watch            # until Ctrl-C
  dotcade watch --runs 1")]
    Watch {
        #[command(flatten)]
        port: Port,
        #[command(flatten)]
        site: Site,
        /// Stop after this many runs
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        runs: Option<u32>,
    },

    /// Print the script with which Tab completes commands, games, rigs and ports
    #[command(after_help = "\
Examples:
  source <(dotcade completions bash)   # in ~/.bashrc
  source <(dotcade completions zsh)    # in ~/.zshrc, after compinit
  dotcade completions fish | source    # in ~/.config/fish/config.fish
  dotcade completions powershell | Out-String | Invoke-Expression   # in $PROFILE")]
    Completions {
        /// Your shell
        #[arg(value_parser = complete::shell_names())]
        shell: String,
    },
}

/// What goes on a board.
#[derive(Args)]
pub struct Load {
    /// Names, links, codes, or .toml or .py files; with several, the board starts on a menu
    #[arg(required = true, value_name = "GAME", add = complete::game())]
    pub games: Vec<String>,
    /// How the board is wired: a .toml file, a link, or a name from `dotcade list`
    #[arg(long, add = complete::rig())]
    pub rig: String,
    /// Firmware that you built yourself, as .bin or .hex, in place of Dotcade's own
    #[arg(long, value_name = "FILE")]
    pub image: Option<PathBuf>,
}

#[derive(Args)]
pub struct Site {
    /// Where the playground is
    #[arg(long = "site", default_value = "http://localhost:8080/", value_parser = address)]
    pub url: String,
}

#[derive(Args)]
pub struct Port {
    /// Such as COM3, /dev/ttyUSB0 or net:HOST:PORT; not needed with one board plugged in
    #[arg(long = "port", value_name = "PORT", add = complete::port())]
    pub name: Option<String>,
}

/// Without its scheme an address makes no link that mail or chat would open.
fn address(text: &str) -> Result<String, &'static str> {
    text.contains("://").then(|| text.into()).ok_or("start it with https:// or http://")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let length = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    length.ok_or("give a number of seconds, from 0")
}

/// For a command whose standard output is taken by its report.
fn real_path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        (!output::is_standard(&path))
            .then_some(path)
            .ok_or("this cannot go to standard output; give a name")
    })
}

//! Completion with Tab. The shell's script calls this program back for each word.

use std::{env, ffi::OsStr, io::Write};

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::{
    ArgValueCandidates, ArgValueCompleter, CompleteEnv, CompletionCandidate, PathCompleter,
    engine::ValueCompleter, env::Shells,
};

use crate::{
    arguments::Arguments,
    input::{Kind, is_source, is_toml},
    ports,
};

/// Names the shell, when the shell is the caller.
const VARIABLE: &str = "DOTCADE_COMPLETE";
const SHELLS: Shells = Shells::builtins();

/// If the shell is asking how a word could go on, tells it and exits.
pub fn answer_shell() {
    CompleteEnv::with_factory(Arguments::command).var(VARIABLE).complete();
}

pub fn shell_names() -> Vec<&'static str> {
    SHELLS.names().collect()
}

pub fn print_script(shell: &str, out: &mut impl Write) -> Result<()> {
    let shell = SHELLS.completer(shell).context("there is no such shell")?;
    let program = env::current_exe()?;
    Ok(shell.write_registration(VARIABLE, "dotcade", "dotcade", &program.to_string_lossy(), out)?)
}

pub fn game() -> ArgValueCompleter {
    names_and_files(&[Kind::Game])
}

pub fn rig() -> ArgValueCompleter {
    names_and_files(&[Kind::Rig])
}

pub fn game_or_rig() -> ArgValueCompleter {
    names_and_files(&Kind::BOTH)
}

pub fn port() -> ArgValueCandidates {
    ArgValueCandidates::new(|| ports::names().into_iter().map(CompletionCandidate::new).collect())
}

fn names_and_files(kinds: &'static [Kind]) -> ArgValueCompleter {
    ArgValueCompleter::new(move |typed: &OsStr| {
        let names = kinds.iter().flat_map(|kind| kind.names());
        let names = names.filter(|name| name.starts_with(&*typed.to_string_lossy()));
        let is_wanted = if kinds.contains(&Kind::Game) { is_source } else { is_toml };
        let files = PathCompleter::any().filter(is_wanted).complete(typed);
        names.map(CompletionCandidate::new).chain(files).collect()
    })
}

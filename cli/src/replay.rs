//! `dotcade replay`.

use std::{io::Write, path::Path};

use anyhow::{Result, bail};
use dotcade_core::run::Engine;
use dotcade_share::{
    labels,
    link::{self, Content, LinkError},
    picture, script,
};

use crate::{input, output};

pub fn print(link: &str, gif: Option<&Path>, out: &mut impl Write) -> Result<()> {
    let replay = match link::read(&input::link(link)?) {
        Ok(Content::Replay(replay)) => replay,
        Ok(_) | Err(LinkError::UnknownName) => {
            bail!("that holds no run; play a game in the page, then choose \"Challenge a friend\"")
        }
        Err(error) => bail!(error),
    };
    if let Some(path) = gif {
        output::GIF.write(path, picture::gif(&replay, drop), &[Path::new(link)])?;
        if picture::gif_start_ms(&replay) > 0 {
            eprintln!("It shows the last {} minutes of the run.", picture::LONGEST_GIF_MINUTES);
        }
    }
    let mut console = replay.rerun();
    let (run, tenths) = (console.run(), replay.tape.length_ms() / 100);
    let outcome = match (run.is_over(), run.is_won()) {
        (false, _) => "left",
        (true, false) if run.has_failed() => "stopped",
        (true, false) => "lost",
        (true, true) => "won",
    };
    let title = labels::credited(&replay.variant);
    writeln!(out, "{title}, {outcome} after {}.{} s", tenths / 10, tenths % 10)?;
    let pace = if replay.slow_motion { " (slow motion)" } else { "" };
    writeln!(out, "Score {}{pace}", run.result())?;
    if let Some(mistake) = script::stopped(&replay.variant, run) {
        let line = mistake.span.place(&replay.variant.text).line;
        writeln!(out, "Line {line}: {}", mistake.message)?;
    }
    while let Some(ms) = console.next_work() {
        console.advance(ms);
    }
    Ok(write!(out, "{}", console.frame())?)
}

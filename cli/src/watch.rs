//! `dotcade watch`.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use dotcade_flash::talk::{Mirror, Talk, TalkError, View};
use dotcade_share::link;

use crate::serial::Serial;

/// Moves the cursor to the top left, and clears from there.
const HOME: &str = "\x1b[H\x1b[J";

/// Goes on until it has seen `runs` end, or for ever.
pub async fn run(
    port: &mut Serial,
    site: &str,
    mut runs: Option<u32>,
    out: &mut impl Write,
) -> Result<()> {
    let is_terminal = io::stdout().is_terminal();
    loop {
        eprintln!("Reading the games on {}.", port.name());
        let mut talk = Talk::greet(port).await?;
        let mut mirror = Mirror::start(&mut talk).await?;
        let mut shown = None;
        loop {
            let view = match mirror.next(&mut talk).await {
                Err(TalkError::Unreliable) => break eprintln!("The board has gone quiet."),
                view => view?,
            };
            if shown.as_ref() == Some(&view) {
                continue;
            }
            // A terminal keeps one picture, redrawn in place; a pipe gets them one after another.
            let home = if is_terminal && shown.is_some() { HOME } else { "" };
            write!(out, "{home}{}", describe(&view, site))?;
            out.flush()?;
            if let (View::Ended { .. }, Some(left)) = (&view, &mut runs) {
                *left -= 1;
                if *left == 0 {
                    return Ok(mirror.stop(&mut talk).await?);
                }
            }
            shown = Some(view);
        }
    }
}

fn describe(view: &View, site: &str) -> String {
    match view {
        View::Waiting | View::Lost => format!("{view}\n"),
        View::Playing { frame, .. } => format!("{frame}{view}\n"),
        View::Ended { frame, replay, .. } => match replay.code() {
            Ok(code) => format!("{frame}{view}\n{}\n", link::on_site(site, &code)),
            Err(too_long) => format!("{frame}{view}\nThere is no link: {too_long}.\n"),
        },
    }
}

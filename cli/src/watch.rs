//! `dotcade watch`.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use dotcade_flash::talk::{Mirror, Talk, TalkError, View};
use dotcade_share::{lacks_text, link};

use crate::serial::Serial;

const NO_WRAP: &str = "\x1b[?7l";
const WRAP: &str = "\x1b[?7h";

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
            // A pipe gets the pictures one after another.
            let text = if is_terminal {
                redraw(shown.as_ref(), &view, site)
            } else {
                describe(&view, site)
            };
            out.write_all(text.as_bytes())?;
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

/// Takes the place of the picture before, unless that ended a run: its link must stay.
fn redraw(shown: Option<&View>, view: &View, site: &str) -> String {
    let wipe = match shown {
        Some(old @ View::Playing { .. }) => {
            format!("\x1b[{}F\x1b[J", describe(old, site).lines().count())
        }
        _ => String::new(),
    };
    match view {
        // A row that wrapped would spoil the count of lines.
        View::Playing { .. } => format!("{wipe}{NO_WRAP}{}{WRAP}", describe(view, site)),
        _ => wipe + &describe(view, site),
    }
}

fn describe(view: &View, site: &str) -> String {
    match view {
        View::Waiting | View::Lost => format!("{view}\n"),
        View::Playing { frame, .. } => format!("{frame}{view}\n"),
        View::Ended { frame, replay, .. } if lacks_text(&replay.variant) => {
            format!(
                "{frame}{view}\nThere is no link: the board had no room for this game's text.\n"
            )
        }
        View::Ended { frame, replay, .. } => match replay.code() {
            Ok(code) => format!("{frame}{view}\n{}\n", link::on_site(site, &code)),
            Err(too_long) => format!("{frame}{view}\nThere is no link: {too_long}.\n"),
        },
    }
}

#[cfg(test)]
mod tests {
    use dotcade_core::{input::Controls, run::Setup, screen::Display, variant::Difficulty};
    use dotcade_share::demo;

    use super::*;

    #[test]
    fn a_terminal_keeps_each_runs_link_and_redraws_the_rest() {
        let (display, controls, difficulty) = (Display::Lcd, Controls::Axis, Difficulty::Normal);
        let setup = Setup { display, controls, difficulty, other_ship: false, seed: 1 };
        let replay = Box::new(demo::replay(&link::open("dodger").unwrap(), setup));
        let frame = replay.rerun().frame();
        let playing = View::Playing { frame: frame.clone(), score: 0 };
        let ended = View::Ended { frame, score: 0, replay };
        // Two rows of the display, and the score.
        assert!(redraw(Some(&playing), &ended, "").starts_with("\x1b[3F\x1b[J"));
        assert_eq!(redraw(Some(&ended), &playing, ""), redraw(None, &playing, ""));
    }
}

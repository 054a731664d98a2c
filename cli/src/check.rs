//! `dotcade check`.

use std::io::Write;

use anyhow::{Result, bail};
use dotcade_core::{
    input::Controls,
    variant::{Display, Variant, Words},
};
use dotcade_judge::Verdict;
use dotcade_share::adaptations;

/// Fails only if no player can get through. A game that one button cannot get through is noted.
pub fn print(variant: &Variant, out: &mut impl Write) -> Result<()> {
    writeln!(out, "{} is valid.", variant.words(Words::Title))?;
    let mut blocked = None;
    for &display in Display::ALL {
        let verdict = Verdict::of(variant, display, Controls::StickAndSwitch);
        writeln!(out, "\n{}: {verdict}", display.name())?;
        let with_one_button = Verdict::of(variant, display, Controls::OneButton);
        if with_one_button != verdict {
            writeln!(out, "  With one button: {with_one_button}")?;
        }
        for adaptation in adaptations(variant, display) {
            writeln!(out, "  {adaptation}")?;
        }
        if verdict.is_impassable() {
            blocked.get_or_insert((display, verdict));
        }
    }
    if let Some((display, verdict)) = blocked {
        bail!("nobody can get through it on the {} display. {verdict}", display.name());
    }
    Ok(())
}

//! `dotcade list`.

use std::io::{self, Write};

use dotcade_flash::rig;
use dotcade_share::built_in;

pub fn print(out: &mut impl Write) -> io::Result<()> {
    for (heading, games) in [("Presets", built_in::presets()), ("Remixes", built_in::remixes())] {
        writeln!(out, "{heading}")?;
        for game in games {
            let display = game.variant.rules().display().name();
            writeln!(out, "  {:15} {display:5}  {}", game.name, game.summary())?;
        }
        writeln!(out)?;
    }
    writeln!(out, "Rigs")?;
    rig::presets()
        .iter()
        .try_for_each(|preset| writeln!(out, "  {:21}  {}", preset.name, preset.summary))
}

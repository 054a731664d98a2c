//! `dotcade list`.

use std::io::{self, Write};

use dotcade_flash::rig;
use dotcade_share::{built_in, screens};

pub fn print(out: &mut impl Write) -> io::Result<()> {
    let groups: [(_, Vec<_>); 3] = [
        ("Games in Python", built_in::scripts().collect()),
        ("Presets", built_in::presets().iter().collect()),
        ("Remixes", built_in::remixes().iter().collect()),
    ];
    for (heading, games) in groups {
        writeln!(out, "{heading}")?;
        for game in games {
            let display = screens::first(&game.variant).name();
            writeln!(out, "  {:15} {display:5}  {}", game.name, game.summary())?;
        }
        writeln!(out)?;
    }
    writeln!(out, "Rigs")?;
    rig::presets()
        .iter()
        .try_for_each(|preset| writeln!(out, "  {:21}  {}", preset.name, preset.summary))
}

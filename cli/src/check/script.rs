//! What a script takes of a board, and what random play finds in it.

use std::{io::Write, slice};

use anyhow::{Result, bail};
use dotcade_core::{
    engines::script::machine::MEMORY_SIZE,
    input::{Controls, Keys},
    screen::Display,
    variant::Variant,
};
use dotcade_flash::{
    Firmware,
    cartridge::{self, CartridgeError},
    image::Prebuilt,
    rig::{self, Rig},
};
use dotcade_judge::{Meter, Sighting, Trial};
use dotcade_share::{engines::script as keys, link, replay::Replay, screens, script};

use super::in_words;
use crate::mistakes::Mistakes;

/// Above this share of the time, what is left may not be enough to draw every frame.
const BUSY_PERCENT: u32 = 40;

pub struct Check<'a> {
    pub argument: &'a str,
    pub game: &'a Variant,
    pub rig: Option<&'a Rig>,
    pub site: &'a str,
}

impl Check<'_> {
    /// Fails if a run breaks, or if the rig's display cannot show the game.
    pub fn print(&self, out: &mut impl Write) -> Result<()> {
        self.print_keys(out)?;
        let displays = self.rig.map_or(Display::ALL.to_vec(), |rig| vec![rig.screen.display()]);
        let mut mistakes = Vec::new();
        for display in displays {
            match screens::refusal(self.game, display) {
                Some(reason) if self.rig.is_some() => {
                    bail!("this rig's display cannot show it. {reason}.")
                }
                Some(reason) => writeln!(out, "\n{}: {reason}.", display.name())?,
                None => mistakes.extend(self.print_display(display, out)?),
            }
        }
        mistakes.sort_by(|a, b| (a.span, &a.message).cmp(&(b.span, &b.message)));
        mistakes.dedup();
        if !mistakes.is_empty() {
            bail!(Mistakes::of_runs(self.argument, self.game, &mistakes));
        }
        Ok(())
    }

    fn controls(&self) -> Controls {
        self.rig.map_or(Controls::StickAndSwitch, Rig::controls)
    }

    fn print_keys(&self, out: &mut impl Write) -> Result<()> {
        match keys::named_keys(self.game) {
            Keys::NONE => writeln!(out, "It needs no key in particular.")?,
            named => writeln!(out, "It uses {}.", keys::in_words(named))?,
        }
        let missing = keys::missing_keys(self.game, self.controls());
        if missing != Keys::NONE {
            let (has, lacks) = (in_words(self.controls()), keys::in_words(missing));
            writeln!(out, "This rig has {has}, and so lacks {lacks}.")?;
        }
        Ok(())
    }

    fn print_display(
        &self,
        display: Display,
        out: &mut impl Write,
    ) -> Result<Vec<script::Mistake>> {
        let rig = self.rig.cloned().unwrap_or_else(|| uno_with(display));
        let trial = Trial::of(self.game, display, self.controls());
        let (runs, seconds) = (trial.runs, trial.played_ms / 1000);
        let outcome = if trial.breaks.is_empty() { "Nothing broke" } else { "It broke" };
        writeln!(
            out,
            "\n{}: {outcome} in {runs} runs of random play, {seconds} s in all.",
            display.name()
        )?;
        match self.flash(&rig) {
            Ok(flash) => writeln!(out, "  Flash: {flash}")?,
            Err(reason) => writeln!(out, "  It cannot be uploaded: {reason}.")?,
        }
        if !rig.board.is_small() {
            writeln!(
                out,
                "  RAM: {} between frames.",
                share(trial.meter.memory.into(), MEMORY_SIZE.into())
            )?;
            writeln!(out, "  Time: {}", time(&trial.meter, rig.board.mhz))?;
        }
        if let Some(sighting) = &trial.glyph_shortage {
            let what = "A frame needs more than the 16x2's eight glyphs, and is drawn roughly";
            self.print_sighting(what, sighting, out)?;
        }
        let mut mistakes = Vec::new();
        for (mistake, sighting) in &trial.breaks {
            self.print_sighting(&format!("It stops on line {}", mistake.line), sighting, out)?;
            mistakes.push(script::explained(self.game, *mistake));
        }
        Ok(mistakes)
    }

    fn flash(&self, rig: &Rig) -> Result<String, CartridgeError> {
        let games = slice::from_ref(self.game);
        let least = cartridge::least_length(games, rig)?;
        let whole = cartridge::write(games, rig)?.len();
        let room =
            Firmware::room(Prebuilt::find(games, rig).ok_or(CartridgeError::NoImage)?.size, rig);
        let rest = if whole <= room {
            format!("Its text fits too, in {} more.", whole - least)
        } else if least <= room {
            "Its text does not fit, so it cannot be read back.".into()
        } else {
            "It is too large to upload.".into()
        };
        Ok(format!("{} for games. {rest}", share(least, room)))
    }

    fn print_sighting(&self, what: &str, seen: &Sighting, out: &mut impl Write) -> Result<()> {
        let tenths = seen.ms / 100;
        writeln!(out, "  {what}, after {}.{} s:", tenths / 10, tenths % 10)?;
        Ok(match Replay::of(self.game, seen.setup, &seen.moments).code() {
            Ok(code) => writeln!(out, "    {}", link::on_site(self.site, &code)),
            Err(too_long) => writeln!(out, "    There is no link: {too_long}."),
        }?)
    }
}

/// Of the built-in rigs, the first that has this display. Each of those is an Uno.
fn uno_with(display: Display) -> Rig {
    let mut rigs = rig::presets().into_iter().map(|preset| preset.rig);
    rigs.find(|rig| rig.screen.display() == display).expect("every display has a rig")
}

fn share(used: usize, all: usize) -> String {
    format!("{used} of the {all} bytes ({}%)", (100 * used).div_ceil(all.max(1)))
}

fn time(meter: &Meter, mhz: u8) -> String {
    let (percent, longest, start) =
        (meter.percent_busy(mhz), meter.longest_ms(mhz), meter.start_ms(mhz));
    let warning = match percent {
        ..=BUSY_PERCENT => "",
        _ if percent <= 100 => " A board may play it more slowly than the page.",
        _ => " That is more than a board has, so expect it to play slowly there.",
    };
    format!(
        "{percent}% of its busiest second, before drawing; {longest} ms at a stretch, and {start} ms to start.{warning}"
    )
}

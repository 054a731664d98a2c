//! What a script takes of a board, and what random play finds in it.

use std::{collections::BTreeSet, io::Write, slice};

use anyhow::{Context, Result, bail};
use dotcade_core::{
    input::{Controls, Keys},
    screen::Display,
    variant::Variant,
};
use dotcade_flash::{
    Firmware,
    cartridge::{self, CartridgeError},
    image::Prebuilt,
    rig::{self, Rig, Screen},
};
use dotcade_judge::{Meter, Sighting, Trial};
use dotcade_share::{engines::script as keys, link, replay::Replay, screens, script};

use super::{in_words, subject};
use crate::mistakes::Mistakes;

pub struct Check<'a> {
    pub argument: &'a str,
    pub game: &'a Variant,
    pub rig: Option<&'a Rig>,
    pub site: &'a str,
}

impl Check<'_> {
    /// Fails if a run breaks, or if the rig's display cannot show the game.
    pub fn print(&self, out: &mut impl Write) -> Result<()> {
        let displays = self.rig.map_or(Display::ALL.to_vec(), |rig| vec![rig.screen.display()]);
        let tried =
            displays.into_iter().map(|display| match screens::refusal(self.game, display) {
                Some(reason) => (display, Err(reason)),
                None => (display, Ok(Trial::of(self.game, display, self.controls()))),
            });
        let tried: Vec<_> = tried.collect();
        if let [(_, Err(reason))] = &tried[..] {
            bail!("this rig's display cannot show it. {reason}.");
        }
        let trials: Vec<&Trial> = tried.iter().flat_map(|(_, trial)| trial).collect();
        let mistakes = self.print_breaks(&trials, out)?;
        let shortages = trials.iter().flat_map(|trial| &trial.glyph_shortage);
        if let Some(seen) = shortages.min_by_key(|seen| seen.ms) {
            writeln!(
                out,
                "A frame needs more than the 16x2's eight glyphs, and is drawn roughly."
            )?;
            self.print_sighting(seen, out)?;
        }
        if let Some(words) = trials.iter().find_map(|trial| trial.misplaced_text.as_ref()) {
            writeln!(out, "{words}")?;
        }
        self.print_keys(out)?;
        for (display, trial) in &tried {
            match trial {
                Ok(trial) => self.print_meters(*display, trial, out)?,
                Err(reason) => writeln!(out, "\n{}: {reason}.", display.name())?,
            }
        }
        if !mistakes.is_empty() {
            bail!(Mistakes::of_runs(self.argument, self.game, &mistakes));
        }
        Ok(())
    }

    /// Each cause is told once, by its shortest run: full memory, for one, strikes on any line.
    fn print_breaks(
        &self,
        trials: &[&Trial],
        out: &mut impl Write,
    ) -> Result<Vec<script::Mistake>> {
        let mut breaks: Vec<_> = trials.iter().flat_map(|trial| &trial.breaks).collect();
        let verdict = if breaks.is_empty() { "is valid" } else { "breaks in random play" };
        writeln!(out, "{} {verdict}.", subject(self.game))?;
        breaks.sort_by_key(|(stop, seen)| (stop.cause as u8, seen.ms));
        let mut mistakes = Vec::new();
        for alike in breaks.chunk_by(|(a, _), (b, _)| a.cause == b.cause) {
            let (stop, seen) = alike[0];
            let replay = Replay::of(self.game, seen.setup, &seen.moments);
            let mistake = script::stopped(self.game, replay.rerun().run())
                .context("a run that broke did not break when it was played again")?;
            writeln!(out, "Line {}: {}", stop.line, mistake.message)?;
            let lines = BTreeSet::from_iter(alike.iter().map(|(other, _)| other.line));
            let others = lines.iter().filter(|&&line| line != stop.line);
            let others: Vec<_> = others.map(|line| format!("line {line}")).collect();
            if !others.is_empty() {
                writeln!(out, "  The same happens on {}.", others.join(", "))?;
            }
            self.print_sighting(seen, out)?;
            mistakes.push(mistake);
        }
        Ok(mistakes)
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

    fn print_meters(&self, display: Display, trial: &Trial, out: &mut impl Write) -> Result<()> {
        let rig = self.rig.cloned().unwrap_or_else(|| uno_with(display));
        let (name, runs, seconds) = (display.name(), trial.runs, trial.played_ms / 1000);
        let outcome = match trial.broken_runs {
            0 => "Nothing broke in".into(),
            broken => format!("Broke in {broken} of"),
        };
        writeln!(out, "\n{name}: {outcome} {runs} runs of random play, {seconds} s in all.")?;
        match self.flash(&rig) {
            Ok(flash) => writeln!(out, "  Flash: {flash}")?,
            Err(reason) => writeln!(out, "  It cannot be uploaded: {reason}.")?,
        }
        if !rig.board.is_small() {
            let memory = share(trial.meter.memory.into(), Meter::MOST_MEMORY.into());
            writeln!(out, "  RAM: {memory} between frames.")?;
            writeln!(out, "  Time: {}", time(&trial.meter, &rig))?;
        }
        Ok(())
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

    fn print_sighting(&self, seen: &Sighting, out: &mut impl Write) -> Result<()> {
        let when = format!("{}.{} s", seen.ms / 1000, seen.ms / 100 % 10);
        Ok(match Replay::of(self.game, seen.setup, &seen.moments).code() {
            Ok(code) => {
                writeln!(out, "  See it after {when} of {}", link::on_site(self.site, &code))
            }
            Err(too_long) => writeln!(out, "  It took {when}, and {too_long}."),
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

fn time(meter: &Meter, rig: &Rig) -> String {
    let (mhz, has_backpack) = (rig.board.mhz, rig.screen == Screen::I2c);
    let (percent, longest, start) =
        (meter.percent_busy(mhz, has_backpack), meter.longest_ms(mhz), meter.start_ms(mhz));
    let warning = Meter::advice(percent).map_or(String::new(), |it| format!("\n    {it}"));
    format!(
        "{percent}% of its busiest second; {longest} ms at a stretch, and {start} ms to start.{warning}"
    )
}

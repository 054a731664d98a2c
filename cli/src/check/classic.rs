//! Whether a classic is fair.

use std::io::Write;

use anyhow::{Result, bail};
use dotcade_core::{input::Controls, screen::Display, variant::Variant};
use dotcade_flash::{Firmware, rig::Rig};
use dotcade_judge::{Finding, Verdict};
use dotcade_share::adaptations;

use super::{in_words, subject};

/// With no rig given, these are noted where they change the verdict. Each has less than the last.
const FEWER_CONTROLS: [(Controls, &str); 2] =
    [(Controls::Stick, "no button to fire"), (Controls::OneButton, "one button")];

/// Fails only if nobody can get through: on the rig, or else with a stick and its switch.
pub fn print(variant: &Variant, rig: Option<&Rig>, out: &mut impl Write) -> Result<()> {
    writeln!(out, "{} is valid.", subject(variant))?;
    let displays = rig.map_or(Display::ALL.to_vec(), |rig| vec![rig.screen.display()]);
    let mut blocked = None;
    for display in displays {
        if rig.is_none() && display != display.model() {
            writeln!(out, "\n{}: The same as on the {}.", display.name(), display.model().name())?;
            continue;
        }
        let controls = rig.map_or(Controls::StickAndSwitch, Rig::controls);
        let verdict = Verdict::of(variant, display, controls);
        let with = rig.map_or(String::new(), |_| format!(" with {}", in_words(controls)));
        writeln!(out, "\n{}{with}: {verdict}", display.name())?;
        if rig.is_none() {
            print_differences(variant, display, verdict.clone(), out)?;
        }
        for adaptation in adaptations(variant, display) {
            writeln!(out, "  {adaptation}")?;
        }
        if verdict.is_impassable() {
            blocked.get_or_insert(format!("on the {} display{with}. {verdict}", display.name()));
        }
    }
    if let Some(Err(reason)) = rig.map(|rig| Firmware::new(std::slice::from_ref(variant), rig)) {
        writeln!(out, "  It cannot be uploaded to this rig: {reason}.")?;
    }
    if let Some(reason) = blocked {
        bail!("nobody can get through it {reason}");
    }
    Ok(())
}

fn print_differences(
    variant: &Variant,
    display: Display,
    mut last: Verdict,
    out: &mut impl Write,
) -> Result<()> {
    for (controls, words) in FEWER_CONTROLS {
        let verdict = Verdict::of(variant, display, controls);
        // Smearing comes of the display, whatever the controls.
        let is_news = |(finding, sentence): &(Finding, &str)| {
            *finding != Finding::Smears || !last.sentences().any(|told| told == *sentence)
        };
        let news = verdict.findings().zip(verdict.sentences()).filter(is_news);
        let news: Vec<&str> = news.map(|(_, sentence)| sentence).collect();
        if verdict != last {
            writeln!(out, "  With {words}: {}", news.join(" "))?;
        }
        last = verdict;
    }
    Ok(())
}

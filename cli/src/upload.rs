//! `dotcade flash`.

use std::{
    io::Write,
    ops::ControlFlow,
    sync::atomic::{AtomicBool, Ordering},
};

use anyhow::{Context, Result};
use dotcade_flash::{
    Firmware,
    upload::{Progress, upload},
};
use indicatif::{ProgressBar, ProgressStyle};

use crate::serial::Serial;

static IS_CANCELLED: AtomicBool = AtomicBool::new(false);

pub fn run(firmware: &Firmware, port: &mut Serial, out: &mut impl Write) -> Result<()> {
    let gap = if firmware.board().chip.room.is_some() { firmware.unused().len() } else { 0 };
    eprintln!("Uploading {} bytes through {}.", firmware.bytes().len() - gap, port.name());
    ctrlc::set_handler(|| IS_CANCELLED.store(true, Ordering::Relaxed))?;

    let style = ProgressStyle::with_template("{bar:30} {pos:>3}%  {msg}")?;
    let bar = ProgressBar::new(100).with_style(style);
    let watch = |Progress { stage, percent }| {
        if bar.message() != stage.to_string() {
            bar.set_message(stage.to_string());
            if bar.is_hidden() {
                eprintln!("{stage}");
            }
        }
        bar.set_position(percent.into());
        if IS_CANCELLED.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let outcome = pollster::block_on(upload(port, firmware, watch));
    bar.finish_and_clear();
    Ok(writeln!(out, "{}", outcome.with_context(|| port.name().to_owned())?)?)
}

//! `dotcade run`.

use std::{io::Write, time::Duration};

use anyhow::{Result, bail};
use dotcade_core::{
    engines::Run,
    input::Controls,
    run::{Engine, Setup},
};
use dotcade_share::{screens, script};

use crate::{input, mistakes::Mistakes};

/// The same game prints the same each time.
const SEED: u32 = 0;

pub fn play(argument: &str, length: Duration, out: &mut impl Write) -> Result<()> {
    let variant = input::game(argument)?;
    let game = variant.game();
    let setup = Setup {
        display: screens::first(&variant),
        controls: Controls::StickAndSwitch,
        difficulty: Run::options(&game).difficulty,
        other_ship: false,
        seed: SEED,
    };
    let (mut run, mut ms_left) = (Run::new(&game, &setup), length.as_millis());
    loop {
        out.write_all(&run.take_printed())?;
        out.flush()?;
        let ms = run.next_work();
        if run.is_over() || u128::from(ms) > ms_left {
            break;
        }
        run.advance(&game, ms);
        ms_left -= u128::from(ms);
    }
    if let Some(mistake) = script::stopped(&variant, &run) {
        bail!(Mistakes::of_runs(argument, &variant, &[mistake]));
    }
    Ok(())
}

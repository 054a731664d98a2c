//! A game that plays itself as it goes along, for a picture of it or to draw a passer-by.

use dotcade_core::{
    Console, Phase,
    input::Controls,
    run::Setup,
    screen::{Display, Frame},
    variant::Variant,
};
use dotcade_judge::Pilot;

use crate::{demo::REACTION_MS, is_script};

/// So much play is quick to work out, even in a script that keeps the machine busy.
pub(crate) const MOMENT_MS: u16 = 50;

/// A console, and the autopilot at its controls. A script gets keys at random.
pub struct Attract {
    console: Console<Variant, ()>,
    pilot: Option<Pilot>,
}

impl Attract {
    /// On its title screen.
    pub fn new(game: &Variant, display: Display) -> Self {
        let mut console = Console::new(game.clone(), ());
        console.power_on(display, Controls::StickAndSwitch, 0);
        Self { console, pilot: None }
    }

    /// Starts a run. The same seed gives the same one.
    pub fn begin(&mut self, seed: u32) {
        let setup = Setup { seed, ..*self.console.setup() };
        self.console.begin(setup);
        let pilot = Pilot::new(self.console.game().rules(), &setup, REACTION_MS);
        self.pilot = Some(pilot.showing_off());
    }

    /// Lets `ms` pass.
    pub fn advance(&mut self, mut ms: u16) {
        while ms > 0 {
            while self.is_playing()
                && let Some(action) =
                    self.pilot.as_mut().and_then(|it| it.steer(self.console.run()))
            {
                self.console.act(action);
            }
            let slice = self.console.next_work().map_or(ms, |next| next.clamp(1, ms));
            self.console.advance(slice);
            ms -= slice;
        }
    }

    /// Whether a run is under way.
    pub fn is_playing(&self) -> bool {
        self.console.phase() == Phase::Playing
    }

    /// The screen.
    pub fn frame(&self) -> Frame {
        self.console.frame()
    }
}

/// Looks for the busiest screen of a game's first few seconds, a little at a time.
pub struct Snapshot {
    attract: Attract,
    look_every_ms: u16,
    ms_to_look: u16,
    looks_left: u8,
    busiest: Frame,
    lit: u32,
}

impl Snapshot {
    const SEED: u32 = 7;

    /// Its title screen stands for a game that ends at once.
    pub fn new(game: &Variant, display: Display) -> Self {
        let mut attract = Attract::new(game, display);
        let busiest = attract.frame();
        attract.begin(Self::SEED);
        // Keys at random may need a few tries to get anywhere.
        let (looks_left, look_every_ms) =
            if is_script(game) { (48, 250) } else { (30, attract.console.run().step_ms()) };
        Self { attract, look_every_ms, ms_to_look: look_every_ms, looks_left, busiest, lit: 0 }
    }

    /// Plays a moment more. After the last, it gives the picture.
    pub fn step(&mut self) -> Option<Frame> {
        let ms = self.ms_to_look.min(MOMENT_MS);
        self.attract.advance(ms);
        self.ms_to_look -= ms;
        if self.ms_to_look == 0 {
            self.look();
        }
        (self.looks_left == 0).then(|| self.busiest.clone())
    }

    fn look(&mut self) {
        (self.ms_to_look, self.looks_left) = (self.look_every_ms, self.looks_left - 1);
        if !self.attract.is_playing() {
            return self.attract.begin(Self::SEED + u32::from(self.looks_left));
        }
        let frame = self.attract.frame();
        let lit = lit_pixels(&frame);
        if lit > self.lit {
            (self.busiest, self.lit) = (frame, lit);
        }
    }

    /// The picture, with no pause.
    pub fn take(mut self) -> Frame {
        loop {
            if let Some(picture) = self.step() {
                return picture;
            }
        }
    }
}

fn lit_pixels(frame: &Frame) -> u32 {
    let (width, height) = frame.size();
    match frame {
        Frame::Pixels(frame) => {
            let strips = (0..height / 8).flat_map(|bank| frame.bank(bank as u8));
            strips.map(|strip| strip.count_ones()).sum()
        }
        Frame::Cells(_) => {
            (0..width * height).map(|at| u32::from(frame.pixel(at % width, at / width))).sum()
        }
    }
}

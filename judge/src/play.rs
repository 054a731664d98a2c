//! A run of the real engine that counts its steps.

use dotcade_core::{
    Game,
    engines::Run,
    run::{Action, Setup},
    variant::Variant,
};

use crate::pilot::Steer;

#[derive(Clone)]
pub struct Play<'a> {
    game: Game<&'a Variant>,
    pub run: Run,
    pub steps: u32,
    ms_into_step: u16,
}

impl<'a> Play<'a> {
    pub fn new(variant: &'a Variant, setup: &Setup) -> Self {
        let game = variant.game();
        Self { run: Run::new(&game, setup), game, steps: 0, ms_into_step: 0 }
    }

    pub fn act(&mut self, action: Action) {
        self.run.act(&self.game, action);
    }

    /// Lets time pass until something happens. A break counts as one step.
    pub fn wait(&mut self) {
        let (ms, step_ms) = (self.run.next_work(), self.run.step_ms());
        self.run.advance(&self.game, ms);
        self.ms_into_step += ms.min(step_ms);
        if self.ms_into_step >= step_ms {
            self.ms_into_step = 0;
            self.steps += 1;
        }
    }

    /// Does all that the pilot wants now, then waits. Tells whether that cost no life.
    pub fn follow(&mut self, pilot: &mut dyn Steer) -> bool {
        let lives = self.run.lives();
        while let Some(action) = pilot.steer(&self.run) {
            self.act(action);
        }
        let lives = lives.max(self.run.lives());
        self.wait();
        self.run.lives() >= lives
    }

    pub fn goes_on(&self, steps: u32) -> bool {
        self.steps < steps && !self.run.is_over()
    }
}

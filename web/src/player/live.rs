//! A script's run beside its code: paused, stepped, gone back through, and carried over to each edit.

use dotcade_core::{
    Console, Phase,
    input::{Key, Keys},
    run::{Engine, Setup},
    variant::{Variant, Words},
};
use dotcade_desk::{
    live::{Edited, ToRun},
    message::Panel,
};
use dotcade_share::{
    is_script,
    replay::{Recorder, Timeline, frame_at, ms_of_frame},
    screens,
};

use super::{records::Keeper, state::Player, update};
use crate::{bridge, dom::Markup, timer::now};

/// The run gets no more of the page's time than this at a stretch.
pub const STRETCH_MS: f64 = 10.0;
/// An edit starts a run over if it has gone on this long with no key.
const IDLE_MS: u32 = 20_000;

type Taped = Console<Variant, Keeper, Recorder>;

/// The part of a session that only scripts have.
#[derive(Default)]
pub struct Live {
    pub timeline: Timeline,
    /// It stands still, with no word on the screen to say so.
    pub is_held: bool,
    /// It was set going by an edit, and nobody has touched it since.
    is_unattended: bool,
    /// It has not been shown since the edit.
    is_fresh: bool,
    /// The records, while the run is one that may not set any.
    keeper: Option<Keeper>,
}

impl Live {
    pub fn is_silent(&self) -> bool {
        self.is_held || self.is_unattended
    }

    fn stands_still(&self, console: &Taped) -> bool {
        self.timeline.is_travelling(console) || self.is_held && console.phase() == Phase::Playing
    }

    /// A script that the page cannot keep up with runs slower, as on a board.
    pub fn advance(&mut self, console: &mut Taped, mut ms: u32) {
        let end = now() + STRETCH_MS;
        while ms > 0 && !self.stands_still(console) && now() < end {
            ms -= self.timeline.advance(console, ms);
        }
    }

    pub fn next_work(&self, console: &Taped) -> Option<u16> {
        match self.stands_still(console) {
            true => self.timeline.is_travelling(console).then_some(0),
            false => self.timeline.next_work(console),
        }
    }

    fn travel(&mut self, console: &mut Taped) {
        if !self.timeline.is_travelling(console) {
            return;
        }
        let (end, frame) = (now() + STRETCH_MS, console.frame());
        while self.timeline.is_travelling(console) && now() < end {
            self.timeline.travel(console);
            // The serial line has had all this before.
            while console.transmit(&frame).is_some() {}
        }
    }

    fn guard_records(&mut self, console: &mut Taped) {
        if !self.timeline.is_tampered() {
            self.keeper.take().into_iter().for_each(|keeper| *console.records() = keeper);
        } else {
            self.withhold_records(console);
        }
    }

    fn withhold_records(&mut self, console: &mut Taped) {
        self.keeper.get_or_insert_with(|| std::mem::replace(console.records(), Keeper::Watched));
    }
}

pub fn start() {
    bridge::listen(|order| update(&mut |player| player.steer_run(order)));
    bridge::listen(|edited: Edited| {
        let game = edited.into();
        update(&mut |player| player.edit_script(&game));
    });
}

fn with_new_seed(setup: Setup) -> Setup {
    Setup { seed: (js_sys::Math::random() * f64::from(u32::MAX)) as u32, ..setup }
}

impl Player {
    /// Shows a script that has been changed. Beside its code, the same keys are played to the same moment.
    fn edit_script(&mut self, game: &Variant) {
        // It is hidden at a link whose script has mistakes.
        self.stage.flag("hidden", false);
        let old = &self.session.variant;
        let is_retitled =
            game.body() == old.body() && game.words(Words::Title) != old.words(Words::Title);
        let is_live =
            self.desk.panel == Panel::Remix && is_script(old) && !is_retitled && !self.is_borrowed;
        if screens::first(game) != screens::first(old) || !is_script(old) {
            self.desk.hardware.display = screens::first(game);
        }
        self.release_all();
        self.session.live.timeline.follow(&mut self.session.console);
        let Live { mut timeline, is_held, .. } = std::mem::take(&mut self.session.live);
        self.load(game);
        self.use_hardware(self.desk.hardware);
        if is_live {
            let (live, console) = (&mut self.session.live, &mut self.session.console);
            if !is_held {
                timeline.wind_back_if_idle(IDLE_MS);
            }
            *live = Live { timeline, is_held, is_unattended: true, is_fresh: true, keeper: None };
            live.withhold_records(console);
            live.timeline.carry_over(console, with_new_seed(*console.setup()));
        }
    }

    fn steer_run(&mut self, order: ToRun) {
        if !is_script(&self.session.variant) || self.is_borrowed {
            return;
        }
        self.release_all();
        self.reporter.hurry();
        let (live, console) = (&mut self.session.live, &mut self.session.console);
        live.timeline.follow(console);
        let frame = match order {
            ToRun::PlayOrPause if live.timeline.has_run() && console.phase() == Phase::Playing => {
                return (live.is_held, live.is_unattended) = (!live.is_held, false);
            }
            ToRun::GoTo(frame) if live.timeline.has_run() => frame,
            ToRun::Step(frames) if live.timeline.has_run() => {
                frame_at(live.timeline.at_ms()).saturating_add_signed(frames.into())
            }
            _ => {
                self.reset();
                self.session.live.is_held = matches!(order, ToRun::GoTo(_) | ToRun::Step(_));
                let console = &mut self.session.console;
                return console.challenge(with_new_seed(*console.setup()));
            }
        };
        live.is_held = true;
        live.withhold_records(console);
        // The last frame takes in all that follows it, such as a key that stopped the run.
        let is_last = frame == frame_at(live.timeline.length_ms());
        live.timeline
            .go_to(console, if is_last { live.timeline.length_ms() } else { ms_of_frame(frame) });
    }

    /// A person takes the run from where it stands. Tells whether their key does no more than that.
    pub fn take_over_run(&mut self, keys: Keys) -> bool {
        let (live, console) = (&mut self.session.live, &mut self.session.console);
        let Some(key) = keys.first().filter(|_| !self.is_borrowed) else { return false };
        let was_held = std::mem::take(&mut live.is_held) && console.phase() == Phase::Playing;
        let pauses = key == Key::Pause
            || console.run().action(console.game(), key, console.setup().controls).is_none();
        live.is_unattended = false;
        if !pauses {
            live.timeline.let_go(console);
        }
        was_held && pauses
    }

    /// Before the run is shown. Tells whether it is still on its way to a moment.
    pub fn settle_run(&mut self) -> bool {
        let is_beside_code = self.desk.panel == Panel::Remix;
        self.reporter.has_had_readers |= is_beside_code;
        if !is_beside_code && self.session.live.is_unattended && !self.session.live.is_held {
            self.reset();
        }
        if !self.session.is_live() {
            return false;
        }
        let (live, console) = (&mut self.session.live, &mut self.session.console);
        live.timeline.is_untimed = !self.reporter.has_had_readers;
        live.timeline.follow(console);
        live.guard_records(console);
        if is_beside_code && console.phase() == Phase::Paused {
            console.take_up(*console.setup(), console.run().clone());
            live.is_held = true;
        }
        live.travel(console);
        if live.timeline.is_travelling(console) {
            return true;
        }
        // Nobody wants to watch "Game over" while they turn a knob.
        let (run, is_fresh) = (console.run(), std::mem::take(&mut live.is_fresh));
        let is_lost_and_seen = console.phase() == Phase::Over && !run.is_won();
        let is_spent = run.is_over() && !run.has_failed() && (is_fresh || is_lost_and_seen);
        if is_spent && live.is_unattended && !live.is_held {
            live.timeline.go_to(console, 0);
        }
        false
    }
}

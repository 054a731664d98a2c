//! An engine that the core has never heard of: it ticks, draws, and hears of keys being let go.

use dotcade_core::{
    Console, Game, Games, Phase,
    draw::{Bank, Ink},
    engines::Run,
    input::{Controls, Key, Keys},
    run::{Action, Drawn, Engine, Event, Holding, Options, Setup, Tally},
    screen::{CellFrame, Display},
    variant::Variant,
};
use dotcade_share::{
    link,
    replay::{Recorder, Replay},
};

use crate::desk::variant;

/// Scores a point for each millisecond that the button is down, and is won after three seconds.
struct Stopwatch {
    tally: Tally,
    is_down: bool,
    left_ms: u16,
}

impl Engine for Stopwatch {
    type Cover = Run;

    const IDLE: Self = Self { tally: Tally::NONE, is_down: false, left_ms: 0 };

    fn options(game: &Game<impl Games>) -> Options {
        Run::options(game)
    }

    fn start(&mut self, _: &Game<impl Games>, _: &Setup) {
        (self.tally.lives, self.left_ms) = (1, 3000);
    }

    fn next_work(&self) -> u16 {
        self.left_ms
    }

    fn elapse(&mut self, _: &Game<impl Games>, ms: u16) {
        self.tally.score += u32::from(ms) * u32::from(self.is_down);
        self.left_ms -= ms;
        if self.left_ms == 0 {
            self.tally.events.add(Event::Over);
        }
    }

    fn action(&self, _: &Game<impl Games>, key: Key, _: Controls) -> Option<Action> {
        (key == Key::Button).then_some(Action::Fire)
    }

    fn holding(&self, _: &Game<impl Games>) -> Holding {
        Holding::UntilReleased
    }

    fn act(&mut self, _: &Game<impl Games>, action: Action) {
        self.is_down = action != Action::ButtonReleased;
    }

    fn step_ms(&self) -> u16 {
        1
    }

    fn tally(&self) -> &Tally {
        &self.tally
    }

    fn tally_mut(&mut self) -> &mut Tally {
        &mut self.tally
    }

    fn draw_bank(&self, _: &Game<impl Games>, bank: &mut Bank, _: bool) -> (u8, u8) {
        bank.rectangle(0, 0, self.is_down.into(), 1, Ink::Dark);
        (0, 0)
    }

    fn draw_cells(&self, _: &Game<impl Games>, frame: &mut CellFrame, _: bool) -> Drawn {
        *frame.cell(0) = if self.is_down { b'#' } else { b' ' };
        Drawn { player: 0, spare: 0, taken: 0 }
    }
}

type Rig<'a> = Console<&'a Variant, (), Recorder, Stopwatch>;

fn playing(game: &Variant, display: Display) -> Rig<'_> {
    let mut console = Rig::observed(game, (), Recorder::default());
    console.power_on(display, Controls::StickAndSwitch, 1);
    hold(&mut console, Key::Button, 0);
    console
}

fn hold(console: &mut Rig, key: Key, ms: u16) {
    console.set_keys(key.into());
    console.advance(ms);
    console.set_keys(Keys::NONE);
}

#[test]
fn it_is_drawn_on_every_display() {
    let game = variant("dodger");
    for &display in Display::ALL {
        let mut console = playing(&game, display);
        let before = console.frame();
        console.set_keys(Key::Button.into());
        assert_ne!(console.frame(), before);
    }
}

#[test]
fn its_releases_are_taped_and_replayed_from_a_link_even_across_a_pause() {
    let game = variant("dodger");
    let mut console = playing(&game, Display::Lcd);
    hold(&mut console, Key::Button, 250);
    // A key from the serial line is let go after a tenth of a second.
    b"f\n".iter().for_each(|&byte| console.receive(byte));
    console.advance(500);
    console.set_keys(Key::Button.into());
    console.advance(40);
    console.pause();
    console.set_keys(Keys::NONE);
    hold(&mut console, Key::Pause, 3000);
    assert!(matches!(console.phase(), Phase::Ending { .. }));
    assert_eq!(console.run().tally.score, 390);

    let tape = console.observer().0.take().unwrap();
    let code = Replay { variant: game.clone(), tape, slow_motion: false }.code().unwrap();
    let Ok(link::Content::Replay(replay)) = link::read(&code) else { panic!("it is no replay") };
    let mut again = Rig::observed(&game, (), Recorder::default());
    dotcade_share::replay::Playback::begin(replay.tape, &mut again).advance(&mut again, 3000);
    assert_eq!(again.run().tally.score, 390);
}

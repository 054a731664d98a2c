//! Going back through a script's run, and carrying it over to a changed script.

use dotcade_core::{
    Console,
    input::Controls,
    run::{Action, Engine},
    screen::{Display, Frame},
    variant::Variant,
};
use dotcade_share::{
    replay::{Recorder, Timeline, frame_at, ms_of_frame},
    script,
};

const WALK: &str = "
from random import randint
dot = spawn(block(2, 2), 40, 0)
def on_press(key):
    print(game.time, randint(1, 999))
def update():
    dot.steer(20)
    dot.y = randint(0, 40)
";

struct Desk {
    console: Console<Variant, (), Recorder>,
    timeline: Timeline,
}

impl Desk {
    fn new(text: &str) -> Self {
        let mut desk = Self { console: Self::console(text), timeline: Timeline::default() };
        desk.console.begin(*desk.console.setup());
        desk.timeline.follow(&mut desk.console);
        desk
    }

    fn console(text: &str) -> Console<Variant, (), Recorder> {
        let mut console = Console::observed(script::open(text).unwrap(), (), Recorder::default());
        console.power_on(Display::Nokia, Controls::StickAndSwitch, 1);
        console
    }

    fn pass(&mut self, mut ms: u32) {
        while ms > 0 {
            ms -= self.timeline.advance(&mut self.console, ms);
        }
    }

    fn act(&mut self, action: Action) {
        self.timeline.let_go(&mut self.console);
        self.console.act(action);
        self.timeline.follow(&mut self.console);
    }

    /// Gives the steps that it took.
    fn go_to(&mut self, ms: u32) -> usize {
        self.timeline.go_to(&mut self.console, ms);
        self.arrive()
    }

    fn arrive(&mut self) -> usize {
        let step = || {
            self.timeline
                .is_travelling(&self.console)
                .then(|| self.timeline.travel(&mut self.console))
        };
        std::iter::from_fn(step).count()
    }

    fn edit(&mut self, text: &str) {
        self.console = Self::console(text);
        let setup = *self.console.setup();
        self.timeline.carry_over(&mut self.console, setup);
        self.arrive();
    }

    fn seen(&self) -> (u32, Frame, String) {
        (self.timeline.at_ms(), self.console.frame(), self.timeline.printed().into())
    }
}

/// Walks to and fro for so many turns of 1.5 s, and gives what was seen in each.
fn walked(turns: usize) -> (Desk, Vec<(u32, Frame, String)>) {
    let mut desk = Desk::new(WALK);
    let keys = [(Action::Left, Action::LeftReleased), (Action::Right, Action::RightReleased)];
    let walk = |(press, release)| {
        desk.act(press);
        desk.pass(770);
        let seen = desk.seen();
        desk.pass(230);
        desk.act(release);
        desk.pass(500);
        seen
    };
    let seen = keys.into_iter().cycle().take(turns).map(walk).collect();
    (desk, seen)
}

#[test]
fn any_moment_of_ten_minutes_is_a_second_of_play_away() {
    let (mut desk, seen) = walked(400);
    assert!(!desk.timeline.is_tampered());
    for turn in [399, 0, 200, 201, 17, 398] {
        assert!(desk.go_to(seen[turn].0) <= 40);
        assert_eq!(desk.seen(), seen[turn]);
    }
    assert_eq!((desk.timeline.length_ms(), desk.timeline.is_tampered()), (600_000, true));
}

#[test]
fn an_edit_plays_the_same_keys_to_the_same_moment_even_after_one_that_stopped_short() {
    let (mut desk, seen) = walked(4);
    desk.go_to(seen[2].0);
    desk.edit(&format!("{WALK}    print(1 // (1 - int(game.time)))"));
    assert_eq!((desk.timeline.at_ms(), desk.console.run().has_failed()), (1000, true));
    desk.edit(&format!("{WALK}# Mended"));
    assert_eq!(desk.seen(), seen[2]);
    desk.pass(1500);
    assert_eq!(desk.seen(), seen[3]);
}

#[test]
fn a_key_takes_the_place_of_all_that_was_to_come() {
    let (mut desk, seen) = walked(4);
    desk.go_to(seen[0].0);
    desk.act(Action::Fire);
    desk.pass(5000);
    let mut fresh = Desk::new(WALK);
    fresh.act(Action::Left);
    fresh.pass(770);
    fresh.act(Action::LeftReleased);
    fresh.act(Action::Fire);
    fresh.pass(5000);
    assert_eq!(desk.seen(), fresh.seen());
    desk.go_to(0);
    desk.go_to(5770);
    assert_eq!(desk.seen(), fresh.seen());
}

#[test]
fn frames_are_counted_as_the_script_counts_them() {
    let mut desk = Desk::new("def update():\n    game.score += 1");
    for ms in 0..250 {
        desk.go_to(ms);
        assert_eq!(desk.console.run().result(), frame_at(ms));
        assert!((ms_of_frame(frame_at(ms))..ms_of_frame(frame_at(ms) + 1)).contains(&ms));
    }
}

#[test]
fn a_run_that_was_not_timed_so_far_is_timed_from_then_on() {
    let (mut whole, mut late) = (Desk::new(WALK), Desk::new(WALK));
    let busy = |desk: &Desk| desk.timeline.meter().percent_busy(16, false);
    let idle = busy(&late);
    late.timeline.is_untimed = true;
    late.pass(20_000);
    assert_eq!(busy(&late), idle);
    late.timeline.is_untimed = false;
    late.pass(20_000);
    whole.pass(40_000);
    assert!(busy(&late) > idle && busy(&late).abs_diff(busy(&whole)) <= 1);
}

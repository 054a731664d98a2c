//! A console with someone sitting at it.

use dotcade_core::{
    Console, Phase,
    engines::{
        Run,
        lanes::Lanes,
        snake::{Cell, Snake, Spot},
    },
    input::{Controls, Key, Keys},
    run::Setup,
    screen::Display,
    variant::Variant,
};
use dotcade_judge::Pilot;
use dotcade_share::{drawing, file, records::Book};

#[derive(Clone)]
pub struct Desk {
    pub console: Console<&'static [Variant], Book>,
    /// Milliseconds since the run began.
    pub now: u32,
    pilot: Option<Pilot>,
}

/// A built-in game's name, and after it any changes, as lines of TOML that end in `;`.
pub fn variant(recipe: &str) -> Variant {
    let (base, changes) = recipe.split_once(';').unwrap_or((recipe, ""));
    file::read(&format!("base = '{base}'\n{}", changes.replace(';', "\n"))).unwrap()
}

impl Desk {
    pub fn with(games: Vec<Variant>, display: Display, controls: Controls, seed: u32) -> Self {
        let book = Book::empty(&games);
        let mut console = Console::new(&*games.leak(), book);
        console.power_on(display, controls, seed);
        Self { console, now: 0, pilot: None }
    }

    /// On the title screen, on the game's own display.
    pub fn at_title(recipe: &str, controls: Controls) -> Self {
        let variant = variant(recipe);
        let display = variant.rules().display();
        Self::with(vec![variant], display, controls, 1)
    }

    /// At the first instant of a run, with a stick and a switch.
    pub fn playing(recipe: &str) -> Self {
        Self::at_title(recipe, Controls::StickAndSwitch).begin(1)
    }

    pub fn begin(mut self, seed: u32) -> Self {
        self.console.begin(Setup { seed, ..*self.console.setup() });
        Self { now: 0, pilot: None, ..self }
    }

    /// From now on the autopilot steers, taking 150 ms over each move.
    pub fn piloted(self) -> Self {
        Self {
            pilot: Some(Pilot::new(self.console.game().rules(), self.console.setup(), 150)),
            ..self
        }
    }

    pub fn take_over(&mut self) {
        self.pilot = None;
    }

    pub fn wait(&mut self, ms: u32) -> &mut Self {
        let end = self.now + ms;
        while self.now < end {
            self.wait_for_work(end - self.now);
        }
        self
    }

    fn wait_for_work(&mut self, most: u32) {
        let ms = most.min(self.console.next_work().unwrap_or(u16::MAX).into());
        self.console.advance(ms as u16);
        self.now += ms;
        while let Some(action) =
            self.pilot.as_mut().and_then(|pilot| pilot.steer(self.console.run()))
        {
            self.console.act(action);
        }
    }

    /// Gives the time at which it came true.
    #[track_caller]
    pub fn wait_until(&mut self, holds: impl Fn(&Self) -> bool) -> u32 {
        let limit = self.now + 3_600_000;
        while !holds(self) {
            assert!(self.now < limit, "it never happened:\n{}", self.console.frame());
            self.wait_for_work(limit - self.now);
        }
        self.now
    }

    #[track_caller]
    pub fn wait_for(&mut self, phase: Phase) -> u32 {
        self.wait_until(|desk| desk.phase() == phase)
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.console.set_keys(key.into());
        self
    }

    pub fn release(&mut self) -> &mut Self {
        self.console.set_keys(Keys::NONE);
        self
    }

    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.press(key).release()
    }

    pub fn hold(&mut self, key: Key) -> &mut Self {
        self.press(key).wait(700).release()
    }

    /// As one line.
    pub fn send(&mut self, text: &str) -> &mut Self {
        text.bytes().chain([b'\n']).for_each(|byte| self.console.receive(byte));
        self
    }

    /// All that waits to go out on the serial line.
    pub fn said(&mut self) -> String {
        let frame = self.console.frame();
        std::iter::from_fn(|| self.console.transmit(&frame)).map(char::from).collect()
    }

    pub fn phase(&self) -> Phase {
        self.console.phase()
    }

    pub fn score(&self) -> u32 {
        self.console.run().score()
    }

    pub fn lives(&self) -> u8 {
        self.console.run().lives()
    }

    pub fn step_ms(&self) -> u16 {
        self.console.run().step_ms()
    }

    pub fn lanes(&self) -> &Lanes {
        let Run::Lanes(lanes) = self.console.run() else { panic!("not a lanes game") };
        lanes
    }

    /// The lanes in which something deadly entered on the latest tick.
    pub fn entered(&self) -> u8 {
        self.lanes().road()[0].deadly()
    }

    /// What enters on each of the next `count` steps.
    pub fn columns(&mut self, count: usize) -> Vec<u8> {
        (0..count).map(|_| self.wait(self.step_ms().into()).entered()).collect()
    }

    pub fn snake(&self) -> &Snake {
        let Run::Snake(snake) = self.console.run() else { panic!("not a snake game") };
        snake
    }

    pub fn head(&self) -> (u8, u8) {
        (self.snake().head().x, self.snake().head().y)
    }

    pub fn spots(&self, cell: Cell) -> Vec<Spot> {
        self.snake().area().spots().filter(|&spot| self.snake().cell(spot) == cell).collect()
    }

    pub fn length(&self) -> usize {
        self.spots(Cell::Body).len() + 1
    }

    /// The 16x2's rows. `>` is the player, `@` an enemy, `-` a bullet and `+` a pickup.
    pub fn rows(&self) -> Vec<String> {
        self.console.frame().to_string().lines().map(String::from).collect()
    }

    /// The same, without the score.
    pub fn field(&self) -> Vec<String> {
        self.rows().iter().map(|row| row.replace(|it: char| it.is_ascii_digit(), " ")).collect()
    }

    /// A part of the screen as rows of `#` and `.`.
    pub fn pixels(&self, x: usize, y: usize, width: usize, height: usize) -> Vec<String> {
        let frame = self.console.frame();
        let rows = drawing::rows(width, height, |dx, dy| frame.pixel(x + dx, y + dy));
        rows.lines().map(String::from).collect()
    }

    /// The pixels of one cell of the 16x2.
    pub fn cell(&self, column: usize, row: usize) -> Vec<String> {
        self.pixels(5 * column, 8 * row, 5, 8)
    }
}

/// Fails unless `count` of `total` is within a tenth of the share `expected`.
#[track_caller]
pub fn assert_share(count: usize, total: usize, expected: f64) {
    let share = count as f64 / total as f64;
    assert!((share / expected - 1.0).abs() < 0.1, "{count} of {total} is not about {expected}");
}

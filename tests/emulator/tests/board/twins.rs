//! A board and a console on the host that get the same input, millisecond by millisecond.

use dotcade_core::{
    Console, Phase, Random,
    engines::lanes::Direction,
    input::{Controls, Key, Keys, Ladder},
    run::Action,
    screen::{Display, Frame},
    variant::Variant,
};
use dotcade_emulator::{Board, recipes::glass_of};
use dotcade_flash::rig::Rig;
use dotcade_judge::Pilot;
use dotcade_share::records::Book;

/// Longer than the firmware ignores a contact for after a change.
const SHORTEST_PRESS_MS: u32 = 14;

pub struct Twins {
    pub board: Board,
    pub host: Console<&'static [Variant], Book>,
    rig: Rig,
    keys: Keys,
    /// A keypad shield gives its keys late, and none until it has been told apart.
    ladder: Ladder,
    is_asking: bool,
    byte_on_the_wire: Option<u8>,
    /// The host's picture as the board's glass should have it.
    expected: Option<Frame>,
    /// What quick timers have made of it since. A board that drew late shows one of these.
    later: Vec<Frame>,
    is_compared: bool,
    /// Whether the display is working, so that its picture counts.
    pub watches_glass: bool,
    /// How many different pictures in a row were found equal.
    pub frames: u32,
    /// How many the host drew. A board that is still at work when the next is due skips one.
    pub host_frames: u32,
}

impl Twins {
    /// Just after the display has come up.
    pub fn new(games: &[Variant], rig: &Rig) -> Self {
        Self::on(Board::with_games(games, rig), games, rig)
    }

    /// As [`Self::new`], with a board that holds these games and is starting up.
    pub fn on(mut board: Board, games: &[Variant], rig: &Rig) -> Self {
        let mut host = Console::new(&*games.to_vec().leak(), Book::empty(games));
        host.power_on(rig.screen.display(), rig.controls(), 0);
        board.tick();
        let mut twins = Self {
            board,
            host,
            rig: rig.clone(),
            keys: Keys::NONE,
            ladder: Ladder::UNKNOWN,
            is_asking: rig.has_shield(),
            byte_on_the_wire: None,
            expected: None,
            later: Vec::new(),
            is_compared: false,
            watches_glass: false,
            frames: 0,
            host_frames: 0,
        };
        twins.wait(250).watches_glass = true;
        twins
    }

    /// Panics if the board, whenever it is idle, shows anything but the host's picture.
    pub fn wait(&mut self, ms: u32) -> &mut Self {
        for _ in 0..ms {
            let tick = self.board.tick();
            let is_due = self.host.is_running() && self.host.next_work() == Some(1);
            self.host.advance(1);
            let keys = if self.rig.has_shield() { self.read_shield() } else { self.keys };
            self.host.set_keys(keys);
            if let Some(byte) = self.byte_on_the_wire.take_if(|_| tick.took_byte) {
                self.host.receive(byte);
            }
            if self.host.take_redraw() {
                self.note_picture();
            } else if is_due && self.host.run().script().is_some() {
                self.later.push(glass_of(self.host.frame()));
            }
            if tick.slept && self.watches_glass {
                self.compare();
            }
        }
        self
    }

    fn read_shield(&mut self) -> Keys {
        let keys = self.ladder.sample((self.board.ladder.reading(self.keys) / 4) as u8);
        if keys != Keys::NONE && std::mem::take(&mut self.is_asking) {
            self.host.redraw();
        }
        keys
    }

    fn note_picture(&mut self) {
        let mut frame = glass_of(self.host.frame());
        if let (Frame::Cells(cells), Phase::Title) = (&mut frame, self.host.phase())
            && self.is_asking
        {
            Ladder::ask(cells);
        }
        let is_new = self.expected.as_ref() != Some(&frame);
        self.is_compared &= !is_new;
        self.host_frames += u32::from(is_new);
        self.expected = Some(frame);
        self.later.clear();
    }

    fn compare(&mut self) {
        let shown = self.board.frame();
        let text = |frame: &Option<Frame>| frame.as_ref().map(Frame::to_string).unwrap_or_default();
        assert!(
            shown == self.expected || shown.as_ref().is_some_and(|it| self.later.contains(it)),
            "the board shows\n{}and the host\n{}",
            text(&shown),
            text(&self.expected)
        );
        self.frames += u32::from(!std::mem::replace(&mut self.is_compared, true));
    }

    pub fn wait_for(&mut self, phase: Phase) -> &mut Self {
        let reached = (0..600_000).any(|_| self.wait(1).host.phase() == phase);
        assert!(reached, "{phase:?} never came");
        self
    }

    pub fn set_keys(&mut self, keys: Keys) -> &mut Self {
        self.keys = keys;
        self.board.set_keys(keys);
        self
    }

    pub fn press(&mut self, key: Key, ms: u32) -> &mut Self {
        let shortest =
            if self.rig.has_shield() { Ladder::STEADY_MS.into() } else { SHORTEST_PRESS_MS };
        self.set_keys(key.into()).wait(ms.max(shortest)).set_keys(Keys::NONE).wait(shortest)
    }

    pub fn send(&mut self, text: &str) -> &mut Self {
        for byte in text.bytes() {
            self.board.send(byte);
            self.byte_on_the_wire = Some(byte);
            assert_eq!(self.wait(4).byte_on_the_wire, None, "the board did not take the byte");
        }
        self
    }

    /// Goes to the menu, and starts a run of the game at that place.
    pub fn choose(&mut self, slot: u8) -> &mut Self {
        self.repeat("pm\n", Phase::Menu);
        let from = self.host.game().slot();
        self.send(&if from < slot { "s\n" } else { "w\n" }.repeat(from.abs_diff(slot).into()));
        assert_eq!(self.host.game().slot(), slot);
        self.repeat("f\n", Phase::Playing)
    }

    fn repeat(&mut self, keys: &str, until: Phase) -> &mut Self {
        let reached = (0..20)
            .any(|_| self.host.phase() == until || self.send(keys).wait(20).host.phase() == until);
        assert!(reached, "{until:?} never came");
        self
    }

    pub fn said(&mut self) -> String {
        String::from_utf8(self.board.take_serial()).unwrap()
    }

    /// Plays for `ms` of emulated time: by turns well, to get far, and at random, to crash.
    pub fn play(&mut self, seed: u32, ms: u64) {
        let mut random = Random::new(seed);
        let end = self.board.now() + ms * dotcade_emulator::MS;
        while self.board.now() < end {
            if self.host.phase() == Phase::Playing && random.below(8) == 0 {
                // No pilot gets far in a script, and those cost the most to emulate.
                let longest = if self.host.run().script().is_some() { 500 } else { 6000 };
                self.fly(random.below(longest));
            }
            let key = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Button]
                [usize::from(random.below(5))];
            if self.rig.bluetooth || (random.below(10) == 0 && !self.rig.board.is_small()) {
                self.send(
                    ["w", "s", "a", "d", "f", "5", "p", "m", "?"][usize::from(random.below(9))],
                );
            } else if self.rig.controls().has(key) {
                let longest = if random.below(3) == 0 { 1500 } else { 100 };
                self.press(key, random.below(longest).into());
            }
            self.wait(random.below(200).into());
        }
    }

    /// Lets the autopilot steer a lanes game.
    pub fn fly(&mut self, ms: u16) {
        let rules = *self.host.game().rules();
        let mut pilot = Pilot::new(&rules, self.host.setup(), 40);
        let is_vertical =
            self.rig.screen.display() == Display::Nokia && rules.direction() == Direction::Vertical;
        let is_sideways = is_vertical && (self.rig.bluetooth || self.rig.controls().has(Key::Left));
        for _ in 0..ms {
            let Some(action) = pilot.steer(self.wait(1).host.run()) else { continue };
            let (key, letter) = match (action == Action::Previous, is_sideways) {
                _ if self.rig.controls() == Controls::OneButton => (Key::Button, "f"),
                (true, false) => (Key::Up, "w"),
                (false, false) => (Key::Down, "s"),
                (true, true) => (Key::Left, "a"),
                (false, true) => (Key::Right, "d"),
            };
            if self.rig.bluetooth {
                self.send(letter)
            } else {
                self.press(key, 0)
            };
        }
    }
}

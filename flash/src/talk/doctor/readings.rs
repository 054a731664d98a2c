//! What every pin reads, with its pull-up on.

use crate::{
    Board, Chip,
    rig::{Pin, Rig, Wire},
    wiring::label,
};

/// One look at all the pins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readings {
    analog: Vec<u8>,
    /// A bit for each pin, by its number.
    levels: u128,
}

impl Readings {
    /// The bytes in the board's report.
    pub(super) fn size(board: &Board) -> usize {
        if *board.chip == Chip::ATMEGA2560 { 16 + 9 } else { 8 + 3 }
    }

    pub(super) fn new(bytes: &[u8], board: &Board) -> Self {
        let bytes = &bytes[..Self::size(board)];
        let (analog, levels) = bytes.split_at(if *board.chip == Chip::ATMEGA2560 { 16 } else { 8 });
        let levels = match *levels {
            // Port D has D0 to D7, B has D8 to D13, and C has A0 to A5.
            [d, b, c] => u128::from(d) | u128::from(b & 0x3f) << 8 | u128::from(c) << 14,
            _ => levels.iter().rev().fold(0, |all, &byte| all << 8 | u128::from(byte)),
        };
        Self { analog: analog.to_vec(), levels }
    }

    /// An analog pin, from 0 to 255.
    pub fn analog(&self, pin: Pin) -> u8 {
        self.analog[usize::from(pin.number() - Pin::a(0).number())]
    }

    /// Whether a pin is high.
    pub fn is_high(&self, pin: Pin) -> bool {
        self.levels >> pin.number() & 1 != 0
    }

    /// Each control of `rig` in a few words, such as `stick_x on A1: 512` or `button on D2: pressed`.
    pub fn describe(&self, rig: &Rig) -> Vec<String> {
        let controls = rig.wiring().filter(|&(wire, _)| wire.is_control());
        let describe = |(wire, pin): (Wire, Pin)| {
            let reading = match wire.is_analog() {
                true => (u32::from(self.analog(pin)) * 1023 / 255).to_string(),
                false if self.is_high(pin) == rig.pressed_is_high => "pressed".into(),
                false => "released".into(),
            };
            format!("{} on {pin}: {reading}", label(wire))
        };
        controls.map(describe).collect()
    }

    /// Each control's pin from 0 to 255, in the order of [`Self::describe`]. A pressed button is full.
    pub fn levels(&self, rig: &Rig) -> Vec<u8> {
        let level = |(wire, pin): (Wire, Pin)| match wire.is_analog() {
            true => self.analog(pin),
            false => u8::MAX * u8::from(self.is_high(pin) == rig.pressed_is_high),
        };
        rig.wiring().filter(|&(wire, _)| wire.is_control()).map(level).collect()
    }

    /// The analog pin that has moved most since `rest`, if any has moved far, and whether it rose.
    pub(super) fn moved_since(&self, rest: &Self, rig: &Rig) -> Option<(Pin, bool)> {
        // The pull-up halves what little an accelerometer moves.
        let far = if rig.tilt { 4 } else { 30 };
        // A6 and A7 have no pull-up, so with nothing on them they follow their neighbours.
        let is_steady = |pin: &Pin| {
            !rig.board.analog_only.contains(pin) || rig.wiring().any(|(_, used)| used == *pin)
        };
        let distance = |pin: &Pin| self.analog(*pin).abs_diff(rest.analog(*pin));
        let pin =
            open_pins(rig).filter(|pin| pin.is_analog()).filter(is_steady).max_by_key(distance)?;
        (distance(&pin) >= far).then(|| (pin, self.analog(pin) > rest.analog(pin)))
    }

    /// The pin whose level has changed since `rest`, and whether it rose.
    pub(super) fn flipped_since(&self, rest: &Self, rig: &Rig) -> Option<(Pin, bool)> {
        // A stick at rest is half-way between the levels, and reads as either.
        let is_mid_way = |pin: Pin| pin.is_analog() && (40..215).contains(&rest.analog(pin));
        let mut pins =
            open_pins(rig).filter(|&pin| !rig.board.analog_only.contains(&pin) && !is_mid_way(pin));
        pins.find(|&pin| self.is_high(pin) != rest.is_high(pin)).map(|pin| (pin, self.is_high(pin)))
    }
}

/// The pins that a control could be on: all that the firmware does not drive.
fn open_pins(rig: &Rig) -> impl Iterator<Item = Pin> {
    let is_bus = |pin| rig.screen.is_on_i2c() && [rig.board.sda, rig.board.scl].contains(&pin);
    let is_output = |pin| rig.wiring().any(|(wire, used)| used == pin && !wire.is_control());
    rig.board.pins().skip(2).filter(move |&pin| !is_bus(pin) && !is_output(pin))
}

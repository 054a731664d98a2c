//! The loop that runs instructions, with those that are common and short.

use core::ops::Range;

use super::{
    super::program::{Code, POOL},
    Cause, Frame, MODE_BITS, Machine, Mode, Op, SLOW,
};

impl Machine {
    /// Runs up to a failure or the slice's end, or to a signal, whose value it gives.
    #[inline(never)]
    pub(super) fn execute(&mut self, code: impl Code) -> Option<i16> {
        while !self.has_failed
            && let Some((left, right)) = self.quickly(code)
        {
            if self.instruction[0] & !MODE_BITS == Op::Signal as u8 {
                return Some(right);
            }
            self.fuel = self.fuel.saturating_sub(SLOW - 1);
            self.slowly(code, left, right);
        }
        None
    }

    /// Runs up to an instruction that is not for it, and gives the values of its `b` and `c`.
    ///
    /// It calls nothing, so that all that it needs stays in registers.
    #[inline(always)]
    fn quickly(&mut self, code: impl Code) -> Option<(i16, i16)> {
        let (mut address, mut frame, mut fuel) = (self.address, self.frame, self.fuel);
        let operands = loop {
            if fuel == 0 {
                break None;
            }
            let Some([first, a, b, c]) = code.instruction(address) else {
                (self.has_failed, self.cause) = (true, Cause::Damaged);
                break None;
            };
            address = address.wrapping_add(4);
            fuel -= 1;
            let left = self.memory.slot(frame.slot(b));
            let right = if first & Mode::Pooled as u8 == 0 && first & Mode::Small as u8 != 0 {
                (c as i8).into()
            } else if first & MODE_BITS == Mode::Pooled as u8 {
                let [low, high, ..] = code.instruction(POOL + 2 * u16::from(c)).unwrap_or_default();
                i16::from_le_bytes([low, high])
            } else {
                self.memory.slot(frame.slot(c))
            };
            // A `match` would become one long row of comparisons, as a table of jumps would take RAM.
            let number = first & !MODE_BITS;
            let is = |op: Op| number == op as u8;
            #[cfg(feature = "host")]
            self.memory.spend(super::cycles::of(Op::from_byte(number)));
            let result = if number <= Op::Jump as u8 {
                let order = if left < right {
                    Op::IfLess
                } else if left == right {
                    Op::IfEqual
                } else {
                    Op::IfGreater
                };
                if is(Op::Jump) {
                    address = u16::from_le_bytes([b, c]);
                    continue;
                } else if is(Op::Count) && left.wrapping_add(1) < right {
                    self.memory.set_slot(frame.slot(b), left.wrapping_add(1));
                } else if number & order as u8 == 0 {
                    continue;
                }
                address = address.wrapping_add_signed(4 * i16::from(a as i8));
                continue;
            } else if number <= Op::And as u8 {
                match () {
                    () if is(Op::Add) => sum(left, right),
                    () if is(Op::Copy) => Some(right),
                    () if is(Op::Subtract) => difference(left, right),
                    () => Some(left & right),
                }
            } else if number <= Op::LoadTwo as u8 {
                if is(Op::Load) {
                    Some(i16::from_le_bytes([b, c]))
                } else {
                    self.memory.set_slot(frame.slot(a).wrapping_add(1), right);
                    Some(if is(Op::CopyTwo) { left } else { (b as i8).into() })
                }
            } else if number <= Op::Return as u8 {
                if is(Op::Return) && a == 0 {
                    (address, frame) = self.go_back(code, frame, right);
                    continue;
                } else if is(Op::Call) && self.has_room(self.reached(frame, a)) {
                    frame.offset += a;
                    self.memory.set_slot(frame.link(), address as i16);
                    address = right as u16;
                    continue;
                }
                None
            } else if number <= Op::Length as u8
                && let Some(Range { start, end }) = self.memory.span_of(left)
            {
                let words = end.wrapping_sub(start) / 2;
                let at = start.wrapping_add((right as u16).wrapping_mul(2));
                if is(Op::Length) {
                    Some(words as i16).filter(|_| right == 1)
                } else if right as u16 >= words {
                    None
                } else if is(Op::Get) {
                    Some(self.memory.word_here(at))
                } else {
                    self.memory.set_word_here(at, self.memory.slot(frame.slot(a)));
                    continue;
                }
            } else {
                None
            };
            let Some(result) = result else {
                self.instruction = [first, a, b, c];
                break Some((left, right));
            };
            self.memory.set_slot(frame.slot(a), result);
        };
        (self.address, self.frame.offset, self.fuel) = (address, frame.offset, fuel);
        operands
    }

    /// The slots that a function may come to use, whose frame starts `start` slots into `frame`.
    #[inline(always)]
    pub(super) fn reached(&self, frame: Frame, start: u8) -> u16 {
        u16::from(frame.offset) + u16::from(start) + u16::from(self.reach)
    }

    #[inline(always)]
    fn has_room(&self, slots: u16) -> bool {
        slots <= u8::MAX.into() && 2 * slots <= self.memory.bottom
    }

    /// Hands `result` to the caller, and gives the caller's address and frame.
    #[inline(always)]
    pub(super) fn go_back(&mut self, code: impl Code, frame: Frame, result: i16) -> (u16, Frame) {
        let address = self.memory.slot(frame.link()) as u16;
        self.memory.set_slot(frame.link(), result);
        let start = code.byte(address.wrapping_sub(3));
        (address, Frame { offset: frame.offset.wrapping_sub(start), ..frame })
    }
}

/// As `checked_add`, which takes an AVR twice as long.
#[inline(always)]
fn sum(left: i16, right: i16) -> Option<i16> {
    let sum = left.wrapping_add(right);
    ((sign(sum) ^ sign(left)) & (sign(sum) ^ sign(right)) >= 0).then_some(sum)
}

#[inline(always)]
fn difference(left: i16, right: i16) -> Option<i16> {
    let difference = left.wrapping_sub(right);
    ((sign(left) ^ sign(right)) & (sign(left) ^ sign(difference)) >= 0).then_some(difference)
}

/// The byte that has it.
#[inline(always)]
fn sign(number: i16) -> i8 {
    (number >> 8) as i8
}

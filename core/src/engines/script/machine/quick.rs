//! The loop that runs instructions, with those that are common and short.

use core::ops::Range;

use super::{
    super::program::{Code, POOL},
    Cause, MODE_BITS, Machine, Mode, Op, SLOW,
};

impl Machine {
    /// Runs up to a failure or the slice's end, or to a signal, whose value it gives.
    #[inline(never)]
    pub(super) fn execute(&mut self, code: impl Code) -> Option<i16> {
        while !self.has_failed
            && let Some((left, right)) = self.quickly(code.at_hand())
        {
            if self.is(Op::Signal) {
                return Some(right);
            }
            self.fuel = self.fuel.max(SLOW) - (SLOW - 1);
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
            fuel = fuel.wrapping_sub(1);
            if fuel == 0 {
                break None;
            }
            let Some([first, a, b, c]) = code.instruction(address) else {
                (self.has_failed, self.cause) = (true, Cause::Damaged);
                break None;
            };
            address = address.wrapping_add(4);
            let right = match first {
                _ if first < Mode::Small as u8 => self.memory.slot(frame.slot(c)),
                _ if first < Mode::Pooled as u8 => (c as i8).into(),
                _ => code.word_here(POOL + 2 * u16::from(c)) as i16,
            };
            let left = self.memory.slot(frame.slot(b));
            // A `match` would become one long row of comparisons, as a table of jumps would take RAM.
            let number = first & !MODE_BITS;
            let is = |op: Op| number == op as u8;
            let is_before = |op: Op| number < op as u8;
            #[cfg(feature = "host")]
            self.memory.spend(super::cycles::of(Op::from_byte(number)));
            if is_before(Op::Add) {
                if is(Op::Count) {
                    if left.wrapping_add(1) >= right {
                        continue;
                    }
                    self.memory.set_slot(frame.slot(b), left.wrapping_add(1));
                } else if number & order(left, right) as u8 == 0 {
                    continue;
                }
                address = address.wrapping_add_signed(4 * i16::from(a as i8));
                continue;
            }
            let target = frame.slot(a);
            let result = if is(Op::Add) {
                sum(left, right)
            } else if is_before(Op::Call) {
                match () {
                    () if is(Op::Subtract) => difference(left, right),
                    () if is_before(Op::Copy) => Some(left & right),
                    () if is_before(Op::CopyTwo) => Some(right),
                    () if is(Op::Load) => Some(i16::from_le_bytes([b, c])),
                    () => {
                        self.memory.set_slot(target.wrapping_add(1), right);
                        Some(if is(Op::CopyTwo) { left } else { (b as i8).into() })
                    }
                }
            } else if is_before(Op::Length) {
                if is(Op::Return) {
                    address = self.memory.slot(frame.link()) as u16;
                    self.memory.set_slot(frame.link(), right);
                    frame.offset = frame.offset.wrapping_sub(code.byte(address.wrapping_sub(3)));
                    continue;
                } else if let offset = frame.offset.wrapping_add(a)
                    && (a..=self.deepest).contains(&offset)
                {
                    frame.offset = offset;
                    self.memory.set_slot(frame.link(), address as i16);
                    address = right as u16;
                    continue;
                }
                None
            } else if is_before(Op::SetByte)
                && let Some(Range { start, end }) = self.memory.span_of(left)
            {
                let words = end.wrapping_sub(start) / 2;
                let at = start.wrapping_add((right as u16).wrapping_mul(2));
                if is(Op::Length) {
                    Some(words as i16).filter(|_| right == 1)
                } else if right as u16 >= words {
                    None
                } else if is_before(Op::Set) {
                    if is(Op::GetPair) {
                        self.memory.set_slot(target.wrapping_add(1), self.memory.word_here(at + 2));
                    }
                    Some(self.memory.word_here(at))
                } else if is(Op::Set) {
                    self.memory.set_word_here(at, self.memory.slot(target));
                    continue;
                } else {
                    None
                }
            } else {
                None
            };
            let Some(result) = result else {
                (self.instruction, self.target) = ([first, a, b, c], target);
                break Some((left, right));
            };
            self.memory.set_slot(target, result);
        };
        (self.address, self.frame.offset, self.fuel) = (address, frame.offset, fuel);
        operands
    }
}

/// The branch that asks for just this.
#[inline(always)]
fn order(left: i16, right: i16) -> Op {
    match () {
        () if left < right => Op::IfLess,
        () if left == right => Op::IfEqual,
        () => Op::IfGreater,
    }
}

/// As `checked_add`, which takes an AVR twice as long.
#[inline(always)]
pub(super) fn sum(left: i16, right: i16) -> Option<i16> {
    let sum = left.wrapping_add(right);
    if right < 0 { (sum < left).then_some(sum) } else { (sum >= left).then_some(sum) }
}

#[inline(always)]
pub(super) fn difference(left: i16, right: i16) -> Option<i16> {
    let difference = left.wrapping_sub(right);
    if right < 0 {
        (difference > left).then_some(difference)
    } else {
        (difference <= left).then_some(difference)
    }
}

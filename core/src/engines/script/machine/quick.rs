//! The loop that runs instructions, with those that are common and short.

use super::{
    super::program::{Code, POOL},
    Cause, Frame, MODE_BITS, Machine, Mode, Op, cycles,
};

impl Machine {
    /// Runs up to an instruction that is not for it, and gives the values of its `b` and `c`.
    ///
    /// It calls nothing, so that all that it needs stays in registers.
    #[inline(always)]
    pub(super) fn quickly(&mut self, code: impl Code) -> Option<(i16, i16)> {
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
            macro_rules! jump_if {
                ($condition:expr) => {{
                    if $condition {
                        address = address.wrapping_add_signed(4 * i16::from(a as i8));
                    }
                    continue;
                }};
            }
            let op = Op::from_byte(first & !MODE_BITS);
            self.memory.spend(cycles::of(op));
            let result = match op {
                Op::Copy => right,
                Op::Load => i16::from_le_bytes([b, c]),
                Op::CopyTwo | Op::LoadTwo => {
                    self.memory.set_slot(frame.slot(a).wrapping_add(1), right);
                    if op == Op::CopyTwo { left } else { (b as i8).into() }
                }
                Op::Add if let Some(sum) = sum(left, right) => sum,
                Op::Subtract if let Some(difference) = difference(left, right) => difference,
                Op::And => left & right,
                Op::IfEqual => jump_if!(left == right),
                Op::IfUnequal => jump_if!(left != right),
                Op::IfLess => jump_if!(left < right),
                Op::IfNotLess => jump_if!(left >= right),
                Op::IfGreater => jump_if!(left > right),
                Op::IfNotGreater => jump_if!(left <= right),
                Op::Count => jump_if!(
                    left.wrapping_add(1) < right && {
                        self.memory.set_slot(frame.slot(b), left.wrapping_add(1));
                        true
                    }
                ),
                Op::Jump => {
                    address = u16::from_le_bytes([b, c]);
                    continue;
                }
                Op::Call if self.has_room(self.reached(frame, a)) => {
                    frame.offset += a;
                    self.memory.set_slot(frame.link(), address as i16);
                    address = right as u16;
                    continue;
                }
                Op::Return if a == 0 => {
                    (address, frame) = self.go_back(code, frame, right);
                    continue;
                }
                Op::Get | Op::Set if let Some(at) = self.memory.item(left, right) => {
                    if op == Op::Set {
                        self.memory.set_word_here(at, self.memory.slot(frame.slot(a)));
                        continue;
                    }
                    self.memory.word_here(at)
                }
                _ => {
                    self.instruction = [first, a, b, c];
                    break Some((left, right));
                }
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

//! The loop that runs instructions, with those that are common and short.

use super::{
    super::program::{Code, POOL},
    MODE_BITS, Machine, Mode, Op,
};

impl Machine {
    /// Stops at a failure, with the fuel below zero, or at a signal, whose value it gives.
    #[inline(never)]
    pub(super) fn execute(&mut self, code: impl Code) -> i16 {
        let (mut address, mut frame, mut fuel) = (self.address, self.frame, self.fuel);
        let value = 'run: loop {
            fuel -= 1;
            if fuel < 0 {
                break 0;
            }
            let [first, a, b, c] = code.instruction(address);
            address = address.wrapping_add(4);
            let left = self.memory.slot(frame.slot(b));
            let right = match first & MODE_BITS {
                mode if mode == Mode::Small as u8 => (c as i8).into(),
                mode if mode == Mode::Pooled as u8 => code.word(POOL + 2 * u16::from(c)) as i16,
                _ => self.memory.slot(frame.slot(c)),
            };
            let result = 'result: {
                let jumps = match Op::from_byte(first & !MODE_BITS) {
                    Op::Copy => break 'result right,
                    Op::Load => break 'result i16::from_le_bytes([b, c]),
                    Op::Add if let Some(sum) = sum(left, right) => break 'result sum,
                    Op::Subtract if let Some(sum) = difference(left, right) => break 'result sum,
                    Op::And => break 'result left & right,
                    Op::IfEqual => left == right,
                    Op::IfUnequal => left != right,
                    Op::IfLess => left < right,
                    Op::IfNotLess => left >= right,
                    Op::IfGreater => left > right,
                    Op::IfNotGreater => left <= right,
                    Op::Count => {
                        left.wrapping_add(1) < right && {
                            self.memory.set_slot(frame.slot(b), left.wrapping_add(1));
                            true
                        }
                    }
                    Op::Jump => {
                        address = u16::from_le_bytes([b, c]);
                        false
                    }
                    Op::Call => {
                        let reached =
                            u16::from(frame.offset) + u16::from(a) + u16::from(self.reach);
                        let is_tight = reached > u8::MAX.into() || 2 * reached > self.memory.bottom;
                        if is_tight {
                            self.frame = frame;
                            fuel -= self.make_room_for_call(reached, b);
                            if self.has_failed {
                                break 'run 0;
                            }
                        }
                        frame.offset += a;
                        self.memory.set_slot(frame.link(), address as i16);
                        address = right as u16;
                        false
                    }
                    Op::Return => {
                        address = self.memory.slot(frame.link()) as u16;
                        self.memory.set_slot(frame.link(), right);
                        if a != 0 {
                            fuel -= i16::from(a);
                            self.return_more(frame.link(), frame.slot(b), a);
                        }
                        frame.offset =
                            frame.offset.wrapping_sub(code.byte(address.wrapping_sub(3)));
                        false
                    }
                    Op::Get if let Some(at) = self.memory.item(left, right) => {
                        fuel -= 1;
                        break 'result self.memory.word_here(at);
                    }
                    Op::Set if let Some(at) = self.memory.item(left, right) => {
                        fuel -= 1;
                        self.memory.set_word_here(at, self.memory.slot(frame.slot(a)));
                        self.memory.note_write(left);
                        false
                    }
                    Op::Signal => {
                        self.instruction[1] = a;
                        break 'run left;
                    }
                    _ => {
                        (self.frame, self.instruction) = (frame, [first, a, b, c]);
                        fuel -= self.slowly(code, left, right);
                        if self.has_failed {
                            break 'run 0;
                        }
                        false
                    }
                };
                if jumps {
                    address = address.wrapping_add_signed(4 * i16::from(a as i8));
                }
                continue 'run;
            };
            self.memory.set_slot(frame.slot(a), result);
        };
        (self.address, self.frame, self.fuel) = (address, frame, fuel);
        value
    }

    #[inline(never)]
    fn return_more(&mut self, mut to: u8, mut from: u8, count: u8) {
        for _ in 0..count {
            (to, from) = (to.wrapping_add(1), from.wrapping_add(1));
            self.memory.set_slot(to, self.memory.slot(from));
        }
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

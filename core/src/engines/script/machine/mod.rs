//! A register machine of 16-bit words. It knows no types: the compiler has settled them.

mod fraction;
mod memory;
mod object;
mod op;
mod slow;

use core::mem::offset_of;

pub use fraction::Fraction;
pub(crate) use fraction::floor_divide;
pub use memory::{Memory, SIZE as MEMORY_SIZE};
pub use object::{Object, Objects};
pub use op::{Cause, Mode, Op, Signal};
pub use slow::whole_result;

use super::program::{self, Code, Header, POOL};
use crate::Random;
use memory::Stack;

/// The work in one slice. A plain instruction is one, and takes an Uno about 100 cycles.
pub const SLICE: u8 = 250;
const MODE_BITS: u8 = 0xc0;

/// Why [`Machine::run`] returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// It has done a slice of work.
    Slice,
    /// The script has something for its host.
    Signal(Signal, i16),
    /// The script cannot go on.
    Failed(Cause),
}

/// A script's state. No bytecode makes it panic, or reach outside its memory.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Machine {
    address: u16,
    frame: Frame,
    reach: u8,
    /// What is left of this slice. Slow instructions can leave a debt.
    fuel: i16,
    random: Random,
    pub(crate) memory: Memory,
}

/// Which slots an instruction means.
#[derive(Clone, Copy, Debug)]
struct Frame {
    globals: u8,
    /// How far the running function's slots lie above the main program's.
    offset: u8,
}

impl Frame {
    #[inline(always)]
    fn slot(self, named: u8) -> u8 {
        if named < self.globals { named } else { named.wrapping_add(self.offset) }
    }
}

impl Machine {
    /// All zeros.
    pub const IDLE: Self = Self {
        address: 0,
        frame: Frame { globals: 0, offset: 0 },
        reach: 0,
        fuel: 0,
        random: Random::UNSEEDED,
        memory: Memory::ZEROED,
    };

    /// Puts this, which is [`Self::IDLE`], at the start of a program.
    pub fn start(&mut self, code: impl Code, seed: u32) {
        self.address = code.word(offset_of!(Header, entry) as u16);
        self.frame.globals = code.byte(offset_of!(Header, globals) as u16);
        self.reach = code.byte(offset_of!(Header, reach) as u16);
        self.random.seed(seed);
        self.memory.prepare();
    }

    /// The work that is left of this slice.
    pub fn fuel(&self) -> i16 {
        self.fuel
    }

    /// Goes on until the slice is used up, or the script signals or fails.
    ///
    /// The commonest instructions are here, where all that they need stays in registers.
    #[inline(never)]
    pub fn run(&mut self, code: impl Code) -> Halt {
        let (mut address, mut frame) = (self.address, self.frame);
        let halt = loop {
            if self.fuel <= 0 {
                self.fuel += i16::from(SLICE);
                break Halt::Slice;
            }
            self.fuel -= 1;
            let [first, a, b, c] = code.instruction(address);
            address = address.wrapping_add(4);
            let left = self.memory.slot(frame.slot(b));
            let right = match first & MODE_BITS {
                mode if mode == Mode::Small as u8 => (c as i8).into(),
                mode if mode == Mode::Pooled as u8 => code.word(POOL + 2 * u16::from(c)) as i16,
                _ => self.memory.slot(frame.slot(c)),
            };
            macro_rules! jump_if {
                ($condition:expr) => {{
                    if $condition {
                        address = address.wrapping_add_signed(4 * i16::from(a as i8));
                    }
                    continue;
                }};
            }
            let result = match Op::from_byte(first & !MODE_BITS) {
                Op::Copy => right,
                Op::Load => i16::from_le_bytes([b, c]),
                Op::Add if let Some(sum) = left.checked_add(right) => sum,
                Op::Subtract if let Some(difference) = left.checked_sub(right) => difference,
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
                Op::Call => {
                    let reached = u16::from(frame.offset) + u16::from(a) + u16::from(self.reach);
                    if reached > u8::MAX.into() || 2 * reached > self.memory.bottom {
                        self.frame = frame;
                        if let Err(cause) = self.make_room_for_call(reached, b) {
                            break Halt::Failed(cause);
                        }
                    }
                    frame.offset += a;
                    self.memory.set_slot(frame.globals.wrapping_add(frame.offset), address as i16);
                    address = right as u16;
                    continue;
                }
                Op::Return => {
                    let link = frame.globals.wrapping_add(frame.offset);
                    address = self.memory.slot(link) as u16;
                    self.memory.set_slot(link, right);
                    if a != 0 {
                        self.return_more(link, frame.slot(b), a);
                    }
                    frame.offset = frame.offset.wrapping_sub(code.byte(address.wrapping_sub(3)));
                    continue;
                }
                Op::Get if let Some(at) = self.word_at(left, right) => self.memory.word(at),
                Op::Set if let Some(at) = self.word_at(left, right) => {
                    self.memory.set_word(at, self.memory.slot(frame.slot(a)));
                    self.memory.note_write(left);
                    continue;
                }
                Op::Signal => break Halt::Signal(Signal::from_byte(a), left),
                _ => {
                    self.frame = frame;
                    match self.slowly(code, [first, a, b, c], left, right) {
                        Ok(()) => continue,
                        Err(cause) => break Halt::Failed(cause),
                    }
                }
            };
            self.memory.set_slot(frame.slot(a), result);
        };
        (self.address, self.frame) = (address, frame);
        halt
    }

    /// Where the word `index` of an object in memory lies, for an index that counts from its start.
    #[inline(always)]
    fn word_at(&self, reference: i16, index: i16) -> Option<u16> {
        let span = self.memory.find(reference)?;
        let at = span.start + 2 * Some(index as u16).filter(|&index| index < MEMORY_SIZE)?;
        (at < span.end).then_some(at)
    }

    #[inline(never)]
    fn return_more(&mut self, mut to: u8, mut from: u8, count: u8) {
        for _ in 0..count {
            (to, from) = (to.wrapping_add(1), from.wrapping_add(1));
            self.memory.set_slot(to, self.memory.slot(from));
        }
    }

    #[inline(never)]
    fn make_room_for_call(&mut self, reached: u16, last_argument: u8) -> Result<(), Cause> {
        if reached > u8::MAX.into() {
            return Err(Cause::TooDeep);
        }
        let stack = Stack { reserved: 2 * reached, ..self.stack(last_argument) };
        self.memory.make_room(stack, 0)
    }

    #[inline(never)]
    fn stack(&self, last_in_use: u8) -> Stack {
        Stack {
            in_use: 2 * (u16::from(self.frame.slot(last_in_use)) + 1),
            reserved: 2 * (u16::from(self.frame.offset) + u16::from(self.reach)),
        }
    }

    /// The author's line that it stands at, or that called the library function that it stands in.
    pub fn line(&self, code: impl Code) -> u16 {
        let own_code = code.word(offset_of!(Header, own_code) as u16);
        let (mut address, mut offset) = (self.address, self.frame.offset);
        while address <= own_code && offset > 0 {
            address = self.memory.slot(self.frame.globals.wrapping_add(offset)) as u16;
            offset = offset.saturating_sub(code.byte(address.wrapping_sub(3)).max(1));
        }
        program::line_of(code, address)
    }

    /// The bytes that it needs now, leaving out what it could free.
    #[cfg(feature = "host")]
    pub fn memory_in_use(&self) -> u16 {
        let reserved = self.stack(0).reserved;
        reserved + self.memory.kept_bytes(reserved)
    }
}

//! A register machine of 16-bit words. It knows no types: the compiler has settled them.

pub(super) mod cycles;
mod fraction;
mod items;
mod map;
mod memory;
mod object;
mod op;
mod quick;
mod slow;

use core::mem::offset_of;

pub use fraction::Fraction;
pub(crate) use fraction::{floor_divide, times};
pub use memory::{Memory, SIZE as MEMORY_SIZE, Word};
pub use object::{Object, Objects};
pub use op::{Cause, Mode, Op, Signal};
pub use slow::whole_result;

use super::program::{self, Code, Header};
use crate::Random;
use memory::Stack;

/// The work in one slice. A plain instruction is one, on a board and on a host alike.
const SLICE: u8 = 250;
/// The work of a slow one.
const SLOW: u8 = 4;
/// The bytes of all the slots that an instruction can name.
const MOST_STACK: u16 = 2 * u8::MAX as u16;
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
    /// The highest [`Frame::offset`] that is known to have room.
    deepest: u8,
    /// One more than the work that is left of this slice.
    fuel: u8,
    /// The slow instruction in hand.
    instruction: [u8; 4],
    /// The slot that its `a` means.
    target: u8,
    has_failed: bool,
    cause: Cause,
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

    /// The running function's first slot, which holds its way back.
    #[inline(always)]
    fn link(self) -> u8 {
        self.globals.wrapping_add(self.offset)
    }
}

impl Machine {
    /// All zeros.
    pub const IDLE: Self = Self {
        address: 0,
        frame: Frame { globals: 0, offset: 0 },
        reach: 0,
        deepest: 0,
        fuel: 0,
        instruction: [0; 4],
        target: 0,
        has_failed: false,
        cause: Cause::Damaged,
        random: Random::UNSEEDED,
        memory: Memory::ZEROED,
    };

    /// Puts this, which is [`Self::IDLE`], at the start of a program.
    pub fn start(&mut self, code: impl Code, seed: u32) {
        self.address = code.word(offset_of!(Header, entry) as u16);
        [self.frame.globals, self.reach] =
            code.word(offset_of!(Header, globals) as u16).to_le_bytes();
        self.fuel = SLICE;
        self.random.seed(seed);
        self.memory.prepare();
    }

    /// Goes on until the slice is used up, or the script signals or fails.
    #[inline(always)]
    pub fn run(&mut self, code: impl Code) -> Halt {
        if let Some(value) = self.execute(code) {
            let signal = Signal::from_byte(self.instruction[1]);
            let is_print = signal == Signal::Print;
            self.memory.spend(if is_print { cycles::TO_PRINT } else { cycles::TO_SIGNAL });
            return Halt::Signal(signal, value);
        }
        self.fuel = SLICE;
        if self.has_failed { Halt::Failed(self.cause) } else { Halt::Slice }
    }

    /// Frees memory for the call in hand, which is then tried again.
    fn make_room_for_call(&mut self) {
        let [_, start, last_argument, _] = self.instruction;
        self.measure_stack(last_argument);
        self.memory.stack.reserved += 2 * u16::from(start);
        if self.memory.stack.reserved > MOST_STACK {
            self.fail(Cause::TooDeep);
        } else if !self.memory.make_room(0) {
            self.fail(Cause::OutOfMemory);
        } else {
            self.address = self.address.wrapping_sub(4);
            self.note_room();
        }
    }

    /// After objects have grown or been freed.
    #[inline(never)]
    fn note_room(&mut self) {
        self.deepest = ((self.memory.bottom.min(MOST_STACK) / 2) as u8).saturating_sub(self.reach);
    }

    #[inline(never)]
    fn measure_stack(&mut self, last_in_use: u8) {
        let in_use = 2 * (u16::from(self.frame.slot(last_in_use)) + 1);
        self.memory.stack = Stack { in_use, reserved: self.reserved() };
    }

    fn reserved(&self) -> u16 {
        2 * (u16::from(self.frame.offset) + u16::from(self.reach))
    }

    /// Makes [`Self::line`] that of the instruction to come, for a stop between two.
    pub(super) fn blame_next(&mut self) {
        self.address = self.address.wrapping_add(4);
    }

    /// The author's line that it stands at, or that called the library function that it stands in.
    #[inline(never)]
    pub fn line(&self, code: impl Code) -> u16 {
        program::line_of(code, self.own_call(code).0)
    }

    /// The address that this line is at, and the first slot of its function.
    #[inline(always)]
    pub(super) fn own_call(&self, code: impl Code) -> (u16, u8) {
        let own_code = code.word(offset_of!(Header, own_code) as u16);
        let (mut address, mut offset) = (self.address, self.frame.offset);
        while address <= own_code && offset > 0 {
            address = self.memory.slot(self.frame.globals.wrapping_add(offset)) as u16;
            offset = offset.saturating_sub((code.word(address.wrapping_sub(3)) as u8).max(1));
        }
        (address, self.frame.globals.wrapping_add(offset))
    }

    /// The bytes that it needs now, leaving out what it could free.
    #[cfg(feature = "host")]
    pub fn memory_in_use(&self) -> u16 {
        let reserved = self.reserved();
        reserved + self.memory.kept_bytes(reserved)
    }
}

//! The instructions that are rare or take long, and the failures of the others.
//!
//! A failure is noted and not returned, which takes an AVR far less code. What follows it in the
//! same instruction is harmless, as every access is.

use super::{
    super::{
        program::{Code, POOL},
        stage::Scene,
    },
    Cause, Fraction, MODE_BITS, Machine, Mode, Objects, Op, floor_divide,
    fraction::product,
    object::IN_MEMORY,
    work::{self, work_of},
};

/// An address that is in no object.
const NOWHERE: u16 = u16::MAX - 3;

/// The result of an operation on two whole numbers, which is also what the compiler folds them to.
#[inline(always)]
pub fn whole_result(op: Op, left: i16, right: i16) -> Result<i16, Cause> {
    let wide = match op {
        Op::Add => i32::from(left) + i32::from(right),
        Op::Subtract => i32::from(left) - i32::from(right),
        Op::FloorDivide | Op::Remainder if right == 0 => return Err(Cause::DividedByZero),
        Op::FloorDivide if right != -1 => return Ok(floor_divide(left, right).0),
        Op::Multiply | Op::FloorDivide => product(left, right),
        Op::Remainder => return Ok(floor_divide(left, right).1),
        Op::And => return Ok(left & right),
        Op::Or => return Ok(left | right),
        Op::Xor => return Ok(left ^ right),
        Op::ShiftRight if right < 0 => return Err(Cause::BadNumber),
        Op::ShiftRight => return Ok(left >> right.min(15)),
        _ => return Err(Cause::Damaged),
    };
    wide.try_into().map_err(|_| Cause::TooLarge)
}

impl Machine {
    /// Does [`Self::instruction`], whose `b` and `c` have these values. Gives its work.
    #[inline(never)]
    pub(super) fn slowly(&mut self, code: impl Code, left: i16, right: i16) -> i16 {
        let [first, a, ..] = self.instruction;
        let op = Op::from_byte(first & !MODE_BITS);
        match op {
            Op::Require if left != 0 => {}
            Op::Stop | Op::Require => self.fail(Cause::from_byte(a)),
            Op::Get | Op::GetByte | Op::GetPair | Op::Length => self.read(code, op, left, right),
            Op::Set | Op::SetByte | Op::SetPair => self.write(code, op, left, right),
            Op::CopyPair
            | Op::AddPair
            | Op::SubtractPair
            | Op::MultiplyPair
            | Op::DividePair
            | Op::ComparePair => self.calculate(code, op, right),
            Op::New => self.create(right),
            Op::Resize => self.resize(left as u16, right),
            Op::Paste => self.paste(code, left as u16, right),
            Op::Random => self.roll(right as u16),
            Op::Glide => self.glide(code, left, right),
            Op::Touching | Op::TileUnder | Op::Beyond => {
                let (found, effort) = Scene::new(&self.memory, code).answer(op, left, right);
                self.memory.effort = effort;
                self.give(found);
            }
            _ => match whole_result(op, left, right) {
                Ok(result) => self.give(result),
                Err(cause) => self.fail(cause),
            },
        }
        i16::from(work_of(op)) + self.take_effort()
    }

    /// The first failure stands.
    #[inline(never)]
    pub(super) fn fail(&mut self, cause: Cause) {
        if !core::mem::replace(&mut self.has_failed, true) {
            self.cause = cause;
        }
    }

    /// Where the slot that the instruction's byte `nth` names lies in memory.
    #[inline(never)]
    fn operand(&self, nth: u8) -> u16 {
        2 * u16::from(self.frame.slot(self.instruction[usize::from(nth % 4)]))
    }

    /// What is in the slot `a`.
    #[inline(never)]
    fn taken(&self) -> i16 {
        self.memory.word(self.operand(1))
    }

    /// Puts a result in the slot `a`.
    #[inline(never)]
    fn give(&mut self, result: i16) {
        self.memory.set_word(self.operand(1), result);
    }

    #[inline(never)]
    pub(crate) fn load(&self, at: u16) -> Fraction {
        Fraction { whole: self.memory.word(at), part: self.memory.word(at + 2) as u16 }
    }

    #[inline(never)]
    pub(crate) fn store(&mut self, at: u16, value: Fraction) {
        self.memory.set_word(at, value.whole);
        self.memory.set_word(at + 2, value.part as i16);
    }

    #[inline(never)]
    fn read(&mut self, code: impl Code, op: Op, reference: i16, index: i16) {
        if reference == 0 {
            return self.fail(Cause::IsNone);
        }
        if op == Op::Length {
            let length = Objects { memory: &self.memory, code }.find(reference).length;
            return self.give((length >> (index & 7)) as i16);
        }
        let address = self.locate(code, reference, index, op == Op::GetByte);
        let objects = Objects { memory: &self.memory, code };
        let whole = objects.word_at(address);
        match op {
            Op::GetByte => self.give(whole & 0xff),
            Op::Get => self.give(whole),
            _ => {
                let part = objects.word_at(address.wrapping_add(2)) as u16;
                self.store(self.operand(1), Fraction { whole, part });
            }
        }
    }

    #[inline(never)]
    fn write(&mut self, code: impl Code, op: Op, reference: i16, index: i16) {
        let at = self.locate_to_write(code, reference, index, op == Op::SetByte);
        let value = self.load(self.operand(1));
        match op {
            Op::SetByte => self.memory.set_byte(at, value.whole as u8),
            Op::Set => self.memory.set_word(at, value.whole),
            _ => self.store(at, value),
        }
    }

    /// The address of an item, counting from the end if `index` is negative.
    #[inline(never)]
    fn locate(&mut self, code: impl Code, reference: i16, index: i16, is_byte: bool) -> u16 {
        let object = Objects { memory: &self.memory, code }.find(reference);
        let count = if is_byte { object.length } else { object.length / 2 };
        let index = if index < 0 { count.wrapping_add_signed(index) } else { index as u16 };
        if index >= count {
            self.fail(Cause::NoSuchItem);
            return NOWHERE;
        }
        object.address.wrapping_add(if is_byte { index } else { 2 * index })
    }

    /// The same within the memory, which for any other item is past its end.
    #[inline(never)]
    fn locate_to_write(
        &mut self,
        code: impl Code,
        reference: i16,
        index: i16,
        is_byte: bool,
    ) -> u16 {
        self.open(reference);
        (self.locate(code, reference, index, is_byte) ^ IN_MEMORY).min(IN_MEMORY)
    }

    /// The bytes of an object that is about to be written to.
    #[inline(never)]
    fn open(&mut self, reference: i16) -> core::ops::Range<u16> {
        let span = self.memory.find(reference);
        if span.end == 0 {
            self.fail(Cause::IsNone);
        } else {
            self.memory.note_write(reference);
        }
        span
    }

    /// Where `size` bytes from `at` on lie in the object `a`, which must have them.
    #[inline(never)]
    fn stretch(&mut self, at: u16, size: u16) -> u16 {
        let span = self.open(self.taken());
        let length = span.end.wrapping_sub(span.start);
        if at > length || size > length - at {
            self.fail(Cause::NoSuchItem);
        }
        span.start.wrapping_add(at)
    }

    #[inline(never)]
    fn calculate(&mut self, code: impl Code, op: Op, whole: i16) {
        let [first, _, _, c] = self.instruction;
        let part = match first & MODE_BITS {
            mode if mode == Mode::Slot as u8 => self.memory.word(self.operand(3) + 2) as u16,
            mode if mode == Mode::Pooled as u8 => code.word(POOL + 2 + 2 * u16::from(c)),
            _ => 0,
        };
        let (left, right) = (self.load(self.operand(2)), Fraction { whole, part });
        if op == Op::ComparePair {
            return self.give(if left == right {
                0
            } else if left < right {
                -1
            } else {
                1
            });
        }
        match Fraction::result(op, left, right) {
            Ok(result) => self.store(self.operand(1), result),
            Err(cause) => self.fail(cause),
        }
    }

    fn roll(&mut self, sides: u16) {
        match self.random.bits().checked_rem(sides.into()) {
            Some(number) => self.give(number as i16),
            None => self.fail(Cause::BadNumber),
        }
    }

    fn create(&mut self, size: i16) {
        self.give(0);
        self.measure_stack(self.instruction[1]);
        let reference = self.memory.create();
        if reference == 0 {
            self.fail(Cause::OutOfMemory);
        }
        self.give(reference);
        self.resize(0, size);
    }

    #[inline(never)]
    fn resize(&mut self, at: u16, change: i16) {
        self.measure_stack(self.instruction[1]);
        let (more, fewer) =
            if change < 0 { (0, change.unsigned_abs()) } else { (change as u16, 0) };
        if !self.memory.make_room(more) {
            self.fail(Cause::OutOfMemory);
        }
        let address = self.stretch(at, fewer);
        if !self.has_failed {
            self.memory.resize(self.taken(), address, change);
        }
    }

    #[inline(never)]
    fn paste(&mut self, code: impl Code, at: u16, from: i16) {
        let source = Objects { memory: &self.memory, code }.find(from);
        let start = self.stretch(at, source.length);
        for at in 0..if self.has_failed { 0 } else { source.length } {
            let byte = Objects { memory: &self.memory, code }.byte(source, at);
            self.memory.set_byte(start.wrapping_add(at), byte);
            self.memory.strain(work::TO_PASTE_BYTE);
        }
    }

    /// What would leave the range of numbers stays where it is: nobody asked for this sum.
    #[inline(never)]
    fn glide(&mut self, code: impl Code, actor: i16, from: i16) {
        if actor >= 0 {
            return self.fail(Cause::IsNone);
        }
        let at = self.locate(code, actor, from, false) & !IN_MEMORY;
        let speed = self.load(at);
        if speed != Fraction::of(0) {
            let at = self.locate_to_write(code, actor, self.instruction[1].into(), false);
            let step = speed.per_frame();
            if let Ok(moved) = self.load(at).plus(step).checked() {
                self.store(at, moved);
            }
            self.memory.effort = work::TO_GLIDE;
        }
    }
}

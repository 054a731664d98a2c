//! The instructions that are rare or take long, and the failures of the others.
//!
//! A failure is noted and not returned, which takes an AVR far less code. What follows it in the
//! same instruction is harmless, as every access is.

use super::{
    super::{
        program::{Code, POOL},
        stage::Scene,
    },
    Cause, Fraction, MODE_BITS, Machine, Mode, Op, cycles, floor_divide,
    fraction::product,
};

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
    /// Does [`Self::instruction`], whose `b` and `c` have these values.
    #[inline(never)]
    pub(super) fn slowly(&mut self, code: impl Code, left: i16, right: i16) {
        let [first, a, ..] = self.instruction;
        let op = Op::from_byte(first & !MODE_BITS);
        self.memory.spend(cycles::TO_GO_SLOWLY);
        match op {
            Op::Call => self.make_room_for_call(),
            Op::Return => self.return_several(code, right),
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
            Op::Random => self.roll(right as u16),
            Op::Glide | Op::GlideWhole => self.glide(left, right as u8, op == Op::GlideWhole),
            Op::Touching => self.give(Scene::new(&self.memory, code).touching(left, right)),
            Op::Overlap => self.give(Scene::new(&self.memory, code).overlap(left, right).into()),
            _ => match whole_result(op, left, right) {
                Ok(result) => self.give(result),
                Err(cause) => self.fail(cause),
            },
        }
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
    pub(super) fn operand(&self, nth: u8) -> u16 {
        2 * u16::from(self.frame.slot(self.instruction[usize::from(nth % 4)]))
    }

    /// What is in the slot `a`.
    #[inline(never)]
    pub(super) fn taken(&self) -> i16 {
        self.memory.word(self.operand(1))
    }

    /// Puts a result in the slot `a`.
    #[inline(never)]
    pub(super) fn give(&mut self, result: i16) {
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

    /// What would leave the range of numbers stays where it is: nobody asked for this sum.
    #[inline(never)]
    fn glide(&mut self, actor: i16, from: u8, is_whole: bool) {
        let at = self.memory.find(actor).start;
        if at == 0 {
            return self.fail(Cause::IsNone);
        }
        let mut speed = self.load(at + 2 * u16::from(from));
        if is_whole {
            speed.part = 0;
        }
        if speed != Fraction::of(0) {
            self.memory.spend(cycles::TO_GLIDE);
            let (step, at) = (speed.per_frame(), at + 2 * u16::from(self.instruction[1]));
            if let Ok(moved) = self.load(at).plus(step).checked() {
                self.store(at, moved);
            }
        }
    }
}

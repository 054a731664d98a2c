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
    quick::{difference, sum},
};

/// The result of an operation on two whole numbers, which is also what the compiler folds them to.
#[inline(always)]
pub fn whole_result(op: Op, left: i16, right: i16) -> Result<i16, Cause> {
    match op {
        Op::Add => sum(left, right).ok_or(Cause::TooLarge),
        Op::Subtract => difference(left, right).ok_or(Cause::TooLarge),
        Op::And => Ok(left & right),
        _ => slow_result(op as u8, left, right),
    }
}

/// The same, for the operations from [`Op::Multiply`] to [`Op::ShiftRight`].
#[inline(always)]
fn slow_result(number: u8, left: i16, right: i16) -> Result<i16, Cause> {
    let is = |op: Op| number == op as u8;
    if number > Op::Remainder as u8 {
        return match () {
            () if is(Op::Or) => Ok(left | right),
            () if is(Op::Xor) => Ok(left ^ right),
            () if right < 0 => Err(Cause::BadNumber),
            () => Ok(left >> right.min(15)),
        };
    }
    // Only the quotient by -1 can be too large, and it is the product.
    if is(Op::Multiply) || is(Op::FloorDivide) && right == -1 {
        return product(left, right).try_into().map_err(|_| Cause::TooLarge);
    } else if right == 0 {
        return Err(Cause::DividedByZero);
    }
    let (quotient, remainder) = floor_divide(left, right);
    Ok(if is(Op::Remainder) { remainder } else { quotient })
}

impl Machine {
    /// Does [`Self::instruction`], whose `b` and `c` have these values.
    #[inline(always)]
    pub(super) fn slowly(&mut self, code: impl Code, left: i16, right: i16) {
        let number = self.number();
        let is_before = |op: Op| number < op as u8;
        self.memory.spend(cycles::TO_GO_SLOWLY);
        // In the order of the operations, as in the quick loop.
        match () {
            () if is_before(Op::Call) => self.fail(Cause::TooLarge),
            () if is_before(Op::Length) => self.make_room_for_call(),
            () if is_before(Op::Set) => self.read(code, left, right),
            () if is_before(Op::GetByte) => self.write(code, left, right),
            () if is_before(Op::CopyPair) => self.read(code, left, right),
            () if is_before(Op::Glide) => self.calculate(code, left, right),
            () if is_before(Op::Multiply) => self.glide(left, right as u8),
            () if is_before(Op::Touching) => match slow_result(number, left, right) {
                Ok(result) => self.give(result),
                Err(cause) => self.fail(cause),
            },
            () if is_before(Op::Overlap) => self.give(self.scene(code).touching(left, right)),
            () if is_before(Op::TileUnder) => {
                self.give(self.scene(code).overlap(left, right).into())
            }
            () if is_before(Op::NextTile) => self.give(self.scene(code).tile_under(left, right)),
            () if is_before(Op::ReadMap) => self.give(self.scene(code).next_tile(left, right)),
            () if is_before(Op::New) => self.read_map(code, left, right),
            () if is_before(Op::Resize) => self.create(right),
            () if is_before(Op::Random) => {
                self.measure_stack(self.instruction[1]);
                self.resize(left as u16, right);
            }
            () if is_before(Op::Leap) => self.roll(right as u16),
            () if is_before(Op::Require) => {
                let [_, _, low, high] = self.instruction;
                self.address = u16::from_le_bytes([low, high]);
            }
            () if is_before(Op::Stop) && left != 0 => {}
            () => self.fail(Cause::from_byte(self.instruction[1])),
        }
    }

    /// Of the operation in hand.
    #[inline(always)]
    pub(super) fn number(&self) -> u8 {
        self.instruction[0] & !MODE_BITS
    }

    #[inline(always)]
    pub(super) fn is(&self, op: Op) -> bool {
        self.number() == op as u8
    }

    #[inline(always)]
    pub(crate) fn scene<C: Code>(&self, code: C) -> Scene<'_, C> {
        Scene::new(&self.memory, code)
    }

    /// The first failure stands.
    #[inline(never)]
    pub(super) fn fail(&mut self, cause: Cause) {
        if !core::mem::replace(&mut self.has_failed, true) {
            self.cause = cause;
        }
    }

    /// Where the slot `a` lies in memory.
    #[inline(always)]
    pub(super) fn target(&self) -> u16 {
        2 * u16::from(self.target)
    }

    /// What is in the slot `a`.
    #[inline(never)]
    pub(super) fn taken(&self) -> i16 {
        self.memory.slot(self.target)
    }

    /// Puts a result in the slot `a`.
    #[inline(never)]
    pub(super) fn give(&mut self, result: i16) {
        self.memory.set_slot(self.target, result);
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

    /// The second word of the pair that an instruction names.
    #[inline(never)]
    fn part(&self, named: u8) -> u16 {
        self.memory.slot(self.frame.slot(named).wrapping_add(1)) as u16
    }

    #[inline(always)]
    fn calculate(&mut self, code: impl Code, left: i16, right: i16) {
        let [first, _, b, c] = self.instruction;
        let part = match first {
            _ if first < Mode::Widened as u8 => self.part(c),
            _ if first >= Mode::Pooled as u8 => code.word(POOL + 2 + 2 * u16::from(c)),
            _ => 0,
        };
        let (left, right) =
            (Fraction { whole: left, part: self.part(b) }, Fraction { whole: right, part });
        if self.is(Op::ComparePair) {
            return self.give(left.order(right).into());
        }
        match Fraction::result(self.number(), left, right) {
            Ok(result) => self.store(self.target(), result),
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
    fn glide(&mut self, actor: i16, from: u8) {
        let at = self.memory.find(actor).start;
        if at == 0 {
            return self.fail(Cause::IsNone);
        }
        let mut speed = self.load(at + 2 * u16::from(from));
        if self.is(Op::GlideWhole) {
            speed.part = 0;
        }
        if speed.whole as u16 | speed.part != 0 {
            self.memory.spend(cycles::TO_GLIDE);
            let (step, at) = (speed.per_frame(), at + 2 * u16::from(self.instruction[1]));
            if let Ok(moved) = self.load(at).plus(step).checked() {
                self.store(at, moved);
            }
        }
    }
}

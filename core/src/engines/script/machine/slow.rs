//! The instructions that are rare or take long, and the failures of the others.

use super::{
    super::{
        program::{Code, POOL},
        stage::Scene,
    },
    Cause, Fraction, MODE_BITS, Machine, Mode, Objects, Op, floor_divide,
    fraction::product,
};

/// The result of an operation on two whole numbers, which is also what the compiler folds them to.
#[inline(never)]
pub fn whole_result(op: Op, left: i16, right: i16) -> Result<i16, Cause> {
    let result = match op {
        Op::Add => left.checked_add(right),
        Op::Subtract => left.checked_sub(right),
        Op::Multiply => product(left, right).try_into().ok(),
        Op::FloorDivide | Op::Remainder if right == 0 => return Err(Cause::DividedByZero),
        Op::FloorDivide if right == -1 => left.checked_neg(),
        Op::FloorDivide => Some(floor_divide(left, right).0),
        Op::Remainder => Some(floor_divide(left, right).1),
        Op::And => Some(left & right),
        Op::Or => Some(left | right),
        Op::Xor => Some(left ^ right),
        Op::ShiftRight if right < 0 => return Err(Cause::BadNumber),
        Op::ShiftRight => Some(left >> right.min(15)),
        _ => return Err(Cause::Damaged),
    };
    result.ok_or(Cause::TooLarge)
}

impl Fraction {
    /// The result of an operation on two pairs.
    pub fn result(op: Op, left: Self, right: Self) -> Result<Self, Cause> {
        match op {
            Op::AddPair => left.plus(right),
            Op::SubtractPair => left.minus(right),
            Op::MultiplyPair => left.times(right),
            Op::DividePair => left.over(right),
            _ => Ok(right),
        }
    }
}

/// The work of a slow instruction beyond the one of a plain one. Memory and the stage add their effort.
fn work_of(op: Op) -> u8 {
    match op {
        Op::DividePair => 20,
        Op::MultiplyPair => 14,
        Op::Random | Op::New | Op::TileUnder => 10,
        Op::Resize | Op::Touching | Op::Beyond | Op::Paste => 6,
        Op::FloorDivide | Op::Remainder | Op::GetPair | Op::AddPair | Op::SubtractPair => 4,
        _ => 2,
    }
}

impl Machine {
    #[inline(never)]
    pub(super) fn slowly(
        &mut self,
        code: impl Code,
        instruction: [u8; 4],
        left: i16,
        right: i16,
    ) -> Result<(), Cause> {
        let [first, a, _, _] = instruction;
        let op = Op::from_byte(first & !MODE_BITS);
        let target = self.frame.slot(a);
        let outcome = match op {
            Op::Require if left != 0 => Ok(None),
            Op::Stop | Op::Require => Err(Cause::from_byte(a)),
            Op::Get | Op::GetByte | Op::GetPair | Op::Length => {
                self.read(code, op, target, left, right).map(Some)
            }
            Op::Set | Op::SetByte | Op::SetPair => {
                self.write(op, target, left, right).map(|()| None)
            }
            Op::CopyPair
            | Op::AddPair
            | Op::SubtractPair
            | Op::MultiplyPair
            | Op::DividePair
            | Op::ComparePair => self.calculate(code, op, instruction, right).map(Some),
            Op::New => self.create(a, right).map(|()| None),
            Op::Resize => self.resize(a, left as u16, right).map(|()| None),
            Op::Paste => {
                self.paste(code, self.memory.slot(target), left as u16, right).map(|()| None)
            }
            Op::Random if right == 0 => Err(Cause::BadNumber),
            Op::Random => Ok(Some((self.random.bits() % u32::from(right as u16)) as i16)),
            Op::Glide => self.glide(left, a, right).map(|()| None),
            Op::Touching | Op::TileUnder | Op::Beyond => {
                let (found, effort) = Scene::new(&self.memory, code).answer(op, left, right);
                self.memory.effort = effort;
                Ok(Some(found))
            }
            _ => whole_result(op, left, right).map(Some),
        };
        // An AVR moves a byte in about 8 cycles.
        let effort = core::mem::take(&mut self.memory.effort) / 16;
        self.fuel -= i16::from(work_of(op)) + effort as i16;
        if let Some(result) = outcome? {
            self.memory.set_slot(target, result);
        }
        Ok(())
    }

    /// Gives the first word, and stores any second.
    #[inline(never)]
    fn read(
        &mut self,
        code: impl Code,
        op: Op,
        target: u8,
        reference: i16,
        index: i16,
    ) -> Result<i16, Cause> {
        let objects = Objects { memory: &self.memory, code };
        let object = objects.find(Some(reference).filter(|&it| it != 0).ok_or(Cause::IsNone)?);
        if op == Op::Length {
            return Ok((object.length >> (index & 7)) as i16);
        }
        let at = offset(object.length, index, op == Op::GetByte)?;
        if op == Op::GetByte {
            return Ok(objects.byte(&object, at).into());
        }
        let first = objects.word(&object, at);
        if op == Op::GetPair {
            self.memory.set_slot(target.wrapping_add(1), objects.word(&object, at.wrapping_add(2)));
        }
        Ok(first)
    }

    #[inline(never)]
    fn write(&mut self, op: Op, source: u8, reference: i16, index: i16) -> Result<(), Cause> {
        let at = self.address_in(reference, index, op == Op::SetByte)?;
        let value = self.pair(source);
        match op {
            Op::SetByte => self.memory.set_byte(at, value.whole as u8),
            Op::SetPair => self.store(at, value),
            _ => self.memory.set_word(at, value.whole),
        }
        self.memory.note_write(reference);
        Ok(())
    }

    #[inline(never)]
    fn address_in(&self, reference: i16, index: i16, is_byte: bool) -> Result<u16, Cause> {
        let span = self.memory.find(reference).ok_or(Cause::IsNone)?;
        Ok(span.start + offset(span.end.saturating_sub(span.start), index, is_byte)?)
    }

    #[inline(never)]
    fn pair(&self, slot: u8) -> Fraction {
        Fraction {
            whole: self.memory.slot(slot),
            part: self.memory.slot(slot.wrapping_add(1)) as u16,
        }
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

    /// Gives the first word, and stores any second.
    #[inline(never)]
    fn calculate(
        &mut self,
        code: impl Code,
        op: Op,
        [first, a, b, c]: [u8; 4],
        whole: i16,
    ) -> Result<i16, Cause> {
        let part = match first & MODE_BITS {
            mode if mode == Mode::Slot as u8 => self.pair(self.frame.slot(c)).part,
            mode if mode == Mode::Pooled as u8 => code.word(POOL + 2 + 2 * u16::from(c)),
            _ => 0,
        };
        let (left, right) = (self.pair(self.frame.slot(b)), Fraction { whole, part });
        if op == Op::ComparePair {
            return Ok(left.cmp(&right) as i16);
        }
        let result = Fraction::result(op, left, right)?;
        self.memory.set_slot(self.frame.slot(a).wrapping_add(1), result.part as i16);
        Ok(result.whole)
    }

    fn create(&mut self, named: u8, size: i16) -> Result<(), Cause> {
        let target = self.frame.slot(named);
        self.memory.set_slot(target, 0);
        let reference = self.memory.create(self.stack(named))?;
        self.memory.set_slot(target, reference);
        self.resize(named, 0, size)
    }

    #[inline(never)]
    fn resize(&mut self, named: u8, at: u16, change: i16) -> Result<(), Cause> {
        self.memory.resize(self.memory.slot(self.frame.slot(named)), at, change, self.stack(named))
    }

    #[inline(never)]
    fn paste(&mut self, code: impl Code, to: i16, at: u16, from: i16) -> Result<(), Cause> {
        let span = self.memory.find(to).ok_or(Cause::IsNone)?;
        let source = Objects { memory: &self.memory, code }.find(from);
        let start = span.start.saturating_add(at);
        if start.saturating_add(source.length) > span.end {
            return Err(Cause::NoSuchItem);
        }
        for at in 0..source.length {
            let byte = Objects { memory: &self.memory, code }.byte(&source, at);
            self.memory.set_byte(start + at, byte);
        }
        self.memory.note_write(to);
        self.memory.effort = source.length * 8;
        Ok(())
    }

    /// What would leave the range of numbers stays where it is: nobody asked for this sum.
    #[inline(never)]
    fn glide(&mut self, actor: i16, to: u8, from: i16) -> Result<(), Cause> {
        let speed = self.load(self.address_in(actor, from, false)?);
        if speed != Fraction::of(0) {
            let at = self.address_in(actor, to.into(), false)?;
            if let Ok(moved) = self.load(at).plus(speed.per_frame()) {
                self.store(at, moved);
            }
            self.memory.note_write(actor);
            self.memory.effort = 128;
        }
        Ok(())
    }
}

/// Which of `length` bytes an index means, counting from the end if it is negative.
#[inline(never)]
fn offset(length: u16, index: i16, is_byte: bool) -> Result<u16, Cause> {
    let count = if is_byte { length } else { length / 2 };
    let index = if index < 0 { count.wrapping_add_signed(index) } else { index as u16 };
    if index < count { Ok(if is_byte { index } else { 2 * index }) } else { Err(Cause::NoSuchItem) }
}

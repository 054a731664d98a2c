//! The slow instructions that read, write, make and resize objects.

use super::{super::program::Code, Cause, Fraction, Machine, Objects, Op, object::IN_MEMORY};

/// An address that is in no object.
const NOWHERE: u16 = u16::MAX - 3;

impl Machine {
    #[inline(never)]
    pub(super) fn read(&mut self, code: impl Code, reference: i16, index: i16) {
        if reference == 0 {
            return self.fail(Cause::IsNone);
        }
        if self.is(Op::Length) {
            let length = Objects { memory: &self.memory, code }.find(reference).length;
            return self.give((length >> (index & 7)) as i16);
        }
        let address = self.locate(code, reference, index);
        let objects = Objects { memory: &self.memory, code };
        let whole = objects.word_at(address);
        if self.is(Op::GetPair) {
            let part = objects.word_at(address.wrapping_add(2)) as u16;
            self.store(self.target(), Fraction { whole, part });
        } else {
            self.give(if self.is(Op::GetByte) { whole & 0xff } else { whole });
        }
    }

    #[inline(never)]
    pub(super) fn write(&mut self, code: impl Code, reference: i16, index: i16) {
        self.open(reference);
        // Any item that is not in the memory lies past its end.
        let at = (self.locate(code, reference, index) ^ IN_MEMORY).min(IN_MEMORY);
        match () {
            () if self.is(Op::SetPair) => self.store(at, self.load(self.target())),
            () if self.is(Op::Set) => self.memory.set_word(at, self.taken()),
            () => self.memory.set_byte(at, self.taken() as u8),
        }
    }

    /// The address of an item, counting from the end if `index` is negative.
    #[inline(never)]
    fn locate(&mut self, code: impl Code, reference: i16, index: i16) -> u16 {
        let object = Objects { memory: &self.memory, code }.find(reference);
        let is_byte = self.number() >= Op::SetByte as u8;
        let count = if is_byte { object.length } else { object.length / 2 };
        let index = if index < 0 { count.wrapping_add_signed(index) } else { index as u16 };
        if index >= count {
            self.fail(Cause::NoSuchItem);
            return NOWHERE;
        }
        object.address.wrapping_add(if is_byte { index } else { 2 * index })
    }

    /// The bytes of an object that is about to be written to.
    #[inline(never)]
    fn open(&mut self, reference: i16) -> core::ops::Range<u16> {
        let span = self.memory.find(reference);
        if span.end == 0 {
            self.fail(Cause::IsNone);
        }
        span
    }

    pub(super) fn create(&mut self, size: i16) {
        self.give(0);
        self.measure_stack(self.instruction[2]);
        let reference = self.memory.create();
        if reference == 0 {
            self.fail(Cause::OutOfMemory);
        }
        self.give(reference);
        self.resize(0, size);
    }

    #[inline(never)]
    pub(super) fn resize(&mut self, at: u16, change: i16) {
        let (more, fewer) =
            if change < 0 { (0, change.unsigned_abs()) } else { (change as u16, 0) };
        if !self.memory.make_room(more) {
            self.fail(Cause::OutOfMemory);
        }
        let span = self.open(self.taken());
        let length = span.end.wrapping_sub(span.start);
        if at > length || fewer > length - at {
            self.fail(Cause::NoSuchItem);
        }
        if !self.has_failed {
            self.memory.resize(self.taken(), span.start.wrapping_add(at), change);
            self.note_room();
        }
    }
}

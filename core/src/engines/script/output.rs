//! What a script prints, on its way to the serial line as whole lines of plain text.

#[cfg(feature = "host")]
use alloc::{collections::VecDeque, vec::Vec};

use super::Mistake;
use crate::{draw::Line, serial::packet::MARK};

/// A longer line is broken, since nothing else can be sent until it ends.
const LONGEST_LINE: u8 = 120;
/// So is one that is left open for this many slices of work.
const MOST_SILENT_SLICES: u8 = 50;
/// The most that one character can add: a line's end, a space, and itself.
const MOST_PER_CHARACTER: u8 = 3;

#[derive(Clone, Debug)]
pub struct Output {
    /// The characters in the last line that was queued.
    column: u8,
    silent_slices: u8,
    queue: Queue,
    #[cfg(feature = "host")]
    printed: Vec<u8>,
}

impl Output {
    pub const EMPTY: Self = Self {
        column: 0,
        silent_slices: 0,
        queue: Queue::EMPTY,
        #[cfg(feature = "host")]
        printed: Vec::new(),
    };

    /// Whether it can take another character. On a board, a script waits for that.
    pub fn has_room(&self) -> bool {
        self.queue.has_room(MOST_PER_CHARACTER)
    }

    #[inline(never)]
    pub fn print(&mut self, character: u8) {
        #[cfg(feature = "host")]
        if self.printed.len() < MOST_KEPT {
            self.printed.push(character);
        }
        self.silent_slices = 0;
        if self.column >= LONGEST_LINE && character != b'\n' {
            self.end_line();
        }
        if self.column == 0 && character == MARK {
            self.push(b' ');
        }
        self.push(if matches!(character, b'\n' | b'\t' | b' '..) { character } else { b'?' });
    }

    /// A slice of work has passed with nothing printed.
    pub fn note_silence(&mut self) {
        self.silent_slices = self.silent_slices.wrapping_add(1);
        if self.silent_slices == MOST_SILENT_SLICES {
            self.end_line();
        }
    }

    /// Only while the script `is_busy` does a line stay open for more.
    #[inline(never)]
    pub fn next_byte(&mut self, is_busy: bool) -> Option<u8> {
        if !is_busy && self.queue.is_empty() {
            self.end_line();
        }
        self.queue.pop()
    }

    /// There is room for it once [`Self::next_byte`] has given none.
    #[inline(never)]
    pub fn tell(&mut self, mistake: Mistake) {
        let (mut place, mut cause) = (Line::EMPTY, Line::EMPTY);
        mistake.write(&mut place, &mut cause);
        self.push_all(place.push(b':').push(b' '));
        self.push_all(cause.push(b'\n'));
    }

    #[inline(never)]
    fn push_all(&mut self, line: &Line) {
        line.text().iter().for_each(|&byte| self.push(byte));
    }

    #[inline(never)]
    fn end_line(&mut self) {
        if self.column > 0 {
            self.push(b'\n');
        }
    }

    #[inline(never)]
    fn push(&mut self, byte: u8) {
        self.column = if byte == b'\n' { 0 } else { self.column + 1 };
        self.queue.push(byte);
    }

    #[cfg(feature = "host")]
    pub fn take_printed(&mut self) -> Vec<u8> {
        core::mem::take(&mut self.printed)
    }
}

/// A host that takes nothing is kept no more than this.
#[cfg(feature = "host")]
const MOST_KEPT: usize = 1 << 20;

/// On a host, no script waits.
#[cfg(feature = "host")]
#[derive(Clone, Debug)]
struct Queue(VecDeque<u8>);

#[cfg(feature = "host")]
impl Queue {
    const EMPTY: Self = Self(VecDeque::new());

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn has_room(&self, _bytes: u8) -> bool {
        true
    }

    /// When it is full, the oldest line goes.
    fn push(&mut self, byte: u8) {
        if self.0.len() == MOST_KEPT {
            while self.pop().is_some_and(|byte| byte != b'\n') {}
        }
        self.0.push_back(byte);
    }

    fn pop(&mut self) -> Option<u8> {
        self.0.pop_front()
    }
}

/// Both counts go round and round.
#[cfg(not(feature = "host"))]
#[derive(Clone, Debug)]
struct Queue {
    pushed: u8,
    popped: u8,
    bytes: [u8; Self::SIZE as usize],
}

#[cfg(not(feature = "host"))]
impl Queue {
    const SIZE: u8 = 32;
    const EMPTY: Self = Self { pushed: 0, popped: 0, bytes: [0; _] };

    fn is_empty(&self) -> bool {
        self.pushed == self.popped
    }

    fn has_room(&self, bytes: u8) -> bool {
        self.pushed.wrapping_sub(self.popped) <= Self::SIZE - bytes
    }

    fn push(&mut self, byte: u8) {
        self.pushed = self.pushed.wrapping_add(1);
        self.bytes[usize::from(self.pushed % Self::SIZE)] = byte;
    }

    fn pop(&mut self) -> Option<u8> {
        (!self.is_empty()).then(|| {
            self.popped = self.popped.wrapping_add(1);
            self.bytes[usize::from(self.popped % Self::SIZE)]
        })
    }
}

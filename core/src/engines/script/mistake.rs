//! A mistake at run time, in as few words as a display has room for.

use super::machine::Cause;
use crate::{
    draw::Line,
    rom::{Rom, rom},
};

/// In the order of [`Cause`], with a newline after each. A Nokia takes 14 letters across.
const CAUSES: Rom = rom!(
    b"Damaged game
Number too big
Divided by 0
No such item
Value is None
No value yet
Out of memory
Too many calls
Endless loop
Not in list
List is empty
Bad number
Wrong count
Not a number
Bad tile
Unknown notes
"
);

/// Why a script was stopped, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// What went wrong.
    pub cause: Cause,
    /// Of its text, from 1.
    pub line: u16,
}

impl Mistake {
    pub(super) const NONE: Self = Self { cause: Cause::Damaged, line: 0 };

    #[inline(never)]
    pub(super) fn write(self, place: &mut Line, cause: &mut Line) {
        place.label(rom!(b"Line ")).number(self.line.into());
        let mut nth = 0;
        for byte in CAUSES.bytes() {
            if byte == b'\n' {
                nth += 1;
            } else if nth == self.cause as u8 {
                cause.push(byte);
            }
        }
    }
}

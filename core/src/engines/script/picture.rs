//! Reads a picture's head, which [`PICTURE_HEAD`] lays out.

use super::{
    machine::times,
    program::{Code, FIRST_OBJECT},
    stage::PICTURE_HEAD,
};

/// A picture's width in the low byte, and its height.
#[derive(Clone, Copy)]
pub struct Size(pub u16);

impl Size {
    /// Of a picture in the program.
    #[inline(always)]
    pub fn of(code: impl Code, reference: i16) -> Self {
        Self(code.word(head_of(reference)))
    }

    pub fn width(self) -> u8 {
        self.0.to_le_bytes()[0]
    }

    pub fn height(self) -> u8 {
        self.0.to_le_bytes()[1]
    }

    /// With at most so many rows.
    pub fn cut_to(self, rows: u8) -> Self {
        Self(u16::from_le_bytes([self.width(), self.height().min(rows)]))
    }
}

/// One drawing of a picture. As two words, it stays in an AVR's registers.
#[derive(Clone, Copy)]
pub struct Picture {
    pub size: Size,
    /// Where its columns start in the program, or zero for a solid block.
    pub drawing: u16,
}

impl Picture {
    /// As it looks after so many `frames`. One that was made during the run can only be a block.
    #[inline(never)]
    pub fn of(code: impl Code, reference: i16, size: Size, frames: u16) -> Self {
        let head = head_of(reference);
        let [drawings, period] = code.word(head.wrapping_add(2)).to_le_bytes();
        let mut drawing = head.wrapping_add(PICTURE_HEAD);
        if drawings == 0 || !is_in_program(reference) {
            drawing = 0;
        } else if drawings > 1 && period > 0 {
            let nth = frames / u16::from(period) % u16::from(drawings);
            let strips = times(nth as i16, (size.height().wrapping_add(7) / 8).into());
            drawing = drawing.wrapping_add_signed(times(strips, size.width().into()));
        }
        Self { size, drawing }
    }
}

pub fn is_in_program(reference: i16) -> bool {
    reference >= FIRST_OBJECT as i16
}

/// It follows the object's length.
fn head_of(reference: i16) -> u16 {
    (reference as u16).wrapping_sub(FIRST_OBJECT - 2)
}

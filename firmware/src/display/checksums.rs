//! Finds what has changed with no copy of the picture. A whole one takes a Nokia's bus 4 ms, and an OLED's 25.

use super::driver::{KIND, Panel};

const PIECE: u8 = KIND.piece();
const PIECES_ACROSS: u8 = KIND.geometry().width / PIECE;
const PIECES: u8 = PIECES_ACROSS * (KIND.geometry().height / 8);

#[repr(C)]
pub struct Checksums {
    /// One change in 65,536 leaves the checksum as it was. So each piece in turn is sent anyway.
    due: u8,
    shown: [(u8, u8); PIECES as usize],
}

impl Checksums {
    pub const NONE: Self = Self { due: 0, shown: [(0, 0); _] };

    /// Before each picture.
    pub fn turn(&mut self) {
        self.due = if self.due == 0 { PIECES } else { self.due } - 1;
    }

    /// Sends a run of pieces at a time, and all of them if the display `is_lost`.
    #[inline(never)]
    pub fn send_changes(&mut self, panel: &mut Panel, bank: u8, columns: &[u8], is_lost: bool) {
        let (mut number, mut start, mut end) = (bank * PIECES_ACROSS, 0, 0);
        loop {
            let piece = columns.get(end.into()..).and_then(<[u8]>::first_chunk);
            if !piece.is_some_and(|piece| self.replace(number, piece) || is_lost) {
                if let Some(run @ [_, ..]) = columns.get(start.into()..end.into()) {
                    panel.send(bank, start, run);
                }
                start = end + PIECE;
            }
            if piece.is_none() {
                return;
            }
            (number, end) = (number + 1, end + PIECE);
        }
    }

    /// Tells whether the piece is to be sent.
    #[inline(never)]
    fn replace(&mut self, number: u8, piece: &[u8; PIECE as usize]) -> bool {
        let sum = checksum(piece);
        core::mem::replace(&mut self.shown[usize::from(number)], sum) != sum || number == self.due
    }
}

/// CRC-16/CCITT, a byte at a time with no table, as in avr-libc's `_crc_ccitt_update`.
fn checksum(bytes: &[u8]) -> (u8, u8) {
    bytes.iter().fold((0, 0), |(low, high), byte| {
        let mixed = low ^ byte;
        let mixed = mixed ^ mixed << 4;
        (high ^ mixed >> 4 ^ mixed << 3, mixed ^ mixed >> 5)
    })
}

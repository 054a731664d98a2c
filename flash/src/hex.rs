//! Intel HEX, the file format that avrdude and the Arduino tools take.

use ihex::{Reader, ReaderError, Record};

use crate::{Board, Bootloader, firmware::ERASED};

const BYTES_PER_LINE: usize = 16;
/// A line's own address has 16 bits, and a record before it gives the rest.
const SEGMENT: usize = 1 << 16;
/// The flash of the largest chip.
const MOST_BYTES: usize = 256 * 1024;

/// The file for `flash`, which starts at address 0.
pub fn write(flash: &[u8]) -> String {
    let mut records = Vec::new();
    for (nth, segment) in (0..).zip(flash.chunks(SEGMENT)) {
        records.extend((nth > 0).then_some(Record::ExtendedLinearAddress(nth)));
        let lines = segment.chunks(BYTES_PER_LINE).zip((0..=u16::MAX).step_by(BYTES_PER_LINE));
        records.extend(lines.map(|(bytes, offset)| Record::Data { offset, value: bytes.to_vec() }));
    }
    records.push(Record::EndOfFile);
    ihex::create_object_file_representation(&records)
        .expect("the records are short and end the file")
}

/// Why a file does not read.
#[derive(Debug, thiserror::Error)]
pub enum HexError {
    /// A line is wrong.
    #[error("it is not Intel HEX: {0}")]
    Line(#[from] ReaderError),
    /// It has no last record.
    #[error("it is cut short")]
    Unfinished,
    /// It is for a larger chip.
    #[error("it has addresses past 256 KiB")]
    TooHigh,
}

/// The flash that a file describes, from address 0, with its gaps erased.
pub fn read(text: &str) -> Result<Vec<u8>, HexError> {
    let (mut flash, mut base) = (Vec::new(), 0);
    for record in Reader::new(text) {
        match record? {
            Record::Data { offset, value } => {
                let start = base + usize::from(offset);
                let end = start + value.len();
                flash.resize(flash.len().max(end), ERASED);
                flash[start..end].copy_from_slice(&value);
            }
            Record::EndOfFile => return Ok(flash),
            Record::ExtendedLinearAddress(nth) => base = usize::from(nth) * SEGMENT,
            Record::ExtendedSegmentAddress(paragraph) => base = usize::from(paragraph) * 16,
            _ => {}
        }
        if base >= MOST_BYTES {
            return Err(HexError::TooHigh);
        }
    }
    Err(HexError::Unfinished)
}

/// The command that uploads `file` to `board`, with PORT in place of its port.
pub fn avrdude_command(board: &Board, file: &str) -> String {
    let (part, baud) = (board.chip.avrdude_part, board.baud);
    let programmer = if board.bootloader == Bootloader::Stk500Boot { "wiring" } else { "arduino" };
    let is_plain = file.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
    let file = if is_plain { file.into() } else { format!("'{}'", file.replace('\'', r"'\''")) };
    format!("avrdude -c {programmer} -p {part} -b {baud} -P PORT -D -U flash:w:{file}:i")
}

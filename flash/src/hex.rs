//! Intel HEX, the file format that avrdude and the Arduino tools take.

use ihex::{Reader, ReaderError, Record};

use crate::Board;

const BYTES_PER_LINE: usize = 16;

/// The file for `flash`, which starts at address 0 and is under 64 KiB.
pub fn write(flash: &[u8]) -> String {
    let lines = flash.chunks(BYTES_PER_LINE).zip((0..).step_by(BYTES_PER_LINE));
    let data = lines.map(|(bytes, offset)| Record::Data { offset, value: bytes.to_vec() });
    let records: Vec<_> = data.chain([Record::EndOfFile]).collect();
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
    #[error("it has addresses past 64 KiB")]
    TooHigh,
}

/// The flash that a file describes, from address 0, with its gaps erased.
pub fn read(text: &str) -> Result<Vec<u8>, HexError> {
    let mut flash = Vec::new();
    for record in Reader::new(text) {
        match record? {
            Record::Data { offset, value } => {
                let (start, end) = (usize::from(offset), usize::from(offset) + value.len());
                flash.resize(flash.len().max(end), 0xff);
                flash[start..end].copy_from_slice(&value);
            }
            Record::EndOfFile => return Ok(flash),
            Record::ExtendedLinearAddress(1..) | Record::ExtendedSegmentAddress(1..) => {
                return Err(HexError::TooHigh);
            }
            _ => {}
        }
    }
    Err(HexError::Unfinished)
}

/// The command that uploads `file` to `board`, with PORT in place of its port.
pub fn avrdude_command(board: &Board, file: &str) -> String {
    let (part, baud) = (board.chip.avrdude_part, board.baud);
    let is_plain = file.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
    let file = if is_plain { file.into() } else { format!("'{}'", file.replace('\'', r"'\''")) };
    format!("avrdude -c arduino -p {part} -b {baud} -P PORT -D -U flash:w:{file}:i")
}

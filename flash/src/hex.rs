//! Intel HEX, the file format that avrdude and the Arduino tools take.

use ihex::Record;

const BYTES_PER_LINE: usize = 16;

/// The file for `flash`, which starts at address 0 and is under 64 KiB.
pub fn write(flash: &[u8]) -> String {
    let lines = flash.chunks(BYTES_PER_LINE).zip((0..).step_by(BYTES_PER_LINE));
    let data = lines.map(|(bytes, offset)| Record::Data { offset, value: bytes.to_vec() });
    let records: Vec<_> = data.chain([Record::EndOfFile]).collect();
    ihex::create_object_file_representation(&records)
        .expect("the records are short and end the file")
}

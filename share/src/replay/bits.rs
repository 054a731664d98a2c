//! Numbers packed into bytes with no gaps, low bit first.

#[derive(Default)]
pub struct Writer {
    pub bytes: Vec<u8>,
    written: usize,
}

impl Writer {
    pub fn bit(&mut self, bit: bool) {
        self.bytes.resize(self.written / 8 + 1, 0);
        self.bytes[self.written / 8] |= u8::from(bit) << (self.written % 8);
        self.written += 1;
    }

    pub fn number(&mut self, number: u32, width: u32) {
        (0..width).for_each(|place| self.bit(number >> place & 1 != 0));
    }

    /// So many ones, then a zero unless it is the `most` that there can be.
    pub fn unary(&mut self, number: u32, most: u32) {
        (0..most.min(number + 1)).for_each(|place| self.bit(place < number));
    }
}

pub struct Reader<'a> {
    bytes: &'a [u8],
    read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, read: 0 }
    }

    pub fn bit(&mut self) -> Option<bool> {
        let bit = self.bytes.get(self.read / 8)? >> (self.read % 8) & 1;
        self.read += 1;
        Some(bit != 0)
    }

    pub fn number(&mut self, width: u32) -> Option<u32> {
        (0..width).try_fold(0, |number, place| Some(number | u32::from(self.bit()?) << place))
    }

    pub fn unary(&mut self, most: u32) -> Option<u32> {
        let mut number = 0;
        while number < most && self.bit()? {
            number += 1;
        }
        Some(number)
    }

    /// The bytes of which no bit has been read.
    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.read.div_ceil(8)..]
    }
}

//! The one source of chance.

/// Marsaglia's 32-bit xorshift. Replays depend on its exact output.
#[derive(Clone, Copy, Debug)]
pub struct Random(u32);

impl Random {
    pub(crate) const UNSEEDED: Self = Self(0);

    /// Any seed will do, and neighbouring seeds give unrelated games.
    pub fn new(seed: u32) -> Self {
        let mut random = Self::UNSEEDED;
        random.seed(seed);
        random
    }

    #[cfg_attr(feature = "script", inline(never))]
    pub(crate) fn seed(&mut self, seed: u32) {
        // Zero is the one state that xorshift never leaves.
        self.0 = (seed ^ 0x9e37_79b9) | 1 << 31;
        for _ in 0..8u8 {
            self.bits();
        }
    }

    /// The next 32 bits.
    #[inline(never)]
    pub fn bits(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }

    /// Mixes `word` in, and gives the next 32 bits.
    pub(crate) fn stir(&mut self, word: u32) -> u32 {
        self.0 ^= word;
        self.bits()
    }

    /// A number from 0 up to, but not including, `limit`.
    #[inline(never)]
    pub fn below(&mut self, limit: u16) -> u16 {
        (self.bits() >> 16) as u16 % limit
    }

    /// A throw of a die whose sides are numbered from 0.
    pub(crate) fn roll(&mut self, sides: u8) -> u8 {
        self.below(sides.into()) as u8
    }
}

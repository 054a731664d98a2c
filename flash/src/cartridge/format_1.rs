//! Reads a cartridge that the first release wrote: a shorter header, and then games of one size.

use bytemuck::{Pod, Zeroable};
use dotcade_core::{cartridge::Wiring, variant::Variant};
use dotcade_share::format_1;

pub const FORMAT: u8 = 1;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Header {
    magic_and_format: [u8; 5],
    game_size: [u8; 2],
    games: u8,
    pub wiring: Wiring,
    spare: [u8; 2],
}

impl Header {
    pub fn length(&self) -> usize {
        size_of::<Self>() + usize::from(self.games) * format_1::SIZE
    }

    /// Nothing if `cartridge` is cut short.
    pub fn games(&self, cartridge: &[u8]) -> Option<Vec<Variant>> {
        let games = cartridge.get(size_of::<Self>()..self.length())?;
        Some(games.as_chunks().0.iter().map(format_1::read).collect())
    }
}

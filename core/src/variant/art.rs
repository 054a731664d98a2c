//! The pictures in a variant: a sprite for displays of pixels, and a glyph for those of cells.

use crate::screen::font;

/// What a picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Art {
    /// The player's ship, which also stands on the title screen.
    Ship,
    /// The ship's second picture.
    Ship2,
    /// The other ship to choose.
    OtherShip,
    /// The other ship's second picture.
    OtherShip2,
    /// An enemy, which also stands on the title screen.
    Enemy,
    /// The enemy's second picture.
    Enemy2,
    /// The boss.
    Boss,
    /// A pickup.
    Pickup,
    /// The ship's bullet, which is a glyph on both displays.
    Bullet,
}

impl Art {
    /// Every picture.
    pub const ALL: [Self; 9] = [
        Self::Ship,
        Self::Ship2,
        Self::OtherShip,
        Self::OtherShip2,
        Self::Enemy,
        Self::Enemy2,
        Self::Boss,
        Self::Pickup,
        Self::Bullet,
    ];

    /// Its name in files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Ship => "ship",
            Self::Ship2 => "ship_2",
            Self::OtherShip => "other_ship",
            Self::OtherShip2 => "other_ship_2",
            Self::Enemy => "enemy",
            Self::Enemy2 => "enemy_2",
            Self::Boss => "boss",
            Self::Pickup => "pickup",
            Self::Bullet => "bullet",
        }
    }

    /// Whether it has a sprite as well as a glyph.
    pub fn has_sprite(self) -> bool {
        self != Self::Bullet
    }

    /// For a second picture, the first one, which stands in while the second is blank.
    pub fn first(self) -> Option<Self> {
        match self {
            Self::Ship2 => Some(Self::Ship),
            Self::OtherShip2 => Some(Self::OtherShip),
            Self::Enemy2 => Some(Self::Enemy),
            _ => None,
        }
    }

    pub(crate) fn ship(other: bool, second: bool) -> Self {
        match (other, second) {
            (false, false) => Self::Ship,
            (false, true) => Self::Ship2,
            (true, false) => Self::OtherShip,
            (true, true) => Self::OtherShip2,
        }
    }
}

/// 15 x 15 pixels as columns of two bytes, top pixel in bit 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sprite(pub(crate) [[u8; 2]; Self::SIDE]);

impl Sprite {
    /// Its width and height.
    pub const SIDE: usize = 15;

    /// The sprite whose pixel at `(x, y)` is `is_dark(x, y)`.
    pub fn from_fn(is_dark: impl Fn(usize, usize) -> bool) -> Self {
        Self(core::array::from_fn(|x| column(Self::SIDE, |y| is_dark(x, y)).to_le_bytes()))
    }

    /// Whether the pixel is dark.
    pub fn pixel(&self, x: usize, y: usize) -> bool {
        u16::from_le_bytes(self.0[x]) >> y & 1 != 0
    }

    /// Whether no pixel is dark.
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Makes it 11 x 11, by merging rows 1 and 2, 4 and 5, 9 and 10, and 12 and 13, and those columns.
    #[inline(never)]
    pub(crate) fn shrink(&mut self) {
        let (mut to, mut merges) = (0, 0b001_0010_0001_0010u16);
        for from in 0..Self::SIDE {
            let bits = u16::from_le_bytes(core::mem::take(&mut self.0[from]));
            let bits = bits & 0x003
                | bits >> 1 & 0x00e
                | bits >> 2 & 0x0f8
                | bits >> 3 & 0x380
                | bits >> 4 & 0x600;
            self.0[to] = (u16::from_le_bytes(self.0[to]) | bits).to_le_bytes();
            to += usize::from(merges & 1 == 0);
            merges >>= 1;
        }
    }
}

/// 5 x 8 pixels, which may be a character that the 16x2 has built in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Glyph {
    /// Top pixel in bit 0.
    pub(crate) columns: [u8; Glyph::WIDTH],
    /// The character that these pixels spell, or zero for a drawing.
    pub(crate) character: u8,
}

impl Glyph {
    /// Its width.
    pub const WIDTH: usize = 5;
    /// Its height.
    pub const HEIGHT: usize = 8;

    pub(crate) const fn drawing(columns: [u8; Self::WIDTH]) -> Self {
        Self { columns, character: 0 }
    }

    /// The drawing whose pixel at `(x, y)` is `is_dark(x, y)`.
    pub fn from_fn(is_dark: impl Fn(usize, usize) -> bool) -> Self {
        Self::drawing(core::array::from_fn(|x| column(Self::HEIGHT, |y| is_dark(x, y)) as u8))
    }

    /// A built-in character, which takes none of the display's eight glyph slots.
    pub fn from_character(character: char) -> Option<Self> {
        (super::is_showable(character) && character != ' ').then(|| Self {
            columns: core::array::from_fn(|x| font::Font::Large.column(character as u8, x as u8)),
            character: character as u8,
        })
    }

    /// The built-in character that this is, if any.
    pub fn character(&self) -> Option<char> {
        (self.character != 0).then_some(self.character.into())
    }

    /// Whether the pixel is dark.
    pub fn pixel(&self, x: usize, y: usize) -> bool {
        self.columns[x] >> y & 1 != 0
    }

    /// Whether no pixel is dark.
    pub fn is_blank(&self) -> bool {
        self.columns.iter().all(|&column| column == 0)
    }
}

pub(crate) fn column(height: usize, is_dark: impl Fn(usize) -> bool) -> u16 {
    (0..height).fold(0, |column, y| column | u16::from(is_dark(y)) << y)
}

//! What people call each display, and what it looks like.

use dotcade_core::{
    screen::{Display, Family},
    variant::Glyph,
};

/// Their short names, which follow "the".
pub const NAMES: [&str; Display::ALL.len()] = ["Nokia", "16x2", "OLED"];

/// Their names in files, each with those under which it is sold.
pub const SOLD_AS: [(&str, &[&str]); Display::ALL.len()] = [
    ("nokia", &["nokia5110", "5110", "nokia3310", "nokia5110lcd", "nokialcd", "pcd8544", "84x48"]),
    (
        "16x2",
        &["lcd", "1602", "1602a", "lcd1602", "1602lcd", "lcd16x2", "16x2lcd", "2x16", "hd44780"],
    ),
    (
        "oled",
        &[
            "ssd1306",
            "sh1106",
            "128x64",
            "oled128x64",
            "128x64oled",
            "ssd1306oled",
            "sh1106oled",
            "096oled",
            "oled096",
            "096inoled",
            "096incholed",
            "13oled",
            "oled13",
            "13inoled",
            "13incholed",
        ],
    ),
];

/// What a display looks like.
#[derive(Debug)]
pub struct Glass {
    display: Display,
    /// Red, green and blue of the bare glass, of an unlit dot and of a lit one.
    pub palette: [[u8; 3]; 3],
    /// How long a liquid crystal's dot takes to turn, by what owners report. No datasheet gives it.
    /// Dots that glow have none, and no contrast either.
    pub turn_ms: Option<u16>,
}

impl Glass {
    const NOKIA: Self = Self {
        display: Display::Nokia,
        palette: [[0xb9, 0xcc, 0xb2], [0xb0, 0xc3, 0xaa], [0x1a, 0x24, 0x1c]],
        turn_ms: Some(150),
    };
    const BLUE_LCD: Self = Self {
        display: Display::Lcd,
        palette: [[0x24, 0x4c, 0xe6], [0x1d, 0x3f, 0xcb], [0xee, 0xf4, 0xff]],
        turn_ms: Some(400),
    };
    const OLED: Self = Self {
        display: Display::Oled,
        palette: [[0x05, 0x07, 0x0b], [0x0d, 0x11, 0x18], [0xbf, 0xe9, 0xff]],
        turn_ms: None,
    };
    const GREEN_LCD: Self = Self {
        palette: [[0xa7, 0xcc, 0x30], [0x9d, 0xc1, 0x2e], [0x1a, 0x24, 0x1c]],
        turn_ms: Some(250),
        ..Self::BLUE_LCD
    };

    /// That of the commonest module.
    pub fn of(display: Display) -> &'static Self {
        match display {
            Display::Nokia => &Self::NOKIA,
            Display::Lcd => &Self::BLUE_LCD,
            Display::Oled => &Self::OLED,
        }
    }

    /// That of the green module, for a display that is also sold so.
    pub fn green(display: Display) -> &'static Self {
        if display == Display::Lcd { &Self::GREEN_LCD } else { Self::of(display) }
    }

    /// Pixels across and down.
    pub fn size(&self) -> (usize, usize) {
        let geometry = self.display.geometry();
        (geometry.width.into(), geometry.height.into())
    }

    /// Whether its pixels stand in cells of one glyph each, with a dot's space between them.
    pub fn has_cells(&self) -> bool {
        self.display.family() == Family::Cells
    }

    /// Where the dot for pixel `(x, y)` lies, counted in dots.
    pub fn dot(&self, x: usize, y: usize) -> (usize, usize) {
        if self.has_cells() { (x + x / Glyph::WIDTH, y + y / Glyph::HEIGHT) } else { (x, y) }
    }

    /// The dots across and down, with those that are skipped.
    pub fn dots(&self) -> (usize, usize) {
        let (x, y) = self.dot(self.size().0 - 1, self.size().1 - 1);
        (x + 1, y + 1)
    }
}

//! Turns the fonts and fixed art into columns of pixels, top pixel in bit 0, as the LCDs take them.

use std::{convert::Infallible, env, fs, path::Path};

use embedded_graphics::{
    mono_font::{MonoTextStyle, ascii::FONT_4X6},
    pixelcolor::BinaryColor,
    prelude::*,
    text::{Baseline, Text},
};

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=art");
    let out = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    let out = Path::new(&out);
    for name in ["font", "explosion-sprites", "explosion-glyphs"] {
        let sheet = fs::read_to_string(format!("art/{name}.txt"))?;
        fs::write(out.join(name), sheet_columns(&sheet))?;
    }
    fs::write(out.join("small-font"), small_font())
}

/// A sheet holds strips of pictures, with spaces between pictures and blank lines between strips.
fn sheet_columns(sheet: &str) -> Vec<u8> {
    let lines: Vec<String> = sheet.lines().map(|line| line.replace(' ', "")).collect();
    let mut bytes = Vec::new();
    for strip in lines.split(String::is_empty) {
        for x in 0..strip[0].len() {
            let column = strip
                .iter()
                .rev()
                .fold(0u16, |column, row| column << 1 | u16::from(row.as_bytes()[x] == b'#'));
            bytes.extend(&column.to_le_bytes()[..strip.len().div_ceil(8)]);
        }
    }
    bytes
}

/// Three columns for each character from space to `Z`.
fn small_font() -> Vec<u8> {
    let style = MonoTextStyle::new(&FONT_4X6, BinaryColor::On);
    let columns = |character: char| {
        let mut columns = Columns([0; 3]);
        let text = character.to_string();
        let Ok(_) =
            Text::with_baseline(&text, Point::zero(), style, Baseline::Top).draw(&mut columns);
        columns.0
    };
    (' '..='Z').flat_map(columns).collect()
}

struct Columns([u8; 3]);

impl OriginDimensions for Columns {
    fn size(&self) -> Size {
        Size::new(3, 8)
    }
}

impl DrawTarget for Columns {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(point, color) in pixels {
            if let Some(column) = self.0.get_mut(point.x as usize) {
                *column |= u8::from(color.is_on()) << point.y;
            }
        }
        Ok(())
    }
}

//! Pictures as the C arrays of Arduino sketches: a row after a row, leftmost pixel in the top bit.

use dotcade_core::variant::Glyph;

use crate::bitmap::Bitmap;

/// A way to write a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `B00100`
    Arduino,
    /// `0b00100`
    Binary,
    /// `0x04`
    Hex,
}

/// An array for `createChar` if `bitmap` is a glyph, and for Adafruit GFX's `drawBitmap` if not.
pub fn write(name: &str, bitmap: &Bitmap, notation: Notation) -> String {
    let (width, height) = bitmap.size();
    let is_glyph = width == Glyph::WIDTH;
    let bits = if is_glyph { width } else { 8 };
    let mut text = if is_glyph {
        format!("byte {name}[{height}] = {{\n")
    } else {
        format!("// {width} x {height}\nconst unsigned char PROGMEM {name}[] = {{\n")
    };
    for y in 0..height {
        text.push(' ');
        for left in (0..width).step_by(bits) {
            let byte =
                (left..left + bits).fold(0, |byte, x| byte << 1 | u8::from(bitmap.pixel(x, y)));
            text.push_str(&match notation {
                Notation::Arduino => format!(" B{byte:0bits$b},"),
                Notation::Binary => format!(" 0b{byte:0bits$b},"),
                Notation::Hex => format!(" 0x{byte:02X},"),
            });
        }
        text.push('\n');
    }
    text + "};\n"
}

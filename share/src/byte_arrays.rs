//! Pictures as the C arrays of Arduino sketches: a row after a row, leftmost pixel in the top bit.

use dotcade_core::variant::Glyph;

use crate::bitmap::Bitmap;

/// The most characters of C to look through.
pub const LENGTH_LIMIT: usize = 20_000;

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

/// Why some text is not a picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArrayError {
    /// It is past [`LENGTH_LIMIT`].
    #[error("that is over {LENGTH_LIMIT} characters; paste just the one array")]
    TooLong,
    /// Something in the array is not a number from 0 to 255.
    #[error("\"{0}\" is not a byte; write them like B00100, 0b00100 or 0x04")]
    NotAByte(String),
    /// No picture has this many bytes.
    #[error("there are {0} bytes; a glyph has 8, and a sprite has 2 for each of up to 16 rows")]
    Count(usize),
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

/// Reads the first array in `text`, or a bare list of bytes. Their count tells the picture's size.
pub fn read(text: &str) -> Result<Bitmap, ArrayError> {
    if text.len() > LENGTH_LIMIT {
        return Err(ArrayError::TooLong);
    }
    let code = without_comments(text);
    let list = code.split('}').next().and_then(|list| list.rsplit('{').next()).unwrap_or_default();
    let words = list.split(|c: char| c == ',' || c == ';' || c.is_whitespace());
    let bytes = words.filter(|word| !word.is_empty()).map(byte).collect::<Result<Vec<_>, _>>()?;
    let bit = |at: usize, place: usize| bytes.get(at).is_some_and(|byte| byte >> place & 1 != 0);
    Ok(match bytes.len() {
        // Many sketches leave out the row that the cursor takes.
        7 | 8 if bytes.iter().all(|byte| byte >> Glyph::WIDTH == 0) => {
            Bitmap::from_fn(Glyph::WIDTH, Glyph::HEIGHT, &|x, y| bit(y, Glyph::WIDTH - 1 - x))
        }
        rows @ (7 | 8) => Bitmap::from_fn(8, rows, &|x, y| bit(y, 7 - x)),
        count @ 10..=32 if count.is_multiple_of(2) => {
            let is_16_wide = (1..count).step_by(2).any(|at| bit(at, 0));
            let width = if is_16_wide { 16 } else { 15 };
            Bitmap::from_fn(width, count / 2, &|x, y| bit(2 * y + x / 8, 7 - x % 8))
        }
        count => return Err(ArrayError::Count(count)),
    })
}

fn byte(word: &str) -> Result<u8, ArrayError> {
    let lower = word.to_ascii_lowercase();
    let prefixes = [("0x", 16), ("0b", 2), ("b", 2)];
    let marked =
        prefixes.iter().find_map(|&(mark, radix)| Some((lower.strip_prefix(mark)?, radix)));
    let (digits, radix) = marked.unwrap_or((&lower, if word.starts_with('0') { 8 } else { 10 }));
    u8::from_str_radix(digits, radix)
        .map_err(|_| ArrayError::NotAByte(word.chars().take(20).collect()))
}

fn without_comments(mut text: &str) -> String {
    let mut code = String::new();
    while let Some((before, after)) = text.split_once('/') {
        code.extend([before, " "]);
        let end = if after.starts_with('*') { "*/" } else { "\n" };
        text = after.split_once(end).map_or("", |(_, rest)| rest);
    }
    code + text
}

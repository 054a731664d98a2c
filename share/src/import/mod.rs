//! Pictures from elsewhere: the byte arrays of sketches, and the pixels of picture files.
//!
//! [`from_text`] and [`from_pixels`] both give at least one [`Reading`], the likeliest first. There
//! are several only if the source can be read in several ways: use the first, and offer the rest.

mod arrays;
mod enlarged;
mod hints;
mod ink;
mod layout;
mod numbers;
mod sheet;
mod shrink;

use dotcade_core::variant::Glyph;

use crate::bitmap::{Bitmap, Size};

/// The most bytes of text to look through.
pub const LENGTH_LIMIT: usize = 20_000;
/// The most readings of one source.
pub const MOST_READINGS: usize = 6;
/// The most pictures in a reading. Any further ones are left out.
pub const MOST_PICTURES: usize = 64;

/// No picture in a text is taken to be wider or higher.
const MOST_SIDE: usize = 1024;

/// One way to read a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// A few words for its button, such as `12 x 8, in columns`.
    pub label: String,
    /// At least one, and none is blank. There are more for a sprite sheet or several glyphs.
    pub pictures: Vec<Picture>,
}

/// A picture that is ready for the pad.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// Just as large as the pad, with the picture in its middle.
    pub bitmap: Bitmap,
    /// If it was drawn for the 16x2, the very glyph. Keep that too, whichever display is on show.
    pub glyph: Option<Glyph>,
}

/// Why there is no picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    /// The text is past [`LENGTH_LIMIT`].
    #[error("that is over {LENGTH_LIMIT} characters; paste just the one array")]
    TooLong,
    /// The text holds no list.
    #[error("there are no bytes in that; paste the array with all between its {{ and }}")]
    NoBytes,
    /// Something in the array is not a number from 0 to 255.
    #[error("\"{0}\" is not a byte; write them like B00100, 0b00100 or 0x04")]
    NotAByte(String),
    /// The array has a colour for each pixel.
    #[error("that array holds colours, not dots; import the picture that it was made from")]
    Colours,
    /// No picture has this many bytes.
    #[error(
        "{0} bytes make no picture that is known; check that all are there, or put its size \
         above them, like // 16 x 8"
    )]
    Count(usize),
    /// The text gives a size that its bytes do not fill.
    #[error("a picture of {} x {} does not take {count} bytes; check that all are there", size.0, size.1)]
    WrongSize {
        /// The size that it gives.
        size: Size,
        /// The bytes that it has.
        count: usize,
    },
    /// Nothing is drawn in it.
    #[error("that picture is all one shade, so there is nothing to draw")]
    Blank,
    /// It would shrink to a smear, and no frames can be told apart in it.
    #[error("that picture is too long and thin; if it is a row of frames, cut one out first")]
    TooThin,
}

/// Reads the arrays in a piece of a sketch, a bare list of bytes, or rows of `#` and `.`.
pub fn from_text(text: &str, pad: Size) -> Result<Vec<Reading>, ImportError> {
    if text.len() > LENGTH_LIMIT {
        return Err(ImportError::TooLong);
    }
    let mut readings = Vec::new();
    for Draft { label, frames } in arrays::read(text)? {
        // Many converters set the bits of the paper, and clear those of the ink.
        let may_be_inverted = frames.iter().all(ink::is_on_black);
        let inverse = may_be_inverted.then(|| Draft {
            label: format!("{label}, light on dark"),
            frames: frames.iter().map(Bitmap::inverted).collect(),
        });
        let is_inverse_first = !frames[0].fits(pad);
        let mut drafts: Vec<_> = [Draft { label, frames }].into_iter().chain(inverse).collect();
        if is_inverse_first {
            drafts.reverse();
        }
        readings.extend(drafts.into_iter().filter_map(|draft| draft.fitted(pad)));
    }
    shortlist(readings, ImportError::Blank)
}

/// Reads a decoded picture: red, green, blue and alpha for each pixel, row by row.
///
/// Scaling blurs pixel art and thin lines, so scale only what is over some 2,000 pixels a side,
/// which would take long.
pub fn from_pixels(width: usize, rgba: &[u8], pad: Size) -> Result<Vec<Reading>, ImportError> {
    let inks = ink::readings(width, rgba);
    let (mut readings, mut problem) = (Vec::new(), ImportError::Blank);
    for (ink_label, bitmap) in &inks {
        problem = ImportError::TooThin;
        for mut draft in cuts(bitmap, pad) {
            if inks.len() > 1 {
                draft.label = format!("{ink_label}, {}", draft.label.to_ascii_lowercase());
            }
            readings.extend(draft.fitted(pad));
        }
    }
    shortlist(readings, problem)
}

/// The ways to bring `bitmap` down to the pad: as one picture, or as the frames of a sheet.
fn cuts(bitmap: &Bitmap, pad: Size) -> Vec<Draft> {
    const EXACT: &str = "Pixel for pixel";
    let one = |label: &str, bitmap| Draft { label: label.into(), frames: vec![bitmap] };
    if bitmap.trimmed().fits(pad) {
        return vec![one(EXACT, bitmap.clone())];
    }
    let original = enlarged::original(bitmap);
    let bitmap = original.as_ref().unwrap_or(bitmap);
    let whole = bitmap.trimmed();
    let (width, height) = whole.size();
    if whole.fits(pad) {
        let times = (pad.0 / width).min(pad.1 / height);
        let mut drafts = vec![one(EXACT, whole.clone()), one("Enlarged", whole.enlarged(times))];
        // So few blocks are more likely a plain shape than pixel art.
        if times >= 3 {
            drafts.reverse();
        }
        return drafts;
    }

    let mut drafts = Vec::new();
    if !shrink::would_smear(whole.size(), pad) {
        drafts.push(one("Whole picture", whole));
    }
    if let Some(frames) = sheet::frames(bitmap) {
        let is_likely = frames.len() > 2 || frames.iter().all(|frame| frame.trimmed().fits(pad));
        let place = if is_likely { 0 } else { drafts.len() };
        drafts.insert(place, Draft { label: "Cut into frames".into(), frames });
    }
    drafts
}

fn shortlist(all: Vec<Reading>, problem: ImportError) -> Result<Vec<Reading>, ImportError> {
    let mut readings: Vec<Reading> = Vec::new();
    for reading in all {
        let is_new = readings.iter().all(|other| other.pictures != reading.pictures);
        if is_new && readings.len() < MOST_READINGS {
            readings.push(reading);
        }
    }
    if readings.is_empty() { Err(problem) } else { Ok(readings) }
}

/// A reading whose frames have their own size still, which is the same for all.
struct Draft {
    label: String,
    frames: Vec<Bitmap>,
}

impl Draft {
    /// Frames that are too large lose the margins that they share, so that none jumps, and shrink.
    fn fitted(mut self, pad: Size) -> Option<Reading> {
        self.frames.retain(|frame| !frame.is_blank());
        self.frames.truncate(MOST_PICTURES);
        let size = self.frames.first()?.size();
        let all = Bitmap::from_fn(size.0, size.1, &|x, y| {
            self.frames.iter().any(|frame| frame.pixel(x, y))
        });
        let (corner, inner) = if all.fits(pad) { ((0, 0), size) } else { all.bounds() };
        let is_shrunk = inner.0 > pad.0 || inner.1 > pad.1;
        let picture = |frame: &Bitmap| {
            let is_glyph = size == (Glyph::WIDTH, Glyph::HEIGHT);
            let glyph = is_glyph.then(|| Glyph::from_fn(|x, y| frame.pixel(x, y)));
            let frame = frame.part(corner, inner);
            let bitmap = if is_shrunk {
                shrink::to_fit(&frame, pad)
            } else if is_glyph {
                // It may lose half of its last row, which is the cursor's.
                frame.enlarged((pad.0 / inner.0).min((2 * pad.1 / (2 * inner.1 - 1)).max(1)))
            } else {
                frame
            };
            Picture { bitmap: bitmap.centred(pad), glyph }
        };
        let pictures = self.frames.iter().map(picture).collect();
        let label = if is_shrunk { self.label + ", shrunk" } else { self.label };
        Some(Reading { label, pictures })
    }
}

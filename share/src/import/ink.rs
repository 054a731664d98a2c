//! Tells ink from paper in a colour picture.

use crate::bitmap::Bitmap;

type Rgba = [u8; 4];

/// Tones that are closer than this, of 255, are one shade.
const SHADE: u8 = 24;
/// A colour is not the paper's if one of its parts is further from it than this.
const TINT: u8 = 64;

/// The parts that could be ink, each with its name, the likeliest first. None is blank.
pub fn readings(width: usize, rgba: &[u8]) -> Vec<(&'static str, Bitmap)> {
    let pixels: &[Rgba] = rgba.as_chunks().0;
    let height = pixels.len().checked_div(width).unwrap_or(0);
    let select = |is_ink: &dyn Fn(Rgba) -> bool| {
        Bitmap::from_fn(width, height, &|x, y| is_ink(pixels[y * width + x]))
    };
    let most_alpha = pixels.iter().map(|pixel| pixel[3]).max().unwrap_or(0);
    let is_solid = |pixel: Rgba| pixel[3] > most_alpha / 2;
    let tones = || pixels.iter().copied().filter(|&pixel| is_solid(pixel)).map(tone);
    let (darkest, lightest) = (tones().min().unwrap_or(0), tones().max().unwrap_or(0));
    let has_tones = lightest - darkest >= SHADE;
    let dark = select(&|it| has_tones && is_solid(it) && tone(it) <= darkest.midpoint(lightest));

    let solid = select(&is_solid);
    let mut readings = if solid.is_blank() {
        Vec::new()
    } else if !solid.inverted().is_blank() {
        on_paper(dark, solid)
    } else if is_on_black(&dark) {
        let is_plain = dark_share_of_rim(&dark) >= 90;
        let doubt = (!is_plain).then(|| ("Dark parts", dark.clone()));
        [("Light parts", dark.inverted())].into_iter().chain(doubt).collect()
    } else {
        let lightest_of_rim =
            rim(&dark).map(|(x, y)| pixels[y * width + x]).max_by_key(|&it| tone(it));
        let paper = lightest_of_rim.unwrap_or_default();
        let shape = select(&|it| (0..3).any(|part| it[part].abs_diff(paper[part]) > TINT));
        let doubt = (dark_share_of_rim(&dark) > 50).then(|| ("Light parts", dark.inverted()));
        on_paper(dark, shape).into_iter().chain(doubt).collect()
    };
    readings.retain(|(_, bitmap)| !bitmap.is_blank());
    readings
}

/// `shape` is all that is not paper. Ink that misses its outline, such as just the eyes, comes last.
fn on_paper(dark: Bitmap, shape: Bitmap) -> Vec<(&'static str, Bitmap)> {
    if dark.is_blank() {
        return vec![("Whole shape", shape)];
    }
    let (width, height) = shape.size();
    let light = Bitmap::from_fn(width, height, &|x, y| shape.pixel(x, y) && !dark.pixel(x, y));
    // The grey fringe of a smoothed line lies beside the paper.
    let is_inside = |&(x, y): &(usize, usize)| {
        let around = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
        around.iter().all(|&(x, y)| shape.pixel(x, y))
    };
    let (_, whole) = shape.bounds();
    let has_outline = |ink: &Bitmap| {
        let (_, size) = ink.bounds();
        5 * size.0 >= 4 * whole.0 && 5 * size.1 >= 4 * whole.1
    };
    let is_fringe = 10 * light.dark_spots().filter(is_inside).count() < shape.dark_spots().count();
    if is_fringe && has_outline(&dark) {
        return vec![("Dark parts", dark)];
    }
    let all = [("Dark parts", dark), ("Light parts", light), ("Whole shape", shape)];
    let (mut likely, unlikely): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|it| has_outline(&it.1));
    likely.extend(unlikely);
    likely
}

fn tone([red, green, blue, _]: Rgba) -> u8 {
    ((3 * u16::from(red) + 6 * u16::from(green) + u16::from(blue)) / 10) as u8
}

/// Whether it is mostly dark, and nearly all the way round.
pub fn is_on_black(bitmap: &Bitmap) -> bool {
    let (width, height) = bitmap.size();
    dark_share_of_rim(bitmap) >= 75 && 2 * bitmap.dark_spots().count() > width * height
}

/// In percent.
fn dark_share_of_rim(bitmap: &Bitmap) -> usize {
    100 * rim(bitmap).filter(|&(x, y)| bitmap.pixel(x, y)).count() / rim(bitmap).count()
}

fn rim(bitmap: &Bitmap) -> impl Iterator<Item = (usize, usize)> {
    let (width, height) = bitmap.size();
    let top_and_bottom = (0..width).flat_map(move |x| [(x, 0), (x, height - 1)]);
    top_and_bottom.chain((0..height).flat_map(move |y| [(0, y), (width - 1, y)]))
}

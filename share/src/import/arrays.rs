//! Works out what pictures the arrays in a sketch hold.

use dotcade_core::variant::Glyph;

use super::{
    Draft, ImportError, MOST_SIDE,
    hints::Hints,
    layout::{Layout, Order},
    numbers::{Array, arrays},
};
use crate::{
    bitmap::Bitmap,
    drawing::Drawing,
    sketch::{self, List},
};

/// A font's letter has the fewest bytes.
const LEAST_BYTES: usize = 5;
/// Arrays of further lengths are left out.
const MOST_KINDS: usize = 6;

/// The readings of each kind of array in `text`, the likeliest first.
pub fn read(text: &str) -> Result<Vec<Draft>, ImportError> {
    if let Ok(drawing) = Drawing::parse(text, MOST_SIDE, MOST_SIDE)
        && drawing.height() > 1
        && !text.contains([',', 'b', 'B'])
    {
        let bitmap =
            Bitmap::from_fn(drawing.width(), drawing.height(), &|x, y| drawing.pixel(x, y));
        return Ok(vec![Draft { label: "As drawn".into(), frames: vec![bitmap] }]);
    }
    let lists = sketch::lists(text);
    if let Some(bitmap) = grid(&lists) {
        return Ok(vec![Draft { label: "A number for each dot".into(), frames: vec![bitmap] }]);
    }
    let arrays = arrays(&lists)?;
    let hints = Hints::new(text);
    let (mut drafts, mut problem) = (Vec::new(), None);
    for (place, first) in arrays.iter().enumerate() {
        let is_alike = |array: &&Array| array.rows.len() == first.rows.len();
        if arrays[..place].iter().any(|array| is_alike(&array)) || drafts.len() == MOST_KINDS {
            continue;
        }
        match of_one_kind(&arrays.iter().filter(is_alike).collect::<Vec<_>>(), &hints) {
            Ok(readings) => drafts.push((first.list.name.as_str(), readings)),
            Err(error) => problem = problem.or(Some(error)),
        }
    }
    if drafts.is_empty() {
        return Err(problem.unwrap_or(ImportError::NoBytes));
    }
    if drafts.len() > 1 {
        for (name, readings) in drafts.iter_mut().filter(|(name, _)| !name.is_empty()) {
            readings.iter_mut().for_each(|it| it.label = format!("{name:.20}: {}", it.label));
        }
    }
    // Each array's best reading comes before any array's second.
    let mut in_turn = Vec::new();
    while drafts.iter().any(|(_, readings)| !readings.is_empty()) {
        let left = drafts.iter_mut().filter(|(_, readings)| !readings.is_empty());
        in_turn.extend(left.map(|(_, readings)| readings.remove(0)));
    }
    Ok(in_turn)
}

/// A table of `0` and `1`, as for a matrix of LEDs.
fn grid(lists: &[List]) -> Option<Bitmap> {
    let rows: Vec<&Vec<String>> = lists.iter().flat_map(|list| &list.lines).collect();
    let width = rows.first()?.len();
    let is_dots =
        |row: &&Vec<String>| row.len() == width && row.iter().all(|it| it == "0" || it == "1");
    (width > 2 && rows.len() > 2 && rows.iter().all(is_dots))
        .then(|| Bitmap::from_fn(width, rows.len(), &|x, y| rows[y][x] == "1"))
}

/// `arrays` are as long as each other, so they are taken for the frames of one thing.
fn of_one_kind(arrays: &[&Array], hints: &Hints) -> Result<Vec<Draft>, ImportError> {
    let first = arrays[0];
    let count = first.rows.len();
    let bytes: Vec<u8> = arrays.iter().flat_map(|array| array.bytes()).collect();
    let in_rows = |label: &str, width: usize, height: usize| {
        let frame = |rows: &[u32]| {
            let is_dark = |x, y| rows.get(y).is_some_and(|row| row >> (width - 1 - x) & 1 != 0);
            Bitmap::from_fn(width, height, &is_dark)
        };
        let frames = arrays.iter().flat_map(|array| array.rows.chunks(height)).map(frame).collect();
        Draft { label: label.into(), frames }
    };
    if let Some(width @ 9..) = first.digits {
        return Ok(vec![in_rows("A number for each row", width, count)]);
    }
    let with_header = match after_header(arrays) {
        Some(draft) if first.has_header() => return Ok(vec![draft]),
        perhaps => perhaps,
    };

    let stated =
        hints.sizes.iter().flat_map(|&size| Order::ALL.map(|order| Layout { size, order }));
    let mut layouts: Vec<Layout> = stated.filter(|layout| layout.divides(count)).collect();
    prefer(&mut layouts, &|layout| layout.length() == count);

    // Many sketches leave out the row that the cursor takes.
    let may_be_glyphs = count == Glyph::HEIGHT - 1 || count.is_multiple_of(Glyph::HEIGHT);
    let is_other_size = layouts.iter().any(|layout| layout.size.0 != Glyph::WIDTH);
    let is_narrow = bytes.iter().all(|byte| byte >> Glyph::WIDTH == 0);
    if may_be_glyphs && is_narrow && (!is_other_size || first.digits == Some(Glyph::WIDTH)) {
        return Ok(vec![in_rows("Drawn for the 16x2", Glyph::WIDTH, Glyph::HEIGHT)]);
    }

    // A first row can look like a width and a height by chance.
    let with_header = with_header.filter(|_| layouts.is_empty());
    let others = ranked(layouts, first, &bytes, hints);
    match with_header {
        Some(draft) => Ok([draft].into_iter().chain(others.unwrap_or_default()).collect()),
        None => others,
    }
}

/// Reads `bytes` in the stated `layouts`, or else in any that fits. `first` is their first array.
fn ranked(
    mut layouts: Vec<Layout>,
    first: &Array,
    bytes: &[u8],
    hints: &Hints,
) -> Result<Vec<Draft>, ImportError> {
    let count = first.rows.len();
    let is_guess = layouts.is_empty();
    if is_guess {
        // A larger size than any sprite's is likely the screen's.
        if let [size] = hints.sizes[..]
            && size.0 <= 64
        {
            return Err(ImportError::WrongSize { size, count });
        }
        layouts = Layout::guesses(count);
    }
    if hints.mentions_xbm || first.list.name.ends_with("_bits") {
        prefer(&mut layouts, &|layout| layout.order == Order::Xbm);
    }
    let lines = &first.list.lines;
    let is_as_written = |layout: &Layout| {
        layout.order == Order::Rows && lines.iter().all(|it| it.len() == layout.size.0.div_ceil(8))
    };
    if !is_guess || first.digits.is_some() {
        prefer(&mut layouts, &is_as_written);
    }
    if layouts.is_empty() || count < LEAST_BYTES {
        return Err(ImportError::Count(count));
    }
    let is_usual = |layout: &Layout| {
        is_as_written(layout) || (is_guess && layout.order == Order::Rows && layout.size.0 == 16)
    };
    let roughness = |it: &Layout| it.roughness(bytes) * if is_usual(it) { 39 } else { 40 };
    let mut ranked: Vec<(usize, Layout)> = layouts.iter().map(|it| (roughness(it), *it)).collect();
    ranked.sort_unstable_by_key(|&(roughness, _)| roughness);
    let draft = |&(_, layout): &(usize, Layout)| {
        let frames = layout.frames(bytes);
        Draft { label: layout.label(), frames: if is_guess { unpadded(frames) } else { frames } }
    };
    Ok(ranked.iter().take(super::MOST_READINGS).map(draft).collect())
}

/// Keeps only the layouts that are `better`, if any is.
fn prefer(layouts: &mut Vec<Layout>, better: &dyn Fn(&Layout) -> bool) {
    if layouts.iter().any(better) {
        layouts.retain(better);
    }
}

/// A sprite is 15 pixels wide, and keeps its place on the pad only without the sixteenth.
fn unpadded(frames: Vec<Bitmap>) -> Vec<Bitmap> {
    let (width, height) = frames[0].size();
    if width != 16 || frames.iter().any(|frame| (0..height).any(|y| frame.pixel(15, y))) {
        return frames;
    }
    frames.iter().map(|frame| frame.part((0, 0), (15, height))).collect()
}

/// The Arduboy's way: the width and the height, and then frames in columns.
fn after_header(arrays: &[&Array]) -> Option<Draft> {
    let (size, body) = arrays[0].rows.split_first_chunk::<2>()?;
    let layout = Layout { size: (size[0] as usize, size[1] as usize), order: Order::Columns };
    let is_exact = size[0] >= 5 && size[1].is_multiple_of(8) && body.len() == layout.length();
    let is_likely = (is_exact || arrays[0].has_header()) && !size.contains(&0);
    if !is_likely || !layout.divides(body.len()) {
        return None;
    }
    let frames = |array: &&Array| {
        // In such an array each byte is followed by its mask.
        let name = array.list.name.to_ascii_lowercase().replace('_', "");
        let step = if name.contains("plusmask") { 2 } else { 1 };
        layout.frames(&array.bytes().skip(2).step_by(step).collect::<Vec<_>>())
    };
    let alike = arrays.iter().filter(|array| array.rows.starts_with(size));
    let frames: Vec<_> = alike.flat_map(frames).collect();
    (!frames.is_empty()).then(|| Draft { label: layout.label(), frames })
}

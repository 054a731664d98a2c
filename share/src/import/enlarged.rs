//! Finds the pixel art in a picture that was enlarged, even by a factor that is not whole.

use crate::bitmap::Bitmap;

/// The picture with one pixel for each of its blocks, if it is made of blocks.
pub fn original(bitmap: &Bitmap) -> Option<Bitmap> {
    let (width, height) = bitmap.size();
    let mut changes = [vec![false; width + 1], vec![false; height + 1]];
    for (x, y) in bitmap.dark_spots() {
        changes[0][x] |= !bitmap.pixel(x.wrapping_sub(1), y);
        changes[0][x + 1] |= !bitmap.pixel(x + 1, y);
        changes[1][y] |= !bitmap.pixel(x, y.wrapping_sub(1));
        changes[1][y + 1] |= !bitmap.pixel(x, y + 1);
    }
    let [across, down] = changes.map(|it| (0..it.len()).filter(|&at| it[at]).collect::<Vec<_>>());
    let longest = span(&across).max(span(&down));
    let (columns, rows) = (1..=longest / 2).find_map(|blocks| {
        let pitch = longest as f32 / blocks as f32;
        Some((middles(&across, pitch, width)?, middles(&down, pitch, height)?))
    })?;
    Some(Bitmap::from_fn(columns.len(), rows.len(), &|x, y| bitmap.pixel(columns[x], rows[y])))
}

fn span(edges: &[usize]) -> usize {
    edges.last().map_or(0, |last| last - edges[0])
}

/// The middle of each block along a side, if all `edges` lie on a grid of about this `pitch`.
fn middles(edges: &[usize], pitch: f32, length: usize) -> Option<Vec<usize>> {
    // Enlarging rounds each edge to a whole pixel. In a fine grid that much slack would fit anything.
    let slack = (pitch - 1.9).min(pitch / 4.0).min(1.1);
    let (first, span) = (edges[0] as f32, span(edges) as f32);
    let blocks = (span / pitch).round();
    if blocks == 0.0 || (blocks * pitch - span).abs() > slack {
        return None;
    }
    let pitch = span / blocks;
    let block_at = |edge: usize| ((edge as f32 - first) / pitch).round();
    let is_on_grid = |&edge: &usize| (first + block_at(edge) * pitch - edge as f32).abs() <= slack;
    let are_apart = |pair: &[usize]| block_at(pair[0]) < block_at(pair[1]);
    (edges.iter().all(is_on_grid) && edges.windows(2).all(are_apart)).then(|| {
        let start = (first + pitch / 2.0) % pitch;
        let all = (0..).map(|block| (start + block as f32 * pitch) as usize);
        all.take_while(|&at| at < length).collect()
    })
}

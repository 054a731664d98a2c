//! Screens as they look on the glass, and runs as GIFs.

use std::{borrow::Cow, convert::Infallible};

use dotcade_core::screen::{Display, Frame};
use embedded_graphics::{
    pixelcolor::{BinaryColor, Gray2},
    prelude::*,
    primitives::Rectangle,
};
#[cfg(not(target_family = "wasm"))]
use rayon::prelude::*;

use crate::{
    bitmap::{Bitmap, point},
    displays::Glass,
    replay::Replay,
};

/// The dots that `frame` lights, where they lie on the glass.
pub fn lit_dots(frame: &Frame) -> Bitmap {
    let (glass, (width, height)) = (Glass::of(frame.display()), frame.size());
    let mut dots = Bitmap::from_fn(glass.dots().0, glass.dots().1, &|_, _| false);
    let lit = Bitmap::from_fn(width, height, &|x, y| frame.pixel(x, y));
    let dot = |(x, y)| Pixel(point(glass.dot(x, y)), BinaryColor::On);
    let Ok(()) = dots.draw_iter(lit.dark_spots().map(dot));
    dots
}

/// From one dot to the next, in the GIF's pixels. The last row and column of each are a gap.
const PITCH: Size = Size::new(5, 6);
const MARGIN: Size = Size::new_equal(14);
/// Viewers slow down any picture that is shown for less.
const SHORTEST_MS: u16 = 20;
/// How long the last picture stays before the GIF starts again.
const REST_MS: u32 = 2000;
/// A GIF shows at most this much of a run, up to its end.
pub const LONGEST_GIF_MINUTES: u32 = 10;
/// Pictures that are compressed side by side. More would only take more memory.
const BATCH: usize = 128;

// Places in the palette.
const GLASS: Gray2 = Gray2::new(0);
const UNLIT: Gray2 = Gray2::new(1);
const LIT: Gray2 = Gray2::new(2);
/// Transparent, so that only the dots that change are drawn.
const AS_BEFORE: Gray2 = Gray2::new(3);

/// How far into the run its GIF begins.
pub fn gif_start_ms(replay: &Replay) -> u32 {
    replay.tape.length_ms().saturating_sub(LONGEST_GIF_MINUTES * 60_000)
}

/// The run as an animated GIF, up to its score. Now and then it tells `progress` how many percent are made.
pub fn gif(replay: &Replay, mut progress: impl FnMut(u8)) -> Vec<u8> {
    const FITS: &str = "a picture of the glass fits a GIF, and memory takes every write";
    let display = replay.tape.setup().display;
    let (width, height) = (size(display).width as u16, size(display).height as u16);
    let mut out =
        gif::Encoder::new(Vec::new(), width, height, Glass::of(display).palette.as_flattened())
            .expect(FITS);
    out.set_repeat(gif::Repeat::Infinite).expect(FITS);

    let mut stills = stills(replay).peekable();
    let (mut made_ms, whole_ms) = (0, replay.tape.length_ms() - gif_start_ms(replay));
    while stills.peek().is_some() {
        progress((made_ms * 100 / whole_ms.max(1)).min(100) as u8);
        let batch: Vec<_> = stills.by_ref().take(BATCH).collect();
        made_ms += batch.iter().map(|still| still.ms).sum::<u32>();
        // Compression is nearly all of the work, and a page has no threads that share memory.
        #[cfg(not(target_family = "wasm"))]
        let frames: Vec<_> = batch.par_iter().map(Still::compressed).collect();
        #[cfg(target_family = "wasm")]
        let frames = batch.iter().map(Still::compressed);
        for frame in frames {
            out.write_lzw_pre_encoded_frame(&frame).expect(FITS);
        }
    }
    out.into_inner().expect(FITS)
}

fn size(display: Display) -> Size {
    let (columns, rows) = Glass::of(display).dots();
    Size::new(columns as u32, rows as u32).component_mul(PITCH) + MARGIN * 2
}

/// One picture of a run, the one that it replaces, and how long it stays.
struct Still {
    frame: Frame,
    before: Option<Frame>,
    ms: u32,
}

impl Still {
    fn compressed(&self) -> gif::Frame<'static> {
        let dots = changes(self.before.as_ref(), &self.frame);
        let mut patch = match self.before {
            None => Patch::new(Rectangle::new(Point::zero(), size(self.frame.display())), GLASS),
            Some(_) => Patch::new(bounds(&dots), AS_BEFORE),
        };
        for (place, color) in dots {
            let Ok(()) = patch.fill_solid(&place, color);
        }
        let mut frame = patch.into_gif_frame(self.ms);
        frame.make_lzw_pre_encoded();
        frame
    }
}

fn stills(replay: &Replay) -> impl Iterator<Item = Still> {
    let (mut console, mut playback) = replay.start();
    playback.advance(&mut console, gif_start_ms(replay));
    let (mut shown, mut next) = (None, Some(console.frame()));
    std::iter::from_fn(move || {
        let frame = next.take()?;
        let (before, mut shown_ms) = (shown.replace(frame.clone()), 0);
        while let Some(ms) = playback.next_work(&console) {
            // A GIF counts in hundredths of a second.
            let ms = u32::from(ms.max(SHORTEST_MS)).next_multiple_of(10);
            playback.advance(&mut console, ms);
            shown_ms += ms;
            next = console.take_redraw().then(|| console.frame()).filter(|next| *next != frame);
            if next.is_some() {
                return Some(Still { frame, before, ms: shown_ms });
            }
        }
        Some(Still { frame, before, ms: REST_MS })
    })
}

/// The place in the picture and the colour of each dot of `frame` that is not as in `shown`.
fn changes(shown: Option<&Frame>, frame: &Frame) -> Vec<(Rectangle, Gray2)> {
    let (width, height) = frame.size();
    let mut dots = Vec::new();
    for y in 0..height {
        for x in 0..width {
            let is_dark = frame.pixel(x, y);
            if shown.is_none_or(|shown| shown.pixel(x, y) != is_dark) {
                let (column, row) = Glass::of(frame.display()).dot(x, y);
                let offset = Size::new(column as u32, row as u32).component_mul(PITCH) + MARGIN;
                let place = Rectangle::new(Point::zero() + offset, PITCH - Size::new_equal(1));
                dots.push((place, if is_dark { LIT } else { UNLIT }));
            }
        }
    }
    dots
}

fn bounds(dots: &[(Rectangle, Gray2)]) -> Rectangle {
    let corners = dots.iter().map(|(place, _)| (place.top_left, place.top_left + PITCH));
    let (first, last) =
        corners.reduce(|a, b| (a.0.component_min(b.0), a.1.component_max(b.1))).unwrap_or_default();
    Rectangle::with_corners(first, last)
}

/// Part of the picture, as places in the palette.
struct Patch {
    area: Rectangle,
    colors: Vec<u8>,
}

impl Patch {
    fn new(area: Rectangle, color: Gray2) -> Self {
        Self { area, colors: vec![color.luma(); (area.size.width * area.size.height) as usize] }
    }

    fn into_gif_frame(self, ms: u32) -> gif::Frame<'static> {
        gif::Frame {
            left: self.area.top_left.x as u16,
            top: self.area.top_left.y as u16,
            width: self.area.size.width as u16,
            height: self.area.size.height as u16,
            delay: (ms / 10).try_into().unwrap_or(u16::MAX),
            transparent: Some(AS_BEFORE.luma()),
            buffer: Cow::Owned(self.colors),
            ..gif::Frame::default()
        }
    }
}

impl Dimensions for Patch {
    fn bounding_box(&self) -> Rectangle {
        self.area
    }
}

impl DrawTarget for Patch {
    type Color = Gray2;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Gray2>>>(
        &mut self,
        dots: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, color) in dots {
            self.fill_solid(&Rectangle::new(point, Size::new_equal(1)), color)?;
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Gray2) -> Result<(), Infallible> {
        let inside = area.intersection(&self.area).translate(-self.area.top_left);
        for y in inside.rows() {
            let start = (y * self.area.size.width as i32 + inside.top_left.x) as usize;
            self.colors[start..][..inside.size.width as usize].fill(color.luma());
        }
        Ok(())
    }
}

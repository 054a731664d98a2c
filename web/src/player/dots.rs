//! Paints dots on `canvas#lcd`, each a whole number of device pixels. The glass is the style sheet's.

use crate::dom;
use dotcade_core::screen::Display;
use dotcade_desk::preferences::Preferences;
use dotcade_share::displays::Glass;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// The level of a dot that is fully lit.
pub const LIT: u8 = u8::MAX;

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    is_green: bool,
    contrast: u8,
    pub smears: bool,
}

impl Look {
    pub fn of(Preferences { is_green, contrast, smears, .. }: Preferences) -> Self {
        Self { is_green, contrast, smears }
    }

    pub fn glass(self, display: Display) -> &'static Glass {
        if self.is_green { Glass::green(display) } else { Glass::of(display) }
    }

    fn opacity(self, glass: &Glass, level: u8) -> f64 {
        if glass.turn_ms.is_none() {
            return if level == 0 { 0.03 } else { 1.0 };
        }
        let drive = f64::from(self.contrast) / 50.0;
        let lit = (0.1 + 0.85 * drive).min(1.0);
        let unlit = 0.065 * drive + 0.7 * (drive - 1.0).max(0.0).powi(2);
        unlit + (lit - unlit) * f64::from(level) / f64::from(LIT)
    }
}

/// Where the dots lie, in device pixels across and down.
#[derive(Clone, Copy)]
struct Grid {
    glass: &'static Glass,
    origin: (usize, usize),
    pitch: (usize, usize),
    gap: usize,
}

impl Grid {
    fn fitting(glass: &'static Glass, width: usize, height: usize) -> Self {
        let (columns, rows) = glass.dots();
        let across = (width / columns).max(1);
        // A crystal's dots are about a seventh taller than they are wide.
        let taller = if glass.turn_ms.is_some() { across.div_ceil(7) } else { 0 };
        let down = (height / rows).clamp(1, across + taller);
        let margin = |room: usize, used: usize| room.saturating_sub(used) / 2;
        Self {
            glass,
            origin: (margin(width, across * columns), margin(height, down * rows)),
            pitch: (across, down),
            gap: if across < 3 { 0 } else { across.div_ceil(11) },
        }
    }

    fn corner(&self, x: usize, y: usize) -> (f64, f64) {
        let (Self { origin, pitch, .. }, (column, row)) = (self, self.glass.dot(x, y));
        ((origin.0 + column * pitch.0) as f64, (origin.1 + row * pitch.1) as f64)
    }

    /// A dot's width and height, without its gap.
    fn dot_size(&self) -> (f64, f64) {
        ((self.pitch.0 - self.gap) as f64, (self.pitch.1 - self.gap) as f64)
    }
}

pub struct Dots {
    pub look: Look,
    canvas: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
    grid: Grid,
}

impl Dots {
    pub fn new(look: Look, display: Display) -> Self {
        let canvas: HtmlCanvasElement = dom::find("#lcd").unchecked_into();
        let pen = canvas.get_context("2d").ok().flatten().expect("the browser cannot draw");
        Self {
            look,
            pen: pen.unchecked_into(),
            canvas,
            grid: Grid::fitting(look.glass(display), 0, 0),
        }
    }

    /// The device pixels that the layout gives the canvas.
    fn room(&self) -> [u32; 2] {
        let (size, ratio) =
            (self.canvas.get_bounding_client_rect(), dom::window().device_pixel_ratio());
        [size.width(), size.height()].map(|css| (css * ratio).round() as u32)
    }

    pub fn fit_their_room(&self) -> bool {
        self.room() == [self.canvas.width(), self.canvas.height()]
    }

    /// Starts afresh, with an unlit dot for each pixel of `display`.
    pub fn lay_out(&mut self, display: Display) {
        let glass = self.look.glass(display);
        let ([width, height], (columns, rows)) = (self.room(), glass.size());
        self.canvas.set_width(width);
        self.canvas.set_height(height);
        self.grid = Grid::fitting(glass, width as usize, height as usize);
        let [.., [red, green, blue]] = glass.palette;
        self.pen.set_fill_style_str(&format!("rgb({red} {green} {blue})"));
        self.pen.set_global_alpha(self.look.opacity(glass, 0));

        // Bars that are then cut across take a thirtieth of the calls that single dots would.
        let (grid, (across, down)) = (self.grid, self.grid.dot_size());
        let bottom = grid.corner(0, rows - 1).1 + down;
        for (left, top) in (0..columns).map(|x| grid.corner(x, 0)) {
            self.pen.fill_rect(left, top, across, bottom - top);
        }
        for y in 1..rows {
            let (from, to) = (grid.corner(0, y - 1).1 + down, grid.corner(0, y).1);
            self.pen.clear_rect(0.0, from, width.into(), to - from);
        }
    }

    /// Paints `count` dots from pixel `(x, y)` downwards, all turned as far as `level`.
    pub fn paint(&self, x: usize, y: usize, count: usize, level: u8) {
        let ((left, top), (across, down)) = (self.grid.corner(x, y), self.grid.dot_size());
        let (width, pitch) = (self.grid.pitch.0 as f64, self.grid.pitch.1 as f64);
        let (height, ink) = (pitch * count as f64, self.look.opacity(self.grid.glass, level));
        self.pen.clear_rect(left, top, width, height);
        // Beside small dots a whole pixel of gap is too much, so it is partly inked.
        let gap_ink = if width < 8.0 && level > 0 { ink * 0.5 } else { 0.0 };
        if gap_ink > 0.0 {
            self.pen.set_global_alpha(gap_ink);
            self.pen.fill_rect(left, top, width, height);
        }
        self.pen.set_global_alpha((ink - gap_ink) / (1.0 - gap_ink));
        (0..count).for_each(|row| self.pen.fill_rect(left, top + pitch * row as f64, across, down));
    }
}

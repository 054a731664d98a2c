//! Paints the display's dots on `canvas#lcd`. The glass behind them is the style sheet's.
//!
//! Every dot is a whole number of device pixels, and only those that change are painted.

use dotcade_core::{
    screen::{Frame, NokiaFrame},
    variant::Display,
};
use dotcade_share::picture::{dot, dots};
use dotcade_web::{dom, timer::now};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// The level of a dot that is fully lit.
const LIT: u8 = u8::MAX;

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    /// Light dots, as on a blue 16x2.
    pub is_negative: bool,
    /// From 0 to 100. Half-way is best; past it, unlit dots come up too.
    pub contrast: u8,
    pub smears: bool,
}

/// Where the dots lie, in device pixels across and down.
#[derive(Clone, Copy, Default)]
struct Grid {
    origin: (usize, usize),
    pitch: (usize, usize),
    gap: usize,
}

impl Grid {
    fn fitting(display: Display, width: usize, height: usize) -> Self {
        let (columns, rows) = dots(display);
        let across = (width / columns).max(1);
        // Both parts' dots are about a seventh taller than they are wide.
        let down = (height / rows).clamp(1, across + across.div_ceil(7));
        let margin = |room: usize, used: usize| room.saturating_sub(used) / 2;
        Self {
            origin: (margin(width, across * columns), margin(height, down * rows)),
            pitch: (across, down),
            gap: if across < 3 { 0 } else { across.div_ceil(11) },
        }
    }
}

pub struct Glass {
    canvas: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
    look: Look,
    grid: Grid,
    frame: Frame,
    /// How far each dot has turned, as last painted. It is empty when all must be painted anew.
    levels: Vec<u8>,
    is_settled: bool,
    painted_at: f64,
    on_next_frame: js_sys::Function,
    frame_request: i32,
}

pub fn pen_of(canvas: &HtmlCanvasElement) -> CanvasRenderingContext2d {
    canvas.get_context("2d").ok().flatten().expect("the browser cannot draw").unchecked_into()
}

impl Glass {
    pub fn new(look: Look) -> Self {
        let canvas = dom::find("#lcd").unchecked_into();
        Self {
            pen: pen_of(&canvas),
            canvas,
            look,
            grid: Grid::default(),
            frame: Frame::Nokia(NokiaFrame::BLANK),
            levels: Vec::new(),
            is_settled: false,
            painted_at: 0.0,
            on_next_frame: dom::callback(Box::new(|_| crate::update(|_| {}))),
            frame_request: 0,
        }
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn set_frame(&mut self, frame: Frame) {
        if frame.display() != self.frame.display() {
            self.refit();
        }
        if self.is_settled {
            self.painted_at = now();
        }
        self.is_settled &= frame == self.frame;
        self.frame = frame;
    }

    pub fn set_look(&mut self, look: Look) {
        if look != self.look {
            self.look = look;
            self.refit();
        }
    }

    pub fn refit(&mut self) {
        self.levels.clear();
        self.is_settled = false;
    }

    pub fn paint(&mut self) {
        if self.is_settled {
            return;
        }
        let (display, (width, height)) = (self.frame.display(), self.frame.size());
        let is_fresh = self.levels.is_empty();
        if is_fresh {
            self.clear_canvas();
            self.levels.resize(width * height, 0);
        }
        let turn = if self.look.smears && !is_fresh { self.turn_since_painted() } else { LIT };
        self.is_settled = true;
        for at in 0..width * height {
            let (x, y, old) = (at % width, at / width, self.levels[at]);
            let (goal, new) = match self.frame.pixel(x, y) {
                true => (LIT, old.saturating_add(turn)),
                false => (0, old.saturating_sub(turn)),
            };
            self.is_settled &= new == goal;
            if new != old || is_fresh {
                self.levels[at] = new;
                self.paint_dot(dot(display, x, y), new, is_fresh);
            }
        }
        if !self.is_settled {
            let window = dom::window();
            _ = window.cancel_animation_frame(self.frame_request);
            self.frame_request = window.request_animation_frame(&self.on_next_frame).unwrap_throw();
        }
    }

    /// The times are what owners of the parts report; no datasheet of the modules gives them.
    fn turn_since_painted(&mut self) -> u8 {
        let whole_turn_ms = match self.frame.display() {
            Display::Nokia => 150.0,
            Display::Lcd if self.look.is_negative => 400.0,
            Display::Lcd => 250.0,
        };
        let ms = now() - std::mem::replace(&mut self.painted_at, now());
        (f64::from(LIT) * ms / whole_turn_ms).round() as u8
    }

    fn clear_canvas(&mut self) {
        let (size, ratio) =
            (self.canvas.get_bounding_client_rect(), dom::window().device_pixel_ratio());
        let [width, height] = [size.width(), size.height()].map(|css| (css * ratio).round() as u32);
        self.canvas.set_width(width);
        self.canvas.set_height(height);
        self.grid = Grid::fitting(self.frame.display(), width as usize, height as usize);
        self.pen.set_fill_style_str(if self.look.is_negative { "#f2f7ff" } else { "#121c14" });
    }

    fn paint_dot(&self, (column, row): (usize, usize), level: u8, is_clear: bool) {
        let Grid { origin, pitch, gap } = self.grid;
        let (x, y) = ((origin.0 + column * pitch.0) as f64, (origin.1 + row * pitch.1) as f64);
        let (width, height, gap) = (pitch.0 as f64, pitch.1 as f64, gap as f64);
        let drive = f64::from(self.look.contrast) / 50.0;
        let lit = (0.1 + 0.85 * drive).min(1.0);
        let unlit = 0.065 * drive + 0.7 * (drive - 1.0).max(0.0).powi(2);
        let ink = unlit + (lit - unlit) * f64::from(level) / f64::from(LIT);
        if !is_clear {
            self.pen.clear_rect(x, y, width, height);
        }
        // Beside small dots a whole pixel of gap is too much, so it is partly inked.
        let gap_ink = if width < 8.0 && level > 0 { ink * 0.5 } else { 0.0 };
        if gap_ink > 0.0 {
            self.pen.set_global_alpha(gap_ink);
            self.pen.fill_rect(x, y, width, height);
        }
        self.pen.set_global_alpha((ink - gap_ink) / (1.0 - gap_ink));
        self.pen.fill_rect(x, y, width - gap, height - gap);
    }
}

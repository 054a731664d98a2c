//! Turns the display's dots towards the frame on show, at once or as slowly as real crystals.

use dotcade_core::{
    screen::{Frame, NokiaFrame},
    variant::Display,
};
use dotcade_web::{dom, timer::now};
use wasm_bindgen::prelude::*;

use crate::dots::{Dots, LIT, Look};

/// Eight dots, one above the other. Few change in a step, and one comparison passes over the rest.
#[derive(Clone, Copy)]
struct Strip {
    /// How far each has turned, as last painted.
    levels: [u8; 8],
    /// Its pixels, once no dot is still turning.
    at_rest: Option<u8>,
}

/// The pixels of each strip, row by row, with bit 0 on top.
fn pixels_in_strips(frame: &Frame) -> Vec<u8> {
    if let Frame::Nokia(frame) = frame {
        return frame.0.as_flattened().to_vec();
    }
    let (width, height) = frame.size();
    let mut strips = vec![0; width * height / 8];
    for (x, y) in (0..width * height).map(|at| (at % width, at / width)) {
        strips[y / 8 * width + x] |= u8::from(frame.pixel(x, y)) << (y % 8);
    }
    strips
}

pub struct Glass {
    dots: Dots,
    frame: Frame,
    /// It is empty when all must be painted anew.
    strips: Vec<Strip>,
    is_settled: bool,
    painted_at: f64,
    on_next_frame: js_sys::Function,
    frame_request: i32,
}

impl Glass {
    pub fn new(look: Look) -> Self {
        Self {
            dots: Dots::new(look),
            frame: Frame::Nokia(NokiaFrame::BLANK),
            strips: Vec::new(),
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
            self.start_afresh();
        }
        if self.is_settled {
            self.painted_at = now();
        }
        self.is_settled &= frame == self.frame;
        self.frame = frame;
    }

    pub fn set_look(&mut self, look: Look) {
        if look != self.dots.look {
            self.dots.look = look;
            self.start_afresh();
        }
    }

    pub fn refit(&mut self) {
        if !self.dots.fit_their_room() {
            self.start_afresh();
        }
    }

    fn start_afresh(&mut self) {
        self.strips.clear();
        self.is_settled = false;
    }

    pub fn paint(&mut self) {
        if self.is_settled {
            return;
        }
        let (goals, width) = (pixels_in_strips(&self.frame), self.frame.size().0);
        let is_fresh = self.strips.is_empty();
        if is_fresh {
            self.dots.lay_out(&self.frame);
            self.strips.resize(goals.len(), Strip { levels: [0; 8], at_rest: Some(0) });
        }
        let turn = if self.dots.look.smears && !is_fresh { self.turn_since_painted() } else { LIT };
        self.is_settled = true;
        for (at, &goal) in goals.iter().enumerate() {
            if self.strips[at].at_rest != Some(goal) {
                self.turn_strip(at, (at % width, at / width * 8), goal, turn);
            }
        }
        if !self.is_settled {
            let window = dom::window();
            _ = window.cancel_animation_frame(self.frame_request);
            self.frame_request = window.request_animation_frame(&self.on_next_frame).unwrap_throw();
        }
    }

    fn turn_strip(&mut self, at: usize, (x, mut y): (usize, usize), goal: u8, turn: u8) {
        let strip = &mut self.strips[at];
        strip.at_rest = Some(goal);
        let mut changes = [None; 8];
        for (row, level) in strip.levels.iter_mut().enumerate() {
            let (end, new) = match goal >> row & 1 {
                0 => (0, level.saturating_sub(turn)),
                _ => (LIT, level.saturating_add(turn)),
            };
            if new != end {
                (strip.at_rest, self.is_settled) = (None, false);
            }
            changes[row] = (std::mem::replace(level, new) != new).then_some(new);
        }
        for run in changes.chunk_by(PartialEq::eq) {
            run[0].inspect(|&level| self.dots.paint(x, y, run.len(), level));
            y += run.len();
        }
    }

    /// The times are what owners of the parts report; no datasheet of the modules gives them.
    fn turn_since_painted(&mut self) -> u8 {
        let whole_turn_ms = match self.frame.display() {
            Display::Nokia => 150.0,
            Display::Lcd if self.dots.look.is_negative => 400.0,
            Display::Lcd => 250.0,
        };
        let ms = now() - std::mem::replace(&mut self.painted_at, now());
        (f64::from(LIT) * ms / whole_turn_ms).round() as u8
    }
}

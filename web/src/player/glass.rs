//! Turns the display's dots towards the frame on show, at once or as slowly as real crystals.

use crate::{dom, timer::now};
use dotcade_desk::message::{Hardware, Picture};
use wasm_bindgen::prelude::*;

use super::dots::{Dots, LIT, Look};

/// Eight dots, one above the other. Few change in a step, and one comparison passes over the rest.
#[derive(Clone, Copy)]
struct Strip {
    /// How far each has turned, as last painted.
    levels: [u8; 8],
    /// Its pixels, once no dot is still turning.
    at_rest: Option<u8>,
}

pub struct Glass {
    dots: Dots,
    picture: Picture,
    /// It is empty when all must be painted anew.
    strips: Vec<Strip>,
    is_settled: bool,
    painted_at: f64,
    on_next_frame: js_sys::Function,
    frame_request: i32,
}

impl Glass {
    pub fn new(look: Look) -> Self {
        let display = Hardware::default().display;
        Self {
            dots: Dots::new(look, display),
            picture: Picture { display, strips: Vec::new() },
            strips: Vec::new(),
            is_settled: false,
            painted_at: 0.0,
            on_next_frame: dom::callback(Box::new(|_| super::update(&mut |_| {}))),
            frame_request: 0,
        }
    }

    pub fn set_picture(&mut self, picture: Picture) {
        if picture.display != self.picture.display {
            self.start_afresh();
        }
        if self.is_settled {
            self.painted_at = now();
        }
        self.is_settled &= picture == self.picture;
        self.picture = picture;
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
        let glass = self.dots.look.glass(self.picture.display);
        let (width, height) = glass.size();
        let is_fresh = self.strips.is_empty();
        if is_fresh {
            self.dots.lay_out(self.picture.display);
            self.strips.resize(width * height / 8, Strip { levels: [0; 8], at_rest: Some(0) });
        }
        let turn_ms = glass.turn_ms.filter(|_| self.dots.look.smears && !is_fresh);
        let turn = turn_ms.map_or(LIT, |whole_turn_ms| self.turn_since_painted(whole_turn_ms));
        self.is_settled = true;
        for at in 0..self.strips.len() {
            let goal = self.picture.strips.get(at).copied().unwrap_or(0);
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

    fn turn_since_painted(&mut self, whole_turn_ms: u16) -> u8 {
        let ms = now() - std::mem::replace(&mut self.painted_at, now());
        (f64::from(LIT) * ms / f64::from(whole_turn_ms)).round() as u8
    }
}

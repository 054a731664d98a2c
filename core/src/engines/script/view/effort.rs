//! Counts the steps of drawing a picture, for a host's meters.

use alloc::vec::Vec;

use super::{
    super::{
        program::Code,
        stage::{Axis, Field, Shared},
    },
    Picture, View, times,
};
use crate::{
    draw::Bank,
    screen::{CellFrame, Display},
};

/// How often a board takes each step. A strip is eight rows of the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// Actors looked at, once for each strip.
    pub actors: u32,
    /// Pictures drawn, once for each strip that they are in.
    pub pictures: u32,
    /// The columns of those that are not blocks.
    pub columns: u32,
    /// Tiles looked at, once for each strip that they are in.
    pub tiles: u32,
    /// The columns of those that are not empty.
    pub tile_columns: u32,
    /// Letters of text.
    pub letters: u32,
}

impl<C: Code> View<'_, C> {
    pub fn effort(self) -> Effort {
        let (scene, screen, mut effort) =
            (self.scene(), self.script.screen().geometry(), Effort::default());
        for top in (0..screen.height.into()).step_by(8) {
            for actor in scene.actors().filter_map(|actor| scene.actor(actor)) {
                let (columns, rows) = (self.extent(actor, Axis::X), self.extent(actor, Axis::Y));
                effort.actors += 1;
                if rows.start < top + 8 && rows.end > top {
                    effort.pictures += 1;
                    let is_drawn = actor.get(Field::Picture) > 0
                        && Picture::of(self.code, actor.get(Field::Picture), 0).drawing != 0;
                    effort.columns += u32::from(is_drawn)
                        * (columns.start.max(0)..columns.end.min(screen.width.into())).len() as u32;
                }
            }
            self.count_tiles(top, screen.width.into(), &mut effort);
        }
        effort.letters =
            self.texts().map(|text| u32::from(scene.objects.find(text.letters()).length)).sum();
        effort
    }

    fn count_tiles(self, top: i16, width: i16, effort: &mut Effort) {
        let scene = self.scene();
        let in_use = if self.script.screen() == Display::Lcd { 1 } else { 2 };
        let (left, top) =
            (scene.get(Shared::ScrollX), scene.get(Shared::ScrollY).wrapping_add(top));
        for row in scene.tiles(top..top.wrapping_add(8), Axis::Y) {
            let (first, mut stamps) = (times(row, scene.get(Shared::MapColumns)), [0; 2]);
            for column in scene.tiles(left..left.wrapping_add(width), Axis::X) {
                effort.tiles += 1;
                if let kind @ 1.. = scene.map().kind(first.wrapping_add(column)) {
                    let width = u32::from(scene.get(Shared::TileWidth) as u8);
                    let is_cut =
                        core::mem::replace(&mut stamps[usize::from(kind) % in_use], kind) != kind;
                    effort.tile_columns += width;
                    effort.pictures += u32::from(is_cut);
                    effort.columns += width * u32::from(is_cut);
                }
            }
        }
    }

    /// The banks of pixels, or else the codes and the glyphs.
    pub fn bytes(self) -> Vec<u8> {
        let screen = self.script.screen();
        if screen == Display::Lcd {
            let mut frame = CellFrame::ZEROED;
            self.draw_cells(&mut frame);
            return [frame.codes.as_flattened(), frame.glyphs.as_flattened()].concat();
        }
        let draw = |top| {
            let mut bank = Bank { top, ..Bank::BLANK };
            self.draw_bank(&mut bank);
            bank.columns
        };
        (0..screen.geometry().height).step_by(8).flat_map(draw).collect()
    }
}

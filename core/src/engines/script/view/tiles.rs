//! Draws the map. A kind of tile looks the same all along a row, so it is drawn once and then copied.

use core::ops::Range;

use super::{
    super::{
        program::Code,
        stage::{Axis, Shared::*, WIDEST_TILE},
    },
    Strip, View, times,
};

/// One kind of tile, as much of it as is in a strip.
type Stamp = [u8; WIDEST_TILE as usize];

/// A board has no RAM for one of each kind, so kinds take turns. With a 16x2, it has least.
const STAMPS: usize = if cfg!(feature = "pixels") { 2 } else { 1 };

impl<C: Code> View<'_, C> {
    #[inline(always)]
    pub(super) fn draw_tiles(self, strip: &mut Strip) {
        let top = self.scene().get(ScrollY).wrapping_add(strip.top.into());
        let Range { start: mut row, end } = self.scene().tiles(top..top.wrapping_add(8), Axis::Y);
        while row < end {
            self.draw_row(strip, row);
            row += 1;
        }
    }

    #[inline(never)]
    fn draw_row(self, strip: &mut Strip, row: i16) {
        let (scene, left) = (self.scene(), self.scene().get(ScrollX));
        let columns = scene.tiles(left..left.wrapping_add(strip.columns.len() as i16), Axis::X);
        let mut x = times(columns.start, scene.get(TileWidth)).wrapping_sub(left) as u8;
        let mut number = times(row, scene.get(MapColumns)).wrapping_add(columns.start);
        let y = times(row, scene.get(TileHeight)).wrapping_sub(scene.get(ScrollY));
        let (map, mut kinds) = (scene.map(), [0; STAMPS]);
        let mut stamps = [0; STAMPS * WIDEST_TILE as usize];
        for _ in 0..columns.end.wrapping_sub(columns.start).max(0) as u8 {
            if let kind @ 1.. = map.kind(number) {
                let turn = if STAMPS > 1 { usize::from(kind & 1) } else { 0 };
                let stamp = &mut stamps.as_chunks_mut().0[turn];
                if core::mem::replace(&mut kinds[turn], kind) != kind {
                    self.cut_stamp(stamp, kind, y.wrapping_sub(strip.top.into()));
                }
                darken(strip.columns, x, stamp, scene.get(TileWidth) as u8);
            }
            (x, number) = (x.wrapping_add(scene.get(TileWidth) as u8), number.wrapping_add(1));
        }
    }

    #[inline(never)]
    fn cut_stamp(self, stamp: &mut Stamp, kind: u8, y: i16) {
        let scene = self.scene();
        stamp.fill(0);
        let picture = scene.objects.word(scene.object(TilePictures), 2 * u16::from(kind));
        self.draw(&mut Strip { top: 0, columns: stamp }, 0, y, picture, false);
    }
}

/// An `x` just off the left is nearly 256.
#[inline(never)]
fn darken(columns: &mut [u8], mut x: u8, stamp: &Stamp, width: u8) {
    for &ink in &stamp[..width.min(WIDEST_TILE).into()] {
        if ink != 0
            && let Some(column) = columns.get_mut(usize::from(x))
        {
            *column |= ink;
        }
        x = x.wrapping_add(1);
    }
}

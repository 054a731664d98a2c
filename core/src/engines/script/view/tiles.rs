//! Draws the map. A kind of tile looks the same all along a row, so it is drawn once and then copied.
//!
//! A board has no RAM for a stamp of each kind, so kinds take turns at `STAMPS` of them.

use core::ops::Range;

use super::{
    super::{
        program::Code,
        stage::{Axis, Shared::*, WIDEST_TILE},
    },
    View, times,
};

/// One kind of tile, as much of it as is in a strip.
#[derive(Clone, Copy)]
#[repr(C)]
struct Stamp {
    kind: u8,
    columns: [u8; WIDEST_TILE as usize],
}

impl<C: Code> View<'_, C> {
    /// `top` is the strip's place in the world.
    #[inline(always)]
    pub(super) fn draw_tiles<const STAMPS: usize>(self, strip: &mut [u8], top: i16) {
        let scene = self.scene();
        let Range { start: mut row, end } = scene.tiles(top..top.wrapping_add(8), Axis::Y);
        while row < end {
            let y = times(row, scene.get(TileHeight)).wrapping_sub(top);
            self.draw_row::<STAMPS>(strip, times(row, scene.get(MapColumns)), y);
            row += 1;
        }
    }

    /// The row that starts with the tile `first`, at `y` in the strip.
    #[inline(never)]
    fn draw_row<const STAMPS: usize>(self, strip: &mut [u8], first: i16, y: i16) {
        self.count(|effort| effort.rows += 1);
        let (scene, left) = (self.scene(), self.scene().get(ScrollX));
        let columns = scene.tiles(left..left.wrapping_add(strip.len() as i16), Axis::X);
        let mut x = times(columns.start, scene.get(TileWidth)).wrapping_sub(left) as u8;
        let (map, mut number) = (scene.map(), first.wrapping_add(columns.start));
        let mut stamps = [Stamp { kind: 0, columns: [0; _] }; STAMPS];
        for _ in 0..columns.end.wrapping_sub(columns.start).max(0) as u8 {
            self.count(|effort| effort.tiles += 1);
            if let kind @ 1.. = map.kind(number) {
                let stamp = if kind & 1 == 0 { &mut stamps[0] } else { &mut stamps[STAMPS - 1] };
                if stamp.kind != kind {
                    self.cut_stamp(stamp, kind, y);
                }
                self.print(strip, x, stamp);
            }
            (x, number) = (x.wrapping_add(scene.get(TileWidth) as u8), number.wrapping_add(1));
        }
    }

    #[inline(never)]
    fn cut_stamp(self, stamp: &mut Stamp, kind: u8, y: i16) {
        let scene = self.scene();
        stamp.kind = kind;
        stamp.columns.fill(0);
        let picture = scene.objects.word(scene.object(TilePictures), 2 * u16::from(kind));
        self.draw(&mut stamp.columns, 0, y, self.picture(picture, scene.size(picture)), false);
    }

    /// An `x` just off the left is nearly 256.
    #[inline(never)]
    fn print(self, strip: &mut [u8], mut x: u8, stamp: &Stamp) {
        let width = (self.scene().get(TileWidth) as u8).min(WIDEST_TILE);
        self.count(|effort| {
            effort.stamps += 1;
            effort.stamp_columns += u32::from(width);
        });
        for &ink in &stamp.columns[..width.into()] {
            if ink != 0 && x < strip.len() as u8 {
                strip[usize::from(x)] |= ink;
            }
            x = x.wrapping_add(1);
        }
    }
}

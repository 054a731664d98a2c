//! Whole pictures, for a host with the memory for them.

use alloc::{vec, vec::Vec};
use core::{convert::Infallible, fmt};

use embedded_graphics::{pixelcolor::BinaryColor, prelude::*};

use super::{AsText, CellFrame, Display, Stage, pixels::character};

/// A picture on any display.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    /// On one of pixels.
    Pixels(PixelFrame),
    /// On one of character cells.
    Cells(CellFrame),
}

impl Frame {
    /// The display that it is for.
    pub fn display(&self) -> Display {
        match self {
            Self::Pixels(frame) => frame.display,
            Self::Cells(_) => Display::Lcd,
        }
    }

    /// Pixels across and down. The gaps between cells are not pixels.
    pub fn size(&self) -> (usize, usize) {
        let geometry = self.display().geometry();
        (geometry.width.into(), geometry.height.into())
    }

    /// Whether the pixel is on.
    pub fn pixel(&self, x: usize, y: usize) -> bool {
        match self {
            Self::Pixels(frame) => frame.pixel(x, y),
            Self::Cells(frame) => frame.pixel(x, y),
        }
    }
}

/// Of a pixel display, only the stage.
impl AsText for Frame {
    fn character(&self, column: u8, row: u8) -> Option<u8> {
        match self {
            Self::Pixels(frame) => {
                let (left, top) = Stage::corner(frame.display.geometry());
                let is_on_stage =
                    usize::from(column) < Stage::WIDTH && usize::from(row / 4) < Stage::BANKS;
                is_on_stage
                    .then(|| character(frame.bank(top + row / 4)[usize::from(left + column)], row))
            }
            Self::Cells(frame) => frame.character(column, row),
        }
    }
}

/// The screen as the serial line prints it, each row ending in a newline.
impl fmt::Display for Frame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for row in (0..).take_while(|&row| self.character(0, row).is_some()) {
            for character in (0..).map_while(|column| self.character(column, row)) {
                write!(out, "{}", char::from(character))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

/// A pixel display's memory. embedded-graphics can draw on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PixelFrame {
    display: Display,
    /// Bank after bank.
    columns: Vec<u8>,
}

impl PixelFrame {
    /// With no pixel on.
    pub fn blank(display: Display) -> Self {
        let geometry = display.geometry();
        let columns = vec![0; usize::from(geometry.width) * usize::from(geometry.height / 8)];
        Self { display, columns }
    }

    /// With nothing on it but the [`Stage::border`].
    pub fn bordered(display: Display) -> Self {
        let geometry = display.geometry();
        let bank = |bank| (0..geometry.width).map(move |x| Stage::border(geometry, bank, x));
        Self { display, columns: (0..geometry.height / 8).flat_map(bank).collect() }
    }

    /// One strip of eight rows, as columns with the top pixel in bit 0.
    pub fn bank(&self, bank: u8) -> &[u8] {
        &self.columns[usize::from(bank) * self.width()..][..self.width()]
    }

    /// Replaces columns of a bank, from `x` on.
    pub fn put(&mut self, bank: u8, x: u8, columns: &[u8]) {
        let at = usize::from(bank) * self.width() + usize::from(x);
        self.columns[at..][..columns.len()].copy_from_slice(columns);
    }

    /// Whether the pixel is on.
    pub fn pixel(&self, x: usize, y: usize) -> bool {
        self.columns[y / 8 * self.width() + x] >> (y % 8) & 1 != 0
    }

    fn width(&self) -> usize {
        self.display.geometry().width.into()
    }
}

impl OriginDimensions for PixelFrame {
    fn size(&self) -> Size {
        let geometry = self.display.geometry();
        Size::new(geometry.width.into(), geometry.height.into())
    }
}

impl DrawTarget for PixelFrame {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        let (area, width) = (self.bounding_box(), self.width());
        for Pixel(point, color) in pixels.into_iter().filter(|pixel| area.contains(pixel.0)) {
            let (x, y) = (point.x as usize, point.y as usize);
            let column = &mut self.columns[y / 8 * width + x];
            *column = *column & !(1 << (y % 8)) | u8::from(color.is_on()) << (y % 8);
        }
        Ok(())
    }
}

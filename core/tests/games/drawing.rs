//! The byte-wise drawing that boards use, against embedded-graphics' own.

use dotcade_core::{
    Random,
    draw::{Bank, Ink},
    screen::{Display, PixelFrame, Stage, font::Font},
    variant::Sprite,
};
use embedded_graphics::{
    image::{Image, ImageRaw},
    mono_font::{MonoTextStyle, ascii::FONT_4X6},
    pixelcolor::BinaryColor,
    prelude::*,
    primitives::Rectangle,
    text::{Alignment, Baseline, Text, TextStyleBuilder},
};

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .,:!?-";

fn bank_by_bank(draw: impl Fn(&mut Bank)) -> PixelFrame {
    let mut frame = blank();
    for index in 0..Stage::BANKS as u8 {
        let mut bank = Bank { top: 8 * index, ..Bank::BLANK };
        draw(&mut bank);
        frame.put(index, 0, bank.stage());
    }
    frame
}

fn blank() -> PixelFrame {
    PixelFrame::blank(Display::Nokia)
}

/// Anywhere on the stage, or over any of its edges.
fn place(random: &mut Random) -> Point {
    Point::new(i32::from(random.below(110)) - 16, i32::from(random.below(74)) - 16)
}

#[test]
fn rectangles_in_each_ink() {
    let random = &mut Random::new(1);
    for _ in 0..1000 {
        let shapes = [Ink::Dark, Ink::Invert, Ink::Light].map(|ink| {
            let size = Size::new(random.below(60).into(), random.below(40).into());
            (Rectangle::new(place(random), size), ink)
        });
        let mut expected = blank();
        for (shape, ink) in shapes {
            let (shape, before) = (shape.intersection(&expected.bounding_box()), expected.clone());
            let was_dark = |at: Point| before.pixel(at.x as usize, at.y as usize);
            let colors = shape
                .points()
                .map(|at| (ink == Ink::Dark || (ink == Ink::Invert && !was_dark(at))).into());
            let Ok(()) = expected.fill_contiguous(&shape, colors);
        }
        let ours = bank_by_bank(|bank| {
            for (Rectangle { top_left, size }, ink) in shapes {
                bank.rectangle(
                    top_left.x as u8,
                    top_left.y as u8,
                    size.width as u8,
                    size.height as u8,
                    ink,
                );
            }
        });
        assert_eq!(ours, expected, "{:?}", shapes.map(|it| it.0));
    }
}

#[test]
fn sprites() {
    let random = &mut Random::new(2);
    for _ in 0..1000 {
        let rows: [u16; Sprite::SIDE] = std::array::from_fn(|_| random.bits() as u16);
        let (sprite, at) = (Sprite::from_fn(|x, y| rows[y] << x & 0x8000 != 0), place(random));
        let (mut expected, bytes) = (blank(), rows.map(u16::to_be_bytes));
        let raw = ImageRaw::<BinaryColor>::new(bytes.as_flattened(), Sprite::SIDE as u32);
        let Ok(()) = Image::new(&raw, at).draw(&mut expected);
        let ours = bank_by_bank(|bank| {
            if bank.meets(at.y as u8, Sprite::SIDE as u8) {
                bank.sprite(at.x as u8, at.y as u8, &sprite);
            }
        });
        assert_eq!(ours, expected, "at {at}");
    }
}

#[test]
fn text_and_numbers() {
    let random = &mut Random::new(3);
    let write = |text: &str, at: Point, alignment| {
        let style = TextStyleBuilder::new().baseline(Baseline::Top).alignment(alignment).build();
        let mut frame = blank();
        let Ok(_) =
            Text::with_text_style(text, at, MonoTextStyle::new(&FONT_4X6, BinaryColor::On), style)
                .draw(&mut frame);
        frame
    };
    for _ in 0..1000 {
        let (at, number) = (place(random), random.bits() >> random.below(32));
        let ours = bank_by_bank(|bank| {
            bank.digits.spell(number);
            bank.number(at.x as u8, at.y as u8, Font::Small);
        });
        assert_eq!(ours, write(&number.to_string(), at - Point::new(1, 0), Alignment::Right));

        let text: String = (0..random.below(17))
            .map(|_| char::from(LETTERS[usize::from(random.below(LETTERS.len() as u16))]))
            .collect();
        let ours = bank_by_bank(|bank| bank.centred_text(at.y as u8, Font::Small, text.as_bytes()));
        assert_eq!(
            ours,
            write(&text, Point::new(42 - 2 * text.len() as i32, at.y), Alignment::Left),
            "{text:?}"
        );
    }
}

//! What lies on the desk before the first step: loose parts at the back, the Arduino, the breadboard.

use super::{
    Hole, Rail, Spot, Step,
    holes::{FULL_SIZE, HALF_SIZE},
    length, spots, words,
};
use crate::{
    rig::Rig,
    wiring::{End, Part, art},
};

/// From one hole to the next.
pub const PITCH: i32 = 14;
/// The same for an Arduino's pins, which need room for their labels.
const PIN_PITCH: i32 = 18;
const LOOSE_PITCH: i32 = 30;
const BOARD_X: i32 = 40;
const BOARD_WIDTH: i32 = 380;
/// How many pins a side of the board has room for, and how many of those places its name takes.
const PLACES: usize = 19;
const PLACES_OF_NAME: usize = 9;
const BOARD_HEIGHT: i32 = 96;
const BREADBOARD_HEIGHT: i32 = 228;

/// An Uno's pins from the left, while its USB socket is on the right.
const UNO_NEAR: [&str; 17] =
    ["0", "1", "2", "3", "4", "5", "6", "7", "", "8", "9", "10", "11", "12", "13", "GND", "AREF"];
const UNO_FAR: [&str; 13] =
    ["A5", "A4", "A3", "A2", "A1", "A0", "", "Vin", "GND", "GND", "5V", "3.3V", "RESET"];

pub type Point = (i32, i32);

pub struct Scenery<'a> {
    rig: &'a Rig,
    /// Each with its left edge and its pins.
    loose: Vec<(Part, i32, Vec<&'static str>)>,
    /// The board's near and far pins. Of any but an Uno, only those in use.
    pins: [Vec<String>; 2],
    used: Vec<String>,
    board_y: i32,
    breadboard_y: i32,
    /// Zero with no breadboard.
    numbers: u8,
    pub size: Point,
}

impl<'a> Scenery<'a> {
    pub fn new(rig: &'a Rig, steps: &[Step]) -> Self {
        let (mut loose, mut used) = (Vec::<(Part, i32, Vec<_>)>::new(), Vec::new());
        let right_edge = |loose: &[(Part, i32, Vec<_>)]| {
            loose.last().map_or(8, |(_, x, pins)| x + loose_width(pins.len()) + 12)
        };
        for spot in spots(steps) {
            match (spot, loose.last_mut()) {
                (Spot::Beside(part, pin), Some((last, _, pins))) if *last == part => pins.push(pin),
                (Spot::Beside(part, pin), _) => loose.push((part, right_edge(&loose), vec![pin])),
                (Spot::Board(end), _) => used.push(words::printed(rig, end)),
                _ => {}
            }
        }
        let pins = if rig.board.key == "uno" {
            [&UNO_NEAR[..], &UNO_FAR].map(|row| row.iter().map(|&pin| pin.into()).collect())
        } else {
            let (mut far, near): (Vec<_>, _) = used
                .iter()
                .cloned()
                .partition(|pin| !pin.starts_with('D') && pin.parse::<u8>().is_err());
            // As on an Uno, the supply is on the right, by its rails.
            far.reverse();
            [near, far].map(|row| {
                let gap = PLACES_OF_NAME.min(PLACES.saturating_sub(row.len()));
                [vec![String::new(); gap], row].concat()
            })
        };
        let numbers = match length(steps) {
            0 => 0,
            1..=HALF_SIZE => HALF_SIZE,
            _ => FULL_SIZE,
        };
        let board_y = if loose.is_empty() { 14 } else { 134 };
        let breadboard_y = board_y + if rig.board.is_small() { 0 } else { BOARD_HEIGHT + 30 };
        let below = if rig.facts().header.is_empty() { 0 } else { 104 };
        let size = (
            right_edge(&loose).max(x_of(numbers.max(HALF_SIZE)) + 36),
            if numbers == 0 { 250 } else { breadboard_y + BREADBOARD_HEIGHT + below + 8 },
        );
        Self { rig, loose, pins, used, board_y, breadboard_y, numbers, size }
    }

    pub fn point(&self, spot: Spot) -> Point {
        match spot {
            Spot::Hole(Hole { number, letter }) => {
                let groove = if letter < 'f' { 2 } else { 0 };
                (
                    x_of(number),
                    self.breadboard_y + 62 + PITCH * ('j' as i32 - letter as i32 + groove),
                )
            }
            Spot::Rail(rail, number) => {
                (x_of(number), self.breadboard_y + if rail == Rail::Plus { 30 } else { 16 })
            }
            Spot::Board(end) => self.board_point(end),
            Spot::Beside(part, pin) => {
                let (_, x, pins) =
                    self.loose.iter().find(|it| it.0 == part).expect("it was listed");
                (
                    x + 21 + LOOSE_PITCH * pins.iter().take_while(|&&it| it != pin).count() as i32,
                    100,
                )
            }
        }
    }

    fn board_point(&self, end: End) -> Point {
        let label = words::printed(self.rig, end);
        let find = |row: usize| {
            Some(self.pin_point(row, self.pins[row].iter().position(|it| *it == label)?))
        };
        find(0).or_else(|| find(1)).expect("the board has each pin of a valid rig")
    }

    fn pin_point(&self, row: usize, place: usize) -> Point {
        (BOARD_X + 22 + PIN_PITCH * place as i32, self.board_y + [BOARD_HEIGHT - 9, 9][row])
    }

    pub fn draw(&self) -> String {
        let mut svg: String =
            self.loose.iter().map(|(part, x, pins)| self.loose_part(*part, *x, pins)).collect();
        if !self.rig.board.is_small() {
            svg += &self.board();
        }
        if self.numbers > 0 {
            svg += &self.breadboard();
        }
        svg
    }

    /// The labels of the board's pins. They are drawn last, so that no wire hides one.
    pub fn pin_labels(&self) -> String {
        let mut svg = String::new();
        for (row, pins) in self.pins.iter().enumerate() {
            for (place, pin) in pins.iter().enumerate().filter(|(_, pin)| !pin.is_empty()) {
                let (x, y) = self.pin_point(row, place);
                let (y, anchor) = [(y - 10, "start"), (y + 10, "end")][row];
                let ink = if self.used.contains(pin) { "#fff" } else { "#8fc4c9" };
                let place = match pin.len() {
                    ..=2 => format!(r#"x="{x}" y="{}""#, y + [-1, 9][row]),
                    _ => format!(
                        r#"transform="translate({} {y}) rotate(-90)" text-anchor="{anchor}""#,
                        x + 4
                    ),
                };
                svg += &format!(
                    r##"<text {place} font-size="11" fill="{ink}" stroke="#0a6f78" stroke-width="3" paint-order="stroke">{pin}</text>"##
                );
            }
        }
        svg
    }

    fn loose_part(&self, part: Part, x: i32, pins: &[&'static str]) -> String {
        let (width, name) = (loose_width(pins.len()), self.rig.sized(part.name()));
        let middle = x + width / 2;
        let mut svg = format!(
            r##"<rect x="{x}" y="4" width="{width}" height="96" rx="8" fill="#f7f4ec" stroke="#857e6e"/>{}<text x="{middle}" y="17" font-size="11">{name}</text>"##,
            art::place(part, middle, 50)
        );
        for &pin in pins {
            let (x, y) = self.point(Spot::Beside(part, pin));
            svg += &format!(
                r##"<path d="M{x} {y}m0-5v10" stroke="#b8923a" stroke-width="4"/><text x="{x}" y="91" font-size="11">{pin}</text>"##
            );
        }
        svg
    }

    fn board(&self) -> String {
        let (y, name, right) = (self.board_y, self.rig.board.name, BOARD_X + BOARD_WIDTH);
        let mut svg = format!(
            r##"<rect x="{BOARD_X}" y="{y}" width="{BOARD_WIDTH}" height="{BOARD_HEIGHT}" rx="8" fill="#0a6f78"/>
<text x="{}" y="{}" text-anchor="start" font-size="12" fill="#8fc4c9">{name}</text>"##,
            BOARD_X + 16,
            y + 52
        );
        if self.rig.board.key != "uno" {
            svg += &format!(
                r##"<text x="{}" y="{}" text-anchor="start" font-size="10" fill="#fff">Go by the labels, not places.</text>"##,
                BOARD_X + 16,
                y + 64
            );
        }
        if self.rig.board.has_usb {
            svg += &format!(
                r##"<g transform="translate({right} {y})"><rect x="-32" y="42" width="46" height="32" rx="2" fill="#c9ced2" stroke="#6f767c"/><text x="-9" y="62" font-size="11">USB</text></g>"##
            );
        }
        for (row, pins) in self.pins.iter().enumerate() {
            for (place, _) in pins.iter().enumerate().filter(|(_, pin)| !pin.is_empty()) {
                let (x, y) = self.pin_point(row, place);
                svg += &format!(
                    r##"<path d="M{x} {y}m-9 0h18" stroke="#1b1e21" stroke-width="13"/><path d="M{x} {y}m-2.5 0h5" stroke="#7d848a" stroke-width="5"/>"##
                );
            }
        }
        svg
    }

    fn breadboard(&self) -> String {
        let (y, left, right) = (self.breadboard_y, x_of(1), x_of(self.numbers));
        let width = right - left;
        let mut svg = format!(
            r##"<g transform="translate({left} {y})"><rect x="-26" width="{}" height="{BREADBOARD_HEIGHT}" rx="5" fill="#f4f2ea" stroke="#b5af9f"/>
<path d="M-26 139h{0}" stroke="#dedacb" stroke-width="12"/>
<path d="M0 7h{width}" stroke="#1769d2" stroke-width="1.5"/><path d="M0 39h{width}" stroke="#d8261c" stroke-width="1.5"/>
<text x="-14" y="20" font-size="15" fill="#1769d2">−</text><text x="-14" y="36" font-size="15" fill="#d8261c">+</text></g>"##,
            width + 52
        );
        let mut holes = Vec::new();
        for number in 1..=self.numbers {
            holes.extend(('a'..='j').map(|letter| Spot::Hole(Hole { number, letter })));
            let rails = [Rail::Plus, Rail::Minus].map(|rail| Spot::Rail(rail, number));
            holes.extend(rails.into_iter().filter(|_| Rail::has_hole(number)));
            for y in [y + 53, y + 142] {
                svg += &format!(
                    r##"<text x="{}" y="{y}" font-size="8.5" fill="#5d584b">{number}</text>"##,
                    x_of(number)
                );
            }
        }
        for (letter, x) in ('a'..='j').flat_map(|it| [(it, left - 14), (it, right + 14)]) {
            let y = self.point(Spot::Hole(Hole { number: 1, letter })).1 + 4;
            svg += &format!(
                r##"<text x="{x}" y="{y}" font-size="11" fill="#5d584b">{letter}</text>"##
            );
        }
        let dots: String = holes
            .into_iter()
            .map(|it| self.point(it))
            .map(|(x, y)| format!("M{x} {y}h0"))
            .collect();
        svg + &format!(
            r##"<path d="{dots}" stroke="#a39e8f" stroke-width="4.5" stroke-linecap="square"/>"##
        )
    }
}

fn x_of(number: u8) -> i32 {
    20 + PITCH * i32::from(number)
}

fn loose_width(pins: usize) -> i32 {
    12 + LOOSE_PITCH * pins as i32
}

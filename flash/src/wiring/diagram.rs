//! The wiring diagram, as SVG: the board on the left, the parts on the right, a row for each lead.
//!
//! Every wire runs straight and is labelled at both ends, so it reads as well in black and white.

use super::{
    End, Lead, Part, Passive, art, circuit,
    colours::{self, INK, SIGNALS},
};
use crate::{Board, rig::Rig};

const WIDTH: i32 = 440;
const ROW: i32 = 30;
const TOP: i32 = 62;
const GAP: i32 = 10;
/// Where wires leave the board, and where they reach a part.
const BOARD_X: i32 = 104;
const PART_X: i32 = 262;
/// Where a regulator's rail runs, between the two.
const RAIL_X: i32 = 126;

const USB_SOCKET: &str =
    r##"<rect x="46" y="8" width="30" height="22" rx="3" fill="#c9ced2" stroke="#6f767c"/>"##;

const PAPER: &str = "#fff";

/// The diagram of a valid rig. It has no styles or scripts, so any page may hold it.
pub fn diagram(rig: &Rig) -> String {
    let mut sheet =
        Sheet { board: rig.board, svg: String::new(), y: TOP, signals: 0, regulated: Vec::new() };
    for (part, leads) in circuit(rig) {
        sheet.part(part, &rig.sized(part.name()), &leads);
    }
    sheet.regulated_rail();
    let (height, drawing) = (sheet.y + 2, sheet.svg);
    let (board_height, board_width, name) = (height - 28, BOARD_X + 2, rig.board.name);
    let kind = if rig.board.is_small() { rig.board.chip.name } else { name };
    let kind = kind.split(',').next().unwrap_or(kind);
    let socket = if rig.board.has_usb { USB_SOCKET } else { "" };
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" role="img" aria-label="Wiring diagram for the {name}" font-family="system-ui, sans-serif" font-size="14" font-weight="600" fill="{INK}">
<rect width="{WIDTH}" height="{height}" fill="{PAPER}"/>
<rect x="8" y="18" width="{board_width}" height="{board_height}" rx="9" fill="#dff1f2" stroke="#0a6f78" stroke-width="2"/>
{socket}<text x="61" y="51" text-anchor="middle" font-size="13" fill="#075860">{kind}</text>
{drawing}</svg>"##
    )
}

struct Sheet {
    board: &'static Board,
    svg: String,
    /// The top of the next row.
    y: i32,
    signals: usize,
    /// The heights of the wires that join a regulator's rail.
    regulated: Vec<i32>,
}

impl Sheet {
    fn part(&mut self, part: Part, name: &str, leads: &[Lead]) {
        let rows = leads.len() + leads.iter().filter(|lead| lead.pull_down.is_some()).count();
        let (top, height) = (self.y, ROW * rows as i32 + 8);
        let (x, width, centre) = (PART_X - 10, WIDTH - PART_X + 2, WIDTH - 70);
        let art_height = match part {
            Part::Screen(_) | Part::Shield | Part::Bluetooth => 56,
            Part::Stick | Part::Tilt => 38,
            _ => 26,
        };
        let middle = top + height / 2;
        self.svg += &format!(
            r##"<rect x="{x}" y="{top}" width="{width}" height="{height}" rx="9" fill="#f7f4ec" stroke="#857e6e" stroke-width="1.5"/>{}
<text x="{centre}" y="{}" text-anchor="middle" font-size="12">{name}</text>"##,
            art::place(part, centre, middle - 8),
            middle + art_height / 2 + 7,
        );
        self.y += 4;
        leads.iter().for_each(|lead| self.lead(lead));
        self.y += 4 + GAP;
    }

    fn lead(&mut self, lead: &Lead) {
        let (y, colour) = (self.next_row(), self.colour(lead.end));
        if lead.end == End::Wiper {
            self.potentiometer(y, colour);
        } else if lead.end == End::ThreeVolts && lead.end.is_rail(self.board) {
            self.wire(&format!("M{RAIL_X} {y}H{PART_X}"), colour);
            self.regulated.push(y);
        } else {
            self.wire(&format!("M{BOARD_X} {y}H{PART_X}"), colour);
            self.board_pin(y, lead.end);
        }
        if let Some(passive) = lead.through {
            self.passive(y, passive);
        }
        if let Some(passive) = lead.pull_down {
            let (below, joint) = (self.next_row(), PART_X - 24);
            self.wire(&format!("M{BOARD_X} {below}H{joint}V{y}"), INK);
            self.joint(joint, y, colour);
            self.board_pin(below, End::Ground);
            self.passive(below, passive);
        }
        self.pad(PART_X, y);
        self.svg += &format!(r#"<text x="{}" y="{}">{}</text>"#, PART_X + 11, y + 5, lead.label);
    }

    /// Joins the regulator's output to all that it feeds, clear of the board.
    fn regulated_rail(&mut self) {
        let (rows, colour) = (std::mem::take(&mut self.regulated), self.colour(End::ThreeVolts));
        for pair in rows.windows(2) {
            self.bridge(RAIL_X, pair[0], pair[1], colour);
        }
        rows.iter().for_each(|&y| self.joint(RAIL_X, y, colour));
        if let Some(y) = rows.last() {
            let label = End::ThreeVolts.label(self.board);
            self.svg += &format!(
                r#"<text x="{}" y="{}" font-size="12">{label}</text>"#,
                RAIL_X + 10,
                y - 7
            );
        }
    }

    /// An upright wire. A gap in each wire that it passes shows that the two do not meet.
    fn bridge(&mut self, x: i32, top: i32, bottom: i32, colour: &str) {
        let (from, to) = (top + 4, bottom - 4);
        self.svg += &format!(r#"<path d="M{x} {from}V{to}" stroke="{PAPER}" stroke-width="9"/>"#);
        self.wire(&format!("M{x} {top}V{bottom}"), colour);
    }

    /// Its outer legs join the two rows above, which are the display's ground and supply.
    fn potentiometer(&mut self, y: i32, colour: &str) {
        let power = self.colour(super::supply(self.board));
        self.wire(&format!("M200 {y}H{PART_X}"), colour);
        for (x, top, colour) in [(192, y - 2 * ROW, INK), (208, y - ROW, power)] {
            self.bridge(x, top, y, colour);
            self.joint(x, top, colour);
        }
        self.svg += &format!(
            r##"<g transform="translate(200 {y})"><rect x="-14" y="-11" width="28" height="22" rx="3" fill="#2358b8"/>
<circle r="7" fill="#fff"/><path d="M-4 4l8-8" stroke="#2358b8" stroke-width="2"/>
<text x="-19" y="4" text-anchor="end" font-size="12">10 kΩ</text></g>"##
        );
    }

    fn passive(&mut self, y: i32, passive: Passive) {
        let x = 186;
        match passive.bands() {
            Some(bands) => {
                self.svg +=
                    &format!(r#"<g transform="translate({x} {y})">{}</g>"#, art::resistor(bands));
            }
            None => {
                self.svg += &format!(
                    r#"<path d="M{x} {y}m12 0h8" stroke="{PAPER}" stroke-width="5"/><path d="M{x} {y}m12-9v18m8-18v18" stroke="{INK}" stroke-width="3"/>"#
                );
            }
        }
        let (x, y) = (x - 7, y - 7);
        self.svg +=
            &format!(r#"<text x="{x}" y="{y}" text-anchor="end" font-size="12">{passive}</text>"#);
    }

    fn board_pin(&mut self, y: i32, end: End) {
        if end.is_rail(self.board) {
            // A strip, so that it is not taken for a leg.
            let colour = self.colour(end);
            self.wire(&format!("M{BOARD_X} {}v18", y - 9), colour);
        } else {
            self.pad(BOARD_X, y);
        }
        let (x, y, label) = (BOARD_X - 11, y + 5, end.label(self.board));
        let size = if label.len() > 5 { 12 } else { 14 };
        self.svg += &format!(
            r#"<text x="{x}" y="{y}" text-anchor="end" font-size="{size}">{label}</text>"#
        );
    }

    fn wire(&mut self, path: &str, colour: &str) {
        self.svg += &format!(
            r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="3" stroke-linejoin="round"/>"#
        );
    }

    fn pad(&mut self, x: i32, y: i32) {
        self.svg += &format!(
            r##"<circle cx="{x}" cy="{y}" r="4.5" fill="{INK}" stroke="#d4b04e" stroke-width="3"/>"##
        );
    }

    fn joint(&mut self, x: i32, y: i32, colour: &str) {
        self.svg += &format!(r#"<circle cx="{x}" cy="{y}" r="4.5" fill="{colour}"/>"#);
    }

    /// Gives the height of the row's middle.
    fn next_row(&mut self) -> i32 {
        self.y += ROW;
        self.y - ROW / 2
    }

    fn colour(&mut self, end: End) -> &'static str {
        colours::of_supply(end).unwrap_or_else(|| {
            self.signals += 1;
            SIGNALS[self.signals % SIGNALS.len()]
        })
    }
}

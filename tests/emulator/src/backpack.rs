//! How each kind of backpack joins the PCF8574's outputs to the display.

use crate::hd44780::Lines;

/// The lines, and whether the backlight is on, when the outputs are `port`.
pub fn wiring(kind: &str, port: u8) -> (Lines, bool) {
    let high = |bit: u8| port >> bit & 1 != 0;
    let (rs, rw, e, d4, lit) = match kind {
        "usual" => (0, 1, 2, 4, high(3)),
        "lcm1602" => (0, 1, 2, 4, !high(3)),
        "mjkdz" => (6, 5, 4, 0, !high(7)),
        "lcdxio" => (4, 5, 6, 0, !high(7)),
        _ => panic!("there is no model of the {kind} backpack"),
    };
    (Lines { rs: high(rs), rw: high(rw), e: high(e), data: port >> d4 & 15 }, lit)
}

//! Where a Mega 2560's pins are on its chip, as Debian's `arduino-core-avr` has them.

use std::{fs, sync::LazyLock};

use dotcade_flash::{Board, rig::Pin};

const HEADER: &str = "/usr/share/arduino/hardware/arduino/avr/variants/mega/pins_arduino.h";

/// Each pin's port letter and bit, by its number in a sketch.
static PLACES: LazyLock<Vec<(u8, u8)>> = LazyLock::new(|| {
    let header = fs::read_to_string(HEADER).expect("arduino-core-avr is installed");
    // Each entry has a line of its own, such as `PE,` in one table and `_BV( 0 ),` in the other.
    let column = |table: &str, prefix: &'static str| {
        let (_, rest) = header.split_once(table).expect("the header has that table");
        let entries = rest.lines().filter_map(move |line| line.trim().strip_prefix(prefix));
        entries.map(|entry| entry.trim().as_bytes()[0]).take(Board::MEGA.pins().count())
    };
    let bits = column("digital_pin_to_bit_mask_PGM", "_BV(").map(|digit| digit - b'0');
    column("digital_pin_to_port_PGM", "P").zip(bits).collect()
});

pub fn place(pin: Pin) -> (u8, u8) {
    PLACES[Board::MEGA.pins().position(|other| other == pin).expect("a Mega has every pin")]
}

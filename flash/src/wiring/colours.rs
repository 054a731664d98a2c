//! The colours that the diagram and the breadboard share.

use super::End;

pub const INK: &str = "#22251f";
pub const SIGNALS: [&str; 5] = ["#1769d2", "#1d8a45", "#8a3fc7", "#b58a00", "#0d8f9c"];
/// The resistor colour code, from 0.
pub const BANDS: [(&str, &str); 5] = [
    ("black", "#111"),
    ("brown", "#7a4318"),
    ("red", "#d8261c"),
    ("orange", "#f2801a"),
    ("yellow", "#f5d400"),
];

/// That of a wire to `end`, if it is ground or a supply.
pub fn of_supply(end: End) -> Option<&'static str> {
    match end {
        End::Ground => Some(INK),
        End::FiveVolts => Some("#d8261c"),
        End::ThreeVolts => Some("#ee7214"),
        End::Named(label) if label.starts_with("GND") => Some(INK),
        End::Named(label) if label.starts_with("5V") || label == "RAW" => of_supply(End::FiveVolts),
        End::Pin(_) | End::Wiper | End::Named(_) => None,
    }
}

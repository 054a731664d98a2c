//! A rig's keys and values as modules, shops and sketches spell them.

use dotcade_share::{
    displays::SOLD_AS,
    document::{Entry, FileError, squashed},
};

use super::{Pin, Screen, Wire};
use crate::{Board, unsupported};

/// What is printed on the modules, with the key that it stands for.
pub const KEYS: &[(&str, &str)] = &[
    ("cs", "ce"),
    ("sce", "ce"),
    ("sck", "clk"),
    ("sclk", "clk"),
    ("dn", "din"),
    ("sdin", "din"),
    ("mosi", "din"),
    ("res", "rst"),
    ("reset", "rst"),
    ("en", "e"),
    ("enable", "e"),
    ("db4", "d4"),
    ("db5", "d5"),
    ("db6", "d6"),
    ("db7", "d7"),
    ("light", "backlight"),
    ("bl", "backlight"),
    ("keys", "keypad"),
    ("vrx", "stickx"),
    ("vry", "sticky"),
    ("joystickx", "stickx"),
    ("joysticky", "sticky"),
    ("joystick", "stick"),
    ("sw", "button"),
    ("piezo", "buzzer"),
    ("speaker", "buzzer"),
    ("screen", "display"),
];

const POWER: &str = "wire the supply and ground as the wiring sheet shows, and delete this line";

/// Wires and settings that a rig does not choose.
pub const MISTAKEN_KEYS: &[(&str, &str)] = &[
    ("led", "if it is the display's light, call it backlight; otherwise delete this line"),
    ("vcc", POWER),
    ("gnd", POWER),
    ("address", "the board finds the display's address by itself, so delete this line"),
];

/// Where a pressed button joins its pin to.
pub const LEVELS: &[(&str, &[&str])] =
    &[("low", &["0", "gnd", "ground"]), ("high", &["1", "5v", "vcc"])];

const BOARDS: &[(&str, &[&str])] = &[
    ("uno", &["unor3", "unorev3"]),
    ("nano", &["nanov3", "nanov30", "nano30", "nanonewbootloader"]),
    ("nano-old", &["nanooldbootloader", "oldnano"]),
    ("pro-mini", &["promini5v", "promini16mhz", "promini5v16mhz"]),
    ("pro-mini-8mhz", &["promini33v", "promini3v3", "promini33v8mhz"]),
    ("atmega8", &["atmega816mhz"]),
    ("mega", &["mega2560r3", "mega2560rev3", "megar3", "megaadk", "atmega2560", "2560"]),
];

/// By its key, by the name that the page gives it, or as it is sold.
pub fn board(entry: &Entry) -> Result<&'static Board, FileError> {
    let plain = |name: &str| squashed(name).replace("arduino", "").replace("elegoo", "");
    let typed = plain(&entry.value);
    if let Some(board) = Board::ALL.iter().find(|board| plain(board.name) == typed) {
        return Ok(board);
    }
    let keys: Vec<&str> = Board::ALL.iter().map(|board| board.key).collect();
    let place = entry.choice_or_synonym(&typed, &keys, BOARDS);
    Ok(&Board::ALL
        [place.map_err(|error| named_if_known(error, entry, unsupported::OTHER_BOARDS))?])
}

/// Says so, if `entry` is no slip but a part that Dotcade does not run on.
fn named_if_known(error: FileError, entry: &Entry, parts: &[unsupported::Part]) -> FileError {
    let typed = squashed(&entry.value);
    match parts.iter().find(|part| part.signs.iter().any(|sign| typed.contains(sign))) {
        Some(part) => {
            let message = format!("Dotcade does not support {}; {}", part.name, error.message);
            FileError { message, ..error }
        }
        None => error,
    }
}

/// The display, and whether it is a 20x4.
pub fn screen(entry: &Entry) -> Result<(Screen, bool), FileError> {
    let typed = squashed(&entry.value);
    let as_16x2 = typed.replace("20x4", "16x2").replace("4x20", "2x16").replace("2004", "1602");
    match screen_named(&as_16x2, entry) {
        Ok(screen) => Ok((screen, as_16x2 != typed)),
        Err(error) => Err(named_if_known(error, entry, unsupported::OTHER_DISPLAYS)),
    }
}

/// The name of any display that can be on that bus may have `I2C` or `backpack` beside it.
fn screen_named(typed: &str, entry: &Entry) -> Result<Screen, FileError> {
    let without = |text: &str, words: &[&str]| {
        words.iter().fold(text.to_owned(), |text, word| text.replace(word, ""))
    };
    let typed = without(typed, &["with", "display", "parallel"]);
    let name = without(&typed, &["i2c", "iic", "backpack"]);
    let keys = Screen::ALL.map(Screen::key);
    let named = |name: &str| Ok(Screen::ALL[entry.choice_or_synonym(name, &keys, &SOLD_AS)?]);
    match named(&name) {
        _ if name == typed => named(&typed),
        Ok(screen) if screen.is_on_i2c() => Ok(screen),
        Ok(Screen::Parallel) => Ok(Screen::I2c),
        _ if name.is_empty() => Ok(Screen::I2c),
        _ => named(&typed),
    }
}

/// None for a wire that is not there.
pub fn pin(entry: &Entry, board: &Board) -> Result<Option<Pin>, FileError> {
    let typed = entry.value.to_ascii_lowercase().replace("pin", "").replace([' ', '~'], "");
    if entry.is_no() || entry.value.trim().is_empty() {
        return Ok(None);
    }
    let is_ground = ["gnd", "ground"].contains(&typed.as_str());
    if is_ground || ["vcc", "5v", "3.3v"].contains(&typed.as_str()) {
        let may_be = |wire: Wire| wire == Wire::Backlight || (is_ground && wire.may_be_grounded());
        if Wire::all().any(|wire| wire.key() == entry.key && may_be(wire)) {
            return Ok(None);
        }
        return Err(
            entry.error("needs a pin of its own; move its wire to a free one, and name that here")
        );
    }
    let is_padded = typed.len() == 3 && typed.starts_with("d0");
    let label = if is_padded { &typed[2..] } else { typed.trim_end_matches(".0") };
    let (digital, analog) = (board.digital_pins - 1, board.analog_pins - 1);
    let choices = format!("D2 to D{digital}, A0 to A{analog} or none");
    Pin::parse(label, board).map(Some).ok_or_else(|| entry.must_be(&choices))
}

//! Rigs as TOML.

use dotcade_core::variant::Kind;
use dotcade_share::document::{Entry, FileError, entries};

use super::{Backpack, MOST_CONTRAST, Pin, Rig, Screen, Wire, presets};
use crate::Board;

const SETTINGS: [&str; 10] = [
    "base",
    "board",
    "display",
    "backpack",
    "contrast",
    "invert_x",
    "invert_y",
    "tilt",
    "pressed",
    "bluetooth",
];
const LEVELS: [&str; 2] = ["low", "high"];

/// Reads a rig that can work, or says which line is wrong and what it may hold.
pub fn read(text: &str) -> Result<Rig, FileError> {
    let entries = entries(text)?;
    let find = |key: &str| entries.iter().find(|entry| entry.key == key);
    let mut rig = match find("base") {
        Some(entry) => pick(entry, &presets(), |preset| preset.name)?.rig.clone(),
        None => Rig::bare(Screen::Nokia),
    };
    for entry in &entries {
        set(&mut rig, entry)?;
    }
    if find("base").or(find("display")).is_none() {
        return Err(FileError {
            line: None,
            message: "a rig needs a display, or a base to take one from".into(),
        });
    }
    rig.validate().map_err(|miswired| match find(miswired.key) {
        Some(entry) => entry.error(miswired.problem),
        None => FileError { line: None, message: miswired.to_string() },
    })?;
    Ok(rig)
}

fn set(rig: &mut Rig, entry: &Entry) -> Result<(), FileError> {
    let switch = || entry.stored(Kind::Switch).map(|stored| stored != 0);
    match entry.key.as_str() {
        "base" => {}
        "board" => rig.board = pick(entry, Board::ALL, |board| board.key)?,
        "display" => rig.screen = *pick(entry, &Screen::ALL, |screen| screen.key())?,
        "backpack" => rig.backpack = pick(entry, Backpack::ALL, |backpack| backpack.key)?,
        "contrast" => {
            rig.contrast =
                entry.stored(Kind::Number { min: 0, max: MOST_CONTRAST.into(), unit: "" })? as u8;
        }
        "invert_x" => rig.invert_x = switch()?,
        "invert_y" => rig.invert_y = switch()?,
        "tilt" => rig.tilt = switch()?,
        "pressed" => rig.pressed_is_high = entry.choice(&LEVELS)? == 1,
        "bluetooth" => rig.bluetooth = switch()?,
        key => {
            let Some(wire) = Wire::all().find(|wire| wire.key() == key) else {
                let known: Vec<_> =
                    SETTINGS.into_iter().chain(Wire::all().map(Wire::key)).collect();
                return Err(entry.unknown(&known));
            };
            if entry.choice(&["none", ""]).is_ok() {
                rig.pins.remove(wire);
            } else {
                let pin = Pin::parse(&entry.value)
                    .ok_or_else(|| entry.must_be("D2 to D13, A0 to A7 or none"))?;
                rig.pins.insert(wire, pin);
            }
        }
    }
    Ok(())
}

fn pick<'a, T>(
    entry: &Entry,
    options: &'a [T],
    key: fn(&T) -> &'static str,
) -> Result<&'a T, FileError> {
    Ok(&options[entry.choice(&options.iter().map(key).collect::<Vec<_>>())?])
}

/// All of a rig that has an effect.
pub fn write(rig: &Rig) -> String {
    fn keys<T>(options: &[T], key: fn(&T) -> &'static str) -> String {
        options.iter().map(key).collect::<Vec<_>>().join(", ")
    }
    let wire = |&wire: &Wire| {
        let pin = rig.pin(wire).map_or("none".into(), |pin| pin.to_string());
        format!("{} = \"{pin}\"", wire.key())
    };
    let mut lines = vec![
        format!("board = \"{}\" # {}", rig.board.key, keys(Board::ALL, |board| board.key)),
        format!(
            "display = \"{}\" # {}",
            rig.screen.key(),
            keys(&Screen::ALL, |screen| screen.key())
        ),
    ];
    lines.extend(rig.screen.wires().iter().map(wire));
    match rig.screen {
        Screen::Nokia => lines.push(format!("contrast = {} # 0 to {MOST_CONTRAST}", rig.contrast)),
        Screen::I2c => lines.push(format!(
            "backpack = \"{}\" # {}",
            rig.backpack.key,
            keys(Backpack::ALL, |kind| kind.key)
        )),
        Screen::Parallel => {}
    }
    lines.push(String::new());
    lines.extend(Wire::OPTIONAL.iter().map(wire));
    lines.extend([
        format!("invert_x = {} # true if a high reading is left", rig.invert_x),
        format!("invert_y = {} # true if a high reading is up", rig.invert_y),
        format!("tilt = {} # true for an analog accelerometer in place of the stick", rig.tilt),
        format!(
            "pressed = \"{}\" # low for buttons to ground, high for buttons to 5 V with a pull-down",
            LEVELS[usize::from(rig.pressed_is_high)]
        ),
        format!("bluetooth = {} # true with a serial module on D0 and D1", rig.bluetooth),
    ]);
    lines.join("\n") + "\n"
}

//! Rigs as TOML.

use dotcade_core::variant::Kind;
use dotcade_share::document::{Entry, FileError, Keys, entries, squashed};

use super::{Backpack, MOST_CONTRAST, Pin, Rig, Screen, Wire, presets, spellings};
use crate::Board;

const SETTINGS: [&str; 11] = [
    "base",
    "board",
    "display",
    "backpack",
    "contrast",
    "invert_x",
    "invert_y",
    "invert_backlight",
    "tilt",
    "pressed",
    "bluetooth",
];
/// The I2C wires, which a file may name but cannot move.
const BUS: [&str; 2] = ["sda", "scl"];
const LEVELS: [&str; 2] = ["low", "high"];

fn keys() -> Keys<'static> {
    Keys {
        names: SETTINGS.into_iter().chain(Wire::all().map(Wire::key)).collect(),
        unlisted: BUS.into(),
        synonyms: spellings::KEYS,
        mistakes: spellings::MISTAKEN_KEYS,
    }
}

/// Whether `text` is meant as a rig and not as a game, even with a mistake in it.
pub fn is_meant(text: &str) -> bool {
    let keys = keys();
    let is_sign = |(key, value): (&str, &str)| match keys.find(key) {
        Some("base") => presets().iter().any(|it| squashed(value).starts_with(&squashed(it.name))),
        Some("display") | None => false,
        Some(_) => true,
    };
    let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    lines.filter_map(|line| line.split_once(['=', ':'])).take(100).any(is_sign)
}

/// Reads a rig that can work, or says which line is wrong and what it may hold.
pub fn read(text: &str) -> Result<Rig, FileError> {
    let entries = entries(text, &keys());
    // A pin's bare number depends on the board, wherever the file names that.
    let named = entries.iter().flatten().find(|entry| entry.key == "board");
    let board = named.and_then(|entry| spellings::board(entry).ok());
    refuse_defines(text, board.unwrap_or(&Board::ALL[0]))?;
    let entries = entries?;
    let find = |key: &str| entries.iter().find(|entry| entry.key == key);
    let mut rig = match find("base") {
        Some(entry) => pick(entry, &presets(), |preset| preset.name)?.rig.clone(),
        None => Rig::bare(Screen::Nokia),
    };
    rig.board = board.unwrap_or(rig.board);
    for entry in &entries {
        set(&mut rig, entry)?;
    }
    if find("base").or(find("display")).is_none() {
        return Err(FileError {
            line: None,
            message: "a rig needs a display, or a base to take one from".into(),
        });
    }
    entries.iter().try_for_each(|entry| check_display_has(rig.screen, entry))?;
    rig.validate().map_err(|miswired| match find(miswired.key) {
        Some(entry) => entry.error(miswired.problem),
        None => FileError { line: None, message: miswired.to_string() },
    })?;
    Ok(rig)
}

/// TOML would take a sketch's `#define CLK 7` for a comment, and the wire would stay where it was.
fn refuse_defines(text: &str, board: &Board) -> Result<(), FileError> {
    let keys = keys();
    let mended = |line: &str| {
        let mut words = line.trim().strip_prefix("#define ")?.split_whitespace();
        let key =
            keys.find(words.next()?.rsplit('_').find(|it| !it.eq_ignore_ascii_case("pin"))?)?;
        Some(format!("{key} = \"{}\"", Pin::parse(words.next()?, board)?))
    };
    match (1..).zip(text.lines()).find_map(|(number, line)| Some((number, mended(line)?))) {
        Some((number, mended)) => Err(FileError {
            line: Some(number),
            message: format!("#define is for sketches; write: {mended}"),
        }),
        None => Ok(()),
    }
}

/// A key of another display means that the rig is not what its owner takes it for.
fn check_display_has(screen: Screen, entry: &Entry) -> Result<(), FileError> {
    let has_key = |screen: &Screen| match entry.key.as_str() {
        "contrast" => screen.display().has_soft_contrast(),
        "backpack" => *screen == Screen::I2c,
        "sda" | "scl" => screen.is_on_i2c(),
        "invert_backlight" => screen.all_wires().any(|wire| wire == Wire::Backlight),
        key => screen.all_wires().any(|wire| wire.key() == key),
    };
    let owners: Vec<_> = Screen::ALL.into_iter().filter(has_key).map(Screen::key).collect();
    if owners.is_empty() || has_key(&screen) {
        return Ok(());
    }
    Err(entry.error(format!(
        "is for display = \"{}\", and this rig has \"{}\"; change the display, or delete this line",
        owners.join("\" or \""),
        screen.key()
    )))
}

fn set(rig: &mut Rig, entry: &Entry) -> Result<(), FileError> {
    let switch = || entry.stored(Kind::Switch).map(|stored| stored != 0);
    match entry.key.as_str() {
        "board" => rig.board = spellings::board(entry)?,
        "display" => (rig.screen, rig.is_20x4) = spellings::screen(entry)?,
        "backpack" => rig.backpack = pick(entry, Backpack::ALL, |backpack| backpack.key)?,
        "contrast" => {
            rig.contrast =
                entry.stored(Kind::Number { min: 0, max: MOST_CONTRAST.into(), unit: "" })? as u8;
        }
        "invert_x" => rig.invert_x = switch()?,
        "invert_y" => rig.invert_y = switch()?,
        "invert_backlight" => rig.invert_backlight = switch()?,
        "tilt" => rig.tilt = switch()?,
        "pressed" => {
            let typed = squashed(&entry.value);
            rig.pressed_is_high = entry.choice_or_synonym(&typed, &LEVELS, spellings::LEVELS)? == 1;
        }
        "bluetooth" => rig.bluetooth = switch()?,
        key if BUS.contains(&key) => {
            let pin = if key == "sda" { rig.board.sda } else { rig.board.scl };
            if spellings::pin(entry, rig.board).ok().flatten() != Some(pin) {
                return Err(entry.error(format!(
                    "is always on {pin}, for an I2C display; move its wire there, and delete this line"
                )));
            }
        }
        key => {
            if let Some(wire) = Wire::all().find(|wire| wire.key() == key) {
                match spellings::pin(entry, rig.board)? {
                    Some(pin) => rig.pins.insert(wire, pin),
                    None => rig.pins.remove(wire),
                }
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
    let wire = |wire: Wire| {
        let pin = rig.pin(wire).map_or("none".into(), |pin| pin.to_string());
        format!("{} = \"{pin}\"", wire.key())
    };
    let mut lines = vec![
        format!("board = \"{}\" # {}", rig.board.key, keys(Board::ALL, |board| board.key)),
        format!(
            "display = \"{}\" # {}, 20x4, 20x4-i2c",
            rig.sized(rig.screen.key()),
            keys(&Screen::ALL, |screen| screen.key())
        ),
    ];
    lines.extend(rig.screen.all_wires().map(wire));
    if rig.wiring().any(|(wire, _)| wire == Wire::Backlight) {
        let is_low = rig.invert_backlight;
        lines.push(format!("invert_backlight = {is_low} # true if a low pin lights it"));
    }
    if rig.screen.is_on_i2c() {
        lines.push(format!("# SDA is always on {}, and SCL on {}", rig.board.sda, rig.board.scl));
    }
    if rig.screen.display().has_soft_contrast() {
        lines.push(format!("contrast = {} # 0 to {MOST_CONTRAST}", rig.contrast));
    }
    if rig.screen == Screen::I2c {
        let kinds = keys(Backpack::ALL, |kind| kind.key);
        lines.push(format!("backpack = \"{}\" # {kinds}", rig.backpack.key));
    }
    lines.push(String::new());
    lines.extend(Wire::OPTIONAL.iter().copied().map(wire));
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

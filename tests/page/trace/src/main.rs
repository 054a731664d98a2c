//! `dotcade-trace GAME DISPLAY SEED STEPS` plays at random, and prints each step and frame as JSON.
//!
//! A GAME is a name, a link or a `.py` file, or else `surprise` for a random variant.
//! `dotcade-trace program SEED` prints a random program in Python.

#[path = "../../../../script/tests/python/generator/mod.rs"]
mod generator;

use std::{env, error::Error, fs};

use dotcade_core::{
    Console, Random,
    input::{Controls, Key, Keys},
    screen::{Display, Frame},
};
use dotcade_share::{link, records::Book, replay::TICK_MS, script, surprise};

const KEYS: [(Key, &str); 5] = [
    (Key::Up, "ArrowUp"),
    (Key::Down, "ArrowDown"),
    (Key::Left, "ArrowLeft"),
    (Key::Right, "ArrowRight"),
    (Key::Button, "Space"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [command, seed] = &arguments[..]
        && command == "program"
    {
        println!("{}", generator::program(seed.parse()?));
        return Ok(());
    }
    let [game, display, seed, steps] = &arguments[..] else {
        return Err("give GAME DISPLAY SEED STEPS".into());
    };
    let seed = seed.parse()?;
    let variant = match game.as_str() {
        "surprise" => surprise::variant(seed),
        path if path.ends_with(".py") => {
            script::open(&fs::read_to_string(path)?).map_err(|it| it[0].message.clone())?
        }
        link => link::open(link)?,
    };
    let display = Display::ALL.iter().find(|it| it.name() == display).ok_or("no such display")?;

    let mut console = Console::new(&variant, Book::empty(std::slice::from_ref(&variant)));
    console.power_on(*display, Controls::StickAndSwitch, seed);
    let (mut random, mut keys) = (Random::new(!seed), Keys::NONE);
    let step = |_| {
        let ms = TICK_MS * (1 + random.below(20));
        console.advance(ms);
        let (key, code) = KEYS[usize::from(random.below(5))];
        let held = KEYS.iter().find(|held| keys.has(held.0));
        let (kind, code) = match held {
            Some(&(held, code)) if random.below(4) > 0 => {
                keys = keys.without(held);
                ("keyup", code)
            }
            None if random.below(3) == 0 => {
                keys = keys.with(key);
                ("keydown", code)
            }
            _ => ("", ""),
        };
        console.set_keys(keys);
        let frame = hex(&console.frame());
        format!(r#"{{"ms":{ms},"type":"{kind}","code":"{code}","frame":"{frame}"}}"#)
    };
    let steps: Vec<String> = (0..steps.parse::<u32>()?).map(step).collect();
    println!(r#"{{"code":"{}","steps":[{}]}}"#, link::code(&variant), steps.join(","));
    Ok(())
}

/// Row by row, four pixels to a digit.
fn hex(frame: &Frame) -> String {
    let (width, height) = frame.size();
    let pixel = |at: usize| u32::from(frame.pixel(at % width, at / width));
    let digit = |first| (first..first + 4).fold(0, |digit, at| digit << 1 | pixel(at));
    (0..width * height).step_by(4).filter_map(|at| char::from_digit(digit(at), 16)).collect()
}

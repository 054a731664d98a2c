//! A board that plays, for the page's tests: `running-board LINK RIG-FILE-TEXT DESK-FILE-TEXT`.
//!
//! Its firmware is for the rig, and its wires are as the desk says. Its time passes only on request.
//! Each line on standard input gets one in reply, of `=` and a list of numbers:
//!
//! - `reset`
//! - `keys BITS` holds those controls.
//! - `run MS BYTE...` sends the bytes and lets the time pass. The reply is what the board sent.
//! - `frame` gives the display's pixels, row by row.

use std::{env, error::Error, io, time::Duration};

use dotcade_core::input::Keys;
use dotcade_emulator::Cable;
use dotcade_flash::{Firmware, port::Port, rig::file};
use dotcade_share::game_list;
use pollster::block_on;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, link, rig, desk] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("give a link, and the text of two rig files".into());
    };
    let firmware = Firmware::new(&game_list::open(link)?, &file::read(rig)?)?;
    let mut cable = Cable::new(firmware.bytes(), &file::read(desk)?);
    for line in io::stdin().lines() {
        let line = line?;
        let mut words = line.split_whitespace();
        let (order, numbers) = (words.next(), words.map(str::parse));
        let mut reply = Vec::new();
        match (order, &numbers.collect::<Result<Vec<u8>, _>>()?[..]) {
            (Some("reset"), []) => block_on(cable.open(9600))?,
            (Some("keys"), &[bits]) => cable.board.set_keys(Keys(bits)),
            (Some("run"), [ms, bytes @ ..]) => {
                block_on(cable.send(bytes))?;
                let end = cable.now() + Duration::from_millis((*ms).into());
                while let Some(left) = end.checked_sub(cable.now()).filter(|it| !it.is_zero()) {
                    reply.extend(block_on(cable.receive(left))?);
                }
            }
            (Some("frame"), []) => {
                let frame = cable.board.frame().ok_or("the display is off")?;
                let (width, height) = frame.size();
                reply.extend(
                    (0..width * height).map(|at| u8::from(frame.pixel(at % width, at / width))),
                );
            }
            _ => return Err(format!("cannot {line}").into()),
        }
        println!("={reply:?}");
    }
    Ok(())
}

//! A board for the page's tests: `emulated-board RIG-FILE-TEXT`.
//!
//! It prints the TCP port that it listens on, and then obeys lines on its standard input:
//! `serve` takes one connection, as a serial line; any other is a link, and it prints whether the board
//! plays that game or cartridge.

use std::{env, error::Error, io, net::TcpListener};

use dotcade_emulator::Cable;
use dotcade_flash::rig;
use dotcade_share::game_list;

fn main() -> Result<(), Box<dyn Error>> {
    let rig = rig::file::read(&env::args().nth(1).ok_or("give the text of a rig file")?)?;
    let mut cable = Cable::new(&[], &rig);
    let listener = TcpListener::bind("127.0.0.1:0")?;
    for line in io::stdin().lines() {
        match line?.as_str() {
            "serve" => cable.serve(|| {
                println!("{}", listener.local_addr().expect("it is bound").port());
                listener.accept().expect("the test connects").0
            }),
            link => println!("{}", cable.plays(&game_list::open(link)?)),
        }
    }
    Ok(())
}

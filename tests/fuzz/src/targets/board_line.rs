//! The board's end of the serial line: any bytes in, and text and the mirror's packets out.
//!
//! An input chooses a game and a rig. Each three bytes after that are one that arrives, a time that
//! passes, and how many characters the line carries meanwhile.

use dotcade_core::{
    Console, Phase,
    serial::packet::{Outbox, Topic},
    variant::Variant,
};
use dotcade_flash::{
    rig::Rig,
    talk::{Mirror, Talk, View},
};

use super::cartridge;
use crate::{game, recording::Recording, rig};

type Board<'a> = Console<&'a [Variant], (), Outbox>;

pub fn seeds() -> Vec<Vec<u8>> {
    let keys = b"ffff?wasdOK+CONN2468p5wwssm0".iter().flat_map(|&key| [key, 20, 200]);
    (0..16).map(|choice| [choice, choice].into_iter().chain(keys.clone()).collect()).collect()
}

pub fn check(input: &[u8]) -> bool {
    let Some((&[game, rig], steps)) = input.split_first_chunk() else { return false };
    let games: Vec<_> = game::all().skip(usize::from(game % 16)).take(2).collect();
    let rigs: Vec<_> = rig::talking().collect();
    let rig = &rigs[usize::from(rig) % rigs.len()];
    let mut board = Board::observed(&games[..], (), Outbox::CLOSED);
    board.power_on(rig.screen.display(), rig.controls(), 0);
    board.observer().open(Topic::Mirror as u8);

    let (mut text, mut packets) = (Vec::new(), Vec::new());
    for &[byte, time, room] in steps.as_chunks().0 {
        board.receive(byte);
        board.advance(u16::from(time).pow(2) / 8);
        let screen = board.frame();
        text.extend((0..room).map_while(|_| board.transmit(&screen)));
        packets.extend((0..room).map_while(|_| next_byte(board.observer())));
    }
    packets.extend(std::iter::from_fn(|| next_byte(board.observer())));
    check_text(&text);
    check_mirror(&board, &games, rig, &packets)
}

fn next_byte(outbox: &mut Outbox) -> Option<u8> {
    if !outbox.is_sending() && outbox.has_news() {
        outbox.seal();
    }
    outbox.is_sending().then(|| outbox.next_byte())
}

/// Nothing that comes in can make the board send what a terminal would obey.
fn check_text(text: &[u8]) {
    for line in str::from_utf8(text).unwrap().trim_end_matches('\r').split("\r\n") {
        assert!(line.len() <= 84 && line.bytes().all(|byte| matches!(byte, b' '..=b'~')), "{line}");
    }
}

/// The mirror shows the board's own run, or admits that it cannot. Tells whether it shows one.
fn check_mirror(board: &Board, games: &[Variant], rig: &Rig, packets: &[u8]) -> bool {
    let mut port = Recording::after(&cartridge::bytes(games, rig));
    port.bytes(packets);
    let last_view = pollster::block_on(async {
        let mut talk = Talk::greet(&mut port).await.unwrap();
        let mut mirror = Mirror::start(&mut talk).await.unwrap();
        let mut last = View::Waiting;
        while let Ok(view) = mirror.next(&mut talk).await {
            last = view;
        }
        last
    });
    let run = board.run();
    match last_view {
        View::Playing { score, .. } => assert_eq!((score, false), (run.score(), run.is_over())),
        View::Ended { score, .. } => assert_eq!((score, true), (run.score(), run.is_over())),
        View::Waiting => assert_ne!(board.phase(), Phase::Playing),
        View::Lost => return false,
    }
    true
}

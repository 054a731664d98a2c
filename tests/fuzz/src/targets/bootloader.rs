//! Uploads, to a bootloader whose replies go wrong or whose flash holds anything.
//!
//! An input chooses which, and what the board held. Each four bytes after that are a distance, a
//! kind of damage and a byte.

#[expect(dead_code, reason = "the upload's own tests use the rest")]
#[path = "../../../../flash/tests/upload/model.rs"]
pub mod model;

use std::{ops::ControlFlow, time::Duration};

use dotcade_flash::{
    Firmware,
    port::{Port, PortError},
    rig,
    upload::{UploadError, upload},
};
use model::{Model, short_image};

use crate::game;

/// Every speed, every knock, one fresh start and the check, twice, with each reply at the last moment.
const LONGEST_UPLOAD: Duration = Duration::from_secs(120);

/// How many bytes pass unharmed, and what becomes of the next.
type Damage = (u16, u8, u8);

struct Noisy {
    board: Model,
    /// The next is the last.
    damage: Vec<Damage>,
}

impl Port for Noisy {
    async fn open(&mut self, baud: u32) -> Result<(), PortError> {
        self.board.open(baud).await
    }

    async fn set_reset_lines(&mut self, is_asserted: bool) {
        self.board.set_reset_lines(is_asserted).await;
    }

    async fn send(&mut self, bytes: &[u8]) -> Result<(), PortError> {
        self.board.send(bytes).await
    }

    async fn receive(&mut self, patience: Duration) -> Result<Vec<u8>, PortError> {
        let mut reply = self.board.receive(patience).await?;
        match self.damage.last_mut() {
            Some((distance @ 1.., ..)) => *distance -= 1,
            Some(&mut (0, kind, byte)) => {
                self.damage.pop();
                match kind % 4 {
                    0 => reply.clear(),
                    1 => reply.push(byte),
                    2 => reply = vec![byte; kind.into()],
                    _ => reply = vec![byte],
                }
            }
            None => {}
        }
        Ok(reply)
    }

    fn now(&self) -> Duration {
        self.board.now()
    }
}

fn firmware(game: usize) -> Firmware {
    let games = [game::all().nth(game).unwrap()];
    let rig = rig::preset("nokia-joystick").unwrap();
    Firmware::with_image(&short_image(&games, &rig), &games, &rig).unwrap()
}

pub fn seeds() -> Vec<Vec<u8>> {
    (0..8).map(|choice| vec![choice, 200, 0, 3, 0x14]).collect()
}

pub fn check(input: &[u8]) -> bool {
    let Some((&choice, rest)) = input.split_first() else { return false };
    let wanted = firmware(0);
    let mut board = match choice >> 1 & 3 {
        0 => Model::holding(&[]),
        held => Model::holding(firmware(usize::from(held - 1)).bytes()),
    };
    let damage = rest.as_chunks().0.iter();
    let mut damage: Vec<Damage> =
        damage.map(|&[low, high, kind, byte]| (u16::from_le_bytes([low, high]), kind, byte)).collect();
    // Not both: a reply that is damaged into the right one hides the fault from any client.
    let has_clean_line = choice & 1 == 1;
    if has_clean_line {
        let cartridge = &mut board.flash[wanted.image().len()..wanted.bytes().len()];
        for (at, _, byte) in damage.drain(..) {
            cartridge[usize::from(at) % cartridge.len()] = byte;
        }
    }
    damage.reverse();

    let mut port = Noisy { board, damage };
    let outcome = pollster::block_on(upload(&mut port, &wanted, |progress| {
        assert!(progress.percent <= 100);
        ControlFlow::Continue(())
    }));
    let Noisy { board, .. } = port;
    assert!(board.now() < LONGEST_UPLOAD);
    assert!(board.pages_written.iter().all(|&page| page < wanted.bytes().len()));
    match &outcome {
        Ok(_) => assert!(board.holds(&wanted)),
        Err(error) if has_clean_line => panic!("{error}"),
        Err(UploadError::WrongChip { .. } | UploadError::Unsupported(_)) => {
            assert!(board.pages_written.is_empty(), "it says that nothing was written");
        }
        Err(_) => {}
    }
    outcome.is_ok()
}

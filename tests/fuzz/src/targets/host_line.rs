//! The host's end of the serial line, as it reads a board, mirrors it or examines it.
//!
//! An input chooses the job, a game and a rig. Each burst after that is its length and its bytes;
//! with the top bit of the length set, they are a packet's.

use dotcade_core::{
    Random,
    records::{Record, checksum},
    serial::packet::{BEGAN, CHUNK, Topic, WAITED},
};
use dotcade_flash::{
    rig::Rig,
    talk::{
        Mirror, Talk, TalkError, View,
        doctor::{Person, Readings, examine},
    },
};
use pollster::block_on;

use super::{cartridge, eeprom};
use crate::{game, recording::Recording, rig};

const PACKET: u8 = 0x80;
/// The job in which the greeting and the cartridge come from the input too.
const GREET: u8 = 0;
const PULL: u8 = 1;
const WATCH: u8 = 2;
const DOCTOR: u8 = 3;

fn packets<'a>(topic: Topic, chunks: impl IntoIterator<Item = &'a [u8]>) -> Vec<u8> {
    let burst = |(count, chunk): (u8, &[u8])| {
        [&[PACKET | (chunk.len() as u8 + 2), topic as u8, count], chunk].concat()
    };
    (0..).zip(chunks).flat_map(burst).collect()
}

pub fn seeds() -> Vec<Vec<u8>> {
    let began = [0, BEGAN << 4, 0, 0, 0, 1, 2, 3, 4];
    let moves = [50, 0x70, 200, 0x10, 0xff, WAITED << 4 | 15];
    let run = packets(Topic::Mirror, [&began[..]].into_iter().chain([&moves[..]; 12]));
    let reading = |level| [vec![0], packets(Topic::Pins, [&[level; 11][..]])].concat();
    let readings = [255, 255, 255, 0, 0].map(reading).concat().repeat(12);
    let scan = packets(Topic::Scan, [&[0x80; 16][..]]);

    let mut seeds = Vec::new();
    for ((choice, rig), game) in (0..).zip(rig::talking()).zip(game::all()) {
        let cartridge = packets(Topic::Cartridge, cartridge::bytes(&[game], &rig).chunks(CHUNK));
        let contrast = Record { score: 1, name: [50 * (choice % 5 + 1), 0, 0] };
        let memory = eeprom::holding(eeprom::CONTRAST_KEY, contrast);
        let memory = packets(Topic::Eeprom, memory.chunks(CHUNK));
        let saved_contrast = if rig.screen.display().has_soft_contrast() { &memory[..] } else { &[] };
        let jobs = [
            (GREET, [b"\x09READY A\r\n", &cartridge[..]].concat()),
            (PULL, memory.clone()),
            (WATCH, run.clone()),
            (DOCTOR, [saved_contrast, &reading(255), &scan, &readings].concat()),
        ];
        seeds.extend(jobs.map(|(job, bursts)| [vec![job, choice, choice], bursts].concat()));
    }
    seeds
}

pub fn check(input: &[u8]) -> bool {
    let Some((&[job, game, rig], mut bursts)) = input.split_first_chunk() else { return false };
    let games: Vec<_> = game::all().skip(usize::from(game % 16)).take(1).collect();
    let rigs: Vec<_> = rig::talking().collect();
    let mut port = match job {
        GREET => Recording::default(),
        _ => Recording::after(&cartridge::bytes(&games, &rigs[usize::from(rig) % rigs.len()])),
    };
    while let Some((&head, rest)) = bursts.split_first() {
        let burst;
        (burst, bursts) = rest.split_at(rest.len().min((head & !PACKET).into()));
        if head & PACKET == 0 { port.bytes(burst) } else { port.packet(burst) }
    }
    block_on(work(job, &mut port, Random::new(checksum(&[game])))).is_ok()
}

async fn work(job: u8, port: &mut Recording, random: Random) -> Result<(), TalkError> {
    let mut talk = Talk::greet(port).await?;
    assert_is_printable(&talk.title);
    match job {
        GREET => {
            let (rig, games) = talk.cartridge().await?;
            rig::check(&rig);
            games.iter().for_each(game::check);
        }
        PULL => {
            let contents = talk.contents().await?;
            rig::check(&contents.rig);
            let records = contents.games.iter().flat_map(|game| game.record_lines());
            records.for_each(|line| assert_is_printable(&line));
        }
        WATCH => watch(&mut talk).await?,
        _ => {
            let diagnosis = examine(&mut talk, &mut Guesser { random, options: 1 }).await?;
            diagnosis.corrected.iter().for_each(rig::check);
            assert!(diagnosis.corrected.is_none() || !diagnosis.findings.is_empty());
        }
    }
    Ok(())
}

/// The replay of a run that ends has the score that the mirror showed.
async fn watch(talk: &mut Talk<'_, Recording>) -> Result<(), TalkError> {
    let mut mirror = Mirror::start(talk).await?;
    mirror.next(talk).await?;
    while let Ok(view) = mirror.next(talk).await {
        if let View::Ended { score, replay, .. } = view {
            assert_eq!(replay.rerun().run().score(), score);
        }
    }
    Ok(())
}

fn assert_is_printable(text: &str) {
    assert!(!text.contains(char::is_control), "{text:?}");
}

/// Answers the doctor by chance, and often not at all.
struct Guesser {
    random: Random,
    options: usize,
}

impl Person for Guesser {
    fn ask(&mut self, _question: &str, options: &[&str]) {
        self.options = options.len();
    }

    fn answer(&mut self) -> Option<usize> {
        Some(self.random.below(2 * self.options as u16).into()).filter(|&it| it < self.options)
    }

    fn show(&mut self, rig: &Rig, readings: &Readings) {
        assert_eq!(readings.describe(rig).len(), readings.levels(rig).len());
    }
}

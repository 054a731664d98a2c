use dotcade_core::{
    Random,
    cartridge::Cartridge,
    records::{Eeprom, Ledger, Record},
};

#[derive(Clone)]
struct Chip {
    bytes: Vec<u8>,
    writes: Vec<u16>,
}

impl Eeprom for Chip {
    const SIZE: u16 = 1024;

    fn read(&mut self, address: u16) -> u8 {
        self.bytes[usize::from(address)]
    }

    fn is_busy(&mut self) -> bool {
        false
    }

    fn write(&mut self, address: u16, byte: u8) {
        self.bytes[usize::from(address)] = byte;
        self.writes.push(address);
    }
}

fn ledger(bytes: Vec<u8>) -> Ledger<Chip> {
    Ledger::new(Chip { bytes, writes: Vec::new() })
}

fn record(score: u32) -> Record {
    Record { score, name: *b"ABC" }
}

/// It has no keys, so every record is one that it could do without.
const NO_GAMES: Cartridge<&[u8]> = Cartridge(&[0; 48]);

fn save(ledger: &mut Ledger<Chip>, key: u32, score: u32) {
    ledger.save_record(key, record(score), &NO_GAMES);
    while ledger.work() {}
}

#[test]
fn blank_zeroed_or_foreign_memory_holds_no_record_and_takes_one() {
    let mut random = Random::new(1);
    let noise = (0..1024).map(|_| random.bits() as u8).collect();
    for bytes in [vec![0xff; 1024], vec![0; 1024], vec![0xd1; 1024], noise] {
        let key = u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]);
        let mut before = ledger(bytes);
        assert_eq!(before.record(key), Record::NONE);
        save(&mut before, key, 5);
        assert_eq!(ledger(before.eeprom.bytes).record(key), record(5));
    }
}

#[test]
fn saving_writes_nothing_until_asked_yet_loads_at_once() {
    let mut ledger = ledger(vec![0xff; 1024]);
    ledger.save_record(7, record(5), &NO_GAMES);
    assert_eq!(ledger.eeprom.writes.len(), 0);
    ledger.work();
    assert_eq!(ledger.eeprom.writes.len(), 1);
    assert_eq!(ledger.record(7), record(5));
}

#[test]
fn a_power_cut_that_tears_any_write_leaves_the_old_record_or_the_new() {
    let mut live = ledger(vec![0xff; 1024]);
    save(&mut live, 2, 1000);
    save(&mut live, 1, 1);
    live.eeprom.writes.clear();
    for score in 2..150 {
        live.save_record(1, record(score), &NO_GAMES);
        let mut more = true;
        while more {
            more = live.work();
            // A byte that is right already is not written.
            let Some(torn_at) = live.eeprom.writes.drain(..).next().map(usize::from) else {
                continue;
            };
            for torn in [live.eeprom.bytes[torn_at], 0x00, 0xff, 0x5a] {
                let mut after = ledger(live.eeprom.bytes.clone());
                after.eeprom.bytes[torn_at] = torn;
                assert!([record(score - 1), record(score)].contains(&after.record(1)));
                assert_eq!(after.record(2), record(1000));
            }
        }
        assert_eq!(live.record(1), record(score));
    }
}

#[test]
fn wear_is_spread_over_the_whole_memory() {
    let mut ledger = ledger(vec![0xff; 1024]);
    for score in 1..=6400 {
        save(&mut ledger, 1, score);
    }
    let mut writes = [0; 1024];
    ledger.eeprom.writes.iter().for_each(|&address| writes[usize::from(address)] += 1);
    assert_eq!(writes.iter().max(), Some(&200));
}

#[test]
fn it_holds_63_games_and_past_that_still_takes_the_newest() {
    let mut ledger = ledger(vec![0xff; 1024]);
    for round in 1..=3 {
        (0..63).for_each(|key| save(&mut ledger, key * 256, round + key));
    }
    assert!((0..63).all(|key| ledger.record(key * 256) == record(3 + key)));
    for key in 100..300 {
        save(&mut ledger, key, 1);
        save(&mut ledger, key, 2);
        assert_eq!(ledger.record(key), record(2));
    }
}

#[test]
fn a_contrast_outlasts_a_full_memory_and_cleared_records() {
    let mut ledger = ledger(vec![0xff; 1024]);
    for contrast in [80, 35] {
        ledger.save_contrast(60, contrast, &NO_GAMES);
    }
    (0..300).for_each(|key| save(&mut ledger, key, 1));
    ledger.clear_records();
    assert_eq!((ledger.contrast(60), ledger.record(299)), (35, Record::NONE));
    assert_eq!(ledger.contrast(40), 40, "a new upload's contrast takes effect");
}

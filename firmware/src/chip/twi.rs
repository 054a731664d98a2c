//! An I2C master. No wait is without an end.

use super::{Register, delay_us, pin::Pin, registers::SDA_AND_SCL};

const TWBR: Register = Register(0xb8);
const TWSR: Register = Register(0xb9);
const TWDR: Register = Register(0xbb);
const TWCR: Register = Register(0xbc);
const TWINT: u8 = 1 << 7;
const TWEA: u8 = 1 << 6;
const TWSTA: u8 = 1 << 5;
const TWSTO: u8 = 1 << 4;
const TWEN: u8 = 1 << 2;

// What TWSR holds after each step that went well.
const STARTED: u8 = 0x08;
const WRITE_ADDRESS_ACKNOWLEDGED: u8 = 0x18;
const DATA_ACKNOWLEDGED: u8 = 0x28;
const READ_ADDRESS_ACKNOWLEDGED: u8 = 0x40;
const DATA_RECEIVED: u8 = 0x50;
const LAST_DATA_RECEIVED: u8 = 0x58;

/// Polls of a register that take at least 300 us; a byte takes 90 at 100 kHz.
const PATIENCE: u16 = 700;

/// Nobody answered, or a line is held low.
pub struct Fault;

/// A bit takes 16 cycles, and twice TWBR more.
pub fn set_khz<const KHZ: u16>(is_8_mhz: bool) {
    TWBR.write((if is_8_mhz { 8000 / KHZ - 16 } else { 16_000 / KHZ - 16 } / 2) as u8);
}

/// Frees the bus from a chip that a reset left in mid-byte: nine clocks, then a stop.
#[inline(never)]
pub fn recover() {
    TWCR.write(0);
    let (sda, scl) = (Pin::new(SDA_AND_SCL.0), Pin::new(SDA_AND_SCL.1));
    scl.pull_up();
    sda.pull_up();
    delay_us(5);
    if !sda.is_high() {
        for _ in 0..9u8 {
            if !sda.is_high() {
                pulse_low(scl);
            }
        }
        pulse_low(sda);
    }
}

#[inline(never)]
fn pulse_low(line: Pin) {
    line.set(false);
    line.drive(true);
    delay_us(5);
    line.pull_up();
    delay_us(5);
}

#[inline(never)]
pub fn begin_writing(address: u8) -> Result<(), Fault> {
    step(TWSTA, STARTED)?;
    TWDR.write(address << 1);
    step(0, WRITE_ADDRESS_ACKNOWLEDGED)
}

/// Only starts the byte, so that the next one is made ready while this one is on the wire.
#[inline(never)]
pub fn write(byte: u8) -> Result<(), Fault> {
    flush()?;
    TWDR.write(byte);
    TWCR.write(TWINT | TWEN);
    Ok(())
}

/// Waits for the last byte to be acknowledged.
#[inline(always)]
pub fn flush() -> Result<(), Fault> {
    let is_taken = wait_until(TWINT, TWINT)
        && matches!(TWSR.read(), DATA_ACKNOWLEDGED | WRITE_ADDRESS_ACKNOWLEDGED);
    if is_taken { Ok(()) } else { Err(Fault) }
}

/// Gives the last of `COUNT` bytes, in a transfer that is then left to [`stop`].
pub fn read<const COUNT: u8>(address: u8) -> Result<u8, Fault> {
    step(TWSTA, STARTED)?;
    TWDR.write(address << 1 | 1);
    step(0, READ_ADDRESS_ACKNOWLEDGED)?;
    for _ in 1..COUNT {
        step(TWEA, DATA_RECEIVED)?;
    }
    step(0, LAST_DATA_RECEIVED)?;
    Ok(TWDR.read())
}

fn answers_at(address: u8) -> bool {
    recover();
    let answers = begin_writing(address).is_ok();
    stop();
    answers
}

/// Hands `report` sixteen bytes, with a bit for each address that answers.
pub fn scan(mut report: impl FnMut(u8)) {
    let mut answers = 0;
    for address in 0..128u8 {
        // The lowest and highest eight are reserved.
        let is_there = (8..120).contains(&address) && answers_at(address);
        answers = answers >> 1 | u8::from(is_there) << 7;
        if address % 8 == 7 {
            report(answers);
        }
    }
}

#[inline(never)]
pub fn stop() {
    TWCR.write(TWINT | TWSTO | TWEN);
    wait_until(TWSTO, 0);
}

#[inline(never)]
fn step(action: u8, good: u8) -> Result<(), Fault> {
    TWCR.write(TWINT | TWEN | action);
    if wait_until(TWINT, TWINT) && TWSR.read() == good { Ok(()) } else { Err(Fault) }
}

fn wait_until(bit: u8, value: u8) -> bool {
    (0..PATIENCE).any(|_| TWCR.read() & bit == value)
}

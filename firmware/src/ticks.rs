//! The millisecond clock. Each tick reads the controls and queues what it found.

use dotcade_core::input::Keys;

use crate::{
    chip::{self, Shared, registers::*, uart},
    controls::Controls,
    header::Header,
};

/// More ticks than the slowest redraw takes: a whole 16x2 with eight glyphs over I2C takes 40.
const QUEUE_LENGTH: u8 = if cfg!(feature = "i2c") { 64 } else { 32 };

/// One millisecond's input.
#[derive(Clone, Copy)]
pub struct Tick {
    pub keys: Keys,
    /// From the serial line, or zero. At 9600 baud there is at most one a tick.
    pub byte: u8,
}

static QUEUE: [Shared<Tick>; QUEUE_LENGTH as usize] =
    [const { Shared::new(Tick { keys: Keys::NONE, byte: 0 }) }; _];
static QUEUED: Shared<u8> = Shared::new(0);
static TAKEN: Shared<u8> = Shared::new(0);
static mut CONTROLS: Controls = Controls::UNWIRED;

pub fn start(header: &Header) {
    let controls = &raw mut CONTROLS;
    // SAFETY: the interrupt that takes over the controls is not enabled yet.
    unsafe { &mut *controls }.start(header);
    // 250 counts of the clock divided by 32 or 64.
    TCCR2A.write(WGM21);
    TCCR2B.write(if header.is_8_mhz() { CS21 | CS20 } else { CS22 });
    OCR2A.write(249);
    TIMSK2.write(OCIE2A);
    chip::enable_interrupts();
}

#[unsafe(export_name = "__vector_7")]
extern "avr-interrupt" fn timer2_compare_a() {
    let controls = &raw mut CONTROLS;
    // SAFETY: after `start` only this handler uses the controls, and it does not nest.
    let keys = unsafe { &mut *controls }.sample();
    let queued = QUEUED.get();
    if queued.wrapping_sub(TAKEN.get()) < QUEUE_LENGTH {
        QUEUE[usize::from(queued % QUEUE_LENGTH)].set(Tick { keys, byte: uart::receive() });
        QUEUED.set(queued.wrapping_add(1));
    }
}

pub fn next() -> Option<Tick> {
    let taken = TAKEN.get();
    (taken != QUEUED.get()).then(|| {
        let tick = QUEUE[usize::from(taken % QUEUE_LENGTH)].get();
        TAKEN.set(taken.wrapping_add(1));
        tick
    })
}

/// Sleeps until there is a tick.
pub fn wait() {
    chip::sleep_while(|| TAKEN.get() == QUEUED.get());
}

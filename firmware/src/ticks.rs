//! The millisecond clock. Each tick reads the controls, and queues any change with its time.

use dotcade_core::{cartridge::Wiring, input::Keys};

#[cfg(all(feature = "parallel", feature = "stick"))]
use crate::shield::Shield;
#[cfg(feature = "stick")]
use crate::stick::Axes;
use crate::{
    buttons::Buttons,
    chip::{self, Shared, registers::start_timer2},
};

/// Inputs that can wait out the slowest redraw. Past that, bytes are dropped and keys come late.
const QUEUE_LENGTH: u8 = 16;

/// A millisecond that has passed.
pub struct Tick {
    /// Whether [`take_input`] has something that happened in it.
    pub has_input: bool,
}

pub struct Input {
    pub keys: Keys,
    /// From the serial line, or zero. At 9600 baud there is at most one a tick.
    #[cfg_attr(not(feature = "serial"), expect(dead_code))]
    pub byte: u8,
}

/// What only the interrupt uses.
struct Reader {
    buttons: Buttons,
    #[cfg(feature = "stick")]
    axes: Axes,
    #[cfg(all(feature = "parallel", feature = "stick"))]
    shield: Shield,
    queued_keys: Keys,
}

struct Queue([Shared<u8>; QUEUE_LENGTH as usize]);

impl Queue {
    const fn new() -> Self {
        Self([const { Shared::new(0) }; _])
    }

    fn at(&self, count: u8) -> &Shared<u8> {
        &self.0[usize::from(count % QUEUE_LENGTH)]
    }
}

// Times and places in the queue count round and round.
static NOW: Shared<u8> = Shared::new(0);
static HANDLED: Shared<u8> = Shared::new(0);
static QUEUED: Shared<u8> = Shared::new(0);
static TAKEN: Shared<u8> = Shared::new(0);
// Three queues of bytes take less code than one of triples.
static TIMES: Queue = Queue::new();
static KEYS: Queue = Queue::new();
static BYTES: Queue = Queue::new();
static mut READER: Reader = Reader {
    buttons: Buttons::UNWIRED,
    #[cfg(feature = "stick")]
    axes: Axes::UNWIRED,
    #[cfg(all(feature = "parallel", feature = "stick"))]
    shield: Shield::UNWIRED,
    queued_keys: Keys::NONE,
};

pub fn start(wiring: &Wiring) {
    let reader = &raw mut READER;
    // SAFETY: the interrupt that takes over the reader is not enabled yet.
    let reader = unsafe { &mut *reader };
    reader.buttons.start(wiring);
    #[cfg(feature = "stick")]
    reader.axes.start(wiring);
    #[cfg(all(feature = "parallel", feature = "stick"))]
    reader.shield.start(wiring);
    start_timer2(if wiring.is_8_mhz() { 125 - 1 } else { 250 - 1 });
    #[cfg(feature = "stick")]
    reader.axes.follow_clock();
    chip::enable_interrupts();
}

#[cfg_attr(feature = "atmega328p", unsafe(export_name = "__vector_7"))]
#[cfg_attr(feature = "atmega2560", unsafe(export_name = "__vector_13"))]
#[cfg_attr(feature = "atmega8", unsafe(export_name = "__vector_3"))]
extern "avr-interrupt" fn timer2_compare() {
    let reader = &raw mut READER;
    // SAFETY: after `start` only this handler uses the reader, and it does not nest.
    let reader = unsafe { &mut *reader };
    let at = NOW.get().wrapping_add(1);
    NOW.set(at);
    let keys = reader.buttons.sample();
    #[cfg(feature = "stick")]
    let keys = Keys(keys.0 | reader.axes.sample().0);
    #[cfg(all(feature = "parallel", feature = "stick"))]
    let keys = Keys(keys.0 | reader.shield.sample().0);
    let byte = cfg_select! { feature = "serial" => { chip::uart::receive() } _ => { 0 } };
    let queued = QUEUED.get();
    if (keys != reader.queued_keys || byte != 0) && queued.wrapping_sub(TAKEN.get()) < QUEUE_LENGTH
    {
        reader.queued_keys = keys;
        TIMES.at(queued).set(at);
        KEYS.at(queued).set(keys.0);
        BYTES.at(queued).set(byte);
        QUEUED.set(queued.wrapping_add(1));
    }
}

pub fn next() -> Option<Tick> {
    (HANDLED.get() != NOW.get()).then(|| {
        let at = HANDLED.get().wrapping_add(1);
        HANDLED.set(at);
        Tick { has_input: TAKEN.get() != QUEUED.get() && TIMES.at(TAKEN.get()).get() == at }
    })
}

/// How many ticks [`next`] has.
#[cfg(feature = "script")]
pub fn waiting() -> u8 {
    NOW.get().wrapping_sub(HANDLED.get())
}

pub fn take_input() -> Input {
    let taken = TAKEN.get();
    let input = Input { keys: Keys(KEYS.at(taken).get()), byte: BYTES.at(taken).get() };
    TAKEN.set(taken.wrapping_add(1));
    input
}

/// Whether a change of keys is next in the queue. Bytes do not count, as they can come without end.
#[cfg(any(feature = "cells", feature = "script"))]
pub fn has_new_keys() -> bool {
    TAKEN.get() != QUEUED.get() && BYTES.at(TAKEN.get()).get() == 0
}

/// Sleeps until there is a tick.
pub fn wait() {
    chip::sleep_while(|| HANDLED.get() == NOW.get());
}

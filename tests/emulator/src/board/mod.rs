//! The chip, with a rig's parts on its pins.

mod hands;
mod silicon;
mod wires;

use std::{collections::BTreeMap, ops::Range};

use dotcade_core::{input::Keys, screen::Frame, variant::Variant};
use dotcade_flash::{
    Firmware,
    rig::{Pin, Rig, Screen, Wire},
};

use crate::{Controller, MS, Resistors, US, chip::Chip, glass::Glass, model::Model};

/// RAM is filled with this, to see afterwards which of it was used.
const UNTOUCHED: u8 = 0xa5;

/// What happened between two ticks of the firmware's clock.
pub struct Tick {
    /// Whether it had finished all its work and gone to sleep.
    pub slept: bool,
    /// Whether it took a byte from the serial port.
    pub took_byte: bool,
}

/// A powered board.
pub struct Board {
    pub(crate) chip: Chip,
    pub(crate) rig: Rig,
    /// The byte address that a reset starts from: 0, or a bootloader's.
    pub(crate) reset_vector: u32,
    pub(crate) model: &'static Model,
    glass: Glass,
    /// The one that an OLED has when it is next plugged in.
    pub oled: Controller,
    /// Those of a keypad shield, from the next [`Self::set_keys`] on.
    pub ladder: Resistors,
    cycles: u64,
    /// The length of one, in picoseconds.
    cycle_ps: u64,
    measured_from: u64,
    asleep_cycles: u64,
    /// DDRx and PORTx of each of the model's ports, as last seen.
    ports: Vec<[u8; 2]>,
    watched: wires::Watched,
    driven: BTreeMap<Pin, bool>,
    is_i2c_held: bool,
    i2c_read_at: u64,
    eeprom_armed: bool,
    eeprom_busy_until: u64,
    /// Each stretch of traffic to the display with no pause of 3 ms in it.
    pub bursts: Vec<Range<u64>>,
    /// The times of the edges on the buzzer's pin.
    pub buzzer_edges: Vec<u64>,
    /// Whether to carry on through what miswiring or damaged code does: a misused display, a wild jump.
    pub forgives: bool,
    /// Whether to add to [`Self::frames`].
    pub keeps_frames: bool,
    /// Each picture that the board has gone to sleep on, or begun a transfer after.
    pub frames: Vec<Frame>,
    /// Writes to the EEPROM so far.
    pub eeprom_writes: u32,
}

impl Board {
    /// Holds the firmware for `games`, with no bootloader, and has just been switched on.
    pub fn with_games(games: &[Variant], rig: &Rig) -> Self {
        Self::new(Firmware::new(games, rig).expect("the games fit the rig").bytes(), rig)
    }

    /// Holds `flash`, and has just been switched on.
    pub fn new(flash: &[u8], rig: &Rig) -> Self {
        let model = Model::of(rig.board);
        let mut chip = Chip::new(model.name, u32::from(rig.board.mhz) * 1_000_000);
        chip.flash()[..flash.len()].copy_from_slice(flash);
        chip.data()[model.ram..].fill(UNTOUCHED);
        let mut board = Self {
            chip,
            rig: rig.clone(),
            reset_vector: 0,
            model,
            glass: Glass::new(rig, Controller::Ssd1306, 0),
            oled: Controller::Ssd1306,
            ladder: Resistors::ALL[0],
            cycles: 0,
            cycle_ps: 1000 * US / u64::from(rig.board.mhz),
            measured_from: 0,
            asleep_cycles: 0,
            bursts: Vec::new(),
            ports: vec![[0; 2]; model.ports.len()],
            watched: wires::Watched::on(rig, model),
            driven: BTreeMap::new(),
            is_i2c_held: false,
            i2c_read_at: 0,
            eeprom_armed: false,
            eeprom_busy_until: 0,
            buzzer_edges: Vec::new(),
            forgives: false,
            keeps_frames: false,
            frames: Vec::new(),
            eeprom_writes: 0,
        };
        board.plug_i2c(Some(if rig.screen == Screen::Oled { 0x3c } else { 0x27 }));
        board.set_keys(Keys::NONE);
        board
    }

    /// Presses the reset button. The parts keep their power.
    pub fn reset(&mut self) {
        self.chip.reset(self.reset_vector);
        self.chip.data()[self.model.mcusr] = 0b10;
        self.drive_ports();
        self.follow_pins();
    }

    /// Nanoseconds since power-on.
    pub fn now(&self) -> u64 {
        self.cycles * self.cycle_ps / 1000
    }

    /// Runs one instruction, or one sleep.
    pub fn step(&mut self) {
        self.convert_on_sleep();
        let cycles = self.chip.step();
        if self.forgives {
            self.chip.wrap_pc();
        }
        self.cycles += cycles;
        if self.chip.is_asleep() {
            self.asleep_cycles += cycles;
            self.keep_frame();
        }
        self.follow_pins();
        self.time_eeprom();
        self.follow_i2c();
    }

    fn keep_frame(&mut self) {
        if self.keeps_frames {
            self.frames.extend(self.frame().filter(|frame| self.frames.last() != Some(frame)));
        }
    }

    /// The level that the chip drives a pin to, if it does.
    pub fn output(&self, pin: Pin) -> Option<bool> {
        self.level(self.model.place(pin))
    }

    /// Runs for at least `ms`.
    pub fn run(&mut self, ms: u64) {
        self.run_until(self.now() + ms * MS);
    }

    /// Runs at least up to the time `end`.
    pub fn run_until(&mut self, end: u64) {
        while self.now() < end {
            self.step();
        }
    }

    /// Runs up to the start of the next clock interrupt, which will see any input that is set now.
    pub fn tick(&mut self) -> Tick {
        let mut tick = Tick { slept: false, took_byte: false };
        let start = self.now();
        // A stick is read from the timer's other interrupt, a little earlier.
        let vector =
            self.model.tick_vector + if self.rig.pin(Wire::StickY).is_some() { 4 } else { 0 };
        loop {
            let had_byte = self.chip.data()[self.model.ucsra] & 0x80 != 0;
            // It may doze while it reads a stick, before the work of the tick has begun.
            tick.slept |= self.chip.is_asleep() && self.now() > start + MS / 4;
            self.step();
            tick.took_byte |= had_byte && self.chip.data()[self.model.ucsra] & 0x80 == 0;
            if self.chip.pc() == vector {
                return tick;
            }
            assert!(self.now() < start + 1000 * MS, "the firmware's clock has stopped");
        }
    }

    /// Sends it a byte, which takes a byte's time to arrive.
    pub fn send(&mut self, byte: u8) {
        self.chip.receive(byte);
    }

    /// Whether its serial port is set to within the 4% of `baud` that a receiver can stand.
    pub(crate) fn speaks(&mut self, baud: u32) -> bool {
        self.baud().abs_diff(baud) <= baud / 25
    }

    pub(crate) fn baud(&mut self) -> u32 {
        let data = self.chip.data();
        let cycles_per_bit = (u32::from(data[self.model.ubrrl]) + 1)
            * if data[self.model.ucsra] & 2 != 0 { 8 } else { 16 };
        u32::from(self.rig.board.mhz) * 1_000_000 / cycles_per_bit
    }

    /// What it has sent since the last call.
    pub fn take_serial(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.chip.peripherals.get_mut().sent)
    }

    /// What the display shows, with no stand-ins; nothing while it is off or unlit.
    pub fn frame(&self) -> Option<Frame> {
        let light = self.rig.wiring().find(|&(wire, _)| wire == Wire::Backlight);
        let is_lit =
            light.is_none_or(|(_, pin)| self.output(pin) == Some(!self.rig.invert_backlight));
        self.glass.frame().filter(|_| is_lit)
    }

    /// A Nokia's contrast setting, or an OLED's brightness.
    pub fn contrast(&self) -> Option<u8> {
        match &self.glass {
            Glass::Nokia(nokia) => Some(nokia.vop),
            Glass::Oled(oled) => Some(oled.brightness),
            Glass::Parallel(_) | Glass::Backpack { .. } => None,
        }
    }

    /// How often the display has been blanked: a Nokia by its reset pin, the others by an instruction.
    pub fn blankings(&self) -> u32 {
        match &self.glass {
            Glass::Nokia(nokia) => nokia.resets,
            Glass::Oled(oled) => oled.blankings,
            Glass::Parallel(lcd) | Glass::Backpack { lcd, .. } => lcd.blankings,
        }
    }

    /// Whether the chip has joined its AREF pin to its supply.
    pub fn drives_aref(&mut self) -> bool {
        const REFS0: u8 = 1 << 6;
        // ADMUX follows ADCSRA on the ATmega8, and ADCSRB on the others.
        let admux = self.model.adcsra + if self.rig.board.is_small() { 1 } else { 2 };
        self.chip.data()[admux] & REFS0 != 0
    }

    /// The EEPROM's bytes.
    pub fn eeprom(&mut self) -> &mut [u8] {
        self.chip.eeprom()
    }

    /// Static RAM and the deepest that the stack has been, in bytes.
    pub fn peak_ram(&mut self) -> usize {
        let data = self.chip.data();
        let gap = data[self.model.ram..]
            .split(|&byte| byte != UNTOUCHED)
            .map(<[u8]>::len)
            .max()
            .unwrap_or(0);
        data.len() - self.model.ram - gap
    }

    /// The share of its time that the CPU has been awake.
    pub fn awake(&self) -> f64 {
        1.0 - self.asleep_cycles as f64 / (self.cycles - self.measured_from) as f64
    }

    /// Starts [`Self::awake`] and [`Self::bursts`] afresh.
    pub fn start_measuring(&mut self) {
        (self.measured_from, self.asleep_cycles) = (self.cycles, 0);
        self.bursts.clear();
    }
}

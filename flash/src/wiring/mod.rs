//! How to build a rig: its parts, where each lead goes, and what would harm them.

mod advice;
mod art;
mod diagram;

use std::fmt;

pub use advice::{parts, warnings};
pub use art::picture;
pub use diagram::diagram;

use crate::{
    Board,
    rig::{Pin, Rig, Screen, Wire},
};

/// A part with leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A display.
    Screen(Screen),
    /// A thumb stick.
    Stick,
    /// An analog accelerometer.
    Tilt,
    /// A push button with this job.
    Button(Wire),
    /// A piezo buzzer.
    Buzzer,
    /// A Bluetooth serial module.
    Bluetooth,
}

impl Part {
    /// What the diagram and the table call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Screen(Screen::Nokia) => "Nokia 5110",
            Self::Screen(Screen::Parallel) => "16x2 LCD",
            Self::Screen(Screen::I2c) => "16x2 on I2C",
            Self::Stick => "Thumb stick",
            Self::Tilt => "Tilt sensor",
            Self::Button(Wire::Up) => "Up button",
            Self::Button(Wire::Down) => "Down button",
            Self::Button(_) => "Button",
            Self::Buzzer => "Buzzer",
            Self::Bluetooth => "Bluetooth",
        }
    }
}

/// Where a lead ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// A signal pin of the board.
    Pin(Pin),
    /// Ground.
    Ground,
    /// The 5 V supply.
    FiveVolts,
    /// The 3.3 V supply.
    ThreeVolts,
    /// The middle leg of a potentiometer that lies across the supply.
    Wiper,
}

impl End {
    /// What is printed beside it on `board`.
    pub fn label(self, board: &Board) -> String {
        // Where D0 to A5 are on a 28-leg chip.
        const LEGS: [u8; 20] =
            [2, 3, 4, 5, 6, 11, 12, 13, 14, 15, 16, 17, 18, 19, 23, 24, 25, 26, 27, 28];
        match self {
            Self::Pin(pin) => match LEGS.get(usize::from(pin.number())) {
                Some(leg) if board.is_small() => format!("{pin}, leg {leg}"),
                _ => pin.to_string(),
            },
            Self::Ground => "GND".into(),
            _ if is_pro_mini(board) && self == supply(board) => "VCC".into(),
            Self::FiveVolts => "5V".into(),
            Self::ThreeVolts if is_bare(board) => "3.3V reg.".into(),
            Self::ThreeVolts => "3.3V".into(),
            Self::Wiper => "the potentiometer's middle leg".into(),
        }
    }
}

/// A resistor's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ohms(pub u32);

impl fmt::Display for Ohms {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            ohms @ ..1000 => write!(out, "{ohms} Ω"),
            ohms => write!(out, "{} kΩ", ohms / 1000),
        }
    }
}

/// One lead of a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    /// What is usually printed beside it.
    pub label: &'static str,
    /// What other makers print there.
    pub also: &'static str,
    /// Where it goes.
    pub end: End,
    /// A resistor on the way.
    pub through: Option<Ohms>,
    /// A resistor from the lead to ground.
    pub pull_down: Option<Ohms>,
}

impl Lead {
    fn new(label: &'static str, end: End) -> Self {
        Self { label, also: "", end, through: None, pull_down: None }
    }

    fn also(self, also: &'static str) -> Self {
        Self { also, ..self }
    }

    fn through(self, ohms: u32, is_needed: bool) -> Self {
        Self { through: is_needed.then_some(Ohms(ohms)), ..self }
    }

    fn pulled_down(self, ohms: u32, is_needed: bool) -> Self {
        Self { pull_down: is_needed.then_some(Ohms(ohms)), ..self }
    }

    /// Where it goes on `board`, in words.
    pub fn route(&self, board: &Board) -> String {
        let through = self.through.map(|ohms| format!(" through {ohms}"));
        let pull_down = self.pull_down.map(|ohms| format!(", and {ohms} to GND"));
        [Some(self.end.label(board)), through, pull_down].into_iter().flatten().collect()
    }
}

/// Every part of a valid rig, with its leads: the pin table.
pub fn circuit(rig: &Rig) -> Vec<(Part, Vec<Lead>)> {
    let (power, is_5_volts) = (supply(rig.board), supply(rig.board) == End::FiveVolts);
    let signal = |label, wire| Some(Lead::new(label, End::Pin(rig.pin(wire)?)));
    let ground = Lead::new("GND", End::Ground);
    let mut circuit = vec![(Part::Screen(rig.screen), screen_leads(rig))];

    let has_stick = rig.pin(Wire::StickY).is_some() && !rig.tilt;
    // A stick's own switch can only close to ground.
    let is_switch_on_stick = has_stick && !rig.pressed_is_high;
    if has_stick {
        let mut leads = vec![ground, Lead::new("+5V", power).also("VCC")];
        leads.extend(signal("VRx", Wire::StickX).into_iter().chain(signal("VRy", Wire::StickY)));
        leads.extend(signal("SW", Wire::Button).filter(|_| is_switch_on_stick));
        circuit.push((Part::Stick, leads));
    } else if let Some(y) = signal("Y", Wire::StickY) {
        let power = Lead::new("VCC", End::ThreeVolts);
        let leads = [Some(power), signal("X", Wire::StickX), Some(y), Some(ground)];
        circuit.push((Part::Tilt, leads.into_iter().flatten().collect()));
    }
    for wire in [Wire::Up, Wire::Down, Wire::Button] {
        let is_apart = wire != Wire::Button || !is_switch_on_stick;
        if let Some(lead) = signal("1", wire).filter(|_| is_apart) {
            let other = Lead::new("2", if rig.pressed_is_high { power } else { End::Ground });
            let lead = lead.pulled_down(10_000, rig.pressed_is_high).also("any leg");
            circuit.push((Part::Button(wire), vec![lead, other.also("diagonally opposite")]));
        }
    }
    if let Some(lead) = signal("+", Wire::Buzzer) {
        circuit.push((Part::Buzzer, vec![lead.through(330, true), Lead::new("−", End::Ground)]));
    }
    if rig.bluetooth {
        let [rx, tx] = [0, 1].map(|number| End::Pin(Pin::d(number)));
        let input = Lead::new("RXD", tx).through(1000, is_5_volts).pulled_down(2000, is_5_volts);
        let leads = vec![Lead::new("VCC", power), ground, Lead::new("TXD", rx), input];
        circuit.push((Part::Bluetooth, leads));
    }
    circuit
}

fn screen_leads(rig: &Rig) -> Vec<Lead> {
    let power = supply(rig.board);
    let signal = |wire| Lead::new(label(wire), End::Pin(rig.pins[&wire]));
    let weakened = |wire| signal(wire).through(10_000, power == End::FiveVolts);
    // Only Optiboot lets the firmware reset the display soon enough after power-on.
    let starts_late = rig.board.baud != 115_200;
    match rig.screen {
        Screen::Nokia => vec![
            weakened(Wire::Rst).pulled_down(100_000, starts_late).also("RES"),
            weakened(Wire::Ce).also("SCE, CS"),
            weakened(Wire::Dc).also("D/C"),
            weakened(Wire::Din).also("DN, MOSI, SDIN"),
            weakened(Wire::Clk).also("SCLK"),
            Lead::new("VCC", End::ThreeVolts),
            Lead::new("BL", End::ThreeVolts).through(330, true).also("LIGHT, LED"),
            Lead::new("GND", End::Ground),
        ],
        Screen::Parallel => vec![
            Lead::new("VSS", End::Ground).also("GND"),
            Lead::new("VDD", power).also("VCC"),
            Lead::new("V0", End::Wiper).also("VEE"),
            signal(Wire::Rs),
            Lead::new("RW", End::Ground),
            signal(Wire::E).also("EN"),
            signal(Wire::D4),
            signal(Wire::D5),
            signal(Wire::D6),
            signal(Wire::D7),
            Lead::new("A", power).through(330, true).also("LED+"),
            Lead::new("K", End::Ground).also("LED−"),
        ],
        Screen::I2c => vec![
            Lead::new("GND", End::Ground),
            Lead::new("VCC", power),
            Lead::new("SDA", End::Pin(Pin::SDA)),
            Lead::new("SCL", End::Pin(Pin::SCL)),
        ],
    }
}

/// What people call a wire: for a display's, what is printed beside it.
pub fn label(wire: Wire) -> &'static str {
    const LABELS: [&str; 17] = [
        "CLK", "DIN", "DC", "CE", "RST", "RS", "E", "D4", "D5", "D6", "D7", "Stick X", "Stick Y",
        "Up", "Down", "Button", "Buzzer",
    ];
    LABELS[wire as usize]
}

fn is_pro_mini(board: &Board) -> bool {
    board.key.starts_with("pro-mini")
}

/// An Uno and a Nano have a USB socket and a 3.3 V pin.
fn is_bare(board: &Board) -> bool {
    is_pro_mini(board) || board.is_small()
}

/// What the board's own chip runs on.
fn supply(board: &Board) -> End {
    if is_pro_mini(board) && board.mhz == 8 { End::ThreeVolts } else { End::FiveVolts }
}

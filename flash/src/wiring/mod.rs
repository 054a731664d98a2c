//! How to build a rig: its parts, where each lead goes, and what would harm them.

mod advice;
mod art;
mod bare_board;
pub mod breadboard;
mod colours;
mod diagram;
mod lead;

pub use advice::{before_upload, dangers, parts, pins_in_brief, warnings};
pub use art::picture;
pub use diagram::diagram;
pub use lead::{End, Lead, Passive};

use crate::{
    Board, Supply,
    rig::{Pin, Rig, Screen, Wire},
    screens::shield,
};

/// A part with leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A display.
    Screen(Screen),
    /// A keypad shield.
    Shield,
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
    /// A USB serial adapter, for a board that has no socket.
    Adapter,
    /// A source of 3.3 V, for a board that has none.
    Regulator,
    /// The breadboard's supply rails, which feed a bare chip.
    Rails,
    /// A bare chip's clock.
    Crystal,
    /// A bare chip's reset button.
    Reset,
}

impl Part {
    /// What the diagram and the table call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Screen(screen) => screen.facts().name,
            Self::Shield => shield::FACTS.name,
            Self::Stick => "Thumb stick",
            Self::Tilt => "Tilt sensor",
            Self::Button(Wire::Up) => "Up button",
            Self::Button(Wire::Down) => "Down button",
            Self::Button(Wire::Left) => "Left button",
            Self::Button(Wire::Right) => "Right button",
            Self::Button(_) => "Button",
            Self::Buzzer => "Buzzer",
            Self::Bluetooth => "Bluetooth",
            Self::Adapter => "USB adapter",
            Self::Regulator => "Regulator",
            Self::Rails => "Power rails",
            Self::Crystal => "Crystal",
            Self::Reset => "Reset button",
        }
    }
}

/// Every part of a valid rig, with its leads: the pin table.
pub fn circuit(rig: &Rig) -> Vec<(Part, Vec<Lead>)> {
    let (power, is_5_volts) = (supply(rig.board), supply(rig.board) == End::FiveVolts);
    let signal = |label, wire| Some(Lead::new(label, End::Pin(rig.pin(wire)?)));
    let ground = Lead::new("GND", End::Ground);
    let screen = if rig.has_shield() { Part::Shield } else { Part::Screen(rig.screen) };
    let mut circuit = vec![(screen, (rig.facts().leads)(rig))];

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
    let mut ends = circuit.iter().flat_map(|(_, leads)| leads).map(|lead| lead.end);
    if End::ThreeVolts.is_rail(rig.board) && ends.any(|end| end == End::ThreeVolts) {
        let output = Lead::new("OUT", End::ThreeVolts).also("VOUT");
        circuit.push((Part::Regulator, vec![output, Lead::new("IN", power).also("VIN"), ground]));
    }
    for wire in Wire::all().filter(|wire| wire.is_button()) {
        let is_apart = wire != Wire::Button || !is_switch_on_stick;
        if let Some(lead) = signal("1", wire).filter(|_| is_apart) {
            let other = Lead::new("2", if rig.pressed_is_high { power } else { End::Ground });
            let lead = if rig.pressed_is_high { lead.pulled_down(Passive::R10K) } else { lead }
                .also("any leg");
            circuit.push((Part::Button(wire), vec![lead, other.also("diagonally opposite")]));
        }
    }
    if let Some(lead) = signal("+", Wire::Buzzer) {
        circuit
            .push((Part::Buzzer, vec![lead.through(Passive::R220), Lead::new("−", End::Ground)]));
    }
    if rig.bluetooth {
        let [rx, tx] = [0, 1].map(|number| End::Pin(Pin::d(number)));
        let input = Lead::new("RXD", tx);
        let input = if is_5_volts { input.divided() } else { input };
        let leads = vec![Lead::new("VCC", power), ground, Lead::new("TXD", rx), input];
        circuit.push((Part::Bluetooth, leads));
    }
    circuit.extend(bare_board::circuit(rig.board));
    circuit
}

/// The lead of one of a valid rig's display's wires. One that has no pin is on ground.
pub(crate) fn display_lead(rig: &Rig, wire: Wire) -> Lead {
    Lead::new(label(wire), rig.pin(wire).map_or(End::Ground, End::Pin))
}

/// What people call a wire: for a display's, what is printed beside it.
pub fn label(wire: Wire) -> &'static str {
    const LABELS: [&str; 22] = [
        "CLK",
        "DIN",
        "DC",
        "CE",
        "RST",
        "RS",
        "E",
        "D4",
        "D5",
        "D6",
        "D7",
        "RW",
        "Backlight",
        "Stick X",
        "Stick Y",
        "Up",
        "Down",
        "Left",
        "Right",
        "Button",
        "Keypad",
        "Buzzer",
    ];
    LABELS[wire as usize]
}

impl Board {
    /// Whether it has an Uno's sockets, which take shields and plain wires.
    pub fn takes_shields(&self) -> bool {
        ["uno", "mega"].contains(&self.key)
    }
}

/// What the board's own chip runs on.
pub(crate) fn supply(board: &Board) -> End {
    match board.supply {
        Supply::FiveVolts => End::FiveVolts,
        Supply::ThreeVolts => End::ThreeVolts,
    }
}

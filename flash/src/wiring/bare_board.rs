//! What a board with no USB socket needs before anything else: power, an adapter, perhaps a clock.

use super::{End, Lead, Part, Passive};
use crate::{Board, Supply, rig::Pin};

const DECOUPLING: Passive = Passive::Capacitor(100_000);

pub fn circuit(board: &Board) -> Vec<(Part, Vec<Lead>)> {
    let (txd, rxd) = (Lead::new("TXD", End::Pin(Pin::d(0))), Lead::new("RXD", End::Pin(Pin::d(1))));
    let to = |label, end| Lead::new(label, End::Named(end));
    if board.has_usb {
        Vec::new()
    } else if board.is_small() {
        let reset = "leg 1";
        let rails = vec![
            to("5V", "5V, leg 7").pulled_down(DECOUPLING),
            to("5V", "5V, leg 20"),
            to("GND", "GND, leg 8"),
            to("GND", "GND, leg 22"),
        ];
        let adapter = vec![
            Lead::new("5V", End::FiveVolts).also("VCC"),
            Lead::new("GND", End::Ground),
            txd,
            rxd,
            to("DTR", reset).through(DECOUPLING),
        ];
        let crystal = [to("1", "leg 9"), to("2", "leg 10")]
            .map(|lead| lead.pulled_down(Passive::Capacitor(22)));
        let button = vec![
            to("1", reset).also("any leg"),
            Lead::new("1", End::FiveVolts).through(Passive::R10K).also("the same leg"),
            Lead::new("2", End::Ground).also("diagonally opposite"),
        ];
        vec![
            (Part::Rails, rails),
            (Part::Adapter, adapter),
            (Part::Crystal, crystal.into()),
            (Part::Reset, button),
        ]
    } else {
        // The header's VCC passes the regulator by, and would give a 3.3 V board the adapter's 5 V.
        let (power, txd) = match board.supply {
            Supply::FiveVolts => (Lead::new("5V", End::FiveVolts), txd),
            Supply::ThreeVolts => (to("5V", "RAW"), txd.through(Passive::R10K)),
        };
        let leads =
            vec![power.also("VCC"), Lead::new("GND", End::Ground), txd, rxd, to("DTR", "DTR")];
        vec![(Part::Adapter, leads)]
    }
}

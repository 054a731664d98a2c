//! Gives each part of a rig its holes, from left to right, and has its leads connected.

use super::{
    Body, Hole, Rail, Spot, Step,
    bench::{Bench, Place},
    holes::Strip,
    words,
};
use crate::{
    rig::{Rig, Wire},
    wiring::{End, Lead, Part, circuit, supply},
};

const CHIP_LEGS: u8 = 28;
/// Clear of a 16x2 that hangs off the near edge.
const CHIP_AT: u8 = 34;
/// The chip's ground that lies between its supply and its crystal, within a capacitor's reach of both.
const NEAR_GROUND: usize = 8;

pub fn lay_out(rig: &Rig) -> Option<Vec<Step>> {
    let (mut bench, mut circuit) = (Bench::new(rig), circuit(rig));
    // In a row, left belongs on the left.
    let place_of = |wire| circuit.iter().position(|(part, _)| *part == Part::Button(wire));
    if let (Some(up), Some(left)) = (place_of(Wire::Up), place_of(Wire::Left)) {
        circuit[up..=left].rotate_right(1);
    }
    let leads: Vec<_> = circuit.iter().flat_map(|(_, leads)| leads).collect();
    // The display keeps the left end, so that it can hang off the breadboard's edge.
    let header = rig.facts().header;
    let first_pin = if header.len() > 8 { 3 } else { 6 };
    bench.taken = if header.is_empty() { 0 } else { first_pin + header.len() as u8 };
    let chip = if rig.board.is_small() { push_chip(&mut bench, &leads) } else { Vec::new() };
    feed_rails(&mut bench, rig, &leads)?;

    for &(part, ref leads) in &circuit {
        let legs = match part {
            Part::Screen(_) => {
                (first_pin..).zip(header).map(|(at, pin)| leg(pin, at, 'a')).collect()
            }
            Part::Button(_) | Part::Reset => {
                let at = bench.reserve(3)?;
                vec![
                    leg("1", at, 'f'),
                    leg("2", at + 2, 'f'),
                    leg("1", at, 'e'),
                    leg("2", at + 2, 'e'),
                ]
            }
            Part::Buzzer => {
                bench.reserve(4).map(|at| vec![leg("+", at, 'f'), leg("−", at + 3, 'f')])?
            }
            Part::Crystal => {
                push_crystal(&mut bench, leads, &chip)?;
                continue;
            }
            Part::Rails => {
                feed_chip(&mut bench, leads, &chip)?;
                continue;
            }
            _ => Vec::new(),
        };
        if !legs.is_empty() {
            bench.push(Body::Part(part), legs.clone());
        }
        for lead in leads {
            let place = match legs.iter().find(|(label, _)| label == lead.label) {
                Some(&(_, hole)) => Place::Strip(Strip::of(hole)),
                None => Place::Pin(Spot::Beside(part, lead.label)),
            };
            if lead.end == End::Wiper {
                push_potentiometer(&mut bench, rig)?;
            }
            bench.subject = words::subject(part, lead);
            bench.connect(part, place, lead)?;
        }
    }
    Some(bench.steps)
}

fn leg(label: &str, number: u8, letter: char) -> (String, Hole) {
    (label.into(), Hole { number, letter })
}

/// The supply that most leads want gets the + rail. The other gets a strip, if it has to be shared.
fn feed_rails(bench: &mut Bench, rig: &Rig, leads: &[&Lead]) -> Option<()> {
    let wanted = |end| leads.iter().filter(|lead| lead.end == end).count();
    let mut supplies = [End::FiveVolts, End::ThreeVolts];
    supplies.sort_by_key(|&end| std::cmp::Reverse(wanted(end)));
    let mut places = vec![(End::Ground, Place::Rail(Rail::Minus))];
    if wanted(supplies[0]) > 0 {
        places.push((supplies[0], Place::Rail(Rail::Plus)));
    }
    if wanted(supplies[1]) > 1 {
        places.push((supplies[1], Place::Strip(Strip::Upper(bench.reserve(1)?))));
    }
    bench.subject = "Power".into();
    for (end, place) in places {
        // Otherwise an adapter or a regulator feeds it.
        if !end.is_rail(rig.board) {
            bench.wire([bench.place_of(end), place], end)?;
        }
        bench.ends.push((end, place));
    }
    Some(())
}

fn push_potentiometer(bench: &mut Bench, rig: &Rig) -> Option<()> {
    let (at, power) = (bench.reserve(3)?, supply(rig.board));
    let legs = vec![leg("1", at, 'g'), leg("wiper", at + 1, 'g'), leg("2", at + 2, 'g')];
    bench.push(Body::Potentiometer, legs);
    bench.subject = "Potentiometer".into();
    for (end, number) in [(End::Ground, at), (power, at + 2)] {
        bench.wire([bench.place_of(end), Place::Strip(Strip::Upper(number))], end)?;
    }
    bench.ends.push((End::Wiper, Place::Strip(Strip::Upper(at + 1))));
    Some(())
}

/// Gives its holes, from leg 1.
fn push_chip(bench: &mut Bench, leads: &[&Lead]) -> Vec<Hole> {
    let numbers = CHIP_AT..CHIP_AT + CHIP_LEGS / 2;
    bench.kept_clear = numbers.clone();
    let lower = numbers.clone().map(|number| Hole { number, letter: 'e' });
    let holes: Vec<_> =
        lower.chain(numbers.rev().map(|number| Hole { number, letter: 'f' })).collect();
    bench.push(
        Body::Chip,
        (1..).zip(&holes).map(|(nth, &hole): (u8, _)| (nth.to_string(), hole)).collect(),
    );
    for lead in leads {
        if let Some(nth) = lead.end.leg() {
            bench.ends.push((lead.end, Place::Strip(Strip::of(holes[nth - 1]))));
        }
    }
    holes
}

fn feed_chip(bench: &mut Bench, leads: &[Lead], chip: &[Hole]) -> Option<()> {
    bench.subject = "The chip's power".into();
    for lead in leads {
        let rail = if lead.label == "GND" { Rail::Minus } else { Rail::Plus };
        let leg = bench.place_of(lead.end);
        bench.wire([Place::Rail(rail), leg], lead.end)?;
        if let Some(capacitor) = lead.pull_down {
            bench.passive([leg, Place::Strip(Strip::of(chip[NEAR_GROUND - 1]))], capacitor)?;
        }
    }
    Some(())
}

/// It and its capacitors go right beside the chip's legs, since wires would upset it.
fn push_crystal(bench: &mut Bench, leads: &[Lead], chip: &[Hole]) -> Option<()> {
    let number = |lead: &Lead| Some(chip[lead.end.leg()? - 1].number);
    let legs = leads.iter().map(|lead| Some(leg(lead.label, number(lead)?, 'd')));
    bench.push(Body::Part(Part::Crystal), legs.collect::<Option<_>>()?);
    bench.subject = Part::Crystal.name().into();
    let ground = Place::Strip(Strip::of(chip[NEAR_GROUND - 1]));
    for (lead, letter) in leads.iter().zip(['b', 'a']) {
        let hole = Spot::Hole(Hole { number: number(lead)?, letter });
        bench.passive([Place::Pin(hole), ground], lead.pull_down?)?;
    }
    Some(())
}

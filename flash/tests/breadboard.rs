//! Whoever follows a breadboard's steps, by their words alone, builds exactly the rig's circuit.

use std::collections::{BTreeMap, BTreeSet};

use dotcade_flash::{
    Board,
    rig::{self, Pin, Rig, Screen, Wire},
    wiring::{
        self, End, Part,
        breadboard::{self, Body, Piece, Step},
    },
};

/// What has been built so far. Everything goes by the name that the steps give it.
#[derive(Default)]
struct Desk {
    /// What each thing has been joined to.
    joined: BTreeMap<String, String>,
    filled: BTreeSet<String>,
    passives: Vec<(String, [String; 2])>,
}

impl Desk {
    fn net(&self, name: &str) -> String {
        let hole = name.split_at_checked(name.len() - 1).filter(|it| it.0.parse::<u8>().is_ok());
        match (hole, self.joined.get(name)) {
            (Some((number, letter)), _) => {
                self.net(&format!("{number} {}", if letter < "f" { "a-e" } else { "f-j" }))
            }
            (None, Some(other)) => self.net(other),
            (None, None) => name.into(),
        }
    }

    fn join(&mut self, one: &str, other: &str) {
        let (one, other) = (self.net(one), self.net(other));
        if one != other {
            self.joined.insert(one, other);
        }
    }

    fn fill(&mut self, name: &str) {
        assert!(name.ends_with("rail") || self.filled.insert(name.into()), "{name} is taken");
    }

    fn follow(&mut self, Step { words, piece, .. }: &Step) {
        if let Some(Piece::Legs(body, legs)) = piece {
            let named = if matches!(body, Body::Chip | Body::Part(Part::Screen(_))) {
                vec![&legs[0], legs.last().unwrap()]
            } else {
                legs.iter().collect()
            };
            assert!(named.iter().all(|(_, hole)| words.contains(&format!(" {hole}"))), "{words}");
            for (label, hole) in legs {
                let owner =
                    if let Body::Part(part) = body { part.name() } else { &format!("{body:?}") };
                self.fill(&hole.to_string());
                self.join(&hole.to_string(), &format!("{owner} {label}"));
            }
        } else if let Some((subject, rest)) = words.split_once(": ") {
            let (what, rest) = rest.split_once(" from ").unwrap();
            let (from, to) =
                rest.split(". ").next().unwrap().trim_end_matches('.').split_once(" to ").unwrap();
            let is_parts_own = |end: &str| end.contains("'s pin") && !end.contains("Arduino");
            let ends = [from, to]
                .map(|end| if is_parts_own(end) { subject.into() } else { end.to_owned() });
            ends.iter().for_each(|end| self.fill(end));
            match what.strip_prefix("put a ") {
                Some(passive) => self.passives.push((passive.into(), ends)),
                None => self.join(&ends[0], &ends[1]),
            }
        }
    }

    fn take_passive(&mut self, passive: wiring::Passive, between: [&str; 2]) {
        let nets = |ends: [&str; 2]| BTreeSet::from(ends.map(|end| self.net(end)));
        let found = self.passives.iter().position(|(name, [one, other])| {
            name.starts_with(&format!("{passive} ")) && nets([one, other]) == nets(between)
        });
        self.passives.remove(found.unwrap_or_else(|| panic!("no {passive} between {between:?}")));
    }
}

fn name_of(rig: &Rig, end: End) -> String {
    let label = end.label(rig.board);
    match (end, label.split_once("leg ")) {
        (End::Wiper, _) => "Potentiometer wiper".into(),
        (_, Some((_, leg))) => format!("Chip {leg}"),
        (End::ThreeVolts, _) if end.is_rail(rig.board) => "Regulator OUT".into(),
        _ if end.is_rail(rig.board) => format!("USB adapter {}", label.trim_end_matches(" rail")),
        _ if rig.board.takes_shields() => {
            format!("the Arduino's pin {}", label.trim_start_matches('D'))
        }
        _ => format!("the Arduino's pin {label}"),
    }
}

fn check(rig: &Rig, steps: &[Step]) {
    let mut desk = Desk::default();
    steps.iter().for_each(|step| desk.follow(step));
    // The same names, joined as the circuit has them.
    let mut meant = Desk::default();
    let ground = name_of(rig, End::Ground);
    for (part, leads) in wiring::circuit(rig) {
        for lead in leads {
            let own = format!("{} {}", part.name(), lead.label);
            let leg = match part {
                Part::Rails => format!("USB adapter {}", lead.label),
                Part::Screen(Screen::I2c) => format!("Display {}", lead.label),
                _ => own,
            };
            let end = name_of(rig, lead.end);
            meant.filled.extend([leg.clone(), end.clone()]);
            match lead.through {
                Some(passive) => desk.take_passive(passive, [&leg, &end]),
                None => meant.join(&leg, &end),
            }
            lead.pull_down.inspect(|&passive| desk.take_passive(passive, [&leg, &ground]));
            if lead.end == End::Wiper {
                meant.join("Potentiometer 1", &ground);
                meant.join("Potentiometer 2", "16x2 LCD VDD");
            }
        }
    }
    assert_eq!(desk.passives, [], "passives that the circuit lacks");
    let spare_legs = steps.iter().flat_map(|step| match &step.piece {
        Some(Piece::Legs(Body::Part(part), legs)) => {
            legs.iter().map(|it| format!("{} {}", part.name(), it.0)).collect()
        }
        Some(Piece::Legs(body, legs)) => {
            legs.iter().map(|it| format!("{body:?} {}", it.0)).collect()
        }
        _ => Vec::new(),
    });
    let names: Vec<_> = meant.filled.iter().cloned().chain(spare_legs).collect();
    let nets = |desk: &Desk| names.iter().map(|name| desk.net(name)).collect::<Vec<_>>();
    let (built, meant) = (nets(&desk), nets(&meant));
    for (one, other) in (0..names.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let what = (&names[one], &names[other]);
        assert_eq!(built[one] == built[other], meant[one] == meant[other], "{what:?}");
    }
}

#[test]
fn every_built_in_rig_has_steps_that_make_its_circuit_and_nothing_else() {
    for preset in rig::presets().iter().filter(|preset| !preset.rig.has_shield()) {
        println!("{}", preset.name);
        let steps = breadboard::steps(&preset.rig).unwrap();
        check(&preset.rig, &steps);
        let needs_long_one = steps[0].words.contains("a long one");
        assert_eq!(needs_long_one, preset.rig.board.is_small(), "a kit's small breadboard will do");
        let picture = breadboard::picture(&preset.rig, &steps, None);
        assert!((2..steps.len()).all(|number| picture.contains(&format!("-0.5\">{number}<"))));
    }
}

#[test]
fn so_do_the_steps_for_other_boards_and_wirings() {
    let mut checked = 0;
    for (preset, board) in
        rig::presets().iter().flat_map(|it| Board::ALL.iter().map(move |board| (it, board)))
    {
        for bits in 0..8 {
            let [tilt, pressed_is_high, has_more] = [1, 2, 4].map(|bit| bits & bit != 0);
            let mut rig =
                Rig { board, tilt, pressed_is_high, invert_backlight: tilt, ..preset.rig.clone() };
            if has_more {
                rig.pins.extend([
                    (Wire::Buzzer, Pin::d(13)),
                    (Wire::Backlight, Pin::a(2)),
                    (Wire::Rw, Pin::a(3)),
                ]);
                rig.pins.remove(Wire::Ce);
            }
            let steps = rig.validate().ok().and_then(|()| breadboard::steps(&rig));
            if let Some(steps) = steps.filter(|steps| steps[1].piece != Some(Piece::Shield)) {
                println!("{}", rig::file::write(&rig));
                check(&rig, &steps);
                assert!(breadboard::picture(&rig, &steps, Some(3)).ends_with("</svg>"));
                checked += 1;
            }
        }
    }
    assert!(checked > 250, "only {checked} rigs");
}

#[test]
fn a_board_that_is_drawn_with_only_some_of_its_pins_says_so() {
    for board in Board::ALL.iter().filter(|board| !board.is_small()) {
        let rig = Rig { board, ..rig::preset("elegoo-kit").unwrap() };
        let picture = breadboard::picture(&rig, &breadboard::steps(&rig).unwrap(), None);
        assert_ne!(
            picture.contains(">AREF<"),
            picture.contains("Go by the labels"),
            "{}",
            board.key
        );
    }
}

#[test]
fn the_oled_is_warned_of_as_it_goes_in_and_the_shield_needs_no_wire() {
    let steps = |name| breadboard::steps(&rig::preset(name).unwrap()).unwrap();
    let oled = steps("oled-buttons").into_iter().find(|step| step.words.contains("display's pins"));
    assert!(oled.unwrap().warning.unwrap().contains("VCC and GND swap places"));
    let pieces: Vec<_> = steps("keypad-shield").into_iter().flat_map(|step| step.piece).collect();
    assert_eq!(pieces, [Piece::Shield]);
}

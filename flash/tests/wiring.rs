//! The build sheet agrees with the rig, and protects the parts.

use dotcade_flash::{
    Board,
    rig::{self, Pin, Rig, Screen, Wire},
    wiring::{self, End, Part},
};

fn rig_on(name: &str, board: &str) -> Rig {
    let board = Board::ALL.iter().find(|it| it.key == board).unwrap();
    Rig { board, ..rig::preset(name).unwrap() }
}

fn table(rig: &Rig) -> Vec<String> {
    let rows = wiring::circuit(rig).into_iter().flat_map(|(part, leads)| {
        let row = move |lead: wiring::Lead| {
            format!("{} {}: {}", part.name(), lead.label, lead.route(rig.board))
        };
        leads.into_iter().map(row)
    });
    rows.collect()
}

/// Every named rig on every board, as it is and with all that can be changed about its controls.
fn many_rigs() -> Vec<Rig> {
    let mut rigs = Vec::new();
    for preset in rig::presets() {
        for (board, bits) in Board::ALL.iter().flat_map(|it| (0..8).map(move |bits| (it, bits))) {
            let [tilt, pressed_is_high, has_buzzer] = [1, 2, 4].map(|bit| bits & bit != 0);
            let mut rig = Rig { board, tilt, pressed_is_high, ..preset.rig.clone() };
            rig.pins.extend(has_buzzer.then_some((Wire::Buzzer, Pin::d(12))));
            rigs.extend(rig.validate().is_ok().then_some(rig));
        }
    }
    assert!(rigs.len() > 100);
    rigs
}

#[test]
fn the_phone_rig_has_this_table_and_these_parts() {
    let rig = rig_on("nokia-bluetooth", "uno");
    assert_eq!(
        table(&rig),
        [
            "Nokia 5110 RST: D3 through 10 kΩ",
            "Nokia 5110 CE: D4 through 10 kΩ",
            "Nokia 5110 DC: D5 through 10 kΩ",
            "Nokia 5110 DIN: D6 through 10 kΩ",
            "Nokia 5110 CLK: D7 through 10 kΩ",
            "Nokia 5110 VCC: 3.3V",
            "Nokia 5110 BL: 3.3V through 330 Ω",
            "Nokia 5110 GND: GND",
            "Bluetooth VCC: 5V",
            "Bluetooth GND: GND",
            "Bluetooth TXD: D0",
            "Bluetooth RXD: D1 through 1 kΩ, and 2 kΩ to GND",
        ]
    );
    let parts = wiring::parts(&rig);
    let resistors = parts.iter().filter_map(|(n, it)| Some((*n, it.strip_suffix(" resistor")?)));
    assert!(resistors.eq([(1, "330 Ω"), (1, "1 kΩ"), (1, "2 kΩ"), (5, "10 kΩ")]));
    let warnings = wiring::warnings(&rig).join(" ");
    for words in ["Nokia runs on 3.3 V", "backlights", "RX takes only 3.3 V", "Unplug"] {
        assert!(warnings.contains(words), "{words}");
    }
}

#[test]
fn a_pro_mini_gets_what_its_voltage_calls_for() {
    let has_regulator = |rig| wiring::parts(rig).iter().any(|it| it.1.contains("regulator"));
    let [five, three] = ["pro-mini", "pro-mini-8mhz"].map(|key| rig_on("nokia-joystick", key));
    assert!(has_regulator(&five) && table(&five).contains(&"Nokia 5110 VCC: 3.3V reg.".into()));
    assert!(!has_regulator(&three) && table(&three).contains(&"Nokia 5110 VCC: VCC".into()));
    assert!(table(&three).contains(&"Nokia 5110 CLK: D7".into()));
}

#[test]
fn a_button_that_reads_high_goes_to_the_supply_and_has_a_pull_down() {
    let table = table(&Rig { pressed_is_high: true, ..rig_on("i2c-joystick", "uno") });
    assert!(table.ends_with(&["Button 1: D2, and 10 kΩ to GND".into(), "Button 2: 5V".into()]));
}

#[test]
fn every_pin_in_use_is_drawn_once_and_no_3_volt_part_sees_5() {
    for rig in many_rigs() {
        let (circuit, diagram) = (wiring::circuit(&rig), wiring::diagram(&rig));
        for (wire, pin) in rig.wiring() {
            let leads = circuit.iter().flat_map(|(_, leads)| leads);
            assert_eq!(leads.filter(|lead| lead.end == End::Pin(pin)).count(), 1, "{wire:?}");
            assert!(diagram.contains(&format!(">{}<", End::Pin(pin).label(rig.board))));
        }
        for (part, leads) in circuit {
            let is_delicate = matches!(part, Part::Screen(Screen::Nokia) | Part::Tilt);
            assert!(!is_delicate || leads.iter().all(|lead| lead.end != End::FiveVolts));
        }
    }
}

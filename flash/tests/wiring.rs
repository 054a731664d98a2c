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
            rig.pins.extend(has_buzzer.then_some((Wire::Buzzer, Pin::d(13))));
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
            "Nokia 5110 RST: D3 through 1 kΩ, and 2 kΩ to GND",
            "Nokia 5110 CE: D4 through 1 kΩ, and 2 kΩ to GND",
            "Nokia 5110 DC: D5 through 1 kΩ, and 2 kΩ to GND",
            "Nokia 5110 DIN: D6 through 1 kΩ, and 2 kΩ to GND",
            "Nokia 5110 CLK: D7 through 1 kΩ, and 2 kΩ to GND",
            "Nokia 5110 VCC: 3.3V",
            "Nokia 5110 BL: 3.3V through 220 Ω",
            "Nokia 5110 GND: GND",
            "Bluetooth VCC: 5V",
            "Bluetooth GND: GND",
            "Bluetooth TXD: D0",
            "Bluetooth RXD: D1 through 1 kΩ, and 2 kΩ to GND",
        ]
    );
    let parts = wiring::parts(&rig);
    let resistors = parts.iter().filter_map(|(n, it)| Some((*n, it.strip_suffix(" resistor")?)));
    assert!(resistors.eq([(1, "220 Ω"), (6, "1 kΩ"), (6, "2 kΩ")]));
    let warnings = wiring::warnings(&rig).join(" ");
    for words in ["Nokia runs on 3.3 V", "backlights", "RX takes only 3.3 V", "Unplug"] {
        assert!(warnings.contains(words), "{words}");
    }
}

#[test]
fn a_pro_mini_gets_what_its_voltage_calls_for() {
    let has_regulator = |rig| wiring::parts(rig).iter().any(|it| it.1.contains("regulator"));
    let [five, three] = ["pro-mini", "pro-mini-8mhz"].map(|key| rig_on("nokia-joystick", key));
    assert!(has_regulator(&five) && table(&five).contains(&"Nokia 5110 VCC: 3.3V rail".into()));
    for row in ["Regulator OUT: 3.3V rail", "Regulator IN: VCC", "USB adapter RXD: TXO (D1)"] {
        assert!(table(&five).contains(&row.into()), "{row}");
    }
    assert!(!wiring::warnings(&five).concat().contains("AREF"));
    assert!(!has_regulator(&three) && table(&three).contains(&"Nokia 5110 VCC: VCC".into()));
    assert!(table(&three).contains(&"Nokia 5110 CLK: D7".into()));
    // No adapter's 5 V reaches VCC, which the Nokia is on.
    assert!(table(&three).contains(&"USB adapter 5V: RAW".into()));
    assert!(table(&three).contains(&"USB adapter TXD: RXI (D0) through 10 kΩ".into()));
    assert!(wiring::warnings(&three)[0].contains("six-pin header"));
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

#[test]
fn a_bare_atmega8_gets_power_a_clock_a_reset_and_a_serial_line() {
    let rig = rig_on("atmega8-two-buttons", "atmega8-8mhz");
    let table = table(&rig).join("\n") + "\n";
    for row in [
        "Power rails 5V: 5V, leg 7, and 100 nF to GND",
        "5V: 5V, leg 20",
        "GND: GND, leg 8",
        "GND: GND, leg 22",
        "Reset button 1: 5V rail through 10 kΩ",
        "USB adapter 5V: 5V rail",
        "16x2 LCD VSS: GND rail",
        "DTR: leg 1 through 100 nF",
        "TXD: D0, leg 2",
        "RXD: D1, leg 3",
        "Crystal 1: leg 9, and 22 pF to GND",
        "Crystal 2: leg 10, and 22 pF to GND",
        "Reset button 1: leg 1",
    ] {
        assert!(table.contains(&format!("{row}\n")), "{row}");
    }
    let parts = wiring::parts(&rig);
    for (count, part) in [(1, "8 MHz crystal"), (2, "22 pF ceramic capacitor"), (3, "Push button")]
    {
        assert!(parts.contains(&(count, part.into())), "{part}");
    }
}

#[test]
fn every_resistor_is_of_a_usual_value_and_a_kits_ten_are_enough() {
    for (count, part) in many_rigs().iter().flat_map(wiring::parts) {
        let value = part.strip_suffix(" resistor");
        assert!(
            value.is_none_or(|value| ["220 Ω", "1 kΩ", "2 kΩ", "10 kΩ"].contains(&value)),
            "{part}"
        );
        assert!(count <= 10, "{count} of {part}");
    }
}

#[test]
fn before_an_upload_it_names_the_driven_pins_and_what_to_unplug() {
    let notes = |text| wiring::before_upload(&rig::file::read(text).unwrap()).join(" ");
    let phone = notes("base = 'nokia-bluetooth'\nbuzzer = 'A0'");
    assert!(
        phone.contains("drives D3, D4, D5, D6, D7 and A0.")
            && phone.contains("Unplug the Bluetooth")
    );
    let stick = notes("base = 'i2c-joystick'");
    assert!(
        stick.contains("drives A4 and A5.") && stick.contains("AREF") && !stick.contains("Unplug")
    );
}

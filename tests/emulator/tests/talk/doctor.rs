//! The doctor, with someone at a desk that is wired differently from what the firmware believes.

use dotcade_core::{
    cartridge::Cartridge,
    input::{Key, Keys},
    records::Ledger,
};
use dotcade_emulator::{
    Board, Resistors,
    recipes::{game, rig},
};
use dotcade_flash::{
    rig::{Pin, Rig, Wire},
    talk::{
        Snapshot, Talk,
        doctor::{Diagnosis, Person, Readings, examine},
    },
};
use pollster::block_on;

use crate::shared::Shared;

/// Does as told, says what the display shows, and speaks up when nothing happens for a while.
pub struct Hobbyist {
    pub question: String,
    pub polls: u32,
    /// The least contrast at which this Nokia can be read.
    pub clear_from: u8,
}

impl Hobbyist {
    pub fn act(&self, board: &mut Board) {
        let cues = [
            ("left", Key::Left),
            ("right", Key::Right),
            ("LEFT", Key::Left),
            ("RIGHT", Key::Right),
            ("UP", Key::Up),
            ("DOWN", Key::Down),
            ("stick up", Key::Up),
            ("up button", Key::Up),
            ("down", Key::Down),
            ("Press the", Key::Button),
        ];
        let key = cues.into_iter().find(|(cue, _)| self.question.contains(cue));
        board.set_keys(key.map_or(Keys::NONE, |(_, key)| key.into()));
    }

    pub fn reply(&mut self, board: &Board) -> Option<usize> {
        self.polls += 1;
        let picture = board.frame().map(|frame| frame.to_string());
        let is_clear = picture.is_some() && board.contrast() >= Some(self.clear_from);
        match &self.question {
            _ if self.polls < 8 => None,
            asked if asked.starts_with("Does the display") => Some(usize::from(!is_clear)),
            asked if asked.starts_with("Watch") => {
                is_clear.then_some(0).or((self.polls > 80).then_some(1))
            }
            asked if asked.starts_with("What does") => Some(match picture.as_deref() {
                Some("  Test picture  \n0123456789ABCDEF\n") => 0,
                Some(text) if text.len() > 100 && board.contrast().is_some() => 0,
                None => 1,
                Some(_) => 2,
            }),
            _ => Some(0),
        }
    }
}

struct AtTheDesk<F> {
    hobbyist: Hobbyist,
    hands: Shared,
    /// What is wrong beyond what a rig can say. It has the last word on the pins.
    fault: F,
    readings: Vec<String>,
}

impl<F: Fn(&mut Board)> Person for AtTheDesk<F> {
    fn ask(&mut self, question: &str, _: &[&str]) {
        (self.hobbyist.question, self.hobbyist.polls) = (question.into(), 0);
        self.hobbyist.act(&mut self.hands.board());
        (self.fault)(&mut self.hands.board());
    }

    fn answer(&mut self) -> Option<usize> {
        self.hobbyist.reply(&self.hands.board())
    }

    fn show(&mut self, rig: &Rig, readings: &Readings) {
        self.readings.extend(readings.describe(rig));
    }
}

fn visit(
    base: &str,
    changes: &str,
    clear_from: u8,
    fault: impl Fn(&mut Board),
) -> (Diagnosis, Vec<String>) {
    visit_desk(base, &format!("{base}; {changes}"), clear_from, fault)
}

fn visit_desk(
    believed: &str,
    desk: &str,
    clear_from: u8,
    fault: impl Fn(&mut Board),
) -> (Diagnosis, Vec<String>) {
    let mut port = Shared::miswired(&[game("dodger")], &rig(believed), &rig(desk));
    port.board().forgives = rig(believed) != rig(desk);
    fault(&mut port.board());
    let hobbyist = Hobbyist { question: String::new(), polls: 0, clear_from };
    let mut person = AtTheDesk { hobbyist, hands: port.clone(), fault, readings: Vec::new() };
    let diagnosis =
        block_on(async { examine(&mut Talk::greet(&mut port).await?, &mut person).await });
    (diagnosis.unwrap(), person.readings)
}

#[test]
fn good_wiring_gets_no_finding_and_its_readings_are_shown_live() {
    for (base, reading) in [
        ("nokia-joystick", "Stick X on A1: 0"),
        ("i2c-joystick", "Stick Y on A1: 1023"),
        ("oled-joystick", "Stick X on A0: 0"),
        ("elegoo-kit", "Stick Y on A1: 0"),
        ("arduino-kit", "Button on D6: pressed"),
        ("keypad-shield", "Keypad on A0: 0"),
        ("oled-buttons", "Right on D5: pressed"),
        ("lcd-one-button", "Button on D8: pressed"),
        ("oled-joystick; board = 'mega'; stick_x = 'A15'; button = 53", "Stick X on A15: 0"),
        ("lcd-one-button; up = 'A0'; down = 'D9'; pressed = 'high'", "Up on A0: pressed"),
    ] {
        let (diagnosis, readings) = visit(base, "", 40, |_| {});
        assert_eq!((diagnosis.findings, diagnosis.corrected), (vec![], None), "{base}");
        assert!(readings.iter().any(|shown| shown == reading), "{base}");
    }
}

#[test]
fn controls_that_are_wired_another_way_are_named_and_the_corrected_rig_is_the_desks() {
    for (base, changes, finding) in [
        (
            "nokia-joystick",
            "stick_x = 'A0'; stick_y = 'A1'",
            "Stick X is on A0, where the rig has Stick Y: they are swapped.",
        ),
        ("nokia-joystick", "stick_y = 'A3'", "Stick Y is on A3, and the rig has it on A0."),
        (
            "nokia-joystick",
            "invert_x = true",
            "Stick X reads the other way round, so invert_x must be true.",
        ),
        (
            "i2c-joystick",
            "invert_y = false",
            "Stick Y reads the other way round, so invert_y must be false.",
        ),
        ("i2c-joystick", "button = 'D12'", "Button is on D12, and the rig has it on D2."),
        (
            "elegoo-kit",
            "stick_x = 'A1'; stick_y = 'A0'",
            "Stick X is on A1, where the rig has Stick Y: they are swapped.",
        ),
        (
            "arduino-kit",
            "pressed = 'low'",
            "The buttons close to ground, so pressed must be \"low\".",
        ),
        (
            "oled-buttons",
            "left = 5; right = 4",
            "Left is on D5, where the rig has Right: they are swapped.",
        ),
        (
            "i2c-joystick; board = 'mega'",
            "button = 'D49'",
            "Button is on D49, and the rig has it on D2.",
        ),
        (
            "nokia-joystick; board = 'mega'",
            "stick_y = 'A12'",
            "Stick Y is on A12, and the rig has it on A0.",
        ),
        (
            "lcd-one-button",
            "pressed = 'high'",
            "The buttons close to 5 V, so pressed must be \"high\".",
        ),
        (
            "i2c-joystick",
            "backpack = 'mjkdz'",
            "The backpack answers, but is of another kind. Try \"mjkdz\".",
        ),
    ] {
        let (diagnosis, _) = visit(base, changes, 40, |_| {});
        assert_eq!((&*diagnosis.findings[0], diagnosis.needs_mending), (finding, false));
        assert_eq!(diagnosis.corrected, Some(rig(&format!("{base}; {changes}"))));
    }
}

#[test]
fn a_shield_is_sound_with_any_ladder() {
    for ladder in Resistors::ALL {
        let (diagnosis, _) = visit("keypad-shield", "", 40, |board| board.ladder = ladder);
        assert_eq!(diagnosis.findings, [""; 0], "{ladder:?}");
    }
}

#[test]
fn a_pale_nokia_gets_its_contrast_from_the_sweep() {
    let (diagnosis, _) = visit("nokia-joystick", "", 72, |_| {});
    assert_eq!(
        diagnosis.findings,
        ["This module needs a contrast of 72, not 60. The board has saved that now."]
    );
    assert_eq!((diagnosis.corrected, diagnosis.needs_mending), (None, false));
}

#[test]
fn a_corrected_rig_is_not_said_to_cure_a_dead_pin() {
    let dead = |board: &mut Board| board.set_analog(Wire::StickY, 0);
    let (diagnosis, _) = visit("i2c-joystick", "button = 'D12'", 40, dead);
    assert_eq!(diagnosis.corrected, Some(rig("i2c-joystick; button = 'D12'")));
    assert!(diagnosis.needs_mending);
}

#[test]
fn a_contrast_that_was_saved_by_accident_is_found_and_put_right() {
    let saved = |board: &mut Board| {
        if board.eeprom_writes == 0 {
            let mut ledger = Ledger::new(Snapshot::<1024>(vec![0xff; 1024]));
            ledger.save_contrast(60, 30, &Cartridge(&[][..]));
            while ledger.work() {}
            board.eeprom().copy_from_slice(&ledger.eeprom.0);
        }
    };
    let (diagnosis, _) = visit("nokia-joystick", "", 60, saved);
    assert_eq!(
        (diagnosis.findings, diagnosis.corrected),
        (vec!["This module needs a contrast of 60, not the saved 30. The board has saved that now.".into()], None)
    );
}

#[test]
fn an_oled_and_a_backpack_that_are_taken_for_each_other_are_told_apart() {
    let (oled, backpack) = ("oled-joystick", "oled-joystick; display = '16x2-i2c'");
    for (believed, desk, start) in [
        (backpack, oled, "The display answers at 0x3c, as an OLED does"),
        (oled, backpack, "A 16x2's backpack answers at 0x27"),
    ] {
        let (diagnosis, _) = visit_desk(believed, desk, 40, |_| {});
        assert!(diagnosis.findings[0].starts_with(start), "{:?}", diagnosis.findings);
        assert_eq!(diagnosis.corrected, Some(rig(desk)));
    }
}

#[test]
fn no_backpack_is_suggested_twice() {
    let (diagnosis, _) =
        visit_desk("i2c-joystick; backpack = 'lcdxio'", "i2c-joystick", 40, |_| {});
    assert!(
        diagnosis.findings[0].contains("does not understand it") && diagnosis.corrected.is_none()
    );
}

#[test]
fn a_wire_that_no_rig_can_mend_is_named() {
    let check = |base, changes, fault: fn(&mut Board), start: &str| {
        let (diagnosis, _) = visit(base, changes, 40, fault);
        assert!(
            diagnosis.findings.len() == 1 && diagnosis.findings[0].starts_with(start),
            "{:?}",
            diagnosis.findings
        );
        assert_eq!(diagnosis.corrected, None);
    };
    let unpowered = |board: &mut Board| board.set_analog(Wire::StickY, 0);
    check(
        "i2c-joystick",
        "",
        unpowered,
        "Stick Y on A1 stays at 0. The stick's VCC wire is missing",
    );
    let loose = |board: &mut Board| board.set_analog(Wire::StickX, 1023);
    check("nokia-joystick", "", loose, "Stick X on A1 stays at the top. Its wire is loose");
    let turned = |board: &mut Board| board.drive(Pin::d(8), Some(false));
    check(
        "lcd-one-button",
        "",
        turned,
        "Button on D8 reads as pressed all the time. Turn the button",
    );
    check(
        "lcd-one-button",
        "",
        |board| board.drive(Pin::d(8), None),
        "Button on D8 never reads as pressed",
    );
    let bent = |board: &mut Board| board.set_analog(Wire::Keypad, 1023);
    check("keypad-shield", "", bent, "Keypad on A0 never reads as pressed. Push the shield");
    let stuck = |board: &mut Board| board.set_analog(Wire::Keypad, 329);
    check("keypad-shield", "", stuck, "Keypad on A0 reads as DOWN all the time");
    let odd = |board: &mut Board| board.ladder = Resistors([0, 144, 329, 720, 741]);
    check("keypad-shield", "", odd, "The shield's LEFT key reads as SELECT");
    check("keypad-shield", "e = 12", |_| {}, "The shield has power but does not understand");
    check("elegoo-kit", "e = 6", |_| {}, "The display has power but takes no commands");
    check("i2c-joystick", "", |board| board.plug_i2c(None), "No backpack answers. SDA goes to A4");
    check("i2c-joystick", "", |board| board.plug_i2c(Some(0x68)), "Something answers at 0x68");
    check("oled-joystick", "", |board| board.plug_i2c(None), "No OLED answers. SDA goes to A4");
    check("i2c-joystick", "", |board| board.hold_i2c(true), "SDA on A4 is held low");
    let on_mega = "oled-joystick; board = 'mega'";
    check(
        on_mega,
        "",
        |board| board.plug_i2c(None),
        "No OLED answers. SDA goes to D20 and SCL to D21",
    );
    check(on_mega, "", |board| board.hold_i2c(true), "SDA on D20 is held low");
    check(
        "nokia-joystick",
        "rst = 'D4'; ce = 'D3'",
        |_| {},
        "The display takes no commands. Check 3.3 V and GND, then RST (D3), CE (D4)",
    );
    check(
        "lcd-one-button",
        "e = 'D12'",
        |_| {},
        "The display has power but takes no commands. Check that RW is on GND, then E (D6), RS (D7)",
    );
}

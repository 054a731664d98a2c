//! Finds out where each control really is, and which way round.

use super::{Exam, Person, Readings, TalkError};
use crate::{
    port::Port,
    rig::{Pin, Wire},
    wiring::label,
};

/// Readings within this of an end of the range are as good as at it.
pub(super) const END: u8 = 8;

impl<P: Port, W: Person> Exam<'_, '_, P, W> {
    pub(super) async fn check_controls(&mut self) -> Result<(), TalkError> {
        let controls: Vec<_> = self.rig.wiring().filter(|&(wire, _)| wire.is_control()).collect();
        if controls.is_empty() {
            return Ok(());
        }
        self.choice("Let go of all the controls.", &["Done"]).await?;
        let rest = self.read_pins().await?;
        if let Some(pin) = self.rig.pin(Wire::Keypad) {
            return self.check_shield(pin, &rest).await;
        }
        let mut levels = Vec::new();
        for (wire, expected) in controls {
            let Some((pin, rose)) = self.watch(wire, &rest).await? else {
                self.find(self.why_still(wire, expected, &rest));
                continue;
            };
            if pin != expected {
                self.find_moved(wire, expected, pin);
            }
            if wire.is_analog() { self.check_direction(wire, rose) } else { levels.push(rose) }
        }
        self.check_polarity(&levels);
        Ok(())
    }

    /// The pin that answers when the control is used, and whether it rises; nothing if none does.
    async fn watch(
        &mut self,
        wire: Wire,
        rest: &Readings,
    ) -> Result<Option<(Pin, bool)>, TalkError> {
        let instruction = match (wire, self.rig.tilt) {
            (Wire::StickX, false) => "Push the stick to the left, and hold it there.",
            (Wire::StickY, false) => "Push the stick up, and hold it there.",
            (Wire::StickX, true) => "Tilt the sensor far to the left, and hold it there.",
            (Wire::StickY, true) => "Tilt the sensor far away from you, and hold it there.",
            (Wire::Up, _) => "Press the up button, and hold it.",
            (Wire::Down, _) => "Press the down button, and hold it.",
            (Wire::Left, _) => "Press the left button, and hold it.",
            (Wire::Right, _) => "Press the right button, and hold it.",
            _ if self.rig.pin(Wire::StickY).is_some() => "Press the stick's switch, and hold it.",
            _ => "Press the button, and hold it.",
        };
        self.person.ask(instruction, &["I am, and nothing happens"]);
        let mut last = None;
        // The same change twice running is no bounce, and no stick on its way somewhere else.
        let found = loop {
            let change = self.change(wire, rest).await?;
            if change.is_some() && change == last {
                break change;
            }
            if change.is_none() && self.person.answer().is_some() {
                return Ok(None);
            }
            last = change;
        };
        self.await_release(wire, rest).await?;
        Ok(found)
    }

    pub(super) async fn await_release(
        &mut self,
        wire: Wire,
        rest: &Readings,
    ) -> Result<(), TalkError> {
        self.person.ask("Good. Now let go.", &["I have, and nothing happens"]);
        while self.change(wire, rest).await?.is_some() && self.person.answer().is_none() {}
        Ok(())
    }

    async fn change(
        &mut self,
        wire: Wire,
        rest: &Readings,
    ) -> Result<Option<(Pin, bool)>, TalkError> {
        let now = self.read_pins().await?;
        Ok(if wire.is_analog() {
            now.moved_since(rest, &self.rig)
        } else {
            now.flipped_since(rest, &self.rig)
        })
    }

    pub(super) fn find_moved(&mut self, wire: Wire, expected: Pin, pin: Pin) {
        let name = label(wire);
        let swapped =
            self.rig.wiring().find(|&(_, used)| used == pin).map(|(other, _)| label(other));
        self.find_cured(match swapped {
            Some(other) => {
                format!("{name} is on {pin}, where the rig has {other}: they are swapped.")
            }
            None => format!("{name} is on {pin}, and the rig has it on {expected}."),
        });
        self.corrected.pins.insert(wire, pin);
    }

    /// Left and up read low, unless the axis is inverted.
    fn check_direction(&mut self, wire: Wire, rose: bool) {
        let (inverted, key) = match wire {
            Wire::StickX => (&mut self.corrected.invert_x, "invert_x"),
            _ => (&mut self.corrected.invert_y, "invert_y"),
        };
        if std::mem::replace(inverted, rose) != rose {
            self.find_cured(format!(
                "{} reads the other way round, so {key} must be {rose}.",
                label(wire)
            ));
        }
    }

    /// `levels` is what each button that answered reads while it is pressed.
    fn check_polarity(&mut self, levels: &[bool]) {
        let Some(&is_high) = levels.first() else { return };
        if levels.contains(&!is_high) {
            self.find(
                "One button closes to ground and another to 5 V. Wire them all the same way.",
            );
        } else if is_high != self.rig.pressed_is_high {
            let (rail, level) = if is_high { ("5 V", "high") } else { ("ground", "low") };
            self.find_cured(format!(
                "The buttons close to {rail}, so pressed must be \"{level}\"."
            ));
            self.corrected.pressed_is_high = is_high;
        }
    }

    fn why_still(&self, wire: Wire, pin: Pin, rest: &Readings) -> String {
        let reason = if wire.is_analog() {
            match rest.analog(pin) {
                ..END => "stays at 0. The stick's VCC wire is missing, or this wire is on ground",
                reading if reading > u8::MAX - END => {
                    "stays at the top. Its wire is loose, or the stick's GND is"
                }
                _ => "does not move. Check that this wire comes from the stick's VRx or VRy",
            }
        } else {
            match (rest.is_high(pin), self.rig.pressed_is_high) {
                (false, false) => {
                    "reads as pressed all the time. Turn the button a quarter turn on the breadboard"
                }
                (true, false) => {
                    "never reads as pressed. Check its wire, and that its other leg goes to GND"
                }
                (true, true) => {
                    "reads as pressed all the time. It needs a 10 kOhm resistor from the pin to GND"
                }
                (false, true) => "never reads as pressed. Check that its other leg goes to 5 V",
            }
        };
        format!("{} on {pin} {reason}.", label(wire))
    }
}

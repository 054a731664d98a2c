//! Tries each of a keypad shield's keys, as the firmware would read it.

use dotcade_core::input::{Key, Ladder};

use super::{Exam, Person, Readings, TalkError, controls::END};
use crate::{
    port::Port,
    rig::{Pin, Wire},
};

/// As they are printed on it. Select comes first, since it tells the ladders apart.
const KEYS: [(&str, Key); 5] = [
    ("SELECT", Key::Button),
    ("LEFT", Key::Left),
    ("UP", Key::Up),
    ("DOWN", Key::Down),
    ("RIGHT", Key::Right),
];
/// Two readings this near each other are of a key that has settled.
const STEADY: u8 = 6;

impl<P: Port, W: Person> Exam<'_, '_, P, W> {
    pub(super) async fn check_shield(
        &mut self,
        expected: Pin,
        rest: &Readings,
    ) -> Result<(), TalkError> {
        let mut ladder = Ladder::UNKNOWN;
        if let Some(stuck) = name(&mut ladder, rest.analog(expected)) {
            self.find(match rest.analog(expected) {
                ..END => format!("Keypad on {expected} stays at 0. Its RIGHT key is stuck, or it has no 5 V."),
                _ => format!("Keypad on {expected} reads as {stuck} all the time. Free that key, and take any other wire off {expected}."),
            });
            return Ok(());
        }
        for (label, _) in KEYS {
            match self.watch_key(label, rest).await? {
                None if label == KEYS[0].0 => {
                    self.find(format!(
                        "Keypad on {expected} never reads as pressed. Push the shield all the way down, \
                         and see that no leg is bent beside {expected}."
                    ));
                    break;
                }
                None => self.find(format!("The shield's {label} key never reads as pressed. It is worn out or badly soldered.")),
                Some((pin, reading)) => {
                    if self.corrected.pin(Wire::Keypad) != Some(pin) {
                        self.find_moved(Wire::Keypad, expected, pin);
                    }
                    let read = name(&mut ladder, reading).unwrap_or("no key");
                    if read != label {
                        self.find(format!(
                            "The shield's {label} key reads as {read}. Press it hard a few times, to clean \
                             its contact. If that fails, its resistors are of a kind that Dotcade does not know."
                        ));
                    }
                }
            }
        }
        Ok(())
    }

    /// The pin that answers to a key, and what it reads; nothing if none does.
    async fn watch_key(
        &mut self,
        label: &str,
        rest: &Readings,
    ) -> Result<Option<(Pin, u8)>, TalkError> {
        self.person.ask(
            &format!("Press the shield's {label} key, and hold it."),
            &["I am, and nothing happens"],
        );
        let mut last = None;
        loop {
            let now = self.read_pins().await?;
            let change = now.moved_since(rest, &self.rig).map(|(pin, _)| (pin, now.analog(pin)));
            match (change, last) {
                (Some((pin, reading)), Some((same, before)))
                    if pin == same && reading.abs_diff(before) <= STEADY =>
                {
                    self.await_release(Wire::Keypad, rest).await?;
                    return Ok(change);
                }
                (None, _) if self.person.answer().is_some() => return Ok(None),
                _ => last = change,
            }
        }
    }
}

fn name(ladder: &mut Ladder, reading: u8) -> Option<&'static str> {
    let keys = ladder.key_at(reading);
    KEYS.into_iter().find(|&(_, key)| keys.has(key)).map(|(label, _)| label)
}

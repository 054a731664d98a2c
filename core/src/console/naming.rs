//! Signing a record, with the rig's controls or a keyboard's letters.

use super::{Console, Phase};
use crate::{
    Games,
    records::Records,
    run::{Engine, Observer},
    sound::Effect,
};

const LAST_LETTER: u8 = 2;

impl<G: Games, R: Records, O: Observer, E: Engine> Console<G, R, O, E> {
    /// Types a letter into the name and goes on to the next. The last still has to be confirmed.
    ///
    /// Tells whether it was taken: it must be from A to Z, in either case, while a name is asked for.
    pub fn type_letter(&mut self, typed: char) -> bool {
        let Phase::Naming { letter } = self.phase else { return false };
        if typed.is_ascii_alphabetic() {
            self.record.name[usize::from(letter)] = typed.to_ascii_uppercase() as u8;
            self.play_effect(Effect::CLICK);
            self.enter(Phase::Naming { letter: LAST_LETTER.min(letter + 1) });
        }
        typed.is_ascii_alphabetic()
    }

    /// Goes back a letter in the name, and tells whether one is being asked for.
    pub fn previous_letter(&mut self) -> bool {
        let Phase::Naming { letter } = self.phase else { return false };
        self.enter(Phase::Naming { letter: letter.saturating_sub(1) });
        true
    }

    pub(super) fn take_letter(&mut self, letter: u8) {
        if letter < LAST_LETTER {
            self.enter(Phase::Naming { letter: letter + 1 });
        } else {
            self.save_record();
            self.enter(Phase::Title);
        }
    }
}

//! Which pin each wire goes to.

use std::ops::Index;

use super::{Pin, Wire};

/// A map from wire to pin. It is an array, since a `BTreeMap` costs the page kilobytes of download.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pins([Option<Pin>; Wire::COUNT]);

impl Pins {
    /// The pin of `wire`, if it has one.
    pub fn get(&self, wire: Wire) -> Option<Pin> {
        self.0[wire as usize]
    }

    /// Puts `wire` on `pin`, and takes it off any other.
    pub fn insert(&mut self, wire: Wire, pin: Pin) {
        self.0[wire as usize] = Some(pin);
    }

    /// Leaves `wire` without a pin.
    pub fn remove(&mut self, wire: Wire) {
        self.0[wire as usize] = None;
    }
}

impl Index<&Wire> for Pins {
    type Output = Pin;

    fn index(&self, wire: &Wire) -> &Pin {
        self.0[*wire as usize].as_ref().expect("a valid rig has a pin for each of its wires")
    }
}

impl Extend<(Wire, Pin)> for Pins {
    fn extend<I: IntoIterator<Item = (Wire, Pin)>>(&mut self, wiring: I) {
        wiring.into_iter().for_each(|(wire, pin)| self.insert(wire, pin));
    }
}

impl FromIterator<(Wire, Pin)> for Pins {
    fn from_iter<I: IntoIterator<Item = (Wire, Pin)>>(wiring: I) -> Self {
        let mut pins = Self::default();
        pins.extend(wiring);
        pins
    }
}

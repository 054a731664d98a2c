//! The choices of the Setup panel, which the browser remembers.

use serde::{Deserialize, Serialize};

use crate::{Browser, message::Gear};

/// How the visitor likes the desk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    /// The controls that each game opens with.
    pub gear: Gear,
    /// Whether games run at half speed.
    pub slow_motion: bool,
    /// From 0 to 100. Half-way is best; past it, unlit dots come up too.
    pub contrast: u8,
    /// Whether the backlight is on.
    pub has_backlight: bool,
    /// Whether dots turn as slowly as real crystals.
    pub smears: bool,
    /// Whether the 16x2 is the green kind, and not the blue.
    pub is_green: bool,
}

impl Preferences {
    /// A stored value that makes no sense counts as none.
    pub fn load(browser: &(impl Browser + ?Sized)) -> Self {
        let is = |key, value| browser.get(key).as_deref() == Some(value);
        let gear = Gear::ALL.iter().find(|gear| is("setting.controls", gear.1));
        let contrast = browser.get("setting.contrast").and_then(|text| text.parse::<u32>().ok());
        Self {
            gear: gear.map_or(Gear::default(), |gear| gear.0),
            slow_motion: is("setting.slow", "on"),
            contrast: contrast.unwrap_or(50).min(100) as u8,
            has_backlight: !is("setting.backlight", "off"),
            smears: is("setting.smear", "on"),
            is_green: is("setting.tint", "green"),
        }
    }

    /// Stores only what differs from `old`, since another tab may have changed the rest.
    pub fn save(self, old: Self, browser: &dyn Browser) {
        for (new, old) in self.stored().into_iter().zip(old.stored()) {
            if new != old {
                browser.set(new.0, &new.1);
            }
        }
    }

    fn stored(self) -> [(&'static str, String); 6] {
        let switch = |is_on| if is_on { "on" } else { "off" }.into();
        [
            ("setting.controls", self.gear.key().into()),
            ("setting.slow", switch(self.slow_motion)),
            ("setting.contrast", self.contrast.to_string()),
            ("setting.backlight", switch(self.has_backlight)),
            ("setting.smear", switch(self.smears)),
            ("setting.tint", if self.is_green { "green" } else { "blue" }.into()),
        ]
    }
}

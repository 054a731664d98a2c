//! Keys, the sets of them that rigs have, and how raw contacts, sticks and ladders become keys.

mod debounce;
mod ladder;
mod stick;

pub use debounce::Debouncer;
pub use ladder::Ladder;
pub use stick::Stick;

/// Something that a player can press or push.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Up, or the first of two buttons.
    Up = 1,
    /// Down, or the second of two buttons.
    Down = 2,
    /// Left.
    Left = 4,
    /// Right.
    Right = 8,
    /// The stick's switch, or the only button.
    Button = 16,
    /// Pauses. Only a keyboard or the serial line has it.
    Pause = 32,
    /// Leaves for the cartridge's menu. Only a keyboard or the serial line has it.
    Menu = 64,
}

/// The keys that are down, as the sum of their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys(pub u8);

impl Keys {
    /// Nothing is down.
    pub const NONE: Self = Self(0);

    /// Whether `key` is down.
    pub fn has(self, key: Key) -> bool {
        self.0 & key as u8 != 0
    }

    /// These keys, and `key` too.
    #[must_use]
    pub fn with(self, key: Key) -> Self {
        Self(self.0 | key as u8)
    }

    /// These keys, but not `key`.
    #[must_use]
    pub fn without(self, key: Key) -> Self {
        Self(self.0 & !(key as u8))
    }

    /// The key with the lowest number.
    #[cfg_attr(feature = "script", inline(never))]
    pub fn first(self) -> Option<Key> {
        Some(match self.0 & self.0.wrapping_neg() {
            1 => Key::Up,
            2 => Key::Down,
            4 => Key::Left,
            8 => Key::Right,
            16 => Key::Button,
            32 => Key::Pause,
            64 => Key::Menu,
            _ => return None,
        })
    }
}

impl From<Key> for Keys {
    fn from(key: Key) -> Self {
        Self(key as u8)
    }
}

/// The controls that a rig has. Keys on the serial line always count as a stick with a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    /// Four directions and a button: a thumb stick, a keyboard or a phone's keypad.
    StickAndSwitch,
    /// Four directions.
    Stick,
    /// [`Key::Up`], [`Key::Down`] and a button.
    AxisAndSwitch,
    /// [`Key::Up`] and [`Key::Down`]: one axis of a stick, or two buttons.
    Axis,
    /// [`Key::Button`] alone.
    OneButton,
}

impl Controls {
    /// Every scheme.
    pub const ALL: [Self; 5] =
        [Self::StickAndSwitch, Self::Stick, Self::AxisAndSwitch, Self::Axis, Self::OneButton];

    /// The scheme whose position in [`Self::ALL`] is `byte`, or the first.
    pub fn from_byte(byte: u8) -> Self {
        match byte {
            1 => Self::Stick,
            2 => Self::AxisAndSwitch,
            3 => Self::Axis,
            4 => Self::OneButton,
            _ => Self::StickAndSwitch,
        }
    }

    /// Whether the rig has this key.
    pub fn has(self, key: Key) -> bool {
        match key {
            Key::Up | Key::Down => self != Self::OneButton,
            Key::Left | Key::Right => matches!(self, Self::StickAndSwitch | Self::Stick),
            Key::Button => !matches!(self, Self::Stick | Self::Axis),
            Key::Pause | Key::Menu => false,
        }
    }

    /// Whether there is a button that steering does not need.
    pub fn has_spare_button(self) -> bool {
        matches!(self, Self::StickAndSwitch | Self::AxisAndSwitch)
    }
}

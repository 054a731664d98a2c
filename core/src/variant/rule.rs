//! How a rule is declared, stored and described.

/// Bytes set aside for rules. Those that no rule uses are zero.
pub const RULES_SIZE: usize = 64;

/// Marks a rule that is read even without the `all-rules` feature.
pub(crate) const SMALL: bool = true;

/// The rules of one variant. Each has a method of its own name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules(pub(crate) [u8; RULES_SIZE]);

/// One rule, as the editor, the file format, validation and the manual know it.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    /// Where its value starts in the body. Links depend on it, so it never changes.
    pub id: u8,
    /// How many bytes the value takes, low byte first.
    pub size: u8,
    /// Its name in files.
    pub key: &'static str,
    /// What values it takes.
    pub kind: Kind,
    /// Its value in a file that leaves it out.
    pub default: u16,
    /// Whether it has any effect, given the other rules.
    pub applies: fn(&Rules) -> bool,
    /// Whether an ATmega8 takes any value of it. Otherwise it plays as if it had the default.
    pub is_small: bool,
}

/// The values that a rule takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A whole number.
    Number {
        /// The least allowed.
        min: u16,
        /// The most allowed.
        max: u16,
        /// What it counts, or nothing.
        unit: &'static str,
    },
    /// Off (0) or on (1).
    Switch,
    /// The index of one of these names.
    Choice(&'static [&'static str]),
}

impl Rule {
    /// Whether `value` is one that the rule takes.
    pub fn allows(&self, value: u16) -> bool {
        match self.kind {
            Kind::Number { min, max, .. } => (min..=max).contains(&value),
            Kind::Switch => value <= 1,
            Kind::Choice(names) => usize::from(value) < names.len(),
        }
    }

    fn span(&self) -> core::ops::Range<usize> {
        usize::from(self.id)..usize::from(self.id + self.size)
    }
}

impl Rules {
    /// The stored value of any rule.
    pub fn get(&self, rule: &Rule) -> u16 {
        self.0[rule.span()].iter().rev().fold(0, |value, &byte| value << 8 | u16::from(byte))
    }
}

/// A type that a rule can have.
pub(crate) trait Value {
    /// Its values, unless the rule gives a range.
    const KIND: Kind;

    fn read(rules: &Rules, id: usize) -> Self;
}

impl Value for u8 {
    const KIND: Kind = Kind::Number { min: 0, max: Self::MAX as u16, unit: "" };

    fn read(rules: &Rules, id: usize) -> Self {
        rules.0[id]
    }
}

impl Value for u16 {
    const KIND: Kind = Kind::Number { min: 0, max: Self::MAX, unit: "" };

    fn read(rules: &Rules, id: usize) -> Self {
        rules.0[id..].first_chunk().map_or(0, |&bytes| Self::from_le_bytes(bytes))
    }
}

impl Value for bool {
    const KIND: Kind = Kind::Switch;

    fn read(rules: &Rules, id: usize) -> Self {
        rules.0[id] != 0
    }
}

/// Declares enums whose cases have a name in files. A case's position is stored: add new ones last.
macro_rules! choices {
    ($(
        #[doc = $doc:literal]
        pub enum $name:ident {
            #[doc = $first_doc:literal] $first:ident = $first_key:literal,
            $(#[doc = $case_doc:literal] $case:ident = $key:literal,)+
        }
    )+) => {$(
        #[doc = $doc]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            #[doc = $first_doc] $first,
            $(#[doc = $case_doc] $case,)+
        }

        impl $name {
            /// Every case, in stored order.
            pub const ALL: &[Self] = &[Self::$first, $(Self::$case),+];
            const NAMES: &[&str] = &[$first_key, $($key),+];

            /// The case's name in files.
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// The case stored as `byte`, or the first if there is none.
            pub fn from_byte(byte: u8) -> Self {
                $(if byte == Self::$case as u8 { return Self::$case; })+
                Self::$first
            }
        }

        impl $crate::variant::Value for $name {
            const KIND: $crate::variant::Kind = $crate::variant::Kind::Choice(Self::NAMES);

            fn read(rules: &$crate::variant::Rules, id: usize) -> Self {
                Self::from_byte(rules.0[id])
            }
        }
    )+};
}

/// Declares a list of rules, each as `id key: type = default, min..=max "unit", if applies;` below
/// its help. `, SMALL` before the `;` gives it to an ATmega8 too.
macro_rules! rules {
    (
        #[doc = $doc:literal]
        pub const $list:ident, $helps:ident;
        $(
            #[doc = $help:literal]
            $id:tt $key:ident: $type:ty = $default:expr,
            $($min:literal..=$max:literal $unit:literal,)? if $applies:expr $(, $small:ident)?;
        )+
    ) => {
        impl $crate::variant::Rules {$(
            #[doc = $help]
            #[inline(always)]
            pub fn $key(&self) -> $type {
                if $crate::features::ALL_RULES $(|| $small)? {
                    $crate::variant::Value::read(self, $id as usize)
                } else {
                    $default
                }
            }
        )+}

        /// Their help, apart, so that a program that never asks does not hold the text.
        pub const $helps: &[&str] = &[$($help.trim_ascii()),+];

        #[doc = $doc]
        pub const $list: &[$crate::variant::Rule] = &[$($crate::variant::Rule {
            id: $id,
            size: size_of::<$type>() as u8,
            key: stringify!($key),
            kind: [
                $($crate::variant::Kind::Number { min: $min, max: $max, unit: $unit },)?
                <$type as $crate::variant::Value>::KIND,
            ][0],
            default: $default as u16,
            applies: $applies,
            is_small: false $(|| $small)?,
        }),+];
    };
}

pub(crate) use {choices, rules};

//! Numbers with four decimal places, so that 0.1 + 0.2 is 0.3.

use super::{Cause, Op};

/// `whole + part / 10000`, so `whole` is its floor. They compare in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fraction {
    /// Its floor.
    pub whole: i16,
    /// From 0 to 9,999.
    pub part: u16,
}

const ONE: u16 = Fraction::PARTS;
const HALF: u16 = ONE / 2;

// Damaged bytecode can give any `part`, so sums of parts wrap and never panic.
impl Fraction {
    /// The parts in one.
    pub const PARTS: u16 = 10_000;
    /// What a sum gives when no fraction holds it. Unlike a `Result`, it fits an AVR's registers.
    const TOO_LARGE: Self = Self { whole: 0, part: u16::MAX };

    /// The same number.
    pub const fn of(whole: i16) -> Self {
        Self { whole, part: 0 }
    }

    /// `whole`, and any number of parts more or less.
    pub fn carried(whole: i32, parts: i32) -> Result<Self, Cause> {
        let carry = parts.div_euclid(ONE.into());
        Self::fitted(whole.saturating_add(carry), parts.rem_euclid(ONE.into()) as u16).checked()
    }

    /// The result of the operation on two pairs that has this `number`.
    #[inline(always)]
    pub fn result(number: u8, left: Self, right: Self) -> Result<Self, Cause> {
        let is = |op: Op| number == op as u8;
        match () {
            () if is(Op::AddPair) => left.plus(right),
            () if is(Op::CopyPair) => right,
            () if is(Op::SubtractPair) => left.minus(right),
            () if is(Op::MultiplyPair) => left.times(right),
            () if right == Self::of(0) => return Err(Cause::DividedByZero),
            () => left.over(right),
        }
        .checked()
    }

    /// As `cmp`, which takes an AVR far more code.
    #[inline(always)]
    pub(super) fn order(self, other: Self) -> i8 {
        let (own, others) = if self.whole == other.whole {
            (self.part as i16, other.part as i16)
        } else {
            (self.whole, other.whole)
        };
        if own < others { -1 } else { (own != others).into() }
    }

    /// Tells a number from a sum that was too large.
    #[inline(always)]
    pub(crate) fn checked(self) -> Result<Self, Cause> {
        if self.part < ONE { Ok(self) } else { Err(Cause::TooLarge) }
    }

    /// `part` is less than two.
    #[inline(never)]
    fn fitted(mut whole: i32, mut part: u16) -> Self {
        if part >= ONE {
            (whole, part) = (whole.wrapping_add(1), part - ONE);
        }
        i16::try_from(whole).map_or(Self::TOO_LARGE, |whole| Self { whole, part })
    }

    /// How many parts it has in all.
    #[inline(never)]
    pub fn parts(self) -> i32 {
        product(self.whole, ONE as i16) + i32::from(self.part)
    }

    #[inline(never)]
    pub(crate) fn plus(self, other: Self) -> Self {
        let (mut whole, mut part) =
            (self.whole.wrapping_add(other.whole), self.part.wrapping_add(other.part));
        if part >= ONE {
            (whole, part) = (whole.wrapping_add(1), part - ONE);
        }
        // A sum has wrapped round if its sign is that of neither side.
        if (whole ^ self.whole) & (whole ^ other.whole) < 0 {
            Self::TOO_LARGE
        } else {
            Self { whole, part }
        }
    }

    /// Minus a number is minus its floor less one, and the rest of that one.
    #[inline(never)]
    pub(crate) fn minus(self, other: Self) -> Self {
        self.plus(Self { whole: !other.whole, part: ONE.wrapping_sub(other.part) })
    }

    /// To the nearest part.
    #[inline(never)]
    fn times(self, other: Self) -> Self {
        /// So many ones are lent to the parts, which keeps them from being negative.
        const LENT: i32 = 1 << 16;
        let (part, other_part) = (self.part as i16, other.part as i16);
        let mut parts = LENT * i32::from(ONE);
        if part != 0 && other_part != 0 {
            parts += ones_in(product(part, other_part) + i32::from(HALF));
        }
        parts = parts.wrapping_add(product(self.whole, other_part));
        parts = parts.wrapping_add(product(other.whole, part));
        let carry = ones_in(parts);
        let part = (parts as u16).wrapping_sub(times(carry as i16, ONE as i16) as u16);
        Self::fitted(product(self.whole, other.whole) + carry - LENT, part)
    }

    /// To the nearest part. A quotient that is inexact is never a whole or a half, so that
    /// `int`, `floor` and `round` of it are what they would be of the true one.
    #[inline(never)]
    fn over(self, other: Self) -> Self {
        let (dividend, divisor) = (self.size(), other.size());
        let Some(whole) = dividend.checked_div(divisor) else { return Self::TOO_LARGE };
        let part = decimals(dividend % divisor, divisor);
        if self.whole ^ other.whole >= 0 {
            Self::fitted(whole as i32, part)
        } else {
            Self::fitted(!whole as i32, ONE - part)
        }
    }

    /// Its parts without their sign.
    #[inline(never)]
    fn size(self) -> u32 {
        self.parts().unsigned_abs()
    }

    /// A thirtieth, to the nearest part.
    #[inline(never)]
    pub(crate) fn per_frame(self) -> Self {
        // The floor of a negative quotient is the complement of that of the complement.
        let sign = self.whole >> 15;
        let whole = thirtieth((self.whole ^ sign) as u16) as i16 ^ sign;
        let rest = self.whole.wrapping_sub(times(whole, 30));
        let share = |parts: u16| times(rest, parts as i16) as u16;
        let part = thirtieth(self.part.wrapping_add(share(ONE % 30) + 15));
        Self { whole, part: part + share(ONE / 30) }
    }
}

/// Exact for any word. An AVR multiplies five times as fast as it divides.
#[inline(never)]
fn thirtieth(number: u16) -> u16 {
    ((u32::from(number) * (1_u32 << 20).div_ceil(30)) >> 16) as u16 >> 4
}

/// `rest / divisor` in parts, by long division.
#[inline(never)]
fn decimals(mut rest: u32, divisor: u32) -> u16 {
    let mut part = 0;
    for _ in 0..4u8 {
        (rest, part) = (rest * 10, times(part as i16, 10) as u16);
        while rest >= divisor {
            (rest, part) = (rest - divisor, part + 1);
        }
    }
    let is_nearer_next = match part {
        0 | HALF => rest > 0,
        _ => part != HALF - 1 && part != ONE - 1 && 2 * rest >= divisor,
    };
    part + u16::from(is_nearer_next)
}

#[inline(never)]
fn ones_in(parts: i32) -> i32 {
    (parts as u32 / u32::from(ONE)) as i32
}

#[inline(never)]
pub(super) fn product(left: i16, right: i16) -> i32 {
    i32::from(left) * i32::from(right)
}

/// An AVR takes 36 B for each product of two words, so there is only this one.
#[inline(never)]
pub(crate) fn times(first: i16, second: i16) -> i16 {
    first.wrapping_mul(second)
}

/// The quotient and the remainder as Python rounds them. For a divisor of zero they mean nothing.
#[inline(never)]
pub(crate) fn floor_divide(dividend: i16, divisor: i16) -> (i16, i16) {
    if divisor == 0 || divisor == -1 {
        return (dividend.wrapping_neg(), 0);
    }
    let (quotient, rest) = (dividend / divisor, dividend % divisor);
    if rest != 0 && rest ^ divisor < 0 { (quotient - 1, rest + divisor) } else { (quotient, rest) }
}

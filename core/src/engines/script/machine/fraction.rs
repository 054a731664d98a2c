//! Numbers with four decimal places, so that 0.1 + 0.2 is 0.3.

use super::Cause;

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

    /// The same number.
    pub const fn of(whole: i16) -> Self {
        Self { whole, part: 0 }
    }

    /// `whole`, and any number of parts more or less.
    #[inline(never)]
    pub fn carried(whole: i32, parts: i32) -> Result<Self, Cause> {
        let (mut carry, mut part) = (0, parts);
        // A division takes an AVR 600 cycles, and most sums need none.
        if parts.unsigned_abs() >= 2 * u32::from(ONE) {
            (carry, part) = (parts / i32::from(ONE), parts % i32::from(ONE));
        }
        let mut part = part as i16;
        while part < 0 {
            (carry, part) = (carry - 1, part + ONE as i16);
        }
        if part >= ONE as i16 {
            (carry, part) = (carry + 1, part - ONE as i16);
        }
        let whole = i16::try_from(whole + carry).map_err(|_| Cause::TooLarge)?;
        Ok(Self { whole, part: part as u16 })
    }

    /// How many parts it has in all.
    #[inline(never)]
    pub fn parts(self) -> i32 {
        i32::from(self.whole) * i32::from(ONE) + i32::from(self.part)
    }

    /// The sum.
    #[inline(never)]
    pub fn plus(self, other: Self) -> Result<Self, Cause> {
        let parts = self.part.wrapping_add(other.part) as i16;
        Self::carried(i32::from(self.whole) + i32::from(other.whole), parts.into())
    }

    /// The difference.
    pub fn minus(self, other: Self) -> Result<Self, Cause> {
        let parts = self.part.wrapping_sub(other.part) as i16;
        Self::carried(i32::from(self.whole) - i32::from(other.whole), parts.into())
    }

    /// The product, to the nearest part.
    #[inline(never)]
    pub fn times(self, other: Self) -> Result<Self, Cause> {
        let (part, other_part) = (self.part as i16, other.part as i16);
        let mut parts = product(self.whole, other_part).wrapping_add(product(other.whole, part));
        if part != 0 && other_part != 0 {
            parts =
                parts.wrapping_add((product(part, other_part) + i32::from(HALF)) / i32::from(ONE));
        }
        Self::carried(product(self.whole, other.whole), parts)
    }

    /// The quotient, to the nearest part. One that is inexact is never a whole or a half, so that
    /// `int`, `floor` and `round` of it are what they would be of the true one.
    #[inline(never)]
    pub fn over(self, other: Self) -> Result<Self, Cause> {
        let (dividend, divisor) = (self.parts().unsigned_abs(), other.parts().unsigned_abs());
        let whole = dividend.checked_div(divisor).ok_or(Cause::DividedByZero)? as i32;
        let (mut rest, mut part) = (dividend % divisor, 0u16);
        for _ in 0..4u8 {
            (rest, part) = (rest * 10, part * 10);
            while rest >= divisor {
                (rest, part) = (rest - divisor, part + 1);
            }
        }
        let rounds_up = match part.checked_sub(HALF).unwrap_or(part) {
            0 => rest > 0,
            in_half => in_half != HALF - 1 && rest >= divisor - rest,
        };
        let part = i32::from(part + u16::from(rounds_up));
        if (self.whole < 0) == (other.whole < 0) {
            Self::carried(whole, part)
        } else {
            Self::carried(-whole, -part)
        }
    }

    /// A thirtieth, to the nearest part, by divisions of 16 bits alone.
    pub(crate) fn per_frame(self) -> Self {
        let (whole, rest) = floor_divide(self.whole, 30);
        let rest = rest as u16;
        Self {
            whole,
            part: rest * (ONE / 30) + self.part.wrapping_add(rest * (ONE % 30) + 15) / 30,
        }
    }
}

#[inline(never)]
pub(super) fn product(left: i16, right: i16) -> i32 {
    i32::from(left) * i32::from(right)
}

/// The quotient and the remainder as Python rounds them. `divisor` is not zero.
#[inline(never)]
pub(crate) fn floor_divide(dividend: i16, divisor: i16) -> (i16, i16) {
    let (quotient, rest) = (dividend.wrapping_div(divisor), dividend.wrapping_rem(divisor));
    if rest != 0 && (rest < 0) != (divisor < 0) {
        (quotient - 1, rest + divisor)
    } else {
        (quotient, rest)
    }
}

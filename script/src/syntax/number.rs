//! Numbers as they are written.

use unicode_ident::is_xid_continue;

use super::tree::Term;

/// A fraction is counted in ten-thousandths.
pub const PLACES: u8 = 4;

pub fn starts(rest: &str) -> bool {
    rest.strip_prefix('.').unwrap_or(rest).starts_with(|first: char| first.is_ascii_digit())
}

/// Takes in any letters that touch the number, so that `2x` is one mistake.
pub fn length(rest: &str) -> usize {
    let ends = |&(at, character): &(usize, char)| match character {
        '+' | '-' => !rest[..at].ends_with(['e', 'E']) || radix(rest) != 10,
        _ => character != '.' && !is_xid_continue(character),
    };
    rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at)
}

pub fn value(written: &str) -> Result<Term, String> {
    let radix = radix(written);
    if radix != 10 {
        let after_prefix = &written[2..];
        let digits = digits(after_prefix.strip_prefix('_').unwrap_or(after_prefix), radix);
        return digits.map(|digits| Term::Whole(whole(&digits, radix))).ok_or_else(|| {
            let allowed = match radix {
                2 => "0 and 1",
                8 => "0 to 7",
                _ => "0 to 9 and A to F",
            };
            format!("After `{}`, write only the digits {allowed}.", &written[..2])
        });
    }
    if let Some(digits) = digits(written, 10) {
        return match whole(&digits, 10) {
            value if value != 0 && digits[0] == 0 => {
                Err(format!("A number cannot start with `0`. Write `{value}`."))
            }
            value => Ok(Term::Whole(value)),
        };
    }
    let (digits, exponent) = decimal(written).ok_or_else(|| advice(written))?;
    match scaled(&digits, exponent.saturating_add(PLACES.into())) {
        0 if whole(&digits, 10) != 0 => {
            Err("This is too small to tell from 0. The smallest fraction is `0.0001`.".into())
        }
        value => Ok(Term::Fraction(value)),
    }
}

fn radix(written: &str) -> u32 {
    match written.get(..2) {
        Some("0x" | "0X") => 16,
        Some("0o" | "0O") => 8,
        Some("0b" | "0B") => 2,
        _ => 10,
    }
}

/// One or more digits, with single underscores between them.
fn digits(written: &str, radix: u32) -> Option<Vec<u32>> {
    if written.split('_').any(str::is_empty) {
        return None;
    }
    written.chars().filter(|&digit| digit != '_').map(|digit| digit.to_digit(radix)).collect()
}

fn whole(digits: &[u32], radix: u32) -> i64 {
    let append =
        |sum: i64, &digit: &u32| sum.saturating_mul(radix.into()).saturating_add(digit.into());
    digits.iter().fold(0, append)
}

/// The digits of `1.5e3`, and the power of ten that the last of them stands for.
fn decimal(written: &str) -> Option<(Vec<u32>, i64)> {
    let (mantissa, power) = written.split_once(['e', 'E']).unwrap_or((written, "0"));
    let size = whole(&digits(power.strip_prefix(['+', '-']).unwrap_or(power), 10)?, 10);
    let exponent = if power.starts_with('-') { -size } else { size };
    let (before, after) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let side = |part: &str| if part.is_empty() { Some(Vec::new()) } else { digits(part, 10) };
    let (before, after) = (side(before)?, side(after)?);
    let exponent = exponent.saturating_sub(after.len() as i64);
    Some(([before, after].concat(), exponent))
}

/// `digits` times ten to the `exponent`, with a half rounded up.
fn scaled(digits: &[u32], exponent: i64) -> i64 {
    if exponent >= 0 {
        let factor = 10i64.saturating_pow(exponent.try_into().unwrap_or(u32::MAX));
        return whole(digits, 10).saturating_mul(factor);
    }
    let dropped = exponent.unsigned_abs().try_into().unwrap_or(usize::MAX);
    digits
        .len()
        .checked_sub(dropped)
        .map_or(0, |kept| whole(&digits[..kept], 10).saturating_add((digits[kept] >= 5).into()))
}

fn advice(written: &str) -> String {
    let letters = written.trim_start_matches(|first: char| !first.is_alphabetic());
    let number = &written[..written.len() - letters.len()];
    if written.contains("..") {
        "Python has no `..`. To count from 1 to 9, write `range(1, 10)`.".into()
    } else if letters.is_empty() {
        format!("`{written}` is not a number. Write one like `12` or `1.5`.")
    } else if letters == "f" && number.contains('.') {
        format!("Python needs no `f` after a fraction. Write `{number}`.")
    } else {
        format!(
            "`{written}` is not a number, and a name cannot start with a digit. \
             To multiply, put `*` between the two."
        )
    }
}

//! Picks out the lists in a sketch that hold a picture's numbers.

use dotcade_core::variant::Glyph;

use super::ImportError;
use crate::{document::excerpt, sketch::List};

/// A list of numbers.
pub struct Array<'a> {
    pub list: &'a List,
    /// Bytes, or whole rows if `digits` is over 8.
    pub rows: Vec<u32>,
    /// How many digits each has, if all are in binary and have as many.
    pub digits: Option<usize>,
}

impl Array<'_> {
    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        self.rows.iter().map(|&row| row as u8)
    }

    /// Whether its first two numbers are set apart from the rest, by their line or their notation.
    pub fn has_header(&self) -> bool {
        let radix = |place| Some(number(self.list.items().nth(place)?)?.radix);
        let is_on_own_line =
            matches!(&self.list.lines[..], [first, next, ..] if first.len() == 2 && next.len() > 2);
        is_on_own_line || (radix(1) == Some(10) && radix(2) != Some(10))
    }
}

/// A sketch's other lists, such as of pins or of notes, are passed over. A picture's typo is not.
pub fn arrays(lists: &[List]) -> Result<Vec<Array<'_>>, ImportError> {
    let (mut arrays, mut problem) = (Vec::new(), None);
    for list in lists {
        let marked = list.items().filter(|item| number(item).is_some_and(|it| it.radix != 10));
        let is_picture = 2 * marked.count() > list.items().count();
        match array(list) {
            Ok(array) => arrays.push((array, is_picture)),
            Err(error) if is_picture => return Err(error),
            Err(error) => problem = problem.or(Some(error)),
        }
    }
    if arrays.iter().any(|&(_, is_picture)| is_picture) {
        let is_glyph = |array: &Array| array.rows.len() == Glyph::HEIGHT;
        arrays.retain(|(array, is_picture)| *is_picture || is_glyph(array));
    }
    match problem {
        Some(problem) if arrays.is_empty() => Err(problem),
        _ => Ok(arrays.into_iter().map(|(array, _)| array).collect()),
    }
}

fn array(list: &List) -> Result<Array<'_>, ImportError> {
    let not_a_byte = |item: &str| ImportError::NotAByte(excerpt(item));
    let numbers = list.items().map(|item| number(item).ok_or_else(|| not_a_byte(item)));
    let numbers = numbers.collect::<Result<Vec<_>, _>>()?;
    let digits = numbers[0].digits;
    let digits = numbers.iter().all(|it| it.radix == 2 && it.digits == digits).then_some(digits);
    if digits.is_none_or(|digits| digits > 32)
        && let Some((item, _)) = list.items().zip(&numbers).find(|(_, it)| it.value > 255)
    {
        let is_colours = numbers.len() >= 64 && numbers.iter().all(|it| it.radix == 16);
        return Err(if is_colours { ImportError::Colours } else { not_a_byte(item) });
    }
    let rows = numbers.iter().map(|number| number.value).collect();
    Ok(Array { list, rows, digits: digits.filter(|&digits| digits <= 32) })
}

struct Number {
    value: u32,
    radix: u32,
    digits: usize,
}

fn number(item: &str) -> Option<Number> {
    let item = item.to_ascii_lowercase();
    let marks = [("0x", 16), ("0b", 2), ("b", 2)];
    let marked = marks.iter().find_map(|&(mark, radix)| Some((item.strip_prefix(mark)?, radix)));
    let is_octal = item.len() > 1 && item.starts_with('0');
    let (digits, radix) = marked.unwrap_or((&item, if is_octal { 8 } else { 10 }));
    Some(Number { value: u32::from_str_radix(digits, radix).ok()?, radix, digits: digits.len() })
}

//! A script as the body of a link.

use dotcade_core::variant::{Variant, Words};

use super::{Mistake, Span, clean, packed, patched};
use crate::link::{self, FORMAT, GAME, LinkError, PATCHED_SCRIPT, SCRIPT};

/// So many bytes make under 15,000 digits, which leaves a link room for the site and for a short run.
const MOST_PACKED: usize = 11_000;

/// The code for `text`, even if it has mistakes, so that its author can ask for help.
pub fn code(text: &str) -> Result<String, Mistake> {
    super::open(text).map_or_else(|_| faulty_code(text), |game| Ok(link::code(&game)))
}

/// The same, for a text that is known not to compile.
pub fn faulty_code(text: &str) -> Result<String, Mistake> {
    let text = clean(text);
    check_room(&text)?;
    Ok(link::seal_as(FORMAT, GAME, &body_of("", &text)))
}

pub fn body(game: &Variant) -> Vec<u8> {
    body_of(game.words(Words::Title), &game.text)
}

fn body_of(title: &str, text: &str) -> Vec<u8> {
    let whole = [vec![SCRIPT], packed::pack(title, text)].concat();
    let patched = patched::write(title, text).map(|it| [vec![PATCHED_SCRIPT], it].concat());
    patched.filter(|patched| patched.len() < whole.len()).unwrap_or(whole)
}

/// Reads what follows the first byte of a [`body`], which is its `form`.
pub fn read(form: u8, bytes: &[u8]) -> Result<Variant, LinkError> {
    if form == SCRIPT {
        return packed::unpack(bytes);
    }
    let (title, text) = patched::read(bytes)?;
    packed::compiled(&title, &text)
}

/// Every game has a link, so a text that none can hold is no game.
pub(super) fn check_room(text: &str) -> Result<(), Mistake> {
    let fits = text.len() <= dotcade_script::syntax::MAX_TEXT_BYTES
        && (text.len() <= MOST_PACKED / 2 || packed::pack("", text).len() <= MOST_PACKED);
    let message = "This script is too long for a link. Make it shorter.";
    fits.then_some(()).ok_or_else(|| Mistake { span: Span::default(), message: message.into() })
}

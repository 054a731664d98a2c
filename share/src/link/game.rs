//! One game as the body of a link: a built-in game's number, patches to that game, and then any fields.
//! A script has a body of its own.

use dotcade_core::variant::Variant;

use super::{LinkError, PATCHED_SCRIPT, SCRIPT};
use crate::{Invalid, built_in, format_1, is_script, validate};

/// A patch that does nothing. Fields follow it, each a tag, a length in two bytes, and UTF-8.
const END_OF_PATCHES: [u8; 2] = [0, 0];
const AUTHOR: u8 = 1;
const HOW_TO_PLAY: u8 = 2;
/// How many displays format 1 knows.
const FIRST_DISPLAYS: u8 = 2;

pub fn fits_format_1(variant: &Variant) -> bool {
    !is_script(variant)
        && fields(variant).next().is_none()
        && (variant.rules().display() as u8) < FIRST_DISPLAYS
}

fn fields(variant: &Variant) -> impl Iterator<Item = (u8, &String)> {
    let all = [(AUTHOR, &variant.head.author), (HOW_TO_PLAY, &variant.head.how_to_play)];
    all.into_iter().filter(|(_, text)| !text.is_empty())
}

/// A game as its differences from whichever built-in game is nearest.
pub fn body(variant: &Variant) -> Vec<u8> {
    #[cfg(feature = "script")]
    if is_script(variant) {
        return crate::script::link::body(variant);
    }
    let changed = format_1::write(variant);
    let bodies = (0..).zip(built_in::ALL).map(|(base, game)| {
        let mut body = vec![base];
        write_patches(&format_1::write(&game.variant), &changed, &mut body);
        body
    });
    let mut body = bodies.min_by_key(Vec::len).unwrap_or_default();
    body.extend(fields(variant).take(1).flat_map(|_| END_OF_PATCHES));
    for (tag, text) in fields(variant) {
        body.push(tag);
        body.extend((text.len() as u16).to_le_bytes());
        body.extend(text.bytes());
    }
    body
}

/// Reads all of `body`.
pub fn read(body: &[u8]) -> Result<Variant, LinkError> {
    let (&base, rest) = body.split_first().ok_or(LinkError::Damaged)?;
    if matches!(base, SCRIPT | PATCHED_SCRIPT) {
        return cfg_select! {
            feature = "script" => { crate::script::link::read(base, rest) }
            _ => { Err(LinkError::NeedsScripts) }
        };
    }
    let base = built_in::ALL.get(usize::from(base)).ok_or(LinkError::Newer)?;
    let mut bytes = format_1::write(&base.variant);
    let mut fields = apply_patches(rest, &mut bytes)?;
    let mut variant = format_1::read(&bytes);
    while !fields.is_empty() {
        let (&[tag, low, high], rest) = fields.split_first_chunk().ok_or(LinkError::Damaged)?;
        let length = u16::from_le_bytes([low, high]).into();
        let (text, rest) = rest.split_at_checked(length).ok_or(LinkError::Damaged)?;
        let field = match tag {
            AUTHOR => &mut variant.head.author,
            HOW_TO_PLAY => &mut variant.head.how_to_play,
            _ => return Err(LinkError::Newer),
        };
        *field = str::from_utf8(text).map_err(|_| LinkError::Damaged)?.into();
        fields = rest;
    }
    match validate(&variant) {
        Ok(()) => Ok(variant),
        Err(Invalid::Newer | Invalid::NoText) => Err(LinkError::Newer),
        Err(invalid) => Err(LinkError::Invalid(invalid)),
    }
}

/// Gives what follows the patches.
fn apply_patches<'a>(mut patches: &'a [u8], game: &mut [u8]) -> Result<&'a [u8], LinkError> {
    let mut at = 0;
    while !patches.is_empty() {
        let (&[skip, length], rest) = patches.split_first_chunk().ok_or(LinkError::Damaged)?;
        if [skip, length] == END_OF_PATCHES {
            return Ok(rest);
        }
        let (bytes, rest) = rest.split_at_checked(length.into()).ok_or(LinkError::Damaged)?;
        at += usize::from(skip);
        game.get_mut(at..at + bytes.len()).ok_or(LinkError::Newer)?.copy_from_slice(bytes);
        at += bytes.len();
        patches = rest;
    }
    Ok(patches)
}

/// Each patch is the bytes to skip, the bytes to replace, and then those bytes.
fn write_patches(base: &[u8], changed: &[u8], out: &mut Vec<u8>) {
    const HEADER: usize = 2;
    const MOST: usize = u8::MAX as usize;
    let differs = |at: usize| base.get(at) != changed.get(at);
    let mut done = 0;
    while let Some(next) = (done..changed.len()).find(|&at| differs(at)) {
        let start = next.min(done + MOST);
        let mut end = start;
        // A gap no longer than a header is cheaper to repeat than to skip.
        while let Some(at) = (end..=end + HEADER).find(|&at| differs(at) && at < start + MOST) {
            end = at + 1;
        }
        out.extend([(start - done) as u8, (end - start) as u8]);
        out.extend(&changed[start..end]);
        done = end;
    }
}

//! Scores as records, replays and challenges keep them: more is always better, and zero is none.

use core::mem::offset_of;

use super::program::{Code, Header, LESS_IS_BETTER, header_byte};
use crate::{Game, Games, engines::Run, run::Engine};

/// One more than any score. Where less is better, a win is kept as what it falls short of this.
const CEILING: u16 = 1 << 15;

/// The score that a player of any `game` saw, from what was kept of it.
pub fn shown_score(game: &Game<impl Games>, stored: u32) -> u32 {
    Run::shown_score(game, stored)
}

pub fn stored(code: impl Code, points: u16, is_won: bool) -> u16 {
    match (is_less_better(code), is_won) {
        (false, _) => points,
        (true, true) => CEILING - points,
        (true, false) => 0,
    }
}

pub fn shown(code: impl Code, stored: u32) -> u32 {
    let stored = stored as u16;
    if is_less_better(code) && stored > 0 { CEILING.saturating_sub(stored) } else { stored }.into()
}

fn is_less_better(code: impl Code) -> bool {
    header_byte(code, offset_of!(Header, traits)) & LESS_IS_BETTER != 0
}

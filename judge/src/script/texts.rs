//! Finds text that cannot be read where a script has put it.

use dotcade_core::{
    engines::script::{
        Script,
        program::{HAS_LIVES, HAS_SCORE, Header},
        stage::Shared,
    },
    screen::Display,
    variant::Variant,
};

const LETTER_HEIGHT: i32 = 8;
/// A message quotes this much of a text.
const QUOTED_LETTERS: usize = 16;
/// The sizes of the score and the lives in the corner, in pixels.
const DIGIT_WIDTH: i32 = 4;
const HEART_WIDTH: i32 = 6;
const TALLY_HEIGHT: i32 = 6;

/// What to say of the first text that now runs off the screen, or over the score.
pub fn misplaced_text(game: &Variant, script: &Script) -> Option<String> {
    let (session, has_cells) = (script.session(), script.screen() == Display::Lcd);
    let objects = session.scene(game.body()).objects;
    let (width, height) = (session.get(Shared::Width).into(), session.get(Shared::Height));
    // On a 16x2 the score makes way for text.
    let tally_width = if has_cells { 0 } else { tally_width(game, script) };
    let texts = objects.find(session.get(Shared::Texts));
    (0..texts.length).step_by(6).find_map(|at| {
        let [x, y, letters] = [0, 2, 4].map(|field| objects.word(texts, at + field));
        let letters = objects.find(letters);
        let words =
            String::from_iter((0..letters.length).map(|at| objects.byte(letters, at) as char));
        let (x, y, shown) = (i32::from(x), i32::from(y), words.trim());
        let (pitch, left, top) =
            if has_cells { (5, x - x.rem_euclid(5), y & !7) } else { (6, x, y) };
        let start = left + pitch * (words.len() - words.trim_start().len()) as i32;
        let end = start + pitch * shown.len() as i32;
        // A letter's last row, and on a display of pixels its last column, are empty.
        let lowest = i32::from(height) - LETTER_HEIGHT;
        let fault = if shown.is_empty() {
            return None;
        } else if !(0..=lowest + 1).contains(&top) {
            format!("is off the screen. Its `y` is {y}, and can be from 0 to {lowest}")
        } else if start < 0 || start >= width {
            format!(
                "is off the screen. Its `x` is {x}, and the screen goes from 0 to {}",
                width - 1
            )
        } else if end > width + 1 {
            format!("runs off the screen. From there, {} letters fit", (width + 1 - left) / pitch)
        } else if tally_width > 0 && top < TALLY_HEIGHT && end > width - tally_width {
            "hides the score in the corner. Make its `y` 8 or more".into()
        } else {
            return None;
        };
        Some(format!("The text “{}” {fault}.", quoted(shown)))
    })
}

fn tally_width(game: &Variant, script: &Script) -> i32 {
    let traits = game.body().get(std::mem::offset_of!(Header, traits)).copied().unwrap_or(0);
    let digits = |slot| script.session().get(slot).max(1).ilog10() as i32 + 1;
    let parts = [
        (HAS_LIVES, HEART_WIDTH + DIGIT_WIDTH * digits(Shared::Lives)),
        (HAS_SCORE, DIGIT_WIDTH * digits(Shared::Score)),
    ];
    let widths = parts.into_iter().filter(|it| traits & it.0 != 0).map(|it| it.1);
    widths.reduce(|lives, score| lives + DIGIT_WIDTH + score).unwrap_or(0)
}

/// Backticks would mark code in the message, and control characters could steer a terminal.
fn quoted(words: &str) -> String {
    let plain = words.replace(|it: char| it == '`' || it.is_control(), "?");
    let rest = if plain.chars().count() > QUOTED_LETTERS { "…" } else { "" };
    String::from_iter(plain.chars().take(QUOTED_LETTERS)) + rest
}

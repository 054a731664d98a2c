//! Which displays can show a game. A classic plays on all, and a script on those with room for it.

#[cfg(feature = "script")]
use dotcade_core::engines::script::{program::FIRST_SCREEN_SHIFT, screen_for};
use dotcade_core::{engines::RULES, screen::Display, variant::Variant};

#[cfg(feature = "script")]
use crate::engines::script::header;
use crate::{displays::NAMES, is_script};

/// The display that `game` takes itself to be on, if `display` can show it at all.
#[cfg_attr(not(feature = "script"), expect(unused_variables))]
pub fn played_as(game: &Variant, display: Display) -> Option<Display> {
    #[cfg(feature = "script")]
    if is_script(game) {
        return screen_for(header(game).screens, display);
    }
    Some(display)
}

/// The displays that can show it.
pub fn showing(game: &Variant) -> impl Iterator<Item = Display> {
    Display::ALL.iter().copied().filter(|&display| played_as(game, display).is_some())
}

/// The display that it opens on: of a script, the first in its `SCREEN`.
pub fn first(game: &Variant) -> Display {
    #[cfg(feature = "script")]
    if is_script(game) {
        return Display::from_byte(header(game).screens >> FIRST_SCREEN_SHIFT);
    }
    game.rules().display()
}

/// Has a classic open on `display`. A script names its own.
pub fn set_first(game: &mut Variant, display: Display) {
    let rule = RULES.iter().find(|rule| rule.key == "display");
    if let Some(rule) = rule.filter(|_| !is_script(game)) {
        game.set_rule(rule, display as u16);
    }
}

/// Why `display` cannot show it, if it cannot, as a sentence without its full stop.
pub fn refusal(game: &Variant, display: Display) -> Option<String> {
    played_as(game, display).is_none().then(|| {
        let named = |display: Display| {
            let (name, size) = (NAMES[display as usize], display.geometry());
            format!("the {name} ({} x {})", size.width, size.height)
        };
        let own: Vec<_> = own(game).map(named).collect();
        format!("It is written for {}, and {} is too small", own.join(" or "), named(display))
    })
}

/// The displays that it is written for.
fn own(game: &Variant) -> impl Iterator<Item = Display> {
    showing(game).filter(|&display| played_as(game, display) == Some(display))
}

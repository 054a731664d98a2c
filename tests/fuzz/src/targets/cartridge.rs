//! Cartridges, as they are read from a board.

use dotcade_core::variant::Variant;
use dotcade_flash::{cartridge, rig::Rig};
use dotcade_share::{lacks_text, screens, script};

use crate::{game, rig};

/// The cartridge alone, with no image before it.
pub fn bytes(games: &[Variant], rig: &Rig) -> Vec<u8> {
    cartridge::write(games, rig).unwrap()
}

pub fn seeds() -> Vec<Vec<u8>> {
    let (games, rigs): (Vec<_>, Vec<_>) = (game::all().collect(), rig::talking().collect());
    let scripts = [script::open(game::SCRIPTS[1]).unwrap()];
    let sets = games.chunks(1).chain(games.chunks(3).take(1)).chain([&scripts[..]]);
    let first_release = include_bytes!("../../../emulator/tests/board/first-release/cartridge.bin");
    sets.zip(rigs.iter().cycle()).map(|(games, rig)| bytes(games, rig)).chain([first_release.into()]).collect()
}

pub fn check(input: &[u8]) -> bool {
    let Ok((rig, games)) = cartridge::read(input) else { return false };
    rig::check(&rig);
    games.iter().for_each(game::check);
    let is_refused = |game| lacks_text(game) || screens::refusal(game, rig.screen.display()).is_some();
    if rig.hazard().is_some() || games.iter().any(is_refused) {
        return true;
    }
    // The doctor uploads again what it has read.
    let again = bytes(&games, &rig);
    assert_eq!(again.len(), cartridge::length(&again));
    assert_eq!(cartridge::read(&again), Ok((rig, games)));
    true
}

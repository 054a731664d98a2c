//! What must hold for a rig, whichever parser accepted it.

use dotcade_flash::{
    Firmware,
    rig::{self, Rig},
    wiring,
};
use dotcade_share::built_in;

/// The built-in rigs.
pub fn all() -> impl Iterator<Item = Rig> {
    rig::presets().into_iter().map(|preset| preset.rig)
}

/// Those whose boards have a serial line and an EEPROM in use.
pub fn talking() -> impl Iterator<Item = Rig> {
    all().filter(|rig| !rig.board.is_small())
}

/// It can be drawn, saved and flashed.
pub fn check(rig: &Rig) {
    assert_eq!(rig.validate(), Ok(()));
    wiring::diagram(rig);
    let saved = rig::file::read(&rig::file::write(rig)).unwrap();
    assert!(saved.wiring().eq(rig.wiring()));
    assert_eq!(rig::file::write(&saved), rig::file::write(rig));
    let dodger = built_in::find("dodger").unwrap().variant.clone();
    assert_eq!(Firmware::plan(&[dodger], rig).is_ok(), rig.hazard().is_none());
}

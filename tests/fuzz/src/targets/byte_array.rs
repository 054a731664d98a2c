//! Pictures that are pasted as C arrays.

use dotcade_core::variant::{Art, Glyph, Sprite};
use dotcade_share::{
    bitmap::Bitmap,
    byte_arrays::{self, Notation},
};

use crate::game;

const NOTATIONS: [Notation; 3] = [Notation::Arduino, Notation::Binary, Notation::Hex];

pub fn seeds() -> Vec<Vec<u8>> {
    let ships = game::all().flat_map(|game| {
        [Bitmap::from(game.glyph(Art::ALL[0])), game.sprite(Art::ALL[0]).unwrap().into()]
    });
    let arrays = ships.zip(NOTATIONS.iter().cycle());
    let arrays = arrays.map(|(ship, &notation)| byte_arrays::write("ship", &ship, notation));
    arrays.chain(["/* a */ 1, 2, 010, 4, 5, 6, 255 // b".into()]).map(String::into_bytes).collect()
}

pub fn check(input: &[u8]) -> bool {
    let Ok(picture) = byte_arrays::read(&String::from_utf8_lossy(input)) else { return false };
    for notation in NOTATIONS {
        let again = byte_arrays::read(&byte_arrays::write("ship", &picture, notation));
        assert_eq!(again.as_ref(), Ok(&picture));
    }
    let (width, height) = picture.size();
    for (across, down) in [(Glyph::WIDTH, Glyph::HEIGHT), (Sprite::SIDE, Sprite::SIDE)] {
        let fitted = picture.fitted(across, down);
        assert_eq!(fitted.size(), (across, down));
        if width <= across && height <= down {
            assert_eq!(fitted.dark_spots().count(), picture.dark_spots().count());
        }
    }
    true
}

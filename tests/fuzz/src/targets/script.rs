//! The compiler, on any text.

use dotcade_share::{link, script};

use crate::game;

pub fn seeds() -> Vec<Vec<u8>> {
    game::SCRIPTS.map(Vec::from).into()
}

pub fn check(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let opened = script::open(&text);
    match &opened {
        Ok(variant) => {
            game::check(variant);
            // This compiles it again, which must give the same program.
            assert_eq!(link::open(&link::code(variant)).as_ref(), Ok(variant));
        }
        Err(mistakes) => game::check_mistakes(&script::clean(&text), mistakes),
    }
    opened.is_ok()
}

//! Links to scripts. An input is a code's bytes.

use dotcade_share::{
    game_list,
    link::{self, LinkError},
    script,
};

use crate::{
    code::{seal, unseal},
    game,
};

pub fn seeds() -> Vec<Vec<u8>> {
    let games = game::SCRIPTS.map(|text| script::open(text).unwrap());
    let lists = games.chunks(1).chain(games.chunks(2));
    lists.map(|games| unseal(&game_list::code(games).unwrap())).collect()
}

pub fn check(input: &[u8]) -> bool {
    match game_list::open(&seal(input)) {
        Ok(games) => games.iter().for_each(|variant| {
            game::check(variant);
            assert_eq!(link::open(&link::code(variant)).as_ref(), Ok(variant));
        }),
        Err(LinkError::Mistakes(faulty)) => game::check_mistakes(&faulty.text, &faulty.mistakes),
        Err(_) => return false,
    }
    true
}

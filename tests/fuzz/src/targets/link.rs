//! Links. An input that starts with a control character is a code's bytes, and any other is text.

use dotcade_share::{
    game_list,
    link::{self, Content},
};

use crate::{code::{seal, unseal}, game};

pub fn seeds() -> Vec<Vec<u8>> {
    let games: Vec<_> = game::all().chain((0..4).map(dotcade_share::surprise::variant)).collect();
    let codes = games.chunks(1).chain(games.chunks(8)).map(|it| game_list::code(it).unwrap());
    let texts = [format!("<https://example.org/%23{}?a=b>", link::code(&games[0])), "Snake".into()];
    codes.map(|code| unseal(&code)).chain(texts.map(String::into_bytes)).collect()
}

pub fn check(input: &[u8]) -> bool {
    let text = match input {
        [..b' ', ..] => seal(input),
        _ => String::from_utf8_lossy(input).into_owned(),
    };
    let games = match link::read(&text) {
        Ok(Content::Game(variant)) => vec![variant],
        Ok(Content::Replay(replay)) => vec![replay.variant],
        Ok(Content::Cartridge(games)) => games,
        Err(_) => return false,
    };
    games.iter().for_each(game::check);
    let again = game_list::url("https://example.org/", &games).unwrap();
    assert_eq!(game_list::open(&again), Ok(games));
    true
}

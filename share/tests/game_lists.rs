//! Links that hold several games.

use dotcade_core::variant::{Variant, Words};
use dotcade_share::{
    built_in,
    game_list::{self, ListError::GameCount},
    link::{self, LinkError},
};

/// Every built-in game, under a title of its own.
fn remixes() -> Vec<Variant> {
    let mut games: Vec<_> = built_in::ALL.iter().map(|game| game.variant.clone()).collect();
    (0..).zip(&mut games).for_each(|(n, game)| game.set_words(Words::Title, &format!("Mine {n}")));
    games
}

#[test]
fn games_come_back_in_their_order() {
    for games in
        (1..=8).flat_map(|count| remixes().windows(count).map(Vec::from).collect::<Vec<_>>())
    {
        let url = game_list::url("https://example.com/play/#old", &games).unwrap();
        assert_eq!(game_list::open(&url).unwrap(), games);
        assert_eq!(link::open(&url).unwrap(), games[0]);
    }
}

#[test]
fn none_or_more_than_a_mega_holds_are_refused() {
    assert_eq!(game_list::code(&[]), Err(GameCount(0)));
    let games = vec![remixes()[0].clone(); 41];
    assert_eq!(game_list::code(&games), Err(GameCount(41)));
    assert_eq!(game_list::open(&game_list::code(&games[1..]).unwrap()).unwrap(), games[1..]);
}

#[test]
fn a_cut_link_never_opens_as_fewer_games() {
    let code = game_list::code(&remixes()[..3]).unwrap();
    for length in 10..code.len() {
        assert_eq!(game_list::open(&code[..length]), Err(LinkError::Damaged));
    }
}

#[test]
fn a_link_from_the_first_release_still_opens() {
    let games = game_list::open("SYSlkskvRdc7gWSeTHC").unwrap();
    let titles: Vec<_> = games.iter().map(|game| game.words(Words::Title)).collect();
    assert_eq!(titles, ["Snake", "Space Race", "Dodger"]);
}

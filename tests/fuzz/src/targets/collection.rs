//! Whatever is added to a collection. An input that starts with a control character is a code's
//! bytes, and any other is text.

use dotcade_share::{
    collection::{Collection, Listing, holds_several},
    link,
};

use crate::{
    code::{seal, unseal},
    game,
};

fn opened(text: String) -> Collection {
    let mut collection = Collection::default();
    collection.add_text("", text);
    while collection.is_busy() {
        collection.step();
    }
    collection
}

pub fn seeds() -> Vec<Vec<u8>> {
    let codes = Vec::from_iter(game::all().take(3).map(|game| link::code(&game)));
    let (start, rest) = codes[2].split_at(4);
    let chat = format!(
        "[10:32] Zoë: http://a/#{}, ok?\r\n\"Bo\";{}\n> <http://a/%23{start}=\n> {rest}>",
        codes[0], codes[1]
    );
    let listing = opened(chat.clone()).listing();
    vec![chat.into(), listing.text().into(), unseal(&listing.code().unwrap())]
}

pub fn check(input: &[u8]) -> bool {
    let text = match input {
        [..b' ', ..] => seal(input),
        _ => String::from_utf8_lossy(input).into_owned(),
    };
    holds_several(&text);
    let collection = opened(text);
    let listing = collection.listing();
    assert_eq!(Listing::from_text(&listing.text()), Some(Ok(listing.clone())));
    if let Some(code) = listing.code().filter(|_| collection.failed == 0) {
        assert_eq!(link::collection(&code), Some(listing));
    }
    !collection.games.is_empty()
}

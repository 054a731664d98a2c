//! Collections: finding their games in what people paste, their scores, and their formats.

mod finding;
mod formats;
mod scores;

use dotcade_core::variant::{Variant, Words};
use dotcade_share::{collection::Collection, file, link, script};

const SITE: &str = "https://example.org/play/";

fn classic(title: &str) -> Variant {
    file::read(&format!("base = 'space-race'\ntitle = '''{title}'''")).unwrap()
}

fn python(title: &str) -> Variant {
    let rows = String::from_iter((0..20).map(|row| format!("text({row}, 0, '{}')\n", row * 7919)));
    script::open(&format!("TITLE = '{title}'\n{rows}")).unwrap()
}

fn url(game: &Variant) -> String {
    link::url(SITE, game)
}

fn finished(mut collection: Collection) -> Collection {
    while collection.is_busy() {
        collection.step();
    }
    collection
}

fn pasted(text: &str) -> Collection {
    let mut collection = Collection::default();
    collection.add_text("", text.into());
    finished(collection)
}

fn titles(collection: &Collection) -> Vec<&str> {
    collection.games.iter().map(|exhibit| exhibit.game.words(Words::Title)).collect()
}

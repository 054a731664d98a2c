//! A collection's games and scores as CSV, for a spreadsheet.

use dotcade_core::variant::Words;

use super::{Collection, Row};
use crate::{is_script, link};

/// By this, Excel knows that the file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Collection {
    /// A row for each game, with its link on `site`.
    pub fn games_as_csv(&self, site: &str) -> String {
        let rows = self.games.iter().map(|exhibit| {
            let game = &exhibit.game;
            [
                game.words(Words::Title).into(),
                game.head.author.clone(),
                exhibit.entry.sender.clone(),
                if is_script(game) { "Python" } else { "Remix" }.into(),
                game.head.how_to_play.clone(),
                link::on_site(site, &exhibit.entry.code),
            ]
        });
        csv(["Game", "Author", "Sent by", "Kind", "How to play", "Link"], rows)
    }

    /// A row for each run, with its link on `site`.
    pub fn scores_as_csv(&self, site: &str) -> String {
        let rows = self.table().into_iter().map(|Row { place, exhibit, score, .. }| {
            [
                exhibit.game.words(Words::Title).into(),
                place.to_string(),
                score.entry.sender.clone(),
                score.shown.to_string(),
                (score.length_ms / 1000).to_string(),
                score.conditions.clone(),
                link::on_site(site, &score.entry.code),
            ]
        });
        csv(["Game", "Place", "Name", "Score", "Seconds", "Played on", "Link"], rows)
    }
}

fn csv<const N: usize>(headings: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let rows = [headings.map(String::from)].into_iter().chain(rows);
    rows.fold(BYTE_ORDER_MARK.into(), |csv, row| csv + &row.map(|it| cell(&it)).join(",") + "\r\n")
}

/// An apostrophe keeps a spreadsheet from taking text for a formula. In many countries it starts a new
/// cell at a semicolon, quotes or not, so one goes there too.
fn cell(text: &str) -> String {
    let guarded = text.split_inclusive(';').map(|part| {
        let start = part.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{}", if is_formula { "'" } else { "" }, part.replace('"', "\"\""))
    });
    format!("\"{}\"", String::from_iter(guarded))
}

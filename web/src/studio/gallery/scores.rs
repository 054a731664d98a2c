//! The gallery's table of scores.

use dotcade_core::variant::Words;
use dotcade_share::collection::Row;
use dotcade_studio::gallery::Open;
use dotcade_web::{
    dom::{self, Markup},
    timer::Timer,
};
use web_sys::{HtmlElement, HtmlInputElement};

use super::cards::{add_button, add_name_field, credit, listen};
use crate::{
    app,
    widgets::{Drawn, add_game_link, show_if, show_value},
};

/// So many rows are added before the page gets a turn.
const AT_ONCE: usize = 40;

pub struct Table {
    /// The codes of its runs, in order.
    runs: Drawn<Vec<String>>,
    /// For each row so far, where its name is.
    names: Vec<(HtmlElement, HtmlInputElement)>,
    later: Timer,
}

impl Table {
    pub fn start() -> Self {
        listen(&dom::find("#scores"));
        Self { runs: Drawn::default(), names: Vec::new(), later: Timer::new(app::redraw) }
    }

    /// Each score can change every place, so the table waits for the last.
    pub fn draw(&mut self, open: &Open) {
        let rows = if open.collection.is_busy() { Vec::new() } else { open.collection.table() };
        show_if("#scores", !rows.is_empty());
        if self.runs.changed(rows.iter().map(|it| it.score.entry.code.clone()).collect()).is_some()
        {
            dom::find_all("#scores tbody").for_each(|contest| contest.remove());
            self.names.clear();
        }
        for row in rows.iter().skip(self.names.len()).take(AT_ONCE) {
            self.names.push(add_row(row));
        }
        for ((words, field), row) in self.names.iter().zip(&rows) {
            let name = &row.score.entry.sender;
            if words.text_content().as_ref() != Some(name) {
                words.text(name);
                show_value(field, name);
            }
        }
        if self.names.len() < rows.len() {
            self.later.set(0.0);
        }
    }
}

fn add_row(&Row { place, is_first, exhibit, score }: &Row) -> (HtmlElement, HtmlInputElement) {
    let title = exhibit.game.words(Words::Title);
    if is_first {
        let heading = dom::find("#scores table").add("tbody").add("tr").add("th");
        heading.set("colspan", "5").set("scope", "rowgroup").add("span").text(title);
        heading.add("small").text(&credit(exhibit));
        heading.add("small").text(&score.conditions);
    }
    let row = dom::find("#scores tbody:last-child").add("tr");
    row.set("data-code", &score.entry.code).add("td").text(&place.to_string());
    let name = row.add("td");
    let words = name.add("bdi");
    let field = add_name_field(&name, &format!("Who scored {} in {title}", score.shown));
    row.add("td").text(&format!("{}{}", score.shown, score.unit));
    let seconds = score.length_ms / 1000;
    row.add("td").text(&format!("{}:{:02}", seconds / 60, seconds % 60));
    let run = row.add("td");
    add_game_link(&run, &score.entry.code, false).text("Open");
    add_button(&run, "remove", "×", &format!("Remove the score of {} in {title}", score.shown));
    (words, field)
}

//! "Mirror": the board's run on the page's LCD, and a link for each that ends.

use dotcade_core::variant::Words;
use dotcade_flash::talk::{Mirror, Talk, TalkError, View};
use dotcade_share::{link, replay::Replay};
use dotcade_web::{
    bridge, desk,
    dom::{self, Markup},
    sentence,
};

use super::{
    add_link,
    line::Line,
    session::{self, Tool},
};
use crate::{share, wait::first};

pub async fn run(talk: &mut Talk<'_, Line>) -> Result<(), TalkError> {
    Tool::Mirror.say("Reading the board's games…", "");
    desk::draw(bridge::display(), None);
    let mut mirror = Mirror::start(talk).await?;
    let display = mirror.rig().screen.display();
    session::forget_keys();
    let mut shown = None;
    loop {
        let key = async { Err(session::next_key().await) };
        let view = match first(key, async { Ok(mirror.next(talk).await) }).await {
            Err(key) => {
                talk.press(key).await?;
                continue;
            }
            // A picture that stays would be a wrong one.
            Ok(view) => view.inspect_err(|_| desk::draw(display, None))?,
        };
        if shown.as_ref() != Some(&view) {
            desk::draw(display, view.frame());
            report(&view);
            shown = Some(view);
        }
    }
}

fn report(view: &View) {
    match view {
        View::Playing { .. } => {
            // The card is read aloud, so only the desk gets each new score.
            Tool::Mirror.say_on_card("Showing the board's run.", "");
            dom::find("#desk-news").text(&view.to_string()).set("data-tone", "");
        }
        View::Ended { score, replay, .. } => {
            Tool::Mirror.say(&sentence(view), "");
            list_run(replay, *score);
        }
        View::Waiting => Tool::Mirror.say(&view.to_string(), ""),
        View::Lost => Tool::Mirror.say(&view.to_string(), "bad"),
    }
}

fn list_run(replay: &Replay, score: u32) {
    let name = format!("{}, score {score}", replay.variant.words(Words::Title));
    let runs = dom::find("#runs");
    let row = runs.add("li");
    _ = runs.prepend_with_node_1(&row);
    match replay.code() {
        Ok(code) => add_link(&row, &name, &link::on_site(&share::site(), &code)),
        Err(too_long) => _ = row.text(&format!("{name}. {}", sentence(&too_long))),
    }
    row.scroll_into_view_with_bool(false);
}

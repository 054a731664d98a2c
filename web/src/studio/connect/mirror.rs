//! "Mirror": the board's run on the page's LCD, and a link for each that ends.

use dotcade_core::{
    screen::{Display, Frame},
    variant::Words,
};
use dotcade_flash::talk::{Mirror, Talk, TalkError, View};
use dotcade_share::{lacks_text, replay::Replay};
use dotcade_studio::{
    Tone,
    connect::Action,
    message::{Picture, ToPlayer},
    sentence,
};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
    score,
};

use super::{
    add_link,
    line::Line,
    session::{next_keys, say},
};
use crate::{app, devices, wait::first};

fn show(display: Display, frame: Option<&Frame>) {
    let blank = Picture { display, strips: Vec::new() };
    bridge::send(&ToPlayer::Draw(frame.map_or(blank, Picture::from)));
}

pub async fn run(talk: &mut Talk<'_, Line>) -> Result<(), TalkError> {
    say(Tone::Plain, "Reading the board's games…");
    show(app::read(|studio| studio.desk.hardware.display), None);
    let mut mirror = Mirror::start(talk).await?;
    let display = mirror.rig().screen.display();
    devices::get().keys.clear();
    let mut shown = None;
    loop {
        let keys = next_keys(talk.reminder());
        let view =
            match first(async { Err(keys.await) }, async { Ok(mirror.next(talk).await) }).await {
                Err(keys) => {
                    talk.hold(keys).await?;
                    continue;
                }
                // A picture that stays would be a wrong one.
                Ok(view) => view.inspect_err(|_| show(display, None))?,
            };
        if shown.as_ref() != Some(&view) {
            show(display, view.frame());
            report(&view);
            shown = Some(view);
        }
    }
}

fn report(view: &View) {
    match view {
        View::Playing { .. } => app::send(Action::Score(view.to_string())),
        View::Ended { score, replay, .. } => {
            say(Tone::Plain, &sentence(view));
            app::send(Action::Ran(replay.clone(), *score));
        }
        View::Waiting => say(Tone::Plain, &view.to_string()),
        View::Lost => say(Tone::Bad, &view.to_string()),
    }
}

/// How many are listed.
#[derive(Default)]
pub struct Runs(usize);

impl Runs {
    pub fn draw(&mut self, runs: &[(Replay, u32)]) {
        for (replay, score) in &runs[self.0..] {
            let score = score::in_words(&replay.variant, *score);
            let name = format!("{}, score {score}", replay.variant.words(Words::Title));
            let list = dom::find("#runs");
            let row = list.add("li");
            _ = list.prepend_with_node_1(&row);
            match replay.code() {
                _ if lacks_text(&replay.variant) => _ = row.text(&name),
                Ok(code) => add_link(&row, &name, &code),
                Err(too_long) => _ = row.text(&format!("{name}. {}", sentence(&too_long))),
            }
            row.scroll_into_view_with_bool(false);
        }
        self.0 = runs.len();
    }
}

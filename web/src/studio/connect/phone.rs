//! The desk's keypad, grown into a phone. It steers the board on screen until it has a real one.

use std::time::Duration;

use dotcade_core::{
    input::Key,
    screen::{CellFrame, Frame},
    variant::Words,
};
use dotcade_flash::talk::{Heard, News, Talk, TalkError};
use dotcade_share::picture;
use dotcade_studio::{
    Tone,
    connect::{Action, Medium, Tool},
    message::{Panel, ToPlayer},
};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
};
use web_sys::Event;

use super::{
    line::{self, Line},
    session::{next_keys, say},
};
use crate::{
    app, devices, js, share, sound, svg,
    wait::first,
    widgets::{Drawn, bind, on_click, show_if},
};

/// Follows the site's address, to open this view on the game that it was made for.
const QUERY: &str = "?keypad#snake";
const VIBRATION_MS: u32 = 20;
/// How soon a link that has dropped in silence is noticed.
const PATIENCE: Duration = Duration::from_millis(500);

/// Each note is its pitch in hertz and its length in milliseconds.
type Jingle = &'static [(u32, u16)];
const BEEP: Jingle = &[(1480, 35)];
const POINT: Jingle = &[(1175, 50), (1760, 50), (1480, 90)];
const LOSS: Jingle = &[(880, 130), (698, 130), (740, 130), (554, 130), (440, 320)];
const VICTORY: Jingle = &[(880, 90), (1175, 90), (1109, 90), (1480, 90), (1319, 90), (1760, 320)];

pub struct Phone {
    is_open: Drawn<bool>,
}

impl Phone {
    pub fn start() -> Self {
        _ = dom::find("#keypad").insert_adjacent_html("beforebegin", include_str!("phone.html"));
        dom::find("#heading").add("h1").set("id", "desk-title").text("Your board");
        dom::find("#caption").add("p").set("id", "desk-news");
        dom::find("#steering").add("p").set("class", "lack");

        bind("#open-phone", Action::OpenPhone);
        on_click("#close-phone", || bridge::send(&ToPlayer::Open(Panel::Connect)));
        for (button, medium) in
            [("#phone-serial", Medium::Serial), ("#phone-low-energy", Medium::LowEnergy)]
        {
            show_if(button, line::is_supported(medium));
            // Browsers start audio only from a gesture, and the board may speak before any key.
            on_click(button, || app::get().buzzer.borrow_mut().wake());
            bind(button, Action::Start(Tool::Keypad, Some(medium)));
        }
        dom::on(&dom::find("#arrows"), "animationend", |event: Event| {
            dom::target(&event, "i").inspect(|arrow| arrow.remove());
        });

        let address = share::site() + QUERY;
        share::offer::show_qr("#keypad-qr", &address);
        dom::find("#keypad-address").text(&address);
        show_if("#keypad-is-local", share::is_on_this_computer());
        if dom::find("body").has_attribute("data-wants-keypad") {
            app::send(Action::OpenPhone);
        }
        Self { is_open: Drawn::default() }
    }

    pub fn draw(&mut self, is_open: bool) {
        if self.is_open.changed(is_open).is_some() {
            dom::find("#stage").flag("data-phone", is_open);
            app::read(|studio| show(News::Ready(studio.game().words(Words::Title))));
        }
    }
}

/// The board on screen has a buzzer of its own, so it gets no jingles.
pub fn show_printed(lines: &str) {
    lines.lines().filter_map(News::of).for_each(|news| _ = show(news));
}

pub async fn run(talk: &mut Talk<'_, Line>) -> Result<(), TalkError> {
    say(Tone::Good, "Connected. 2, 4, 6 and 8 steer; 5 starts and pauses.");
    show(News::Ready(&talk.title));
    // Those that were pressed while the board could not take them.
    devices::get().keys.clear();
    loop {
        let keys = next_keys(talk.reminder());
        match first(async { Err(keys.await) }, async { Ok(talk.hear(PATIENCE).await) }).await {
            Err(keys) => talk.hold(keys).await?,
            Ok(heard) => {
                if let Some(Heard::Text(line)) = heard? {
                    News::of(&line).inspect(|&news| announce(news));
                }
            }
        }
    }
}

pub fn answer_press(key: Key) {
    play(BEEP);
    if js::api("vibrate").is_truthy() {
        dom::window().navigator().vibrate_with_duration(VIBRATION_MS);
    }
    let turns = [Key::Up, Key::Right, Key::Down, Key::Left].iter().position(|&way| way == key);
    if let Some(turns) = turns {
        dom::find("#arrows").add("i").style().set_css_text(&format!("rotate:{}deg", 90 * turns));
    }
}

fn announce(news: News) {
    match news {
        News::Score(_) => play(POINT),
        News::GameOver(_) => play(LOSS),
        News::Won(_) => play(VICTORY),
        News::Ready(_) | News::Level(_) => {}
    }
    show(news).inspect(|words| _ = dom::find("#announcement").text(words));
}

/// Gives the words that it has put on the phone's screen.
fn show(news: News) -> Option<String> {
    let rows = match news {
        News::Ready(title) => ["READY", title],
        News::Score(score) => ["SCORE", score],
        // It follows a score at once, which would then never be seen.
        News::Level(_) => return None,
        News::GameOver(score) => ["GAME OVER", score],
        News::Won(score) => ["YOU WIN", score],
    };
    let mut frame = CellFrame::ZEROED;
    for (codes, row) in frame.codes.iter_mut().zip(rows) {
        let margin = CellFrame::COLUMNS.saturating_sub(row.len()) / 2;
        codes.fill(b' ');
        codes[margin..].iter_mut().zip(row.bytes()).for_each(|(code, byte)| *code = byte);
    }
    let (screen, words) = (dom::find("#phone-lcd"), rows.join(" "));
    svg::show(screen.set("aria-label", &words), &picture::lit_dots(&Frame::Cells(frame)));
    Some(words)
}

fn play(jingle: Jingle) {
    let tone = |hertz| Some(dotcade_core::Tone { half_period_us: (500_000 / hertz) as u16 });
    if !app::read(|studio| studio.desk.is_muted) {
        sound::play(jingle.iter().map(|&(hertz, ms): &(u32, u16)| (tone(hertz), ms)));
    }
}

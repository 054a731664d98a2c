//! The desk's keypad, grown into a phone. It steers the board on screen until it has a real one.

use std::{cell::RefCell, time::Duration};

use dotcade_core::{Tone, input::Key, screen::LcdFrame, variant::Display};
use dotcade_flash::talk::{Heard, News, Talk, TalkError};
use dotcade_share::{bitmap::Bitmap, picture};
use dotcade_web::{
    bridge,
    buzzer::Buzzer,
    desk,
    dom::{self, Markup},
};
use web_sys::Event;

use super::{
    line::{Line, Medium},
    session::{self, Tool},
};
use crate::{js, svg, wait::first};

/// Follows the site's address, to open this view on the game that it was made for.
pub const QUERY: &str = "?keypad#snake";
const VIBRATION_MS: u32 = 20;
/// How soon a link that has dropped in silence is noticed.
const PATIENCE: Duration = Duration::from_millis(500);

/// Each note is its pitch in hertz and its length in milliseconds.
type Jingle = &'static [(u32, u16)];
const BEEP: Jingle = &[(1480, 35)];
const POINT: Jingle = &[(1175, 50), (1760, 50), (1480, 90)];
const LOSS: Jingle = &[(880, 130), (698, 130), (740, 130), (554, 130), (440, 320)];
const VICTORY: Jingle = &[(880, 90), (1175, 90), (1109, 90), (1480, 90), (1319, 90), (1760, 320)];

thread_local! {
    static BUZZER: RefCell<Buzzer> = RefCell::default();
}

pub fn start() {
    _ = dom::find("#keypad").insert_adjacent_html("beforebegin", include_str!("phone.html"));
    dom::find("#heading").add("h1").set("id", "desk-title").text("Your board");
    dom::find("#caption").add("p").set("id", "desk-news");
    dom::find("#steering").add("p").set("class", "lack");

    dom::on_each("#open-phone", "click", |_| open());
    dom::on_each("#close-phone", "click", |_| {
        dom::find("nav [data-show=connect]").click();
        _ = dom::find("#panels").focus();
    });
    dom::on_each("#soft-keys [data-medium]", "click", |button| {
        // Browsers start audio only from a gesture, and the board may speak before any key.
        BUZZER.with_borrow_mut(Buzzer::wake);
        session::begin(Tool::Keypad, Medium::named(&button.get("data-medium")));
    });
    dom::on(&dom::find("#arrows"), "animationend", |event: Event| {
        dom::target(&event, "i").inspect(|arrow| arrow.remove());
    });
    desk::on_press(answer_press);
    // The board on screen has a buzzer of its own, so it gets no jingles.
    desk::on_print(|text| {
        text.lines().filter_map(News::of).filter(|_| !desk::is_borrowed()).for_each(show);
    });
    if dom::find("body").has_attribute("data-wants-keypad") {
        open();
        // Before any touch, a browser would draw its focus ring.
        _ = dom::find("#module").blur();
    }
}

fn is_open() -> bool {
    bridge::stage().has_attribute("data-phone")
}

fn open() {
    bridge::stage().set("data-phone", &dom::chosen("controls"));
    Tool::Keypad.say("", "");
    use_controls("keypad");
    dom::find("nav [data-show=play]").click();
}

pub fn close() {
    if is_open() {
        session::stop();
        // Another game has put the visitor's own controls back already.
        if dom::chosen("controls") == "keypad" {
            use_controls(&bridge::stage().get("data-phone"));
        }
        bridge::stage().flag("data-phone", false);
    }
}

/// Without making them the visitor's own setting.
fn use_controls(name: &str) {
    dom::choose("controls", name);
    desk::reset();
}

pub async fn run(talk: &mut Talk<'_, Line>) -> Result<(), TalkError> {
    Tool::Keypad.say("Connected. 2, 4, 6 and 8 steer; 5 starts and pauses.", "good");
    show(News::Ready(&talk.title));
    session::forget_keys();
    loop {
        let key = async { Err(session::next_key().await) };
        match first(key, async { Ok(talk.hear(PATIENCE).await) }).await {
            Err(key) => talk.press(key).await?,
            Ok(heard) => {
                if let Some(Heard::Text(line)) = heard? {
                    News::of(&line).inspect(|&news| announce(news));
                }
            }
        }
    }
}

fn answer_press(key: Key) {
    if !is_open() {
        return;
    }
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
    show(news);
}

fn show(news: News) {
    let rows = match news {
        News::Ready(title) => ["READY", title],
        News::Score(score) => ["SCORE", score],
        // It follows a score at once, which would then never be seen.
        News::Level(_) => return,
        News::GameOver(score) => ["GAME OVER", score],
        News::Won(score) => ["YOU WIN", score],
    };
    let mut frame = LcdFrame::ZEROED;
    for (codes, row) in frame.codes.iter_mut().zip(rows) {
        let margin = LcdFrame::COLUMNS.saturating_sub(row.len()) / 2;
        codes.fill(b' ');
        codes[margin..].iter_mut().zip(row.bytes()).for_each(|(code, byte)| *code = byte);
    }
    let (width, height) = picture::dots(Display::Lcd);
    let mut dots = Bitmap::from_fn(width, height, &|_, _| false);
    let pixels = Bitmap::from_fn(LcdFrame::WIDTH, LcdFrame::HEIGHT, &|x, y| frame.pixel(x, y));
    for dot in pixels.dark_spots().map(|(x, y)| picture::dot(Display::Lcd, x, y)) {
        dots.line(dot, dot, true);
    }
    svg::show(dom::find("#phone-lcd").set("aria-label", &rows.join(" ")), &dots);
    if desk::is_borrowed() {
        dom::find("#announcement").text(&rows.join(" "));
    }
}

fn play(jingle: Jingle) {
    if bridge::stage().get("data-mute") == "on" {
        return;
    }
    BUZZER.with_borrow_mut(|buzzer| {
        buzzer.wake();
        buzzer.hush();
        let mut at_ms = 0;
        for &(hertz, ms) in jingle {
            buzzer.plan(Some(Tone { half_period_us: (500_000 / hertz) as u16 }), at_ms);
            at_ms += ms;
        }
        buzzer.plan(None, at_ms);
    });
}

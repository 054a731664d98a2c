//! The Connect panel: all that the page does with a board that is running.

mod doctor;
mod line;
mod mirror;
mod phone;
mod pull;
mod session;

use dotcade_core::input::{Key, Keys};
use dotcade_studio::{
    Studio,
    connect::{Action, Medium, Tool},
    message::ToStudio,
};
use dotcade_web::dom::{self, Markup};
use line::Line;
pub use session::{begin, stop};
use web_sys::{Event, HtmlElement};

use crate::{
    app::{self, View},
    clipboard, devices, share,
    widgets::{Drawn, Radios, bind, on_click, send_on_click, show_if, show_news},
};

/// Each with its card, and the part that holds its buttons.
const TOOLS: [(Tool, &str, &str); 4] = [
    (Tool::Keypad, "#keypad-tool", "#soft-keys"),
    (Tool::Mirror, "#mirror-tool", "#mirror-tool"),
    (Tool::Pull, "#pull-tool", "#pull-tool"),
    (Tool::Doctor, "#doctor-tool", "#doctor-tool"),
];

pub struct Connect {
    media: Radios<Medium>,
    running: Drawn<Option<Tool>>,
    phone: phone::Phone,
    mirror: mirror::Runs,
    pull: pull::Pulled,
    doctor: doctor::Exam,
}

impl Connect {
    pub fn start() -> Self {
        dom::find("#connect").set_inner_html(include_str!("panel.html"));
        let phone = phone::Phone::start();
        for (tool, card, _) in &TOOLS[1..] {
            bind(&format!("{card} [data-start-tool]"), Action::Start(*tool, None));
        }
        dom::find_all("[data-stop]").for_each(|button| send_on_click(&button, Action::Stop));
        on_click("#other-board", || {
            line::forget(app::read(|studio| studio.connect.medium));
            app::send(Action::ForgetBoard);
            _ = dom::find("#start-mirror").focus();
        });
        explain_lack();
        let media = [(Medium::Serial, "USB, HC-05, HC-06"), (Medium::LowEnergy, "Bluetooth LE")];
        Self {
            media: Radios::new("media", media, |medium| app::send(Action::Use(medium))),
            running: Drawn::default(),
            phone,
            mirror: mirror::Runs::default(),
            pull: pull::Pulled::start(),
            doctor: doctor::Exam::start(),
        }
    }
}

impl View for Connect {
    fn draw(&mut self, studio: &Studio) {
        let connect = &studio.connect;
        self.media.show(connect.medium);
        show_if("#same-board", Line::proven(connect.medium).is_some());
        for (tool, card, _) in TOOLS {
            show_news(&format!("{card} .news"), connect.news(tool));
        }
        show_news("#desk-news", &connect.desk_news);
        self.running.changed(connect.running).inspect(|&&running| draw_buttons(running));
        self.phone.draw(connect.phone.is_some());
        self.mirror.draw(&connect.runs);
        self.pull.draw(&connect.contents);
        self.doctor.draw(connect);
    }
}

/// Hands the desk's keys and the console's lines to whichever tool wants them.
pub fn overhear(message: &ToStudio) {
    let (running, has_phone) = app::read(|it| (it.connect.running, it.connect.phone.is_some()));
    let has_board = running.is_some_and(Tool::borrows_desk);
    match message {
        &ToStudio::Keys(keys) => {
            let before = devices::get().down.replace(Keys(keys));
            if has_board && before != Keys(keys) {
                devices::get().keys.put(Keys(keys));
            }
            use Key::{Button, Down, Left, Menu, Pause, Right, Up};
            let all = [Up, Down, Left, Right, Button, Pause, Menu];
            let is_fresh = |&key: &Key| has_phone && Keys(keys & !before.0).has(key);
            all.into_iter().filter(is_fresh).for_each(phone::answer_press);
        }
        ToStudio::Printed(lines) if has_phone && !has_board => phone::show_printed(lines),
        _ => {}
    }
}

/// Swaps each tool's buttons, and keeps the focus on whichever is left.
fn draw_buttons(running: Option<Tool>) {
    let focused = TOOLS.into_iter().find(|it| dom::try_find(&format!("{} :focus", it.2)).is_some());
    for (tool, _, place) in TOOLS {
        dom::find(place).flag("data-busy", running == Some(tool));
    }
    let is_reachable = line::is_supported(Medium::Serial) || line::is_supported(Medium::LowEnergy);
    dom::find_all("[data-start-tool]")
        .for_each(|it| _ = it.flag("disabled", running.is_some() || !is_reachable));
    dom::find_all("#open-phone, #other-board")
        .for_each(|it| _ = it.flag("disabled", running.is_some()));
    if let Some((tool, _, place)) = focused {
        let button =
            if running == Some(tool) { "[data-stop]" } else { "[data-start-tool]:not([hidden])" };
        dom::try_find(&format!("{place} {button}")).inspect(|button| _ = button.focus());
    }
}

/// Takes away what this browser cannot do, and says so.
fn explain_lack() {
    let lack = match (line::is_supported(Medium::Serial), line::is_supported(Medium::LowEnergy)) {
        (true, true) => return,
        (true, false) => "This browser has no Bluetooth LE, which only an HM-10 needs.",
        (false, true) => {
            app::send(Action::Use(Medium::LowEnergy));
            "This browser reaches only Bluetooth LE, as on an HM-10, and not USB."
        }
        (false, false) => {
            dom::find("#connect .lack").set("class", "lack notice");
            if dom::window().is_secure_context() {
                "This browser cannot reach a board: it has neither Web Serial nor Web Bluetooth. \
                 Try Chrome or Edge, on a computer or Android."
            } else {
                "This page cannot reach a board, since its address is not on HTTPS or localhost."
            }
        }
    };
    show_if("#media", false);
    dom::find_all(".lack").for_each(|note| _ = note.text(lack));
}

/// Adds a link and a button that copies it. It opens in a new tab, so nothing in this one is lost.
fn add_link(row: &HtmlElement, name: &str, code: &str) {
    let url = dotcade_share::link::on_site(&share::site(), code);
    row.add("a").set("href", &url).set("target", "_blank").text(name);
    let button = row.add("button");
    dom::on(&button.set("class", "copy").text("Copy link").clone(), "click", move |_: Event| {
        let is_copied = clipboard::copy(&url, &button);
        dom::find_all("#connect .copy").for_each(|other| _ = other.text("Copy link"));
        button.text(if is_copied { "Copied" } else { "Not allowed" });
    });
}

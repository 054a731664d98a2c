//! The list of missions. Any button with `data-missions` opens it.

use dotcade_studio::course::{Action, MISSIONS, Progress};
use dotcade_web::dom::{self, Markup};
use web_sys::{Event, HtmlElement};

use crate::{app, dialog, widgets::send_on_click};

const WELCOME: &str = "Make a space game in nine short missions. You need not know any code, and this browser keeps your work.";
const FAREWELL: &str = "You have done them all! Now press New game under Games, and make one of your own. The ? above the code has pieces to start from.";

pub fn start() {
    dom::on(&dom::document(), "click", |event: Event| {
        dom::target(&event, "[data-missions]").inspect(|_| open());
    });
}

pub fn open() {
    let dialog = dialog::add("missions", include_str!("list.html"));
    let all = app::read(|studio| studio.course.progress.clone());
    let list = dom::find("#missions ol");
    let rows: Vec<_> =
        all.iter().enumerate().map(|(place, it)| add_row(&list, place, it)).collect();
    let next = rows.iter().flatten().next();
    dom::find("#missions .help").text(if next.is_some() { WELCOME } else { FAREWELL });
    next.inspect(|button| _ = button.flag("autofocus", true).set("aria-current", "true"));
    _ = dialog.show_modal();
}

/// Gives its button, unless the mission is done.
fn add_row(list: &HtmlElement, place: usize, progress: &Progress) -> Option<HtmlElement> {
    let (mission, row) = (&MISSIONS[place], list.add("li"));
    let (steps, left) = (mission.steps.len(), progress.steps_left(mission).len());
    let add_button = |action: Action| {
        let button = row.add("button");
        dom::on(&button, "click", |_: Event| dialog::close("missions"));
        send_on_click(&button, action);
        button
    };
    let open = add_button(Action::Open(place));
    open.add("strong").text(&format!("{}. {}", place + 1, mission.title));
    open.add("small").text(&mission.teaches);
    match left {
        0 => _ = open.add("span").set("data-tone", "good").text("✓ Done"),
        _ if left < steps => _ = open.add("span").text(&format!("{} of {steps}", steps - left)),
        _ => {}
    }
    if progress.is_begun() {
        add_button(Action::Restart(place))
            .text("Start again")
            .set("aria-label", &format!("Start again: {}", mission.title))
            .set("title", "What you wrote stays under My games");
    }
    (left > 0).then_some(open)
}

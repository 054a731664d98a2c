//! The run's tools: its buttons and its slider, what it holds and has printed, and the meters.

use dotcade_core::{screen::Display, variant::Variant};
use dotcade_studio::{
    Studio,
    code::{Code, Gauge},
    live::{Pace, Report, ToRun},
};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
    mistake::add_words,
};

use crate::widgets::{Drawn, emptied, on_click, on_input, show_if, show_tone, show_value};

const FRAMES_A_SECOND: f64 = 30.0;
const BUTTONS: [(&str, ToRun); 4] = [
    ("#live-restart", ToRun::Restart),
    ("#live-play", ToRun::PlayOrPause),
    ("#live-back", ToRun::Step(-1)),
    ("#live-on", ToRun::Step(1)),
];

#[derive(Default)]
pub struct Run {
    report: Drawn<Report>,
    game: Drawn<(Variant, Display)>,
    flash: Option<Gauge>,
    remark: Drawn<Option<String>>,
}

impl Run {
    pub fn start() -> Self {
        for (button, order) in BUTTONS {
            on_click(button, move || bridge::send(&order));
        }
        on_input(&dom::find("#live-frame"), |slider| {
            bridge::send(&ToRun::GoTo(slider.value().parse().unwrap_or(0)));
        });
        Self::default()
    }

    pub fn draw(&mut self, studio: &Studio, code: &Code) {
        if let Some((game, display)) =
            self.game.changed((studio.game().clone(), studio.desk.hardware.display))
        {
            self.flash = Gauge::of_flash(game, *display);
            self.flash.iter().for_each(|gauge| show_gauge("#flash-gauge", gauge));
        }
        if let Some(remark) = self.remark.changed(code.remark(studio.game(), self.flash.as_ref())) {
            show_if("#remark", remark.is_some());
            add_words(&emptied("#remark"), remark.as_deref().unwrap_or_default());
        }
        let Some(report) = self.report.changed(code.report.clone()) else { return };
        let (name, seconds) = (
            if report.pace == Pace::Running { "Pause the run" } else { "Play the run" },
            f64::from(report.frame) / FRAMES_A_SECOND,
        );
        dom::find("#live-play")
            .set("aria-label", name)
            .set("title", name)
            .flag("data-running", report.pace == Pace::Running);
        let slider = dom::field("#live-frame");
        slider
            .set("max", &report.last_frame.to_string())
            .flag("disabled", report.pace == Pace::Waiting);
        slider.set("aria-valuetext", &format!("Frame {}, {seconds:.2} seconds", report.frame));
        show_value(&slider, &report.frame.to_string());
        dom::find("#live-time").text(&format!("{seconds:.2} s"));
        show_if("#live-waiting", report.pace == Pace::Waiting);
        show_if("#live-values", report.pace != Pace::Waiting);
        show_if("#live-glyphs", report.lacks_glyphs);
        show_gauge("#memory-gauge", &Gauge::of_memory(report));
        show_gauge("#time-gauge", &Gauge::of_time(report));
        draw_values(report);

        let printed = dom::find("#live-printed");
        show_if("#live-printed", !report.printed.is_empty());
        if printed.text_content().as_ref() != Some(&report.printed) {
            printed.text(&report.printed).set_scroll_top(printed.scroll_height());
        }
    }
}

fn show_gauge(selector: &str, gauge: &Gauge) {
    show_tone(dom::find(selector).set("title", &gauge.words), gauge.tone);
    dom::find(&format!("{selector} meter"))
        .set("value", &gauge.percent.to_string())
        .set("aria-valuetext", &gauge.words);
    dom::find(&format!("{selector} span")).text(&format!("{}%", gauge.percent));
}

fn draw_values(report: &Report) {
    let list = emptied("#live-variables");
    for (name, value) in &report.variables {
        let pair = list.add("div");
        pair.add("dt").text(name);
        pair.add("dd").text(value);
    }
    show_if("#live-actors", report.actors.len() > 1);
    let table = emptied("#live-actors table");
    for (place, cells) in report.actors.iter().enumerate() {
        let row = table.add("tr");
        for cell in cells {
            row.add(if place == 0 { "th" } else { "td" }).set("title", cell).text(&brief(cell));
        }
    }
}

/// A fraction to one decimal place, so that a table has room for all of its columns.
fn brief(value: &str) -> String {
    let fraction = value.parse::<f64>().ok().filter(|_| value.contains('.'));
    fraction.map_or(value.into(), |it| format!("{it:.1}"))
}

//! The plot of speed against score.

use std::fmt::Write;

use dotcade_core::variant::{Rules, SpeedUp};
use dotcade_share::pace;
use dotcade_web::dom::{self, Markup};

/// The plot is this many units wide and high.
const SIZE: u32 = 100;

pub fn draw(rules: &Rules) {
    let counts_steps = rules.speed_up() == SpeedUp::Step;
    let (top, unit) = (pace::count_at_top(rules), if counts_steps { "steps" } else { "points" });
    let end = match rules.win_score() {
        win if win > 0 && !counts_steps => win.into(),
        _ => (top + top / 4 + 10).next_multiple_of(10),
    };
    let (first_ms, last_ms) = (pace::step_ms(rules, 0), pace::step_ms(rules, end));

    let mut line = format!("M0 {SIZE}");
    for x in 0..SIZE {
        let ms = pace::step_ms(rules, end * x / SIZE);
        let height = SIZE * u32::from(last_ms) / u32::from(ms);
        _ = write!(line, "V{}h1", SIZE - height);
    }
    dom::find("#plot path").set("d", &format!("{line}V{SIZE}"));
    dom::find("#plot-end").text(&format!("{end} {unit}"));
    let (first, last) = (per_second(first_ms), per_second(last_ms));
    dom::find("#plot figcaption").text(&if first_ms == last_ms {
        format!("Speed: always {first} steps a second")
    } else {
        format!("Speed: {first} steps a second, rising to {last} at {} {unit}", top.min(end))
    });
}

fn per_second(step_ms: u16) -> String {
    let tenths = (10_000 + step_ms / 2) / step_ms;
    format!("{}.{}", tenths / 10, tenths % 10)
}

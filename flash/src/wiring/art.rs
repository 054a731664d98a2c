//! Small pictures of the parts, as SVG. Each is centred on the origin, and fits 96 by 56.

use dotcade_core::screen::Family;

use super::{Part, circuit, colours::BANDS};
use crate::{
    rig::{Rig, Wire},
    screens::shield,
};

const STICK: &str = r##"<rect x="-19" y="-19" width="38" height="38" rx="4" fill="#22262b"/>
<circle r="15" fill="#9aa1a7"/><circle r="13" fill="#111"/><circle r="10" fill="#545a61"/>
<circle r="6" fill="#3a3e44"/>"##;

const TILT: &str = r##"<g transform="rotate(-12)">
<rect x="-17" y="-15" width="34" height="30" rx="3" fill="#2358b8"/>
<rect x="-2" y="-9" width="12" height="12" fill="#111"/>
<path d="M-10-6v15h16M-13-3l3-3 3 3M3 6l3 3-3 3" fill="none" stroke="#fff" stroke-width="1.5"/></g>"##;

const BUZZER: &str = r##"<circle r="14" fill="#22262b"/><circle r="10" fill="#3a3e44"/>
<circle r="3" fill="#d9bd6a"/>"##;

const BLUETOOTH: &str = r##"<rect x="-14" y="-24" width="28" height="48" rx="3" fill="#2358b8"/>
<path d="M-9-13v-6h4v5h4v-5h4v5h4v-5h3" fill="none" stroke="#f0d27a" stroke-width="1.5"/>
<path d="M0 14v.1M-5 8a8 8 0 0 1 10 0M-9 2a15 15 0 0 1 18 0" fill="none" stroke="#fff" stroke-width="2.5" stroke-linecap="round"/>"##;

const ADAPTER: &str = r##"<rect x="-24" y="-13" width="44" height="26" rx="3" fill="#c8352e"/>
<rect x="14" y="-8" width="16" height="16" rx="1" fill="#c9ced2" stroke="#6f767c"/><rect x="-8" y="-6" width="14" height="12" fill="#111"/>
<path d="M-20-10v21" stroke="#f0d27a" stroke-width="3" stroke-dasharray="2 1.7"/>"##;

const REGULATOR: &str = r##"<rect x="-19" y="-12" width="38" height="24" rx="3" fill="#2358b8"/>
<rect x="-4" y="-7" width="14" height="14" fill="#111"/><path d="M10-4h4v8h-4z" fill="#c9ced2"/>
<path d="M-14-8v17" stroke="#f0d27a" stroke-width="3" stroke-dasharray="3 3.5"/>"##;

const RAILS: &str = r##"<rect x="-32" y="-13" width="64" height="26" rx="2" fill="#fff" stroke="#857e6e"/>
<path d="M-28-9h56" stroke="#d8261c" stroke-width="1.5"/><path d="M-28 9h56" stroke="#1769d2" stroke-width="1.5"/>
<path d="M-27-3.5h56M-27 3.5h56" stroke="#22262b" stroke-width="3" stroke-dasharray="3 4.3"/>"##;

const CRYSTAL: &str = r##"<path d="M-7 4v9M7 4v9" stroke="#6f767c" stroke-width="2"/>
<rect x="-15" y="-8" width="30" height="13" rx="6" fill="#c9ced2" stroke="#6f767c"/>"##;

/// The picture of `part`, centred on a point.
pub fn place(part: Part, x: i32, y: i32) -> String {
    let art = match part {
        Part::Screen(screen) => screen.facts().art.concat(),
        Part::Shield => shield::FACTS.art.concat(),
        Part::Stick => STICK.into(),
        Part::Tilt => TILT.into(),
        Part::Button(_) | Part::Reset => {
            let cap = match part {
                Part::Button(Wire::Button) => "#e2392f",
                Part::Reset => "#22262b",
                _ => "#2f6fe0",
            };
            format!(
                r##"<rect x="-12" y="-12" width="24" height="24" rx="3" fill="#b4bac0"/>
<circle r="8" fill="{cap}"/>"##
            )
        }
        Part::Buzzer => BUZZER.into(),
        Part::Bluetooth => BLUETOOTH.into(),
        Part::Adapter => ADAPTER.into(),
        Part::Regulator => REGULATOR.into(),
        Part::Rails => RAILS.into(),
        Part::Crystal => CRYSTAL.into(),
    };
    format!(r#"<g transform="translate({x} {y})">{art}</g>"#)
}

/// A resistor with these stripes. It reaches 36 to the right of the origin.
pub fn resistor(bands: [usize; 3]) -> String {
    let [first, second, third] = bands.map(|digit| BANDS[digit].1);
    format!(
        r##"<rect y="-6" width="36" height="12" rx="5" fill="#ecd9b0" stroke="#8d7a50"/>
<g stroke-width="3.5"><path d="M8-6v12" stroke="{first}"/><path d="M14-6v12" stroke="{second}"/><path d="M20-6v12" stroke="{third}"/><path d="M29-6v12" stroke="#c9a23c"/></g>"##
    )
}

/// A valid rig's display, with its controls beside it, for choosing among rigs.
pub fn picture(rig: &Rig) -> String {
    let mut circuit = circuit(rig);
    circuit.retain(|(part, _)| {
        !matches!(part, Part::Adapter | Part::Regulator | Part::Rails | Part::Crystal | Part::Reset)
    });
    let ((screen, _), controls) = circuit.split_first().expect("every rig has a display");
    let (screen_x, controls_x) = match rig.screen.display().family() {
        _ if controls.is_empty() => (78, 0),
        Family::Pixels => (46, 112),
        Family::Cells => (55, 130),
    };
    // Many parts are drawn smaller, and the direction buttons then lie as they would under a thumb.
    let is_crowded = controls.len() > 2;
    let mut others = 0;
    let spots = (0..).zip(controls).map(|(at, &(part, _))| match part {
        _ if !is_crowded => place(part, 0, 14 - 14 * controls.len() as i32 + 28 * at),
        Part::Button(Wire::Up) => place(part, -14, -28),
        Part::Button(Wire::Down) => place(part, -14, 28),
        Part::Button(Wire::Left) => place(part, -40, 0),
        Part::Button(Wire::Right) => place(part, 12, 0),
        _ => {
            others += 1;
            place(part, 42, [28, -28, 0][(others - 1) % 3])
        }
    });
    let scale = match rig.screen.display().family() {
        _ if !is_crowded => "1",
        Family::Pixels => "0.65",
        Family::Cells => "0.45",
    };
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 156 64" aria-hidden="true">{}<g transform="translate({controls_x} 32) scale({scale})">{}</g></svg>"#,
        place(*screen, screen_x, 32),
        spots.collect::<String>()
    )
}

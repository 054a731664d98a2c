//! What each step says, for someone who has never used a breadboard.

use super::{Body, Hole, Rail, Spot};
use crate::{
    rig::Rig,
    wiring::{End, Lead, Part, Passive, colours::BANDS},
};

pub const START_WITHOUT_BREADBOARD: &str =
    "Unplug the USB cable, and take every wire off the Arduino. You need no breadboard.";
pub const PLUG_ON: &str = "Hold the shield over the Arduino, with its keys on the side of A0 to A5 and \
    SELECT towards the USB socket's end. See that each leg is over a hole, and push it down evenly.";

pub fn start(is_long: bool) -> String {
    let long = " It must be a long one. If its red and blue lines stop half-way, join each across that \
        gap with a short wire.";
    format!(
        "Unplug the USB cable. Lay the breadboard with number 1 on the left and letter a nearest to \
         you.{} The hole at number 5 and letter c is called 5c. The rails are the two long lines of \
         holes at the far edge, and any hole of a rail is as good as another.",
        if is_long { long } else { "" }
    )
}

pub fn finish(rig: &Rig) -> String {
    format!(
        "Check each step once more. Then plug in the USB cable, and put a game on the board. {}",
        rig.facts().if_blank
    )
}

/// Such as `Display RS`.
pub fn subject(part: Part, lead: &Lead) -> String {
    match part {
        Part::Screen(_) => format!("Display {}", lead.label),
        Part::Button(_) | Part::Reset => part.name().into(),
        _ => format!("{} {}", part.name(), lead.label),
    }
}

/// The words, and any warning.
pub fn legs(rig: &Rig, body: Body, legs: &[(String, Hole)]) -> (String, Option<&'static str>) {
    let hole = |at: usize| legs[at].1;
    let ((first_label, first), (last_label, last)) = (&legs[0], &legs[legs.len() - 1]);
    let words = match body {
        Body::Part(Part::Screen(_)) => format!(
            "Push the display's pins into the holes from {first} to {last}, so that it faces up and \
             hangs off the near edge. Its {first_label} is then in {first}, and its {last_label} in {last}."
        ),
        Body::Part(Part::Buzzer) => format!(
            "Push the buzzer's + leg into {first}, and its other leg into {last}. Bend them gently if they do not reach."
        ),
        Body::Part(Part::Crystal) => format!(
            "Bend the crystal's legs together a little, and push them into {first} and {last}, either way round."
        ),
        Body::Part(part) => format!(
            "Push the {} in across the groove, with its legs in {first}, {}, {} and {last}. If they do \
             not fit, give it a quarter turn.",
            part.name().to_lowercase(),
            hole(1),
            hole(2)
        ),
        Body::Potentiometer => format!(
            "Push the potentiometer's outer legs into {first} and {last}, and its middle leg into {}. \
             If the middle leg stands apart from the others, move them down to letter f, and let it \
             go in whichever hole of number {} it reaches.",
            hole(1),
            hole(1).number
        ),
        Body::Chip => format!(
            "Push the chip in across the groove, with its notch on the left. Its first leg, by the dot, \
             goes in {first}, and the one opposite in {last}."
        ),
    };
    let is_display = matches!(body, Body::Part(Part::Screen(_)));
    (words, rig.facts().header_warning.filter(|_| is_display))
}

pub fn wire(rig: &Rig, ends: [Spot; 2]) -> String {
    let needs_socket = |spot: &&Spot| match spot {
        Spot::Beside(..) => true,
        Spot::Board(_) => !rig.board.takes_shields(),
        Spot::Hole(_) | Spot::Rail(..) => false,
    };
    let kinds = ["a wire", "a wire with a socket at one end", "a wire with a socket at each end"];
    let [from, to] = ends.map(|spot| name(rig, spot));
    format!("run {} from {from} to {to}.", kinds[ends.iter().filter(needs_socket).count()])
}

pub fn passive(rig: &Rig, ends: [Spot; 2], passive: Passive) -> String {
    let [from, to] = ends.map(|spot| name(rig, spot));
    let stripes = passive.bands().map(|[first, second, zeros]| {
        let [first, second, zeros, fewer] = [first, second, zeros, zeros - 1].map(|it| BANDS[it].0);
        format!(" Its stripes start {first}, {second}, {zeros}; or, if it has five, {first}, {second}, black, {fewer}.")
    });
    format!("put a {} from {from} to {to}.{}", passive.sold_as(), stripes.unwrap_or_default())
}

fn name(rig: &Rig, spot: Spot) -> String {
    match spot {
        Spot::Hole(hole) => hole.to_string(),
        Spot::Rail(Rail::Plus, _) => "the red + rail".into(),
        Spot::Rail(Rail::Minus, _) => "the blue − rail".into(),
        Spot::Board(end) => format!("the Arduino's pin {}", printed(rig, end)),
        Spot::Beside(part, label) => {
            let owner = match part {
                Part::Screen(_) | Part::Shield => "display",
                Part::Stick => "stick",
                Part::Adapter => "adapter",
                _ => "module",
            };
            format!("the {owner}'s pin {label}")
        }
    }
}

/// What is beside a pin on the board. An Uno has bare numbers, which no display's D4 is mixed up with.
pub fn printed(rig: &Rig, end: End) -> String {
    let label = end.label(rig.board);
    let bare = label.strip_prefix('D').filter(|_| rig.board.takes_shields());
    bare.unwrap_or(&label).into()
}

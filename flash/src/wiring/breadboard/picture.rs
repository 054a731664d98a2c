//! The breadboard as SVG: all of it with each step's number, or as far as one step.

use super::{
    Body, Hole, Piece, Spot, Step,
    holes::HALF_SIZE,
    length,
    scenery::{PITCH, Point, Scenery},
};
use crate::{
    rig::{Rig, Screen},
    wiring::{
        Part, Passive, art,
        colours::{self, INK, SIGNALS},
    },
};

const HIGHLIGHT: &str = "#ff2d95";

/// Of a rig's `steps`. With a place among those, it ends there, and points that one out.
/// It has no styles or scripts, so any page may hold it.
pub fn picture(rig: &Rig, steps: &[Step], current: Option<usize>) -> String {
    let scenery = Scenery::new(rig, steps);
    let done = steps.iter().enumerate().take(current.map_or(usize::MAX, |place| place + 1));
    let mut pieces: Vec<_> =
        done.filter_map(|(place, step)| Some((place, step.piece.as_ref()?))).collect();
    // Wires arch over the parts.
    pieces.sort_by_key(|(_, piece)| matches!(piece, Piece::Wire(..)));
    let is_adding = pieces.iter().any(|&(place, _)| Some(place) == current);

    let (mut drawing, mut marks) = (scenery.draw(), String::new());
    for (place, piece) in pieces {
        let points: Vec<_> = piece.spots().into_iter().map(|spot| scenery.point(spot)).collect();
        let drawn = draw(rig, piece, &points, place);
        if is_adding && Some(place) != current && matches!(piece, Piece::Wire(..)) {
            drawing += &format!(r#"<g opacity="0.3">{drawn}</g>"#);
        } else {
            drawing += &drawn;
        }
        match current {
            None => marks += &badge(piece, &points, place + 1),
            Some(current) if current == place => marks = point_out(piece, &points),
            Some(_) => {}
        }
    }
    let long = if length(steps) > HALF_SIZE { " data-long=\"\"" } else { "" };
    let ((width, height), labels) = (scenery.size, scenery.pin_labels());
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"{long} role="img" aria-label="The steps as a picture" font-family="system-ui, sans-serif" font-weight="600" text-anchor="middle" fill="{INK}">
<rect width="{width}" height="{height}" fill="#fff"/>{drawing}{labels}{marks}</svg>"##
    )
}

fn draw(rig: &Rig, piece: &Piece, points: &[Point], place: usize) -> String {
    match *piece {
        Piece::Wire(_, carries) => wire(
            points[0],
            points[1],
            colours::of_supply(carries).unwrap_or(SIGNALS[place % SIGNALS.len()]),
        ),
        Piece::Passive(_, passive) => self::passive(points[0], points[1], passive),
        Piece::Legs(body, ref legs) => {
            let dots: String = points.iter().map(|(x, y)| format!("M{x} {y}h0")).collect();
            self::body(rig, body, legs, points)
                + &format!(
                    r##"<path d="{dots}" stroke="#b8923a" stroke-width="6" stroke-linecap="round"/>"##
                )
        }
        // It is drawn on its way down, the same way round as the board.
        Piece::Shield => format!(
            r#"<g transform="translate(215 190) scale(1.9) rotate(180)">{}</g><path d="M110 200v-70m-12 14l12-14 12 14M320 200v-70m-12 14l12-14 12 14" fill="none" stroke="{HIGHLIGHT}" stroke-width="4"/>"#,
            art::place(Part::Shield, 0, 0)
        ),
    }
}

fn wire((x1, y1): Point, (x2, y2): Point, colour: &str) -> String {
    // One that would run along a line of holes bows out of it.
    let bow = if (y2 - y1).abs() < 3 * PITCH { (x2 - x1).abs().min(120) / 4 } else { 0 };
    let y = (y1 + y2) / 2 - bow;
    let path = format!("M{x1} {y1}C{x1} {y} {x2} {y} {x2} {y2}");
    format!(
        r##"<g fill="none" stroke-linecap="round"><path d="{path}" stroke="#fff" stroke-width="5"/><path d="{path}" stroke="{colour}" stroke-width="3"/><path d="M{x1} {y1}h0M{x2} {y2}h0" stroke="{colour}" stroke-width="8"/></g>"##
    )
}

fn passive((x1, y1): Point, (x2, y2): Point, passive: Passive) -> String {
    let body = match passive.bands() {
        Some(bands) => {
            let turn = if (y2 - y1).abs() > (x2 - x1).abs() { 90 } else { 0 };
            format!(
                r#"<g transform="rotate({turn}) scale(0.75) translate(-18 0)">{}</g>"#,
                art::resistor(bands)
            )
        }
        None => r##"<circle r="5" fill="#e08a2c"/>"##.into(),
    };
    format!(
        r##"<path d="M{x1} {y1}L{x2} {y2}" stroke="#6f767c" stroke-width="2"/><path d="M{x1} {y1}h0M{x2} {y2}h0" stroke="#6f767c" stroke-width="6" stroke-linecap="round"/><g transform="translate({} {})">{body}</g>"##,
        (x1 + x2) / 2,
        (y1 + y2) / 2
    )
}

fn body(rig: &Rig, body: Body, legs: &[(String, Hole)], points: &[Point]) -> String {
    let (x, y) = middle(points);
    let drawing = match body {
        Body::Part(Part::Screen(screen)) => return display(rig, screen, legs, points),
        Body::Part(part @ (Part::Button(_) | Part::Reset)) => {
            let word = part.name().split(' ').next().unwrap_or_default();
            format!(
                r#"<g transform="scale(1.5)">{}</g><text y="42" font-size="11">{word}</text>"#,
                art::place(part, 0, 0)
            )
        }
        Body::Part(Part::Buzzer) => format!(r#"<g transform="scale(1.6)">{}</g>"#, art::place(Part::Buzzer, 0, 3)),
        Body::Part(part) => art::place(part, 0, 0),
        Body::Potentiometer => r##"<rect x="-20" y="-5" width="40" height="38" rx="4" fill="#2358b8"/><circle cy="17" r="11" fill="#fff"/><path d="M-6 23l12-12" stroke="#2358b8" stroke-width="3"/>"##.into(),
        Body::Chip => format!(
            r##"<rect x="-99" y="-18" width="198" height="36" rx="2" fill="#22262b"/><path d="M-99-6a6 6 0 0 1 0 12" fill="#f4f2ea"/><circle cx="-88" cy="10" r="2.5" fill="#9aa1a7"/><text y="4" font-size="12" fill="#fff">{}</text>"##,
            rig.board.chip.name
        ),
    };
    format!(r#"<g transform="translate({x} {y})">{drawing}</g>"#)
}

/// It hangs below its pins, which have their labels on it.
fn display(rig: &Rig, screen: Screen, legs: &[(String, Hole)], points: &[Point]) -> String {
    let ((first, y), centre) = (points[0], middle(points).0);
    let (left, width, board, glass, ink) = match screen {
        Screen::Nokia => (centre - 100, 200, "#c8352e", "#b9ccb2", INK),
        Screen::Oled => (centre - 75, 150, "#2358b8", "#0a0c10", "#bfe9ff"),
        Screen::Parallel | Screen::I2c => (first - 40, 430, "#1f7a45", "#2046dd", "#fff"),
    };
    let mut svg = format!(
        r##"<g transform="translate({left} {y})"><rect y="-7" width="{width}" height="122" rx="5" fill="{board}"/><rect x="12" y="40" width="{}" height="64" rx="3" fill="{glass}" stroke="#1b1e21" stroke-width="4"/><text x="{}" y="78" font-size="16" fill="{ink}">{}</text></g>"##,
        width - 24,
        width / 2,
        rig.sized(rig.facts().name)
    );
    for ((label, _), (x, _)) in legs.iter().zip(points) {
        svg += &format!(
            r##"<text transform="translate({} {}) rotate(-90)" text-anchor="end" font-size="11" fill="#fff">{label}</text>"##,
            x + 4,
            y + 8
        );
    }
    svg
}

fn middle(points: &[Point]) -> Point {
    let (x, y) = points.iter().fold((0, 0), |sum, point| (sum.0 + point.0, sum.1 + point.1));
    (x / points.len() as i32, y / points.len() as i32)
}

/// A step's number, where it hides nothing that the words do not say.
fn badge(piece: &Piece, points: &[Point], number: usize) -> String {
    let (x, y) = match piece {
        Piece::Shield => (215, 125),
        Piece::Legs(Body::Part(Part::Screen(_)), _) => (points[0].0 - 22, points[0].1 + 16),
        Piece::Legs(Body::Potentiometer, _) => (middle(points).0, middle(points).1 + 17),
        Piece::Legs(Body::Chip, _) => (middle(points).0 + 60, middle(points).1),
        Piece::Legs(Body::Part(Part::Crystal), _) => (points[1].0 + 14, points[1].1),
        Piece::Legs(..) => middle(points),
        Piece::Wire([_, Spot::Beside(..)], _) => (points[1].0, points[1].1 + 10),
        Piece::Wire(..) => points[1],
        Piece::Passive(..) => points[0],
    };
    format!(
        r##"<g transform="translate({x} {y})"><circle r="6.8" fill="#fff" stroke="{INK}"/><text y="3.2" font-size="9" letter-spacing="-0.5">{number}</text></g>"##
    )
}

/// Rings each end of a piece, and names the holes among them.
fn point_out(piece: &Piece, points: &[Point]) -> String {
    let spots = piece.spots();
    let mut svg = String::new();
    for (place, (spot, (x, y))) in spots.iter().zip(points).enumerate() {
        let (is_first, is_last) = (place == 0, place + 1 == spots.len());
        if is_first || is_last || spots.len() <= 4 {
            svg += &format!(
                r#"<circle cx="{x}" cy="{y}" r="7.5" fill="none" stroke="{HIGHLIGHT}" stroke-width="3"/>"#
            );
        }
        if let Spot::Hole(hole) = spot
            && (is_first || is_last)
        {
            let is_left = (x, is_last) <= (&middle(points).0, false);
            let x = x + if is_left { -27 } else { 27 };
            svg += &format!(
                r##"<g transform="translate({x} {y})"><rect x="-17" y="-10" width="34" height="20" rx="6" fill="#fff" stroke="{HIGHLIGHT}" stroke-width="2"/><text y="5" font-size="14">{hole}</text></g>"##
            );
        }
    }
    svg
}

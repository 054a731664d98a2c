//! The keypad shield: a parallel 16x2 and five keys, on a board that sits on an Uno.

use super::{Facts, parallel};
use crate::{
    rig::{Rig, Wire},
    wiring::{End, Lead, supply},
};

pub const FACTS: Facts = Facts {
    name: "LCD keypad shield",
    sold_as: "LCD keypad shield (16x2, with keys from SELECT to RIGHT)",
    art: &[ART],
    leads,
    header: &[],
    dangers: &[],
    tips: &[
        parallel::NEEDS_5_VOLTS,
        (
            None,
            "If it shows nothing, turn the screw on its blue potentiometer. That may take many turns.",
        ),
        (None, "At each start it asks for SELECT, since shields differ in how their keys read."),
    ],
    ..parallel::FACTS
};

const ART: &str = r##"<rect x="-44" y="-28" width="88" height="56" rx="3" fill="#1d4f9c"/>
<rect x="-41" y="-26" width="14" height="5" fill="#4f9bff"/>
<rect x="-42" y="-19" width="84" height="28" rx="2" fill="#1b1e21"/>
<rect x="-38" y="-15.5" width="76" height="21" rx="1" fill="#2046dd"/>
<path d="M-33-13l8 4-8 4zM-6-4h5v7h-5zM12-13h5v7h-5zM27-4h5v7h-5z" fill="#e8f0ff"/>
<path d="M-40 15h7v7h-7zM-30 15h7v7h-7zM-21 11h7v7h-7zM-21 19h7v7h-7zM-12 15h7v7h-7zM-2 15h7v7h-7z" fill="#c9ced2"/>
<path d="M-36.5 18.5h0M-26.5 18.5h0M-17.5 14.5h0M-17.5 22.5h0M-8.5 18.5h0M1.5 18.5h0" stroke="#111" stroke-width="4" stroke-linecap="round"/>"##;

/// Each is named after the pin of an Uno that it would sit in.
fn leads(rig: &Rig) -> Vec<Lead> {
    let signals = [
        ("D8", "RS", Wire::Rs),
        ("D9", "E", Wire::E),
        ("D4", "", Wire::D4),
        ("D5", "", Wire::D5),
        ("D6", "", Wire::D6),
        ("D7", "", Wire::D7),
        ("A0", "the keys", Wire::Keypad),
    ];
    let signals =
        signals.map(|(label, job, wire)| Lead::new(label, End::Pin(rig.pins[&wire])).also(job));
    [&[Lead::new("5V", supply(rig.board)), Lead::new("GND", End::Ground)], &signals[..]].concat()
}

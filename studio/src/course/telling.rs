//! The words for what a check did and saw.

use super::look::{End, Look, Measure, Sight};

/// A longer text is cut short.
const MOST_LETTERS: usize = 60;

/// A sentence and a space, or nothing if it only looked.
pub fn deeds(look: &Look) -> String {
    let seconds = counted(look.wait, "second");
    let deeds = [
        look.screen.as_ref().map(|screen| format!("tried it on the {screen}")),
        look.knobs.map(|end| match end {
            End::Low => "turned the knobs right down".into(),
            End::High => "turned the knobs right up".into(),
        }),
        look.tap.map(|control| match look.times {
            Some(times) => format!("pressed {} {times} times", control.key().1),
            None => format!("pressed {}", control.key().1),
        }),
        match (look.hold, &look.chase) {
            (Some(control), _) => Some(format!("held {} for {seconds}", control.key().1)),
            (_, Some(picture)) => Some(format!("chased each {picture} for up to {seconds}")),
            _ => (look.wait > 0.0).then(|| format!("waited {seconds}")),
        },
    ];
    let deeds: Vec<_> = deeds.into_iter().flatten().collect();
    if deeds.is_empty() { String::new() } else { format!("I {}. ", deeds.join(" and ")) }
}

/// A sentence.
pub fn sight(look: &Look, before: &Sight, after: &Sight) -> String {
    let picture = &look.of;
    match (before, after) {
        (Sight::NoActor, _) if look.change => format!("There was no {picture} to see at first."),
        (_, Sight::NoActor) => format!("There was no {picture} to see."),
        (_, Sight::Text(text)) => of_text(look.see, text),
        (Sight::Number(old), Sight::Number(new)) if look.change && old == new => {
            of_number(look, *new, &format!("stayed at {new}"))
        }
        (Sight::Number(old), Sight::Number(new)) if look.change => {
            of_number(look, *new, &format!("went from {old} to {new}"))
        }
        (_, Sight::Number(number)) => of_number(look, *number, &format!("was {number}")),
    }
}

fn of_text(measure: Measure, text: &str) -> String {
    let subject =
        if matches!(measure, Measure::Printed) { "It printed" } else { "The screen showed" };
    let start: String = text.replace('`', "'").chars().take(MOST_LETTERS).collect();
    match text.len() {
        0 => format!("{subject} no words."),
        1..=MOST_LETTERS => format!("{subject} `{start}`."),
        _ => format!("{subject} `{start}…`."),
    }
}

/// `did` tells of the number as of something that can change.
fn of_number(look: &Look, number: f64, did: &str) -> String {
    let picture = &look.of;
    match look.see {
        Measure::X => format!("The {picture}'s x {did}."),
        Measure::Y => format!("The {picture}'s y {did}."),
        Measure::Highest => format!("The highest {picture}'s y {did}."),
        Measure::Score => format!("The score {did}."),
        Measure::Dots => format!("The {picture} has {}.", counted(number, "dot")),
        Measure::Count => format!("I saw {} fully on the screen.", counted(number, picture)),
        Measure::Arrivals => format!("{} appeared.", counted(number, picture)),
        Measure::Columns => format!("The {picture}s came at {}.", counted(number, "place")),
        Measure::Messages | Measure::Words | Measure::Printed => {
            format!("I read {} on the screen.", counted(number, "message"))
        }
        Measure::Sounds => format!("I heard {}.", counted(number, "sound")),
        Measure::Won if number > 0.0 => "The game was won.".into(),
        Measure::Won => "The game was not won.".into(),
        Measure::Flash => format!("It takes {number}% of the room that an Uno has for games."),
    }
}

fn counted(number: f64, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1.0 { "" } else { "s" })
}

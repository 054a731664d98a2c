//! The four tunes: played in on a small keyboard, or typed as in a file.

use std::cell::RefCell;

use dotcade_core::{
    Console,
    variant::{Note, TUNE_NOTES, Tune, Variant},
};
use dotcade_share::file::notes;
use dotcade_web::{
    buzzer::Buzzer,
    dom::{self, Markup},
};

use super::{Preview, change, current, fields, step};
use crate::{add_radio, chosen_number, label};

const SEMITONES: u8 = 12;

thread_local! {
    static BUZZER: RefCell<Buzzer> = RefCell::default();
}

pub fn start() {
    for (place, tune) in Tune::ALL.into_iter().enumerate() {
        add_radio("#tunes", "tune", place).add("span").text(&label(tune.key()));
    }
    for semitone in 0..SEMITONES {
        let name = notes::format([Note::new(Note::LOWEST + semitone, 2)].into_iter());
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let key = dom::find("#piano").add("button");
        key.style().set_css_text(&format!("--semitone:{semitone}"));
        key.set("data-semitone", &semitone.to_string())
            .flag("data-sharp", name.len() > 1)
            .text(name);
    }
    dom::on_each("[data-semitone]", "click", |key| {
        let semitone: u8 = key.get("data-semitone").parse().unwrap_or(0);
        append(Note::LOWEST + SEMITONES * chosen_number("octave") as u8 + semitone);
    });
    dom::on_each("#add-rest", "click", |_| append(Note::REST));
    dom::on_each("#drop-note", "click", |_| rewrite(&|tune| _ = tune.pop()));
    dom::on_each("#clear-tune", "click", |_| rewrite(&Vec::clear));
    dom::on_each("#play-tune", "click", |_| play(&current().tune(chosen()).collect::<Vec<_>>()));
    fields::on_typing("#notes", |field| match notes::parse(&field.value()) {
        Ok(tune) => {
            change(Preview::Play, &|variant| variant.set_tune(chosen(), tune.iter().copied()));
            None
        }
        Err(problem) => Some(format!("The tune {problem}.")),
    });
}

fn chosen() -> Tune {
    Tune::ALL[chosen_number("tune")]
}

fn append(pitch: u8) {
    let note = Note::new(pitch, chosen_number("beats") as u8);
    play(&[note]);
    rewrite(&|tune| tune.push(note));
}

fn rewrite(edit: &dyn Fn(&mut Vec<Note>)) {
    let mut tune = current().tune(chosen()).collect();
    edit(&mut tune);
    step(&|variant| variant.set_tune(chosen(), tune.iter().copied()));
}

/// Has a console play `tune`, so that it sounds just as it will in the game.
fn play(tune: &[Note]) {
    let mut variant = dotcade_share::built_in::DEFAULTS.clone();
    variant.set_tune(Tune::Start, tune.iter().copied());
    let mut console = Console::new(&variant, ());
    let setup = *console.setup();
    console.power_on(setup.display, setup.controls, 0);
    console.begin(setup);
    console.pause();
    BUZZER.with_borrow_mut(|buzzer| {
        buzzer.wake();
        buzzer.hush();
        buzzer.plan(console.tone(), 0);
        let mut at_ms = 0;
        while let Some(ms) = console.next_work() {
            console.advance(ms);
            at_ms += ms;
            buzzer.plan(console.tone(), at_ms);
        }
    });
}

pub fn refresh(variant: &Variant) {
    fields::show_value("#notes", &notes::format(variant.tune(chosen())));
    dom::find("#notes-left")
        .text(&format!("{} of {TUNE_NOTES} notes", variant.tune(chosen()).count()));
}

//! The four tunes: played in on a small keyboard, typed as in a file, or pasted from elsewhere.

use dotcade_core::variant::{Note, TUNE_NOTES, Tune};
use dotcade_share::{file::notes, labels};
use dotcade_studio::{
    code::Code,
    editor::{Action, Editor, Field, Part, Piano},
};
use dotcade_web::dom::{self, Markup};

use super::fields::{TextField, WayBack, place};
use crate::{
    app,
    widgets::{Radios, bind, send_on_click},
};

pub struct Tunes {
    tunes: Radios<Tune>,
    octaves: Radios<u8>,
    beats: Radios<u8>,
    notes: TextField,
    way_back: WayBack,
}

impl Tunes {
    pub fn start() -> Self {
        for semitone in 0..Piano::KEYS {
            let name = notes::format([Note::new(Note::LOWEST + semitone, 2)].into_iter());
            let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
            let key = dom::find("#piano").add("button");
            key.style().set_css_text(&format!("--semitone:{semitone}"));
            send_on_click(
                key.flag("data-sharp", name.len() > 1).text(name),
                Action::AddNote(Some(semitone)),
            );
        }
        bind("#add-rest", Action::AddNote(None));
        bind("#drop-note", Action::DropNote);
        bind("#clear-tune", Action::ClearTune);
        bind("#play-tune", Action::Listen);
        let numbered = |number: u8| (number, number.to_string());
        let tunes = Tune::ALL.map(|tune| (tune, labels::tune(tune)));
        Self {
            tunes: Radios::new("tunes", tunes, |tune| app::send(Action::Tune(tune))),
            octaves: Radios::new("octaves", Piano::OCTAVES.map(numbered), |it| {
                app::send(Action::Octave(it))
            }),
            beats: Radios::new("beats", [1, 2, 4, 8].map(numbered), |it| {
                app::send(Action::Beats(it))
            }),
            notes: TextField::new("#notes", Field::Notes),
            way_back: WayBack::new(dom::find("#restore-tune")),
        }
    }

    pub fn draw_script(&self, code: &Code) {
        self.draw_piano("#script-composer", code.piano);
        self.notes.draw(code.typing(), &code.value_of(Field::Notes));
        let count = code.notes().len();
        dom::find("#notes-left")
            .text(&format!("{count} note{}", if count == 1 { "" } else { "s" }));
    }

    fn draw_piano(&self, holder: &str, piano: Piano) {
        place("#composer", holder);
        self.octaves.show(piano.octave);
        self.beats.show(piano.beats);
    }

    pub fn draw(&self, editor: &Editor) {
        self.tunes.show(editor.tune);
        for (tune, label) in self.tunes.labels() {
            label.flag("data-changed", editor.has_changed(Part::Tune(tune)));
        }
        self.draw_piano("#classic-composer", editor.piano);
        let tune = || editor.sketch().tune(editor.tune);
        self.notes.draw(editor.typing(), &notes::format(tune()));
        dom::find("#notes-left").text(&format!("{} of {TUNE_NOTES} notes", tune().count()));
        self.way_back.draw(editor, Part::Tune(editor.tune), "the original tune");
    }
}

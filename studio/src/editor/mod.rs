//! The game being edited, its history, and where in it the visitor is working.
//!
//! Edits go to a *sketch*, which may be unfinished, as when a picture has just been cleared. The *game*
//! is the sketch with a stand-in for each such part. It is always valid, so every other edit still
//! reaches the screen, the draft and the link.

mod action;
mod caption;
mod history;
mod imports;
mod level;
mod pad;
mod parts;
mod piano;
pub mod pictures;
mod playable;
mod stock;
mod typing;
mod window;

pub use action::{Action, Section};
pub use caption::Caption;
use dotcade_core::{
    engines::RULES,
    screen::Display,
    variant::{Art, Note, Rule, Tune, Variant},
};
use dotcade_share::{bitmap::Bitmap, byte_arrays::Notation, screens, validate};
pub(crate) use history::History;
pub use imports::Imports;
pub use level::{Level, PAGE};
pub(crate) use pad::{Canvas, Stroke};
pub use pad::{Pad, PadAction, Redraw, Tool};
pub use parts::Part;
pub use piano::Piano;
pub use stock::STOCK;
pub use typing::Field;
pub use typing::Typing;

use crate::sentence;

/// The Remix panel's state.
pub struct Editor {
    original: Variant,
    history: History<Variant>,
    game: Variant,
    /// What the game has in place of a part of the sketch.
    gap: Option<String>,
    /// Why the latest edit was not made.
    refusal: Option<String>,
    display: Display,
    typing: Option<Typing>,
    slot: Art,
    is_on_second_frame: bool,
    page: usize,
    /// The course with the end that was cut off it, which comes back when it is made longer.
    uncut_course: Bitmap,
    /// The tab that is open.
    pub section: Section,
    /// The tune that is open.
    pub tune: Tune,
    /// The keyboard for tunes.
    pub piano: Piano,
    /// How byte arrays are written.
    pub notation: Notation,
    /// The drawing pad.
    pub pad: Pad,
    /// The ways to read the latest picture or array from elsewhere.
    pub imports: Imports,
}

/// The rule with this key in files.
pub fn rule(key: &str) -> &'static Rule {
    RULES.iter().find(|rule| rule.key == key).expect("the core has this rule")
}

pub(crate) fn set_display(variant: &mut Variant, display: Display) {
    variant.set_rule(rule("display"), display as u16);
}

impl Editor {
    pub(crate) fn new(game: Variant, original: Variant) -> Self {
        Self {
            original,
            history: History::new(game.clone()),
            gap: None,
            refusal: None,
            display: screens::first(&game),
            game,
            typing: None,
            slot: Art::Ship,
            is_on_second_frame: false,
            page: 0,
            uncut_course: Bitmap::default(),
            section: Section::Pictures,
            tune: Tune::Start,
            piano: Piano::default(),
            notation: Notation::Arduino,
            pad: Pad::default(),
            imports: Imports::default(),
        }
    }

    /// Starts on another game, in the same tab of the editor.
    pub(crate) fn open(&mut self, game: Variant, original: Variant) {
        *self = Self { section: self.section, display: self.display, ..Self::new(game, original) };
    }

    pub(crate) fn show_on(&mut self, display: Display) {
        self.end_gesture();
        self.display = display;
    }

    /// The display on show, whose pictures the pad has.
    pub fn display(&self) -> Display {
        self.display
    }

    /// The game on show.
    pub fn game(&self) -> &Variant {
        &self.game
    }

    /// What the fields and the pad show.
    pub fn sketch(&self) -> &Variant {
        self.history.present()
    }

    /// The game that it was made from.
    pub fn original(&self) -> &Variant {
        &self.original
    }

    pub(crate) fn is_in_gesture(&self) -> bool {
        self.history.present() != self.history.before_gesture()
    }

    pub(crate) fn gap(&self) -> Option<&str> {
        self.refusal.as_deref().or(self.gap.as_deref())
    }

    /// Whether there is a step to go back.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether there is one to go forward.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Gives the notes to play, if there are any.
    pub(crate) fn act(&mut self, action: Action) -> Option<Vec<Note>> {
        let mut notes = None;
        match action {
            Action::Type(field, text) => self.take_text(field, text),
            Action::Slide(rule, value) => {
                self.end_typing();
                self.change(|sketch| sketch.set_rule(rule, value));
            }
            Action::Leave => self.leave_field(),
            Action::Pad(action) => self.use_pad(action),
            action => {
                self.end_gesture();
                notes = self.step(action);
                self.history.end_gesture();
            }
        }
        (self.game, self.gap) = playable::mend(self.sketch(), &self.original);
        notes
    }

    /// Does something that is undone by itself.
    fn step(&mut self, action: Action) -> Option<Vec<Note>> {
        let mut notes: Vec<_> = self.sketch().tune(self.tune).collect();
        match action {
            Action::Section(section) => self.section = section,
            Action::Slot(art) => self.slot = art,
            Action::SecondFrame(is_second) => self.is_on_second_frame = is_second,
            Action::Tool(tool) => self.pad.tool = tool,
            Action::Page(page) => self.page = page,
            Action::Tune(tune) => self.tune = tune,
            Action::Octave(octave) => self.piano.octave = octave,
            Action::Beats(beats) => self.piano.beats = beats,
            Action::Notation(notation) => self.notation = notation,
            Action::Set(rule, value) => self.change(|sketch| sketch.set_rule(rule, value)),
            Action::Stock(place) => self.take_stock(place),
            Action::MatchOther => self.match_other(),
            Action::CopyFrame => self.copy_frame(),
            Action::DropFrame => self.drop_frame(),
            Action::Import(readings) => self.import_file(readings),
            Action::TakeImport(place) => self.take_import(place),
            Action::UseCourse => self.change(level::use_course),
            Action::AddNote(semitone) => {
                let note = self.piano.note(semitone);
                notes.push(note);
                self.compose(&notes);
                return Some(vec![note]);
            }
            Action::DropNote => self.compose(&notes[..notes.len().saturating_sub(1)]),
            Action::ClearTune => self.compose(&[]),
            Action::Listen => return Some(notes),
            Action::Restore(part) => self.restore(part),
            Action::Undo => self.history.undo(),
            Action::Redo => self.history.redo(),
            Action::Type(..) | Action::Slide(..) | Action::Leave | Action::Pad(_) => {}
        }
        None
    }

    fn compose(&mut self, notes: &[Note]) {
        let tune = self.tune;
        self.change(|sketch| sketch.set_tune(tune, notes.iter().copied()));
    }

    fn change(&mut self, edit: impl FnOnce(&mut Variant)) {
        let mut sketch = self.sketch().clone();
        edit(&mut sketch);
        self.set_sketch(sketch);
    }

    /// The one way in for every edit. One that no stand-in makes valid is refused.
    fn set_sketch(&mut self, mut sketch: Variant) {
        level::follow_switch(self.sketch(), &mut sketch, &self.original);
        pictures::follow_frames(self.sketch(), &mut sketch, &self.original);
        self.refusal = validate(&playable::mend(&sketch, &self.original).0)
            .err()
            .map(|invalid| format!("That was not done. {}", sentence(&invalid)));
        if self.refusal.is_none() {
            self.history.change(sketch);
        }
    }
}

//! The script being edited: its text, its history, and where in it the visitor is working.
//!
//! The text is all that there is. Typing changes it, and so do the sliders, the pad and the piano, so one
//! history undoes them all. It may have mistakes, and the game on show is then the last that compiled.

mod action;
mod easel;
mod fields;
mod following;
mod gauge;
mod grid;
pub mod places;
mod starters;

pub use action::{Action, Sheet};
use dotcade_core::variant::{Note, Variant};
use dotcade_script::assist::{self, Help, Mend, Outline};
use dotcade_share::script::{self, Mistake, Span};
pub use easel::bitmap_of;
pub use fields::places as decimal_places;
pub(crate) use following::stand_in;
pub use gauge::Gauge;
pub use grid::{Grid, MOST_CELLS};
pub use starters::{STARTERS, Starter};

use crate::{
    editor::{self, Canvas, History, Pad, Piano, Typing},
    live::Report,
};

/// After a rest this long, typing is a new step to undo.
const REST_MS: u64 = 1500;

/// Remix's state, while the game on show is a script.
pub struct Code {
    history: History<String>,
    /// When the latest letter was typed, if the step in hand is typing.
    typed_at: Option<u64>,
    /// The knob that is being turned, if that is the step in hand.
    turning: Option<usize>,
    caret: usize,
    mistakes: Vec<Mistake>,
    /// Of the last text that parsed.
    outline: Outline,
    has_parsed: bool,
    original: Outline,
    /// The code of the text's link, as a draft has it.
    link: String,
    /// The same for the game on show.
    working_link: String,
    sheet: Sheet,
    /// For each tab, the place of the part that is open.
    chosen: [usize; Sheet::ALL.len()],
    drawing: usize,
    letter: Option<char>,
    typing: Option<Typing>,
    /// Why the latest edit was not made, or nothing.
    pub refusal: &'static str,
    /// How the run stands, as the player last told it.
    pub report: Report,
    /// The drawing pad.
    pub pad: Pad,
    /// The keyboard for tunes.
    pub piano: Piano,
}

impl Code {
    fn new(text: &str, link: String, mistakes: Vec<Mistake>, original: &str) -> Self {
        let mut code = Self {
            history: History::new(text.into()),
            typed_at: None,
            turning: None,
            caret: 0,
            mistakes,
            outline: Outline::default(),
            has_parsed: false,
            original: Outline::of(original).unwrap_or_default(),
            working_link: link.clone(),
            link,
            sheet: Sheet::Code,
            chosen: Default::default(),
            drawing: 0,
            letter: None,
            typing: None,
            refusal: "",
            report: Report::default(),
            pad: Pad::default(),
            piano: Piano::default(),
        };
        code.read_outline();
        if code.mistakes.is_empty() && !code.outline.knobs.is_empty() {
            code.sheet = Sheet::Knobs;
        }
        code
    }

    /// As it was typed.
    pub fn text(&self) -> &str {
        self.history.present()
    }

    /// What keeps it from compiling.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// What to underline: those, or else the line that stopped the run.
    pub fn marked(&self) -> Vec<Mistake> {
        match &self.report.stop {
            Some((line, message)) if self.mistakes.is_empty() => {
                vec![Mistake {
                    span: Span::of_line(&script::clean(self.text()), *line),
                    message: message.clone(),
                }]
            }
            _ => self.mistakes.clone(),
        }
    }

    /// What is amiss in a `game` that plays all the same. `flash` is its meter for that.
    pub fn remark(&self, game: &Variant, flash: Option<&Gauge>) -> Option<String> {
        let report = Some(&self.report).filter(|_| self.marked().is_empty())?;
        let in_heading = || script::remarks_on(game, &self.outline).into_iter().next();
        let on_meters = || {
            let of_run = [Gauge::of_time(report), Gauge::of_memory(report)];
            flash.into_iter().chain(&of_run).find_map(|it| it.advice.clone())
        };
        report.misplaced_text.clone().or_else(in_heading).or_else(on_meters)
    }

    /// The line of a mistake, from 1.
    pub fn line_of(&self, mistake: &Mistake) -> usize {
        mistake.span.place(&script::clean(self.text())).line
    }

    /// The mend for one of them, if it has one.
    pub fn mend(&self, mistake: &Mistake) -> Option<Mend> {
        assist::mend(&script::clean(self.text()), mistake)
    }

    /// The help on what is being typed.
    pub fn help(&self) -> Option<Help> {
        assist::help_while_typing(self.text(), self.text().floor_char_boundary(self.caret))
    }

    /// Its knobs, pictures, levels and tunes.
    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// Whether the outline is that of the present text. Until it is, only typing changes that.
    pub fn has_parsed(&self) -> bool {
        self.has_parsed
    }

    /// The names of the parts in a tab.
    pub fn names(&self, sheet: Sheet) -> Vec<&str> {
        self.parts(sheet).into_iter().map(|part| part.0).collect()
    }

    /// The same, each with where it starts in the text.
    pub fn parts(&self, sheet: Sheet) -> Vec<(&str, usize)> {
        let Outline { knobs, pictures, levels, tunes, .. } = &self.outline;
        match sheet {
            Sheet::Knobs => knobs.iter().map(|it| (&*it.name, it.span.start)).collect(),
            Sheet::Pictures => {
                pictures.iter().map(|it| (&*it.name, it.drawings[0].span.start)).collect()
            }
            Sheet::Levels => levels.iter().map(|it| (&*it.name, it.parts[0].span.start)).collect(),
            Sheet::Tunes => tunes.iter().map(|it| (&*it.name, it.notes.span.start)).collect(),
            Sheet::Code | Sheet::Run => Vec::new(),
        }
    }

    /// Whether a tab has anything to show.
    pub fn has(&self, sheet: Sheet) -> bool {
        matches!(sheet, Sheet::Knobs | Sheet::Code | Sheet::Run) || !self.parts(sheet).is_empty()
    }

    /// The tab that is open.
    pub fn sheet(&self) -> Sheet {
        if self.has(self.sheet) { self.sheet } else { Sheet::Code }
    }

    /// The place of the part that is open in a tab.
    pub fn chosen(&self, sheet: Sheet) -> usize {
        self.chosen[sheet as usize].min(self.parts(sheet).len().saturating_sub(1))
    }

    /// Whether there is a step to go back.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether there is one to go forward.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn act(&mut self, action: Action, now_ms: u64) {
        match action {
            Action::Report(report) => self.report = report,
            Action::Caret(at) => self.caret = at,
            Action::Type(text, caret) => {
                self.type_code(&text, now_ms);
                self.caret = caret;
            }
            Action::Turn(place, value) => {
                if self.turning != Some(place) {
                    self.end_gesture();
                }
                self.turning = Some(place);
                self.turn(place, value);
            }
            action => {
                self.end_gesture();
                self.step(action);
            }
        }
    }

    /// Does something that is undone by itself.
    fn step(&mut self, action: Action) {
        match action {
            Action::Replace(text) => self.set_text(script::clean(&text)),
            Action::Mend(place) => {
                if let Some(mend) = self.mistakes.get(place).and_then(|it| self.mend(it)) {
                    self.set_text(spliced(self.text(), vec![(mend.span, mend.text)]));
                }
            }
            Action::Sheet(sheet) => self.sheet = sheet,
            Action::Part(sheet, place) => {
                (self.sheet, self.chosen[sheet as usize], self.drawing) = (sheet, place, 0);
            }
            Action::Drawing(place) => self.drawing = place,
            Action::AddDrawing => self.add_drawing(),
            Action::DropDrawing => self.drop_drawing(),
            Action::Letter(letter) => self.letter = Some(letter),
            Action::Resize(width, height) => self.resize((width, height)),
            Action::Open(_)
            | Action::Report(_)
            | Action::Start(..)
            | Action::Type(..)
            | Action::Caret(_)
            | Action::Turn(..) => {}
        }
    }

    /// Takes what is done with the parts of Remix that classics have too. Gives any notes to play.
    fn remix(&mut self, action: editor::Action) -> Option<Vec<Note>> {
        use editor::Action::*;
        match action {
            Type(field, text) => self.take_text(field, text),
            Pad(action) => self.use_pad(action),
            Leave if self.pad.stroke.is_some() => {}
            Leave => {
                self.typing.take_if(|typing| !typing.is_refused);
                self.end_step();
            }
            action => {
                self.end_gesture();
                let mut notes = self.notes();
                match action {
                    Tool(tool) => self.pad.tool = tool,
                    Octave(octave) => self.piano.octave = octave,
                    Beats(beats) => self.piano.beats = beats,
                    AddNote(semitone) => {
                        notes.push(self.piano.note(semitone));
                        self.compose(&notes);
                        return Some(vec![self.piano.note(semitone)]);
                    }
                    DropNote => self.compose(&notes[..notes.len().saturating_sub(1)]),
                    ClearTune => self.compose(&[]),
                    Listen => return Some(notes),
                    Undo => self.history.undo(),
                    Redo => self.history.redo(),
                    _ => {}
                }
                self.read_outline();
            }
        }
        None
    }

    /// Letters typed one after the other are one step, up to a rest or a new line.
    fn type_code(&mut self, text: &str, now_ms: u64) {
        let text = text.trim_start_matches('\u{feff}');
        let (gone, new) = places::difference(self.text(), text);
        let is_small = gone.range().len() <= 4 && new.len() <= 4 && !new.contains('\n');
        let is_at_caret = (gone.start.saturating_sub(1)..=gone.end).contains(&self.caret);
        if !is_small || !is_at_caret || self.typed_at.is_none_or(|at| now_ms > at + REST_MS) {
            self.end_gesture();
        }
        self.typed_at =
            (is_small || new.trim().is_empty() && gone.range().is_empty()).then_some(now_ms);
        self.set_text(text.into());
    }

    /// Changes literals by their places in the outline.
    fn rewrite(&mut self, edits: Vec<(Span, String)>) {
        if self.has_parsed {
            self.set_text(spliced(self.text(), edits));
        }
    }

    fn set_text(&mut self, text: String) {
        self.history.change(text);
        self.read_outline();
    }

    /// Takes back the latest change, which may have been a whole step.
    fn refuse(&mut self, before: String, reason: &'static str) {
        if self.text() == self.history.before_gesture() {
            self.history.undo();
        }
        self.set_text(before);
        self.refusal = reason;
    }

    fn call_off_gesture(&mut self) {
        self.history.call_off_gesture();
        self.read_outline();
    }

    fn read_outline(&mut self) {
        let outline = Outline::of(&script::clean(self.text()));
        self.has_parsed = outline.is_some();
        if let Some(outline) = outline {
            self.outline = outline;
        }
    }
}

/// `text` with each span replaced. They are of its clean form, which may end in one more newline.
pub(crate) fn spliced(text: &str, mut edits: Vec<(Span, String)>) -> String {
    edits.sort();
    edits.dedup();
    edits.iter().rev().fold(text.into(), |mut text: String, (span, new)| {
        text.replace_range(span.start.min(text.len())..span.end.min(text.len()), new);
        text
    })
}

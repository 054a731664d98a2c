//! The Connect panel: the tool that has the board, and what each has found.

use dotcade_core::variant::Variant;
use dotcade_flash::{
    rig::{Rig, file},
    talk::{Contents, doctor::Diagnosis},
};
use dotcade_share::replay::Replay;

use crate::{
    Effect, News, Studio, Tone,
    board::rig_file_name,
    message::{Gear, Hardware, Panel, ToPlayer},
};

/// Something to do with a board that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Steers it.
    Keypad,
    /// Shows its run.
    Mirror,
    /// Reads its games, records and rig.
    Pull,
    /// Checks its wiring.
    Doctor,
}

impl Tool {
    /// These take the desk's controls, and go on until they are stopped.
    pub fn borrows_desk(self) -> bool {
        matches!(self, Self::Keypad | Self::Mirror)
    }
}

/// One of the browser's ways to a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Medium {
    /// USB, and classic Bluetooth modules that have been paired.
    #[default]
    Serial,
    /// Bluetooth LE.
    LowEnergy,
}

/// Something done in the Connect panel, or by the tool that is running.
#[derive(Clone, Debug)]
pub enum Action {
    /// Chooses the way for the next tool.
    Use(Medium),
    /// The next tool will be for another board.
    ForgetBoard,
    /// Starts a tool by the chosen way, or by this one.
    Start(Tool, Option<Medium>),
    /// Stops it.
    Stop,
    /// Grows the desk's keypad into a phone.
    OpenPhone,
    /// Chooses an answer to the question, by its place.
    Answer(usize),
    /// Hands the games and the rig that this tool found to the Board panel.
    Offer(Tool),
    /// Saves the rig that this tool found.
    SaveRig(Tool),
    /// Saves the game at this place of the board's menu.
    SaveGame(usize),

    /// The tool has news.
    Say(News),
    /// The run on the board has come to this.
    Score(String),
    /// It has ended with this score.
    Ran(Box<Replay>, u32),
    /// The board holds this.
    Read(Contents),
    /// The check asks this, and offers these answers.
    Ask(String, Vec<String>),
    /// Each control reads this, in words and as a level of 255.
    Readings(Vec<(String, u8)>),
    /// The check is over.
    Diagnosed(Diagnosis),
    /// The tool has let go of the board.
    Ended,
}

/// What the wiring check wants of the visitor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// A question, or an instruction.
    pub text: String,
    /// The answers on offer.
    pub options: Vec<String>,
    /// The place of the one that was chosen.
    pub answer: Option<usize>,
}

/// The Connect panel's state.
#[derive(Debug, Default)]
pub struct Connect {
    /// The way that is chosen.
    pub medium: Medium,
    /// The tool that has the board.
    pub running: Option<Tool>,
    /// Each tool's latest word.
    news: [News; 4],
    /// That of the tool which has the desk. It has each score too, which the panel would read aloud.
    pub desk_news: News,
    /// While the phone is open, the controls that the desk had before.
    pub phone: Option<Gear>,
    /// The runs that the mirror has seen, with their scores.
    pub runs: Vec<(Replay, u32)>,
    /// What the board was last read to hold.
    pub contents: Option<Contents>,
    /// What the check is asking.
    pub question: Option<Question>,
    /// What it reads meanwhile.
    pub readings: Vec<(String, u8)>,
    /// What it found.
    pub diagnosis: Option<Diagnosis>,
}

impl Connect {
    /// The latest word of `tool`.
    pub fn news(&self, tool: Tool) -> &News {
        &self.news[tool as usize]
    }

    /// What was found of one board says nothing of another, or of the same one after an upload.
    pub(crate) fn forget_board(&mut self) {
        [Tool::Pull, Tool::Doctor].into_iter().for_each(|tool| self.forget(tool));
    }

    fn forget(&mut self, tool: Tool) {
        self.say(tool, News::default());
        self.contents.take_if(|_| tool == Tool::Pull);
        self.diagnosis.take_if(|_| tool == Tool::Doctor);
    }

    fn say(&mut self, tool: Tool, news: News) {
        if tool.borrows_desk() {
            self.desk_news = news.clone();
        }
        self.news[tool as usize] = news;
    }

    fn found_by(&self, tool: Tool) -> Option<(Vec<Variant>, Rig)> {
        if tool == Tool::Doctor {
            let diagnosis = self.diagnosis.clone()?;
            return Some((diagnosis.games, diagnosis.corrected?));
        }
        let Contents { games, rig, .. } = self.contents.clone()?;
        Some((games.into_iter().map(|game| game.variant).collect(), rig))
    }
}

impl Studio {
    pub(crate) fn act_in_connect(&mut self, action: Action) {
        let connect = &mut self.connect;
        match action {
            Action::Use(medium) => connect.medium = medium,
            Action::ForgetBoard => connect.forget_board(),
            Action::Start(tool, medium) => self.start_tool(tool, medium),
            Action::Stop => self.effects.push(Effect::StopTool),
            Action::OpenPhone => self.open_phone(),
            Action::Answer(place) => {
                connect.question.iter_mut().for_each(|it| it.answer = Some(place))
            }
            Action::Offer(tool) => self.offer_to_board(tool),
            Action::SaveRig(tool) => {
                if let Some((games, rig)) = connect.found_by(tool) {
                    self.save_for(tool, rig_file_name(&games[0]), file::write(&rig));
                }
            }
            Action::SaveGame(place) => {
                if let Some(game) = connect.contents.as_ref().and_then(|it| it.games.get(place)) {
                    let (name, text) = dotcade_share::file::saved(&game.variant);
                    self.save_for(Tool::Pull, name, text);
                }
            }
            Action::Say(news) => connect.running.map_or((), |tool| connect.say(tool, news)),
            Action::Score(score) => {
                connect.say(Tool::Mirror, Tone::Plain.news("Showing the board's run."));
                connect.desk_news = Tone::Plain.news(score);
            }
            Action::Ran(replay, score) => connect.runs.push((*replay, score)),
            Action::Read(contents) => connect.contents = Some(contents),
            Action::Ask(text, options) => {
                connect.say(Tool::Doctor, News::default());
                connect.question = Some(Question { text, options, answer: None });
            }
            Action::Readings(readings) => connect.readings = readings,
            Action::Diagnosed(diagnosis) => connect.diagnosis = Some(diagnosis),
            Action::Ended => {
                (connect.running, connect.question, connect.readings) = Default::default();
            }
        }
    }

    fn start_tool(&mut self, tool: Tool, medium: Option<Medium>) {
        if self.connect.running.is_some() {
            return;
        }
        if self.board.upload.is_busy() {
            let news = Tone::Bad.news("An upload has the port. Try again when it is over.");
            return self.connect.say(tool, news);
        }
        self.connect.running = Some(tool);
        self.connect.forget(tool);
        self.effects.push(Effect::StartTool(tool, medium.unwrap_or(self.connect.medium)));
    }

    fn offer_to_board(&mut self, tool: Tool) {
        if let Some((games, rig)) = self.connect.found_by(tool) {
            self.board.games.offer_read(games, self.editor.game());
            self.board.rigs.adopt(rig);
            self.tell(ToPlayer::Open(Panel::Board));
        }
    }

    fn save_for(&mut self, tool: Tool, name: String, text: String) {
        self.connect.say(tool, Tone::Plain.news(format!("Saved {name}.")));
        self.effects.push(Effect::Save { name, text });
    }

    fn open_phone(&mut self) {
        self.connect.phone.get_or_insert(self.desk.hardware.gear);
        self.connect.forget(Tool::Keypad);
        self.tell(ToPlayer::Use(Hardware { gear: Gear::Keypad, ..self.desk.hardware }));
        self.tell(ToPlayer::Open(Panel::Play));
    }

    /// Going elsewhere gives the desk back to the game on show, and the port to the uploader.
    pub(crate) fn leave_connect_for(&mut self, panel: Panel) {
        let closed = self.connect.phone.take_if(|_| panel != Panel::Play);
        if let Some(gear) = closed {
            self.tell(ToPlayer::Use(Hardware { gear, ..self.desk.hardware }));
        }
        if closed.is_some() || !matches!(panel, Panel::Play | Panel::Connect) {
            self.disconnect();
        }
    }

    pub(crate) fn disconnect(&mut self) {
        self.connect.phone = None;
        self.effects.extend(self.connect.running.map(|_| Effect::StopTool));
    }
}

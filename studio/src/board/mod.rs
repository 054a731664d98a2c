//! The Board panel: which games go on which rig, and what came of the last try.

mod games;
mod job;
mod offer;
mod rigs;
mod upload;

use std::rc::Rc;

use dotcade_core::variant::Variant;
use dotcade_flash::{
    hex,
    rig::{Rig, Wire, file},
    upload::{Progress, Report},
};
use dotcade_share::screens;
pub use games::{Games, Source};
pub use job::Job;
pub use offer::Offer;
pub use rigs::{Card, Rigs, rig_file_name};
pub use upload::{Failure, Upload};

use crate::{
    Browser, Effect, Studio,
    message::{Desk, Gear, Hardware, Panel, ToPlayer},
    sentence,
};

/// Something done in the Board panel, or by an upload.
#[derive(Clone, Debug)]
pub enum Action {
    /// Chooses a rig by its card.
    Choose(Card),
    /// The form now holds this rig, which may not work.
    Rewire(Rig),
    /// Opens a rig file, by its name and its text.
    OpenRig(String, String),
    /// Saves the rig as a file.
    SaveRig,
    /// Deletes the visitor's own rig that is chosen.
    ForgetRig,
    /// Puts the rig's display and controls on the desk.
    TryRig,
    /// The page was opened with this query, which may offer a rig.
    Query(String),
    /// Says whether the rig that is on offer is the one on the desk.
    Answer(bool),
    /// Shows the breadboard as far as the step at this place, or else all of it.
    ShowStep(Option<usize>),

    /// Chooses where the games come from.
    Take(Source),
    /// The link of a listed game has been clicked.
    Try(Variant),
    /// Adds a game to My cartridge.
    Add(Variant),
    /// Takes this game off it, which was listed at this place.
    Remove(usize, Variant),
    /// Moves it up.
    Raise(usize, Variant),
    /// Puts an edited game's earlier form back, beside the new.
    KeepBoth,

    /// Saves the firmware as a file.
    Download,
    /// This is what came when the image for that file was fetched.
    Fetched(Job, Vec<u8>),
    /// Starts an upload.
    Upload,
    /// Asks it to stop.
    Cancel,
    /// It has come this far.
    Progress(Progress),
    /// It is over.
    Ended(Result<Report, Failure>),
}

/// The Board panel's state.
pub struct Board {
    /// The games.
    pub games: Games,
    /// The rig.
    pub rigs: Rigs,
    /// The rig that a link has brought.
    pub offer: Option<Offer>,
    /// The place of the breadboard's step that is on show.
    pub step: Option<usize>,
    /// The latest upload or download.
    pub upload: Upload,
}

impl Board {
    pub(crate) fn new(browser: Rc<dyn Browser>) -> Self {
        Self {
            games: Games::new(browser.clone()),
            rigs: Rigs::new(browser),
            offer: None,
            step: None,
            upload: Upload::None,
        }
    }

    /// Until this, the panel keeps to what it last saw of storage, which is what it has shown.
    pub(crate) fn reload(&mut self) {
        self.games.reload();
        self.rigs.reload();
    }

    pub(crate) fn follow_desk(&mut self, game: &Variant, desk: Desk) {
        if desk.panel == Panel::Board {
            self.games.look_at(game);
            self.upload.see();
        }
    }
}

impl Studio {
    /// What the Board panel's choices come to.
    pub fn job(&self) -> Job {
        Job { games: self.board.games.chosen(self.game()), rig: self.board.rigs.rig().clone() }
    }

    /// How many games My cartridge can be filled to. A rig with an ATmega8 does not shrink it.
    pub fn most_games(&self) -> usize {
        self.board.rigs.rig().board.chip.most_games.max(dotcade_flash::Chip::ATMEGA328P.most_games)
    }

    /// The rig's display and controls, as the desk has them, if it can work and show the game.
    pub fn rig_hardware(&self) -> Option<Hardware> {
        let rig = Some(self.board.rigs.rig())
            .filter(|rig| self.board.rigs.is_known() && rig.validate().is_ok())?;
        screens::played_as(self.game(), rig.screen.display())?;
        let gear = match rig {
            _ if rig.bluetooth => Gear::Keypad,
            _ if rig.has_shield() || rig.pin(Wire::Left).is_some() => Gear::FiveButtons,
            _ => Gear::Stick,
        };
        Some(Hardware { display: rig.screen.display(), gear: gear.giving(rig.controls()) })
    }

    pub(crate) fn act_on_board(&mut self, action: Action) {
        let (hardware, game) = (self.rig_hardware(), self.editor.game());
        let most = self.most_games();
        let wants_desk = matches!(action, Action::Choose(_) | Action::TryRig);
        let old_rig = self.board.rigs.rig().clone();
        let Board { games, rigs, upload, offer, step } = &mut self.board;
        if !matches!(action, Action::Progress(_) | Action::Ended(_)) {
            self.notice.clear();
            games.was_too_long = false;
        }
        match action {
            Action::Choose(card) => {
                rigs.choose(&card);
                *offer = None;
            }
            Action::Rewire(rig) => rigs.rewire(rig),
            Action::OpenRig(name, text) => match file::read(&text) {
                Ok(rig) => {
                    rigs.adopt(rig);
                    self.notice = format!("Opened {name}.");
                }
                Err(error) => self.notice = format!("{name} does not open. {}", sentence(&error)),
            },
            Action::SaveRig => self.save_rig(),
            Action::ForgetRig => rigs.forget(),
            Action::TryRig => {}
            Action::Query(query) => self.board.offer_rig_in(&query),
            Action::Answer(is_yes) => {
                if let Some(Ok(rig)) = offer.take().filter(|_| is_yes) {
                    rigs.adopt(rig);
                }
            }
            Action::ShowStep(place) => *step = place,
            Action::Take(source) => games.take(source, game),
            Action::Try(listed) => games.try_out(&listed),
            Action::Add(added) => games.add(added, game, most),
            Action::Remove(place, listed) => games.remove(place, &listed),
            Action::Raise(place, listed) => games.raise(place, &listed),
            Action::KeepBoth => games.keep_both(most),
            Action::Download => self.download(),
            Action::Fetched(job, image) => self.save_firmware(job, &image),
            Action::Upload => self.start_upload(),
            Action::Cancel => upload.cancel(),
            Action::Progress(progress) => upload.advance(progress),
            Action::Ended(outcome) => upload.end(outcome, self.desk.panel == Panel::Board),
        }
        self.board.step.take_if(|_| *self.board.rigs.rig() != old_rig);
        if let Some(new) = self.rig_hardware().filter(|&new| wants_desk || Some(new) != hardware) {
            self.tell(ToPlayer::Use(new));
        }
    }

    fn save_rig(&mut self) {
        let (name, text) = (rig_file_name(self.game()), file::write(self.board.rigs.rig()));
        self.notice = format!("Saved {name}. The command takes it as --rig {name}.");
        self.effects.push(Effect::Save { name, text });
    }

    /// What is on show, if it can be made and no upload is under way. Its rig is then the next visit's.
    fn take_job(&mut self) -> Option<Job> {
        let job = Some(self.job()).filter(|job| job.plan().is_ok() && !self.board.upload.is_busy());
        let job = job.filter(|_| self.board.question().is_none());
        job.inspect(|_| self.board.rigs.settle())
    }

    fn download(&mut self) {
        let job = self.take_job();
        self.effects.extend(job.map(Effect::Fetch));
    }

    fn save_firmware(&mut self, job: Job, image: &[u8]) {
        let result = match job.firmware(image) {
            Ok(firmware) => {
                let (name, text) = (job.file_name(), hex::write(firmware.bytes()));
                self.effects.push(Effect::Save { name, text });
                Upload::Saved(job)
            }
            Err(failure) => Upload::Ended { job, outcome: Err(failure), is_seen: true },
        };
        if !self.board.upload.is_busy() {
            self.board.upload = result;
        }
    }

    fn start_upload(&mut self) {
        if let Some(job) = self.take_job() {
            self.connect.forget_board();
            self.effects.push(Effect::Upload(job.clone()));
            self.board.upload = Upload::Busy { job, progress: None, is_cancelled: false };
        }
    }
}

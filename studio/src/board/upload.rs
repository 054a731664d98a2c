//! An upload, and its result, which stays until the next and names what it was for.

use std::mem;

use dotcade_flash::upload::{Progress, Report, UploadError};

use super::Job;
use crate::{News, Tone, sentence};

/// Why games did not get onto a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// The firmware's image did not come from the site.
    #[error("the firmware could not be fetched. Check your connection, then reload the page")]
    NoImage,
    /// The upload failed.
    #[error(transparent)]
    Upload(#[from] UploadError),
}

/// The latest try at getting games onto a board.
#[derive(Clone, Debug)]
pub enum Upload {
    /// There has been none.
    None,
    /// It is under way.
    Busy {
        /// What is being uploaded.
        job: Job,
        /// There is none while the port is being chosen.
        progress: Option<Progress>,
        /// Whether the visitor has asked it to stop.
        is_cancelled: bool,
    },
    /// It is over.
    Ended {
        /// What was being uploaded.
        job: Job,
        /// How it went.
        outcome: Result<Report, Failure>,
        /// Whether the panel has been open since.
        is_seen: bool,
    },
    /// The firmware was saved as a file.
    Saved(Job),
}

impl Upload {
    /// Whether one is under way.
    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Busy { .. })
    }

    /// What to say of it, while the panel's choices come to `on_show`.
    pub fn news(&self, on_show: &Job) -> News {
        let (job, mut tone, mut text) = match self {
            Self::None => return News::default(),
            Self::Busy { job, progress: None, .. } => {
                (job, Tone::Plain, "Choose your board's port.".into())
            }
            Self::Busy { job, progress: Some(it), .. } => {
                (job, Tone::Plain, format!("{}…", it.stage))
            }
            Self::Ended { job, outcome: Ok(report), .. } => (job, Tone::Good, success(report)),
            Self::Ended { job, outcome: Err(error), .. } => {
                let tone =
                    if *error == UploadError::Cancelled.into() { Tone::Plain } else { Tone::Bad };
                (job, tone, format!("It did not work. {}", sentence(error)))
            }
            Self::Saved(job) => {
                let file = job.file_name();
                (job, Tone::Plain, format!("Saved {file}. Upload it with the avrdude command."))
            }
        };
        if job != on_show && tone != Tone::Bad {
            tone = Tone::Doubtful;
            text.push_str(match job.rig == on_show.rig {
                true => " That is not what you have on show now, which needs an upload of its own.",
                false => " You have changed the rig since.",
            });
        }
        tone.news(format!("{}. {text}", job.name()))
    }

    pub(super) fn cancel(&mut self) {
        if let Self::Busy { is_cancelled, .. } = self {
            *is_cancelled = true;
        }
    }

    pub(super) fn advance(&mut self, new: Progress) {
        if let Self::Busy { progress, .. } = self {
            *progress = Some(new);
        }
    }

    pub(super) fn end(&mut self, outcome: Result<Report, Failure>, is_seen: bool) {
        *self = match mem::replace(self, Self::None) {
            Self::Busy { job, .. } => Self::Ended { job, outcome, is_seen },
            other => other,
        };
    }

    pub(super) fn see(&mut self) {
        if let Self::Ended { is_seen, .. } = self {
            *is_seen = true;
        }
    }
}

fn success(report: &Report) -> String {
    let can_talk = !report.board.is_small();
    let advice = if can_talk { " If that does not help, check the wiring in Connect." } else { "" };
    format!("{report}{advice}")
}

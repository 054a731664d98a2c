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
        let (Self::Busy { job, .. } | Self::Ended { job, .. } | Self::Saved(job)) = self else {
            return News::default();
        };
        let news = match (self, job.change_to(on_show)) {
            (Self::Busy { progress, .. }, change) => {
                let stage = progress
                    .map_or("Choose your board's port.".into(), |it| format!("{}…", it.stage));
                match change {
                    Some(change) => Tone::Doubtful.news(format!("{stage} {change}.")),
                    None => Tone::Plain.news(stage),
                }
            }
            (Self::Ended { outcome: Err(error), .. }, _) => {
                let tone =
                    if *error == UploadError::Cancelled.into() { Tone::Plain } else { Tone::Bad };
                tone.news(format!("It did not work. {}", sentence(error)))
            }
            (Self::Ended { outcome: Ok(report), .. }, None) => Tone::Good.news(success(report)),
            (Self::Ended { .. }, Some(change)) => {
                Tone::Doubtful.news(format!("Done. {change}, so upload again."))
            }
            (_, None) => Tone::Plain
                .news(format!("Saved {}. Upload it with the avrdude command.", job.file_name())),
            (_, Some(change)) => Tone::Doubtful
                .news(format!("Saved {}. {change}, so download again.", job.file_name())),
        };
        news.tone.news(format!("{}. {}", job.name(), news.text))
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

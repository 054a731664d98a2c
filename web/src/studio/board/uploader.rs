//! "Put it on my board".

use std::ops::ControlFlow;

use dotcade_flash::upload::{self, Progress, Report, Stage, UploadError};
use dotcade_studio::{
    Studio, Tone,
    board::{Action, Failure, Job, Upload},
};
use dotcade_web::dom::{self, Markup};

use crate::{
    app,
    serial::{self, SerialPort, WebPort},
    site,
    widgets::{Drawn, bind, on_click, show_if, show_news, show_tone},
};

#[derive(Default)]
pub struct Uploader {
    is_busy: Drawn<bool>,
}

impl Uploader {
    pub fn start() -> Self {
        if !serial::is_supported() {
            show_if("#upload", false);
            show_if("#no-serial", true);
            dom::find("#download-firmware").set("class", "primary");
        }
        bind("#upload", Action::Upload);
        bind("#cancel-upload", Action::Cancel);
        on_click("#other-port", || {
            serial::set_proven(None);
            app::send(Action::Upload);
        });
        on_click("#download-firmware", || {
            app::send(Action::Download);
            dom::find("#other-tools").flag("open", true).scroll_into_view();
        });
        Self::default()
    }

    pub fn draw(&mut self, upload: &Upload, job: &Job, has_firmware: bool) {
        show_news("#upload-status", &upload.news(job));
        dom::find_all("[data-while=idle] button")
            .for_each(|it| _ = it.flag("disabled", !has_firmware));
        dom::find("#upload small").text(&if has_firmware {
            job.short_name()
        } else {
            String::new()
        });
        // Once it has been followed, its room goes to the result.
        let is_done = matches!(upload, Upload::Ended { job: done, .. } if done.rig == job.rig);
        show_if("#before-upload", has_firmware && !upload.is_busy() && !is_done);
        show_if("#other-port", known_port().is_some());
        if let Upload::Busy { progress, .. } = upload {
            let percent = progress.map_or(0, |progress| progress.percent);
            dom::find("#uploader progress").set("value", &percent.to_string());
        }
        let Some(&is_busy) = self.is_busy.changed(upload.is_busy()) else { return };
        let had_focus = dom::try_find("#uploader :focus").is_some();
        show_if("[data-while=busy]", is_busy);
        show_if("[data-while=idle]", !is_busy);
        if had_focus {
            dom::focus_in_place(&dom::find(if is_busy { "#cancel-upload" } else { "#upload" }));
        }
        if let Upload::Ended { outcome: Err(Failure::Upload(UploadError::NoAnswer)), .. } = upload {
            dom::find("#other-tools").flag("open", true);
        }
    }
}

/// An upload goes on while another panel is open, so its tab says when there is a result to see.
pub fn mark_tab(studio: &Studio) {
    let (tone, note) = match &studio.board.upload {
        Upload::Ended { outcome: Ok(_), is_seen: false, .. } => (Tone::Good, "The upload is over"),
        Upload::Ended { is_seen: false, .. } => (Tone::Bad, "The upload failed"),
        _ => (Tone::Plain, ""),
    };
    let tab = dom::find("nav [data-show=board]");
    if tab.title() != note {
        show_tone(tab.set("title", note), tone);
    }
}

/// A tool may have proven a Bluetooth port, which cannot reset a board.
fn known_port() -> Option<SerialPort> {
    serial::proven().filter(SerialPort::is_usb)
}

/// Nothing, if it does not come.
async fn image(job: &Job) -> Vec<u8> {
    let Ok((image, _)) = job.plan() else { return Vec::new() };
    site::fetch(&site::in_release(image.file)).await.unwrap_or_default()
}

pub async fn fetch_for_file(job: Job) {
    let image = image(&job).await;
    app::send(Action::Fetched(job, image));
}

pub async fn upload(job: Job) {
    app::send(Action::Ended(put(&job).await));
}

async fn put(job: &Job) -> Result<Report, Failure> {
    // The chooser comes first, since it opens only just after a click.
    let chosen = match known_port() {
        Some(port) => port,
        None => serial::choose().await.map_err(UploadError::from)?,
    };
    app::send(Action::Progress(Progress { stage: Stage::Connecting, percent: 0 }));
    let firmware = &job.firmware(&image(job).await)?;
    serial::set_proven(None);
    let mut port = WebPort::new(chosen);
    let outcome = upload::upload(&mut port, firmware, watch).await;
    port.close().await;
    Ok(outcome.inspect(|_| serial::set_proven(Some(port.port)))?)
}

fn watch(progress: Progress) -> ControlFlow<()> {
    app::send(Action::Progress(progress));
    match app::read(|it| matches!(it.board.upload, Upload::Busy { is_cancelled: true, .. })) {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    }
}

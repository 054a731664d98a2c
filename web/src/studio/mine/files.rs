//! Files, picked or dropped anywhere on the page. Several at once make a collection.

use dotcade_share::collection::MOST_BYTES;
use dotcade_studio::{
    gallery,
    library::Action,
    message::{Panel, ToPlayer},
    opening::TOO_LARGE,
};
use dotcade_web::{bridge, dom};
use js_sys::futures::spawn_local;
use web_sys::{DragEvent, File};

use crate::{app, widgets};

pub fn take_drops() {
    dom::on(&dom::window(), "dragover drop", |event: DragEvent| {
        let has_files = |it: &web_sys::DataTransfer| it.types().includes(&"Files".into(), 0);
        let Some(dragged) = event.data_transfer().filter(has_files) else { return };
        event.prevent_default();
        let files = widgets::listed(dragged.files());
        let (is_in_gallery, is_only_for_play) = app::read(|studio| {
            let gallery = &studio.gallery;
            (gallery.is_shown, gallery.is_in_file() || gallery.kiosk.is_some())
        });
        match event.type_() == "drop" && !files.is_empty() && !is_only_for_play {
            true if is_in_gallery => collect(files),
            true => {
                // That is where any trouble with it is told.
                bridge::send(&ToPlayer::Open(Panel::Mine));
                open(files);
            }
            false => {}
        }
    });
}

pub fn open(files: Vec<File>) {
    let [file] = match <[File; 1]>::try_from(files) {
        Ok(one) => one,
        Err(several) => return collect(several),
    };
    if file.size() > MOST_BYTES as f64 {
        return app::send(Action::Refuse(TOO_LARGE.into()));
    }
    spawn_local(async move {
        app::send(match widgets::text_of(&file).await {
            Some(text) => Action::OpenFile(file.name(), text),
            None => Action::Refuse("The browser could not read that file.".into()),
        });
    });
}

/// Adds them to the collection on show, or to a new one.
pub fn collect(mut files: Vec<File>) {
    files.sort_by_cached_key(|file| file.name().to_lowercase());
    spawn_local(async move {
        let (mut texts, mut room) = (Vec::new(), MOST_BYTES as f64);
        for file in files {
            let text = if file.size() > room {
                Err(format!("only {} MB can be added at once", MOST_BYTES / 1_000_000))
            } else {
                room -= file.size();
                widgets::text_of(&file).await.ok_or("the browser could not read it".into())
            };
            texts.push((file.name(), text));
        }
        app::send(gallery::Action::Add(texts));
    });
}

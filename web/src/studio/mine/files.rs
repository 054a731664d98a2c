//! Game files, picked or dropped anywhere on the page.

use dotcade_studio::{
    library::Action,
    message::{Panel, ToPlayer},
    opening::{MOST_BYTES, TOO_LARGE},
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
        if event.type_() == "drop"
            && let Some(file) = dragged.files().and_then(|files| files.get(0))
        {
            // That is where any trouble with it is told.
            bridge::send(&ToPlayer::Open(Panel::Mine));
            open(file);
        }
    });
}

pub fn open(file: File) {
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

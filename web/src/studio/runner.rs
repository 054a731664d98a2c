//! Runs errands on a thread of their own, in `errands.js`.

use dotcade_studio::{
    Event,
    errand::{Answer, Errand},
};
use dotcade_web::{bridge, dom};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::{
    app, download,
    share::{gif, run},
    site,
};

/// Dropping it stops the errand in hand.
pub struct Runner(Worker);

impl Runner {
    /// It calls `fail` if its thread does not start, or meets a bug.
    pub fn start(fail: fn()) -> Self {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&site::in_release("errands.js"), &options);
        let worker = worker.unwrap_throw();
        dom::on(&worker, "error", move |_: web_sys::Event| fail());
        dom::on(&worker, "message", |event: MessageEvent| match event.data().dyn_into::<Blob>() {
            Ok(file) => gif::finish(&file),
            Err(answer) => match bridge::unpack(answer) {
                Answer::Verdict(verdict) => app::send(Event::Judged(verdict)),
                Answer::Progress(percent) => gif::show_progress(percent),
                Answer::Score(result) => run::show_score(result),
            },
        });
        Self(worker)
    }

    pub fn give(&self, errand: &Errand) {
        let message = Array::of2(&wasm_bindgen::module(), &bridge::pack(errand));
        self.0.post_message(&message).unwrap_throw();
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn tell_page(answer: &JsValue);
}

/// The other thread's side.
#[wasm_bindgen]
pub fn run_errand(errand: JsValue) {
    let file = bridge::unpack::<Errand>(errand).run(|answer| tell_page(&bridge::pack(&answer)));
    if let Some(file) = file {
        tell_page(&download::blob("image/gif", &file));
    }
}

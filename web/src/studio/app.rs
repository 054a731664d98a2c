//! Takes each event to the state, has the open panel draw the result, and does what the state asks.

use std::{
    cell::{Cell, LazyCell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use dotcade_share::adaptations;
use dotcade_studio::{Effect, Event, Studio, message::Panel};
use dotcade_web::{
    bridge,
    buzzer::Buzzer,
    dom::{self, Markup},
    storage::Storage,
};
use js_sys::futures::spawn_local;

use crate::{
    address::{self, Address},
    board, connect,
    devices::Devices,
    download, gallery, games, help, mine, remix,
    runner::Runner,
    setup, share, sound,
};

/// A panel's elements. Drawing the same state twice changes nothing.
pub trait View {
    fn draw(&mut self, studio: &Studio);
}

pub struct App {
    studio: RefCell<Studio>,
    /// Those that have been opened.
    views: RefCell<Vec<(Panel, Box<dyn View>)>>,
    /// It is no panel, and is made for the first collection.
    gallery: RefCell<Option<gallery::Gallery>>,
    /// Drawing can raise events, as by moving the focus. They wait their turn.
    waiting: RefCell<VecDeque<Event>>,
    is_busy: Cell<bool>,
    judge: LazyCell<Runner>,
    pub gif: Cell<Option<share::gif::Making>>,
    pub scoring: Cell<Option<share::run::Scoring>>,
    pub address: Address,
    pub buzzer: RefCell<Buzzer>,
    pub devices: Devices,
}

thread_local! {
    /// All of this module's state. The browser's callbacks have no other way to it.
    static APP: &'static App = Box::leak(Box::new(App {
        studio: RefCell::new(Studio::new(Rc::new(Storage::default()))),
        views: RefCell::default(),
        gallery: RefCell::default(),
        waiting: RefCell::default(),
        is_busy: Cell::new(false),
        judge: LazyCell::new(|| Runner::start(|| send(Event::NotJudged))),
        gif: Cell::new(None),
        scoring: Cell::new(None),
        address: Address::new(),
        buzzer: RefCell::default(),
        devices: Devices::default(),
    }));
}

pub fn get() -> &'static App {
    APP.with(|app| *app)
}

pub fn read<T>(look: impl FnOnce(&Studio) -> T) -> T {
    look(&get().studio.borrow())
}

pub fn send(event: impl Into<Event>) {
    get().handle(event.into());
}

/// For a view that has left some of its drawing for later.
pub fn redraw() {
    send(Event::Say(read(|studio| studio.notice.clone())));
}

fn start_view(panel: Panel) -> Option<Box<dyn View>> {
    Some(match panel {
        Panel::Play => return None,
        Panel::Games => Box::new(games::Shelf::start()),
        Panel::Remix => Box::new(remix::Remix::start()),
        Panel::Share => Box::new(share::Share::start()),
        Panel::Mine => Box::new(mine::Mine::start()),
        Panel::Board => Box::new(board::Board::start()),
        Panel::Connect => Box::new(connect::Connect::start()),
        Panel::Setup => Box::new(setup::Setup::start()),
    })
}

impl App {
    fn handle(&self, event: Event) {
        self.waiting.borrow_mut().push_back(event);
        if self.is_busy.replace(true) {
            return;
        }
        while let Some(event) = self.next_event() {
            let effects = self.studio.borrow_mut().update(event);
            self.draw();
            effects.into_iter().for_each(|effect| self.perform(effect));
        }
        self.is_busy.set(false);
    }

    fn next_event(&self) -> Option<Event> {
        self.waiting.borrow_mut().pop_front()
    }

    fn draw(&self) {
        let (studio, mut views) = (self.studio.borrow(), self.views.borrow_mut());
        let open = studio.desk.panel;
        if views.iter().all(|(panel, _)| *panel != open) {
            views.extend(start_view(open).map(|view| (open, view)));
        }
        // Connect also draws on the desk.
        for (_, view) in views.iter_mut().filter(|it| it.0 == open || it.0 == Panel::Connect) {
            view.draw(&studio);
        }
        let mut gallery = self.gallery.borrow_mut();
        if studio.gallery.open.is_some() || gallery.is_some() {
            gallery.get_or_insert_with(gallery::Gallery::start).draw(&studio);
        }
        board::mark_tab(&studio);
        address::draw(&studio);
        help::draw(&studio);
        let mut notes = adaptations(studio.game(), studio.desk.hardware.display);
        // Remix names the mistake itself.
        let warning = studio.code_warning().filter(|_| open != Panel::Remix);
        notes.extend(warning.as_deref());
        dom::find("#adaptations").text(&notes.join(" "));
    }

    fn perform(&self, effect: Effect) {
        match effect {
            Effect::Tell(message) => bridge::send(&message),
            Effect::ShowScript(script) => bridge::send(&script),
            Effect::Address(code) => self.address.hold(code),
            Effect::Visit(code) => address::visit(&code),
            Effect::Redirect(code) => _ = dom::window().location().replace(&format!("#{code}")),
            Effect::Judge(errand) => self.judge.give(&errand),
            Effect::Play(notes) => sound::play_tune(&notes),
            Effect::Save { name, text } => {
                download::save(&name, "application/octet-stream", text.as_bytes());
            }
            Effect::Upload(job) => spawn_local(board::upload(job)),
            Effect::Fetch(job) => spawn_local(board::fetch_for_file(job)),
            Effect::StartTool(tool, medium) => connect::begin(tool, medium),
            Effect::StopTool => connect::stop(),
        }
    }
}

//! A tab: the state, and as much of the player and the browser as answers it.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use dotcade_core::{
    screen::Display,
    variant::{Variant, Words},
};
use dotcade_flash::Firmware;
use dotcade_share::{link, screens};
use dotcade_studio::{
    Browser, Effect, Event, Studio,
    board::{self, Card},
    editor::{self, Field},
    errand::{Answer, Errand},
    message::{Desk, Hardware, Panel, ToPlayer, ToStudio},
};

/// Storage, and a calendar on which a few things happen in the same millisecond.
#[derive(Default)]
pub struct Profile {
    stored: RefCell<BTreeMap<String, String>>,
    looks_at_calendar: Cell<u64>,
}

impl Browser for Profile {
    fn get(&self, key: &str) -> Option<String> {
        self.stored.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.stored.borrow_mut().insert(key.into(), value.into());
        true
    }

    fn remove(&self, key: &str) {
        self.stored.borrow_mut().remove(key);
    }

    fn keys(&self, start: &str) -> Vec<String> {
        self.stored.borrow().keys().filter(|key| key.starts_with(start)).cloned().collect()
    }

    fn now_ms(&self) -> u64 {
        self.looks_at_calendar.update(|looks| looks + 1);
        1_800_000_000_000 + self.looks_at_calendar.get() / 5
    }
}

pub struct Tab {
    pub profile: Rc<Profile>,
    pub studio: Studio,
    pub address: String,
    /// What the player has.
    pub on_screen: Variant,
    desk: Desk,
    /// The latest that was handed to an upload.
    pub firmware: Option<Firmware>,
    /// It waits until a test asks for verdicts.
    pub errand: Option<Errand>,
}

pub fn game(name: &str) -> Variant {
    link::open(name).unwrap()
}

pub fn titles(games: &[Variant]) -> Vec<&str> {
    games.iter().map(|game| game.words(Words::Title)).collect()
}

impl Tab {
    /// The first of a new browser.
    pub fn first(address: &str) -> Self {
        Self::new(&Rc::default(), address)
    }

    pub fn new(profile: &Rc<Profile>, address: &str) -> Self {
        let mut tab = Self {
            profile: profile.clone(),
            studio: Studio::new(profile.clone()),
            address: String::new(),
            on_screen: game("space-race"),
            desk: Desk::default(),
            firmware: None,
            errand: None,
        };
        tab.visit(address);
        tab
    }

    /// Another tab at the same address.
    pub fn twin(&self) -> Self {
        Self::new(&self.profile, &self.address)
    }

    /// The file of Download all.
    pub fn backup(&mut self) -> String {
        match &self.studio.update(dotcade_studio::library::Action::DownloadAll.into())[..] {
            [Effect::Save { text, .. }, ..] => text.clone(),
            other => panic!("{other:?}"),
        }
    }

    /// Gives what the page then says.
    pub fn restore(&mut self, backup: &str) -> String {
        self.send(dotcade_studio::library::Action::OpenFile("a.txt".into(), backup.into()));
        self.studio.notice.clone()
    }

    pub fn reload(&mut self) {
        *self = self.twin();
    }

    pub fn send(&mut self, event: impl Into<Event>) {
        for effect in self.studio.update(event.into()) {
            match effect {
                Effect::Tell(ToPlayer::Show(code)) => self.on_screen = exactly(&code).unwrap(),
                Effect::ShowScript(script) => self.on_screen = script.into(),
                Effect::Judge(errand) => self.errand = Some(errand),
                Effect::Tell(ToPlayer::Use(hardware)) => {
                    self.set_desk(Desk { hardware, ..self.desk })
                }
                Effect::Tell(ToPlayer::Open(panel)) => self.open(panel),
                Effect::Address(code) => self.address = code,
                Effect::Visit(code) | Effect::Redirect(code) => self.visit(&code),
                Effect::Upload(job) => self.firmware = job.firmware(image(&job)).ok(),
                Effect::Fetch(job) => {
                    self.send(board::Action::Fetched(job.clone(), image(&job).into()))
                }
                _ => {}
            }
        }
    }

    /// Answers until the studio wants no more verdicts.
    pub fn judge(&mut self) {
        while let Some(errand) = self.errand.take() {
            errand.run(|answer| match answer {
                Answer::Verdict(verdict) => self.send(Event::Judged(verdict)),
                other => panic!("{other:?} is no verdict"),
            });
        }
    }

    pub fn visit(&mut self, address: &str) {
        self.address = address.into();
        let opened = exactly(address);
        if let Some(game) = &opened {
            self.on_screen = game.clone();
        }
        self.send(ToStudio::Opened(address.into()));
        opened.inspect(|game| self.switch_to(screens::first(game)));
    }

    pub fn open(&mut self, panel: Panel) {
        self.set_desk(Desk { panel, ..self.desk });
    }

    pub fn switch_to(&mut self, display: Display) {
        self.set_desk(Desk { hardware: Hardware { display, ..self.desk.hardware }, ..self.desk });
    }

    fn set_desk(&mut self, desk: Desk) {
        self.desk = desk;
        self.send(ToStudio::Desk(desk));
    }

    /// Types over what `field` holds, a key at a time, and leaves it.
    pub fn type_in(&mut self, field: Field, text: &str) {
        for length in (0..=text.len()).filter(|&length| text.is_char_boundary(length)) {
            self.send(editor::Action::Type(field, text[..length].into()));
        }
        self.send(editor::Action::Leave);
    }

    pub fn rename(&mut self, title: &str) {
        self.type_in(Field::Words(Words::Title), title);
    }

    pub fn set(&mut self, key: &str, value: u16) {
        self.send(editor::Action::Set(editor::rule(key), value));
    }

    /// What My games lists.
    pub fn library(&self) -> Vec<Variant> {
        let entries = self.studio.library.entries().into_iter().filter(|it| !it.is_deleted);
        entries.map(|entry| entry.game().unwrap()).collect()
    }

    pub fn cards(&self) -> Vec<Card> {
        self.studio.board.rigs.cards()
    }

    /// By its key, or by its name.
    pub fn choose_rig(&mut self, name: &str) {
        let card = self.cards().into_iter().find(|card| card.key == name || card.name == name);
        self.send(board::Action::Choose(card.unwrap()));
    }

    /// The games that an upload would carry, once the Board panel is open.
    pub fn load(&mut self) -> Vec<Variant> {
        self.open(Panel::Board);
        self.studio.job().games
    }
}

/// The player reads no other kind of address.
fn exactly(code: &str) -> Option<Variant> {
    link::exact::read(code).map(|_| game(code))
}

fn image(job: &board::Job) -> &'static [u8] {
    job.plan().unwrap().0.bytes()
}

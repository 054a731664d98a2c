//! A collection as an arcade cabinet: a menu, beside the game that it points at, which plays itself.
//!
//! The player opens each game as it would any link. While the menu is up, the kiosk borrows its desk.

use dotcade_core::input::{Controls, Key, Keys};
use dotcade_share::{attract::Attract, collection::Exhibit, screens};

use crate::{
    Effect, Event, Studio,
    arrival::Arrival,
    message::{Hardware, Panel, Picture, ToPlayer},
};

/// So many games are listed at once. Left and right turn the page.
pub const PAGE: usize = 6;
/// With no key for so long, a game gives way to the menu.
pub const IDLE_IN_PLAY_MS: u32 = 45_000;
/// And the menu moves on to the next game.
pub const IDLE_IN_MENU_MS: u32 = 15_000;
/// How long a title stands before the game plays itself, and its end before the next try.
const REST_MS: u32 = 1500;

/// Something that has happened in the kiosk.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Opens it.
    Start,
    /// Goes back to the gallery.
    Leave,
    /// These keys are down now, on any control.
    Keys(Keys),
    /// A button on the menu stands for this key.
    Press(Key),
    /// Plays the game at this place.
    Play(usize),
    /// Goes back to the menu.
    Menu,
    /// So many milliseconds have passed.
    Passed(u16),
}

impl From<Action> for Event {
    fn from(action: Action) -> Self {
        super::Action::Kiosk(action).into()
    }
}

/// The kiosk's state.
pub struct Kiosk {
    /// The place of the game on the screen.
    pub chosen: usize,
    /// Whether a person has that game. If not, the menu is up.
    pub is_playing: bool,
    held: Keys,
    idle_ms: u32,
    attract: Attract,
    rested_ms: u32,
    runs: u32,
    drawn: Option<Picture>,
}

impl Kiosk {
    fn new(chosen: usize, exhibit: &Exhibit, held: Keys) -> Self {
        let attract = Attract::new(&exhibit.game, screens::first(&exhibit.game));
        Self {
            chosen,
            is_playing: false,
            held,
            idle_ms: 0,
            attract,
            rested_ms: 0,
            runs: 0,
            drawn: None,
        }
    }

    /// Gives the screen, if it has changed.
    fn show_off(&mut self, ms: u16) -> Option<Picture> {
        self.rested_ms = if self.attract.is_playing() { 0 } else { self.rested_ms + u32::from(ms) };
        if self.rested_ms >= REST_MS {
            (self.runs, self.rested_ms) = (self.runs + 1, 0);
            self.attract.begin(self.runs);
        }
        self.attract.advance(ms);
        let picture = Some(Picture::from(&self.attract.frame()));
        (picture != self.drawn).then(|| {
            self.drawn.clone_from(&picture);
            picture
        })?
    }
}

impl Studio {
    fn exhibits(&self) -> &[Exhibit] {
        self.gallery.open.as_ref().map_or(&[], |open| &open.collection.games)
    }

    pub(super) fn act_in_kiosk(&mut self, action: Action) {
        let Some(kiosk) = &mut self.gallery.kiosk else {
            if let (Action::Start, Some(first)) = (action, self.exhibits().first()) {
                // The others take its place in the history, so Back leads to the gallery.
                self.effects.push(Effect::Visit(first.entry.code.clone()));
                self.point_at(0);
            }
            return;
        };
        let chosen = kiosk.chosen;
        match action {
            Action::Start => {}
            Action::Leave => {
                let address = self.gallery.open.iter().map(|open| open.address.clone());
                self.effects.extend(address.map(Effect::Redirect));
            }
            Action::Keys(keys) => {
                let pressed = Keys(keys.0 & !std::mem::replace(&mut kiosk.held, keys).0);
                if pressed != Keys::NONE {
                    kiosk.idle_ms = 0;
                    self.press_in_kiosk(pressed);
                }
            }
            Action::Press(key) => self.press_in_kiosk(key.into()),
            Action::Play(place) => {
                self.choose(place);
                self.hand_over();
            }
            Action::Menu => self.choose(chosen),
            Action::Passed(ms) => {
                kiosk.idle_ms += u32::from(ms);
                match (kiosk.is_playing, kiosk.idle_ms) {
                    (true, IDLE_IN_PLAY_MS..) => self.choose(chosen),
                    (true, _) => {}
                    (false, IDLE_IN_MENU_MS..) => self.choose(chosen + 1),
                    (false, _) => self
                        .effects
                        .extend(kiosk.show_off(ms).map(ToPlayer::Draw).map(Effect::Tell)),
                }
            }
        }
    }

    fn press_in_kiosk(&mut self, keys: Keys) {
        let Some(&Kiosk { chosen, is_playing, .. }) = self.gallery.kiosk.as_ref() else { return };
        let count = self.exhibits().len();
        let (page, pages) = (chosen / PAGE, count.div_ceil(PAGE));
        let turned = |to: usize| (to % pages * PAGE + chosen % PAGE).min(count - 1);
        match keys {
            _ if is_playing && (keys.has(Key::Pause) || keys.has(Key::Menu)) => self.choose(chosen),
            _ if is_playing => {}
            _ if keys.has(Key::Button) => self.hand_over(),
            _ if keys.has(Key::Left) && pages > 1 => self.choose(turned(page + pages - 1)),
            _ if keys.has(Key::Right) && pages > 1 => self.choose(turned(page + 1)),
            _ if keys.has(Key::Up) || keys.has(Key::Left) => self.choose(chosen + count - 1),
            _ if keys.has(Key::Down) || keys.has(Key::Right) => self.choose(chosen + 1),
            _ => {}
        }
    }

    /// Puts up the menu, on the game at `place`. After the last comes the first.
    fn choose(&mut self, place: usize) {
        let place = place % self.exhibits().len();
        if self.gallery.kiosk.as_ref().is_some_and(|kiosk| kiosk.chosen != place) {
            self.effects.push(Effect::Redirect(self.exhibits()[place].entry.code.clone()));
        }
        self.point_at(place);
    }

    fn point_at(&mut self, place: usize) {
        let held = self.gallery.kiosk.as_ref().map_or(Keys::NONE, |kiosk| kiosk.held);
        self.gallery.kiosk = Some(Kiosk::new(place, &self.exhibits()[place], held));
        self.tell(ToPlayer::Borrow(true));
    }

    fn hand_over(&mut self) {
        self.gallery.kiosk.iter_mut().for_each(|kiosk| kiosk.is_playing = true);
        self.tell(ToPlayer::Borrow(false));
    }

    /// The player has opened `address`. If that is none of the collection's games, the kiosk is over.
    pub(super) fn follow_in_kiosk(&mut self, address: &str) {
        let Some(kiosk) = &mut self.gallery.kiosk else { return };
        let is_in_menu = !kiosk.is_playing;
        kiosk.drawn = None;
        let Some(exhibit) = self.exhibits().iter().find(|it| it.entry.code == address) else {
            self.gallery.kiosk = None;
            return self.tell(ToPlayer::Borrow(false));
        };
        // The menu needs every direction, whatever controls Setup has.
        let gear = self.preferences.gear.giving(Controls::StickAndSwitch);
        let hardware = Hardware { display: screens::first(&exhibit.game), gear };
        let messages = vec![
            ToPlayer::Open(Panel::Play),
            ToPlayer::Use(hardware),
            ToPlayer::Borrow(is_in_menu),
        ];
        self.arrival = Arrival::at(address, messages);
    }
}

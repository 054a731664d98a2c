//! The shelf: which built-in games it offers to someone with this display and these controls.

use dotcade_core::{
    input::{Controls, Keys},
    screen::Display::{self, Lcd, Nokia, Oled},
};
use dotcade_share::{
    built_in::{self, BuiltIn},
    engines::script::missing_keys,
    is_script, screens,
};

use crate::{
    Browser, Studio,
    arrival::Arrival,
    message::{Hardware, ToPlayer},
};

const DISPLAY: &str = "shelf.display";
const CONTROLS: &str = "shelf.controls";

const ANY: &[Display] = &[Nokia, Lcd, Oled];
/// On the 16x2, more than two lanes shrink their pictures to specks, and a large maze is lost.
const PIXELS: &[Display] = &[Nokia, Oled];
/// On the others these are a few letters, or a few dots, on an empty field.
const CELLS: &[Display] = &[Lcd];
/// One button can only go round the lanes, or turn one way.
const STEERED: bool = true;

/// The classics on the shelf, the displays that each looks good on, and whether it is no fun with one button.
/// They all run on any rig. Those that are missing here are much like another, and still open by their names.
const CLASSICS: [(&str, &[Display], bool); 14] = [
    ("space-race", PIXELS, STEERED),
    ("starship", ANY, !STEERED),
    ("canyon-run", ANY, !STEERED),
    ("dodger", CELLS, !STEERED),
    ("snake", ANY, STEERED),
    ("bunny-hop", ANY, !STEERED),
    ("rainy-day", PIXELS, STEERED),
    ("rush-hour", PIXELS, STEERED),
    ("deep-dive", PIXELS, STEERED),
    ("slalom", PIXELS, STEERED),
    ("moon-guard", PIXELS, STEERED),
    ("snake-maze", PIXELS, STEERED),
    ("starship-plus", ANY, !STEERED),
    ("pocket-snake", CELLS, STEERED),
];

/// The games on the shelf, under their headings.
pub fn groups() -> [(&'static str, Vec<&'static BuiltIn>); 2] {
    let classics = CLASSICS.iter().filter_map(|classic| built_in::find(classic.0));
    [("Games in Python", built_in::scripts().collect()), ("The classics", classics.collect())]
}

/// What the visitor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filter {
    /// Absent for any.
    pub display: Option<Display>,
    /// The controls.
    pub controls: Controls,
}

impl Filter {
    /// Lets every game through.
    pub const OPEN: Self = Self { display: None, controls: Controls::StickAndSwitch };

    pub(crate) fn load(browser: &dyn Browser) -> Self {
        let (display, controls) = (browser.get(DISPLAY), browser.get(CONTROLS));
        Self {
            display: Display::ALL.iter().copied().find(|it| Some(it.name()) == display.as_deref()),
            controls: Controls::from_byte(controls.and_then(|it| it.parse().ok()).unwrap_or(0)),
        }
    }

    /// The display to show `game` on, unless it is not to be offered.
    pub fn offer(self, game: &BuiltIn) -> Option<Display> {
        let display = self.display.unwrap_or(screens::first(&game.variant));
        let suits = if is_script(&game.variant) {
            // One for the 16x2 runs on the others too, but as a thin strip.
            let screen = screens::played_as(&game.variant, display)?;
            screen.family() == display.family()
                && missing_keys(&game.variant, self.controls) == Keys::NONE
        } else {
            let &(_, displays, is_steered) =
                CLASSICS.iter().find(|classic| classic.0 == game.name)?;
            displays.contains(&display) && !(is_steered && self.controls == Controls::OneButton)
        };
        suits.then_some(display)
    }
}

/// Something done at the shelf.
#[derive(Clone, Debug)]
pub enum Action {
    /// Says what the visitor has.
    Filter(Filter),
    /// They are following the link to this game.
    Pick(&'static str),
}

impl Studio {
    /// The filter for the visitor's rig, once they have chosen one.
    pub fn filter_for_rig(&self) -> Option<Filter> {
        let rig = self.board.rigs.settled()?;
        Some(Filter { display: Some(rig.screen.display()), controls: rig.controls() })
    }

    pub(crate) fn act_at_shelf(&mut self, action: Action) {
        match action {
            Action::Filter(filter) => {
                self.shelf = filter;
                self.browser.set(DISPLAY, filter.display.map_or("", Display::name));
                self.browser.set(CONTROLS, &(filter.controls as u8).to_string());
            }
            Action::Pick(name) if self.shelf != Filter::OPEN => self.pick(name),
            Action::Pick(_) => {}
        }
    }

    /// It opens as its picture shows it, with the visitor's controls.
    fn pick(&mut self, name: &str) {
        let Some(display) = built_in::find(name).and_then(|it| self.shelf.offer(it)) else {
            return;
        };
        let gear = self.preferences.gear.giving(self.shelf.controls);
        let message = ToPlayer::Use(Hardware { display, gear });
        if built_in::name_of(self.game()) == Some(name) {
            // The address may not change, and then nothing is opened.
            self.tell(message.clone());
        }
        self.arrival = Arrival::at(name, vec![message]);
    }
}

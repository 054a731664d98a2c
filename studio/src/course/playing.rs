//! A run of a pupil's game that a check plays, and what can be seen of it.

use std::collections::{BTreeMap, BTreeSet};

use dotcade_core::{
    engines::script::{
        Request, Session,
        machine::Fraction,
        stage::{Field, HIDDEN, PICTURE_HEAD, Shared},
    },
    input::Key,
    screen::Display,
};
use dotcade_script::{Script, inspect::Inspector};

use super::{
    cast::{Cast, SHIP},
    look::{Measure, Sight, tenths},
};

/// A check says the same each time.
const SEED: u32 = 1;
/// A minute of an Uno's time, which the page does in a blink.
const MOST_CYCLES: u64 = 60 * 16_000_000;

/// An actor that is not hidden.
struct Actor<'a> {
    role: Option<&'a str>,
    picture: i16,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

/// What has been seen of the actors in one role.
#[derive(Default)]
struct Sightings {
    now: usize,
    arrivals: usize,
    columns: BTreeSet<i16>,
}

pub struct Playing<'a> {
    script: Script,
    inspector: Inspector,
    pub display: Display,
    session: Session,
    pub cast: Cast<'a>,
    /// As the latest work left them, oldest first.
    actors: Vec<Actor<'a>>,
    /// How many there were before the first frame.
    pub first_actors: usize,
    sightings: BTreeMap<&'a str, Sightings>,
    messages: BTreeSet<String>,
    printed: String,
    sounds: u32,
    /// Whether it was won, once it is over.
    pub ending: Option<bool>,
    /// Why it cannot go on, if that is the script's fault. It is the second half of a sentence.
    pub stop: Option<String>,
}

impl<'a> Playing<'a> {
    /// Nothing, if `text` does not compile. It is on the first of its screens if none is given.
    pub fn start(text: &str, display: Option<Display>, cast: Cast<'a>) -> Option<Self> {
        let script = dotcade_script::compile(text).ok()?;
        let mut playing = Self {
            inspector: Inspector::of(text)?,
            display: display.unwrap_or(script.heading.screens[0]),
            script,
            session: Session::IDLE,
            cast,
            actors: Vec::new(),
            first_actors: 0,
            sightings: BTreeMap::new(),
            messages: BTreeSet::new(),
            printed: String::new(),
            sounds: 0,
            ending: None,
            stop: None,
        };
        let code = playing.script.program.as_slice();
        playing.session.start(code, playing.display.geometry(), SEED);
        playing.work();
        playing.first_actors = playing.actors.len();
        Some(playing)
    }

    pub fn is_made_for_its_display(&self) -> bool {
        self.script.heading.screens.contains(&self.display)
    }

    pub fn score(&self) -> i16 {
        self.session.get(Shared::Score)
    }

    fn is_over(&self) -> bool {
        self.ending.is_some() || self.stop.is_some()
    }

    pub fn set_key(&mut self, key: Key, is_down: bool) {
        let was_down = self.session.get(Shared::Held) & key as i16 != 0;
        if !self.is_over() && is_down != was_down {
            self.session.set_key(key, is_down);
            self.work();
        }
    }

    pub fn wait(&mut self, ms: u32) {
        self.play_while(ms, |_| true);
    }

    /// Lets up to `ms` pass. `goes_on` has a turn before each frame, and may press keys.
    pub fn play_while(&mut self, mut ms: u32, goes_on: impl Fn(&mut Self) -> bool) {
        while ms > 0 && goes_on(self) && !self.is_over() {
            let step = ms.min(self.session.next_work().into());
            self.session.elapse(step as u16);
            self.work();
            ms -= step;
        }
    }

    /// Holds the key that brings the ship under the next actor in `role` to fall on it.
    pub fn chase(&mut self, role: &str) {
        let middle = |actor: &Actor| actor.x + actor.width / 2.0;
        let offset = self.playing(SHIP).first().and_then(|ship| {
            let above = self.playing(role).into_iter().filter(|it| it.y < ship.y + ship.height);
            Some(middle(above.max_by(|one, other| one.y.total_cmp(&other.y))?) - middle(ship))
        });
        self.set_key(Key::Left, offset.is_some_and(|offset| offset < -2.0));
        self.set_key(Key::Right, offset.is_some_and(|offset| offset > 2.0));
    }

    fn work(&mut self) {
        let code = self.script.program.as_slice();
        while self.session.is_busy() {
            match self.session.work(code) {
                Some(Request::Print(letter)) => self.printed.push(letter.into()),
                Some(Request::Play(_)) => self.sounds += 1,
                Some(Request::End { is_won }) => self.ending = Some(is_won),
                Some(Request::Fail(cause)) => {
                    let line = self.session.line(code);
                    let why = self.inspector.stopped(&self.session, cause, line).message;
                    self.stop = Some(format!("your game stopped on line {line}. {why}"));
                }
                Some(Request::Music(_) | Request::Hurt) | None => {}
            }
        }
        if self.session.cycles() > MOST_CYCLES {
            self.stop.get_or_insert(
                "your game did too much work to finish. Make its loops shorter.".into(),
            );
        }
        self.take_notes();
    }

    fn take_notes(&mut self) {
        self.actors = self.read_actors();
        let named =
            |it: &Actor| (it.picture, self.inspector.picture_name(&self.session, it.picture));
        let roles = self.cast.roles(&Vec::from_iter(self.actors.iter().map(named)));
        for (actor, role) in self.actors.iter_mut().zip(roles) {
            actor.role = role;
            role.inspect(|role| {
                _ = self.sightings.entry(role).or_default().columns.insert(actor.x as i16)
            });
        }
        for (role, seen) in &mut self.sightings {
            let now = self.actors.iter().filter(|actor| actor.role == Some(role)).count();
            seen.arrivals += now.saturating_sub(seen.now);
            seen.now = now;
        }
        self.messages.extend(self.texts());
    }

    fn bytes(&self, reference: i16) -> Vec<u8> {
        let objects = self.session.scene(self.script.program.as_slice()).objects;
        let object = objects.find(reference);
        (0..object.length).map(|at| objects.byte(object, at)).collect()
    }

    fn words(&self, reference: i16) -> Vec<i16> {
        self.bytes(reference).as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
    }

    fn read_actors(&self) -> Vec<Actor<'a>> {
        let all = self.words(self.session.get(Shared::Actors)).into_iter().map(|it| self.words(it));
        let actor = |words: Vec<i16>| {
            let place = |field: Field| {
                let [whole, part] = [0, 1].map(|at| f64::from(words[field as usize + at]));
                whole + part / f64::from(Fraction::PARTS)
            };
            let picture = words[Field::Picture as usize];
            let [width, height] = *self.bytes(picture).first_chunk()?;
            let (x, y) = (place(Field::X), place(Field::Y));
            Some(Actor { role: None, picture, x, y, width: width.into(), height: height.into() })
        };
        all.filter(|words| words[Field::Flags as usize] & HIDDEN == 0).filter_map(actor).collect()
    }

    fn playing(&self, role: &str) -> Vec<&Actor<'a>> {
        self.actors.iter().filter(|actor| actor.role == Some(role)).collect()
    }

    pub fn has_met(&self, role: &str) -> bool {
        self.sightings.contains_key(role)
    }

    fn is_on_screen(&self, x: f64, y: f64) -> bool {
        let [width, height] = [Shared::Width, Shared::Height].map(|it| self.session.get(it));
        (0.0..width.into()).contains(&x) && (0.0..height.into()).contains(&y)
    }

    /// Those that start on the screen.
    fn texts(&self) -> Vec<String> {
        let all = self.words(self.session.get(Shared::Texts));
        let all = all.as_chunks().0.iter();
        let shown = all.filter(|&&[x, y, _]| self.is_on_screen(x.into(), y.into()));
        let texts =
            shown.map(|&[.., text]| String::from_utf8_lossy(&self.bytes(text)).trim().into());
        texts.filter(|text: &String| !text.is_empty()).collect()
    }

    /// In its first drawing.
    fn dots(&self, actor: &Actor) -> f64 {
        let strips = actor.width * (actor.height / 8.0).ceil();
        match &self.bytes(actor.picture)[PICTURE_HEAD.into()..] {
            [] => actor.width * actor.height,
            ink => ink.iter().take(strips as usize).map(|it| it.count_ones()).sum::<u32>().into(),
        }
    }

    /// `role` is that of the actors that it is about, if it is about any.
    pub fn see(&self, measure: Measure, role: &str) -> Sight {
        let (actors, seen) = (self.playing(role), self.sightings.get(role));
        let number = match measure {
            Measure::X => actors.first().map(|it| it.x),
            Measure::Y => actors.first().map(|it| it.y),
            Measure::Dots => actors.first().map(|it| self.dots(it)),
            Measure::Highest => actors.iter().map(|it| it.y).reduce(f64::min),
            Measure::Count => {
                let whole = actors.iter().filter(|it| {
                    self.is_on_screen(it.x, it.y)
                        && self.is_on_screen(it.x + it.width - 1.0, it.y + it.height - 1.0)
                });
                Some(BTreeSet::from_iter(whole.map(|it| (it.x as i16, it.y as i16))).len() as f64)
            }
            Measure::Arrivals => Some(seen.map_or(0, |it| it.arrivals) as f64),
            Measure::Columns => Some(seen.map_or(0, |it| it.columns.len()) as f64),
            Measure::Words => return Sight::Text(self.texts().join(" ")),
            Measure::Printed => return Sight::Text(self.printed.trim().replace('\n', " ")),
            Measure::Messages => Some(self.messages.len() as f64),
            Measure::Sounds => Some(self.sounds.into()),
            Measure::Score => Some(self.score().into()),
            Measure::Won => Some(u8::from(self.ending == Some(true)).into()),
            Measure::Flash => Some(self.percent_of_flash().into()),
        };
        number.map_or(Sight::NoActor, |number| Sight::Number(tenths(number)))
    }

    fn percent_of_flash(&self) -> u32 {
        let game = dotcade_share::script::open(&self.script.text).ok();
        let gauge = game.and_then(|game| crate::code::Gauge::of_flash(&game, self.display));
        gauge.map_or(u32::MAX, |gauge| gauge.percent)
    }
}

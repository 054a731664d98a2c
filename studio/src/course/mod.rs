//! Learn Python: missions, their checks, and how far the pupil has come.
//!
//! A mission's script is a game like any other, with its draft in My games. The mission keeps a copy
//! of its text, and is on show whenever that text is.

mod cast;
mod check;
mod look;
mod mission;
mod playing;
mod progress;
mod telling;

use dotcade_script::assist::Outline;
use dotcade_share::script;
pub use mission::{MISSIONS, Mission, Step};
pub(crate) use progress::KEPT;
pub use progress::Progress;

use crate::{
    Browser, News, Studio, Tone,
    code::{self, spliced},
};

/// The starters leave room for a ship this wide and high.
const LARGEST_SHIP: (usize, usize) = (12, 8);

/// Something done in the course.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Opens the mission at this place, as the pupil left it.
    Open(usize),
    /// Opens it on its starter. What they had written stays in My games.
    Restart(usize),
    /// Turns to the step at this place.
    Step(usize),
    /// Plays the game, to see whether the step is done.
    Check,
    /// Shows the hint, or hides it.
    Hint,
}

/// The course's state.
pub struct Course {
    /// For each of [`MISSIONS`].
    pub progress: Vec<Progress>,
    /// The place of the mission whose text is on show.
    pub on_show: Option<usize>,
    /// The one that was opened last, in case two have the same text.
    latest: usize,
    /// What the check said of the present step and text, or nothing.
    pub result: News,
    /// Whether the hint is on show.
    pub has_hint: bool,
}

impl Course {
    pub(crate) fn new(browser: &dyn Browser) -> Self {
        let (progress, result) = Default::default();
        let mut course = Self { progress, on_show: None, latest: 0, result, has_hint: false };
        course.reload(browser);
        course
    }

    pub(crate) fn reload(&mut self, browser: &dyn Browser) {
        self.progress = MISSIONS.iter().map(|mission| Progress::load(browser, mission)).collect();
    }

    /// The places of the mission that is on show, and of its open step.
    pub fn step_on_show(&self) -> Option<(usize, usize)> {
        self.on_show.map(|place| (place, self.progress[place].step))
    }

    /// What comes after the step on show: one that is still to do, in this mission or else in another.
    pub fn next(&self) -> Option<Action> {
        let place = self.on_show?;
        let left = |place: usize| self.progress[place].steps_left(&MISSIONS[place]);
        let later = self.progress[place].step + 1;
        if later < MISSIONS[place].steps.len() {
            return Some(Action::Step(later));
        }
        let mut others = (place + 1..MISSIONS.len()).chain(0..place);
        let skipped = left(place).first().map(|&step| Action::Step(step));
        skipped.or_else(|| others.find(|&other| !left(other).is_empty()).map(Action::Open))
    }

    fn text(&self, place: usize) -> &str {
        self.progress[place].text_in(&MISSIONS[place])
    }

    /// With the ship that the pupil drew in the first mission, if it fits.
    fn starter(&self, place: usize) -> String {
        let drawing = |text: &str| {
            let ship = Outline::of(text)?.pictures.into_iter().find(|it| it.name == "SHIP")?;
            ship.drawings.into_iter().next()
        };
        let own = drawing(self.text(0)).filter(|own| {
            let rows: Vec<_> = own.text.split_whitespace().collect();
            let fits =
                rows.len() <= LARGEST_SHIP.1 && rows.iter().all(|it| it.len() <= LARGEST_SHIP.0);
            fits && place > 0 && self.progress[0].has_passed(0)
        });
        let starter = &MISSIONS[place].starter;
        let Some((own, plain)) = own.zip(drawing(starter)) else { return starter.clone() };
        let text = spliced(starter, vec![(plain.span, self.text(0)[own.span.range()].into())]);
        // The drawing may have been spoilt since it was checked.
        if script::open(&text).is_ok() { text } else { starter.clone() }
    }

    /// What to store under `key` when a backup has `theirs` there, if that is a mission's and adds to ours.
    ///
    /// It has the ticks of both, and the text that got further. The other text is a draft in My games.
    pub(crate) fn joined(&self, key: &str, theirs: &str) -> Option<String> {
        let place = MISSIONS.iter().position(|it| key.strip_prefix(KEPT) == Some(it.name))?;
        let (ours, theirs) = (&self.progress[place], Progress::read(theirs, &MISSIONS[place]));
        let is_untouched = [&self.starter(place), &MISSIONS[place].starter]
            .contains(&&self.text(place).to_owned());
        let is_further = theirs.passed.count_ones() > ours.passed.count_ones();
        let further =
            if theirs.is_begun() && (is_untouched || is_further) { &theirs } else { ours };
        let both = Progress { passed: ours.passed | theirs.passed, ..further.clone() };
        (both != *ours).then(|| both.written(&MISSIONS[place]))
    }

    fn turn_page(&mut self) {
        (self.result, self.has_hint) = Default::default();
    }
}

impl Studio {
    pub(crate) fn act_in_course(&mut self, action: Action) {
        let course = &mut self.course;
        match (action, course.on_show) {
            (Action::Open(place), _) if course.progress[place].is_begun() => {
                self.open_mission(place);
            }
            (Action::Open(place) | Action::Restart(place), _) => {
                let text = Some(course.starter(place));
                self.change_progress(place, |it| (it.step, it.text) = (0, text));
                self.open_mission(place);
            }
            (Action::Step(step), Some(place)) => {
                course.turn_page();
                self.change_progress(place, |it| it.step = step);
            }
            (Action::Check, Some(place)) => {
                let step = course.progress[place].step;
                course.result = MISSIONS[place].steps[step].check(course.text(place));
                if course.result.tone == Tone::Good {
                    course.has_hint = false;
                    self.change_progress(place, |it| it.passed |= 1 << step);
                }
            }
            (Action::Hint, _) => course.has_hint = !course.has_hint,
            (Action::Step(_) | Action::Check, None) => {}
        }
    }

    fn open_mission(&mut self, place: usize) {
        self.course.latest = place;
        self.course.turn_page();
        self.act_on_code(code::Action::Open(self.course.text(place).into()));
    }

    fn change_progress(&mut self, place: usize, change: impl FnOnce(&mut Progress)) {
        change(&mut self.course.progress[place]);
        self.course.progress[place].save(&*self.browser, &MISSIONS[place]);
    }

    /// After each event. An edit to a mission's text is the mission's too.
    pub(crate) fn follow_course(&mut self, was_edit: bool) {
        let (text, course) = (self.text().map(script::clean), &mut self.course);
        let has_it = |place: &usize| Some(course.text(*place)) == text.as_deref();
        match course.on_show {
            Some(place) if has_it(&place) => {}
            Some(place) if was_edit && text.is_some() => {
                course.result = News::default();
                self.change_progress(place, |it| it.text = text);
            }
            _ => {
                course.on_show = [course.latest].into_iter().chain(0..MISSIONS.len()).find(has_it);
                course.turn_page();
            }
        }
    }
}

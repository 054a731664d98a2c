//! The fairness check's verdicts: on the game on show, and on the games for the chosen rig.
//! It has none on a script.

use dotcade_core::{
    input::Controls,
    screen::Display,
    variant::{Art, Tune, Variant, Words},
};
use dotcade_judge::{self as judge, Place, Verdict};
use dotcade_share::{is_script, labels};

use crate::{Effect, News, Studio, Tone, errand::Errand, message::Panel};

const FAILED: &str = "The fairness check did not load. Check your connection, then reload.";

/// It works on another thread, one game at a time, so that the page never waits for it.
#[derive(Default)]
pub struct Judge {
    in_hand: Option<Case>,
    pub has_failed: bool,
    on_show: Option<(Case, Verdict)>,
    for_rig: Vec<(Case, Verdict)>,
}

/// All that a verdict depends on.
#[derive(PartialEq)]
struct Case {
    bare: Variant,
    display: Display,
    controls: Controls,
}

impl Case {
    /// Words, pictures and tunes need no new verdict.
    fn new(game: &Variant, display: Display, controls: Controls) -> Self {
        let mut bare = game.clone();
        (bare.head.author, bare.head.how_to_play) = Default::default();
        Words::ALL.into_iter().for_each(|words| bare.set_words(words, ""));
        Tune::ALL.into_iter().for_each(|tune| bare.set_tune(tune, []));
        for art in Art::ALL {
            bare.set_sprite(art, Default::default());
            bare.set_glyph(art, Default::default());
        }
        Self { bare, display, controls }
    }
}

impl Judge {
    fn on_rig(&self, case: &Case) -> Option<&Verdict> {
        self.for_rig.iter().find(|(judged, _)| judged == case).map(|(_, verdict)| verdict)
    }
}

impl Studio {
    pub(crate) fn ask_for_verdict(&mut self) {
        if self.judge.in_hand.is_none()
            && let Some((game, case)) = self.next_case()
        {
            self.effects.push(Effect::Judge(Errand::judge(&game, case.display, case.controls)));
            self.judge.in_hand = Some(case);
        }
    }

    /// One that is no longer wanted is dropped.
    pub(crate) fn take_verdict(&mut self, verdict: Verdict) {
        let wanted = self.next_case().map(|(_, case)| case);
        let Some(case) = self.judge.in_hand.take().filter(|it| Some(it) == wanted.as_ref()) else {
            return;
        };
        if self.desk.panel == Panel::Board {
            let wanted = self.rig_cases();
            self.judge.for_rig.retain(|(judged, _)| wanted.iter().any(|(_, it)| it == judged));
            self.judge.for_rig.push((case, verdict));
        } else {
            self.judge.on_show = Some((case, verdict));
        }
    }

    fn next_case(&self) -> Option<(Variant, Case)> {
        match self.desk.panel {
            Panel::Remix if !is_script(self.game()) => {
                let hardware = self.desk.hardware;
                let case = Case::new(self.game(), hardware.display, hardware.gear.controls());
                let is_new = self.judge.on_show.as_ref().is_none_or(|(judged, _)| *judged != case);
                is_new.then(|| (self.game().clone(), case))
            }
            Panel::Board => {
                self.rig_cases().into_iter().find(|(_, case)| self.judge.on_rig(case).is_none())
            }
            _ => None,
        }
    }

    fn rig_cases(&self) -> Vec<(Variant, Case)> {
        let job = self.job();
        let case = |game: &Variant| Case::new(game, job.rig.screen.display(), job.rig.controls());
        let has_rig = self.board.rigs.is_known() && job.rig.validate().is_ok();
        let games = job.games.iter().filter(|game| !is_script(game) && has_rig);
        games.map(|game| (game.clone(), case(game))).collect()
    }

    /// Names each game for the board that cannot be passed or won on the chosen rig.
    pub fn rig_verdict(&self) -> String {
        let mut text = String::from(if self.judge.has_failed { FAILED } else { "" });
        for (game, case) in self.rig_cases() {
            let bad = self.judge.on_rig(&case).filter(|it| it.tone() == judge::Tone::Bad);
            let (title, display) = (game.words(Words::Title), labels::display(case.display));
            text += &match bad {
                None => continue,
                Some(verdict) if text.is_empty() => {
                    format!("{title} on this rig's {display}. {verdict}")
                }
                // Eight verdicts would push the rigs out of sight.
                Some(_) => format!(" {title} cannot be finished on it either."),
            };
        }
        text
    }

    /// What is unfinished in the game, or else whether it is fair. It may be an edit behind.
    pub fn verdict(&self) -> News {
        if let Some(gap) = self.editor.gap() {
            return Tone::Doubtful.news(gap);
        }
        if self.judge.has_failed {
            return Tone::Doubtful.news(FAILED);
        }
        let Some((_, verdict)) = &self.judge.on_show else { return News::default() };
        let tone = match verdict.tone() {
            judge::Tone::Good => Tone::Good,
            judge::Tone::Doubtful => Tone::Doubtful,
            judge::Tone::Bad => Tone::Bad,
        };
        let about = if self.editor.is_maze_too_large() { "With the five pillars: " } else { "" };
        tone.news(format!("{about}{verdict}"))
    }

    /// The place in the level that the verdict names.
    pub fn blamed(&self) -> Option<Place> {
        self.judge.on_show.as_ref().filter(|_| self.editor.gap().is_none())?.1.place()
    }
}

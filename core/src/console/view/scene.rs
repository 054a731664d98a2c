//! The words and pictures of each phase.

use super::{Kind, Scene};
use crate::{
    Games,
    console::{Console, Phase, settings, show::Picture},
    draw::Line,
    features::{ALL_RULES, CLASSICS, MANY_GAMES, MENUS},
    records::Records,
    rom::{Rom, rom},
    run::{Banner, Cover, Engine, Observer},
    variant::{Difficulty, Words},
};

impl<G: Games, R: Records, O: Observer, E: Engine> Console<G, R, O, E> {
    /// `width` is the characters that fit across the display.
    #[inline(never)]
    pub(super) fn describe(&self, scene: &mut Scene, width: u8) {
        *scene = Scene::BLANK;
        match self.phase {
            Phase::Playing if CLASSICS => self.banner(&mut scene.heading),
            Phase::Ending { picture } if CLASSICS => self.show(scene, picture),
            Phase::Playing | Phase::Ending { .. } => {}
            Phase::Title => self.title(scene),
            Phase::Over if self.run.has_failed() => {
                scene.kind = Kind::Scores;
                scene.heading.label(rom!(b"Mistake"));
                self.run.write_failure(&mut scene.first, &mut scene.second);
            }
            Phase::Over => self.scores(scene, width),
            _ if !MENUS => {}
            Phase::Paused => _ = scene.heading.label(rom!(b"PAUSED")),
            Phase::Menu => self.menu(scene),
            Phase::Contrast { .. } | Phase::Settling | Phase::TestPicture => {
                self.test_picture(scene);
            }
            Phase::Saving { step } => {
                let order = if settings::asks_to_hold(step) {
                    rom!(b"Now hold")
                } else {
                    rom!(b"Hands off")
                };
                card(scene, rom!(b"Saving"), order);
            }
            Phase::Settings { clears } => {
                let answer = if clears { rom!(b"Clear records") } else { rom!(b"Keep records") };
                self.question(scene, rom!(b"Settings"), answer);
            }
            Phase::Naming { letter } => {
                self.question(scene, rom!(b"New record!"), rom!(b"Name "));
                for (at, &character) in (0..).zip(&self.record.name) {
                    let [open, close] = if at == letter { *b"[]" } else { *b"  " };
                    scene.first.push(open).push(character).push(close);
                }
            }
            _ if !CLASSICS => {}
            Phase::ChoosingShip { second_frame } => {
                let other_side = self.setup.other_ship;
                self.question(scene, rom!(b"Your side"), rom!(b"< "));
                scene.has_cast = true;
                (scene.cast.other_side, scene.cast.second_frame) = (other_side, second_frame);
                let name = if other_side { Words::OtherShip } else { Words::Ship };
                E::Cover::write(&self.game, name, &mut scene.first);
                scene.first.label(rom!(b" >"));
            }
            Phase::ChoosingDifficulty => {
                let answer = match self.setup.difficulty {
                    Difficulty::Easy => rom!(b"< Easy >"),
                    Difficulty::Normal => rom!(b"< Normal >"),
                    Difficulty::Hard => rom!(b"< Hard >"),
                };
                self.question(scene, rom!(b"Difficulty"), answer);
            }
        }
    }

    fn menu(&self, scene: &mut Scene) {
        self.question(scene, rom!(b""), rom!(b"Game "));
        scene.kind = Kind::Heading;
        scene.has_cast = true;
        scene.heading.title(&self.game);
        if MANY_GAMES {
            scene.first.number((self.game.slot() + 1).into());
            scene.first.label(rom!(b" of ")).number(self.game.count().into());
        } else {
            scene.first.push(b'1' + self.game.slot()).label(rom!(b" of "));
            scene.first.push(b'0' + self.game.count());
        }
    }

    fn title(&self, scene: &mut Scene) {
        scene.kind = Kind::Heading;
        (scene.has_cast, scene.cast.has_foes) = (true, true);
        scene.heading.title(&self.game);
        #[cfg(feature = "script")]
        (scene.cast.beat = self.beat);
        scene.first.label(rom!(b"Push to play"));
        if MENUS && self.record.score > 0 {
            self.best(&mut scene.hint, &mut scene.digits, 14);
        }
    }

    fn test_picture(&self, scene: &mut Scene) {
        if self.setup.display.has_soft_contrast() {
            card(scene, rom!(b"Test picture"), rom!(b"Contrast "));
            scene.first.number(self.contrast().into());
        } else {
            card(scene, rom!(b"Test picture"), rom!(b"0123456789ABCDEF"));
        }
    }

    #[inline(never)]
    fn question(&self, scene: &mut Scene, heading: Rom, answer: Rom) {
        card(scene, heading, answer);
        scene.kind = Kind::Question;
        let has_switch = self.setup.controls.has_spare_button();
        scene.hint.label(if has_switch { rom!(b"Click") } else { rom!(b"Hold") });
        scene.hint.label(rom!(b" to choose"));
    }

    fn banner(&self, line: &mut Line) {
        let tally = self.run.tally();
        let (name, number) = match tally.banner {
            Banner::Level => (rom!(b"LEVEL "), u32::from(tally.speed) + 1),
            Banner::Lives if ALL_RULES => (rom!(b"LIVES "), tally.lives.into()),
            Banner::Lives | Banner::None => return,
        };
        line.label(name).number(number);
    }

    fn show(&self, scene: &mut Scene, picture: u8) {
        scene.kind = match self.show_picture(picture) {
            Picture::Freeze => Kind::Play,
            Picture::Explosion(frame) => Kind::Explosion(frame),
            Picture::Wipe(cells) => Kind::Wipe(cells),
            Picture::Banner => {
                E::Cover::write(&self.game, Words::GameOver, &mut scene.heading);
                Kind::Heading
            }
            Picture::Flicker | Picture::Done => Kind::Heading,
        };
    }

    fn scores(&self, scene: &mut Scene, width: u8) {
        let won = self.run.tally().is_won();
        scene.kind = if won { Kind::Heading } else { Kind::Scores };
        let words = if won { Words::Win } else { Words::GameOver };
        E::Cover::write(&self.game, words, &mut scene.heading);
        scene.digits.spell(self.run.result());
        scene.first.label(rom!(b"Score")).end_with(width, &scene.digits);
        if self.is_new_record {
            scene.second.label(rom!(b"New record!"));
        } else {
            self.best(&mut scene.second, &mut scene.digits, width);
        }
        if self.game.count() > 1 {
            scene.hint.label(rom!(b"Hold for menu"));
        } else if MENUS {
            scene.hint.label(rom!(b"Push to go on"));
        }
    }

    #[inline(never)]
    pub(super) fn best(&self, line: &mut Line, digits: &mut Line, width: u8) {
        if !self.records.are_kept() {
            return;
        }
        line.label(rom!(b"Best"));
        let [first, second, third] = self.record.name;
        if MENUS && first >= b'A' {
            line.push(b' ').push(first).push(second).push(third);
        }
        digits.spell(E::shown_score(&self.game, self.record.score));
        line.end_with(width, digits);
    }
}

#[inline(never)]
fn card(scene: &mut Scene, heading: Rom, first: Rom) {
    scene.kind = Kind::Heading;
    scene.heading.label(heading);
    scene.first.label(first);
}

//! The words and pictures of each phase.

use super::{Console, Phase, show::Beat};
use crate::{
    Cartridge, FULL,
    draw::{Cast, Kind, Scene},
    records::Records,
    rom::rom,
    run::Break,
    screen::line::Line,
    variant::{Art, Difficulty, Display, Words},
};

impl<C: Cartridge, R: Records> Console<C, R> {
    /// `width` is the characters that fit across the display.
    #[inline(never)]
    pub(super) fn describe(&self, scene: &mut Scene, width: u8) {
        match self.phase {
            Phase::Menu | Phase::Title => self.title(scene),
            Phase::Playing => self.break_banner(&mut scene.heading),
            Phase::Paused if FULL => _ = scene.heading.label(rom!(b"PAUSED")),
            Phase::Ending => self.show(scene),
            Phase::Over => self.scores(scene, width),
            Phase::Contrast | Phase::TestPicture if FULL => self.test_picture(scene),
            _ if FULL => self.question(scene),
            _ => {}
        }
    }

    fn title(&self, scene: &mut Scene) {
        scene.kind = Kind::Heading;
        scene.heading.words(&self.game, Words::Title);
        if FULL && self.phase == Phase::Menu {
            scene.cast = Cast::Ship;
            let (number, count) = (b'1' + self.game.slot(), b'0' + self.game.games());
            scene.first.label(rom!(b"Game ")).push(number).label(rom!(b" of ")).push(count);
            self.how_to_choose(&mut scene.hint);
        } else {
            scene.cast = Cast::ShipAndEnemies;
            scene.first.label(rom!(b"Push to play"));
            if FULL && self.record.score > 0 {
                self.best(&mut scene.hint).number_at(14, self.record.score);
            }
        }
    }

    fn test_picture(&self, scene: &mut Scene) {
        scene.kind = Kind::Heading;
        scene.heading.label(rom!(b"Test picture"));
        if self.setup.display == Display::Nokia {
            scene.first.label(rom!(b"Contrast ")).number(self.contrast.into());
        } else {
            scene.first.label(rom!(b"0123456789ABCDEF"));
        }
    }

    fn question(&self, scene: &mut Scene) {
        scene.kind = Kind::Question;
        self.how_to_choose(&mut scene.hint);
        let answer = &mut scene.first;
        let heading = if self.phase == Phase::Naming {
            answer.label(rom!(b"Name "));
            for (at, &letter) in (0..).zip(&self.record.name) {
                let [open, close] = if at == self.beat { *b"[]" } else { *b"  " };
                answer.push(open).push(letter).push(close);
            }
            rom!(b"New record!")
        } else if self.phase == Phase::Settings {
            answer.label(if self.beat == 0 { rom!(b"Keep") } else { rom!(b"Clear") });
            answer.label(rom!(b" records"));
            rom!(b"Settings")
        } else if self.phase == Phase::ChoosingShip {
            let other = self.setup.other_ship;
            scene.cast = Cast::Ship;
            scene.ship = Art::ship(other, self.beat % 2 == 1);
            let name = if other { Words::OtherShip } else { Words::Ship };
            answer.label(rom!(b"< ")).words(&self.game, name).label(rom!(b" >"));
            rom!(b"Your side")
        } else {
            answer.label(match self.setup.difficulty {
                Difficulty::Easy => rom!(b"< Easy >"),
                Difficulty::Normal => rom!(b"< Normal >"),
                Difficulty::Hard => rom!(b"< Hard >"),
            });
            rom!(b"Difficulty")
        };
        scene.heading.label(heading);
    }

    #[inline(never)]
    fn how_to_choose(&self, line: &mut Line) {
        let has_switch = self.setup.controls.has_spare_button();
        line.label(if has_switch { rom!(b"Click") } else { rom!(b"Hold") });
        line.label(rom!(b" to choose"));
    }

    fn break_banner(&self, line: &mut Line) {
        let (name, number) = match self.run.on_break() {
            Some(Break::NewLevel) => (rom!(b"LEVEL "), u32::from(self.run.speed()) + 1),
            Some(Break::LifeLost) if FULL => (rom!(b"LIVES "), self.run.lives().into()),
            _ => return,
        };
        line.label(name).number(number);
    }

    fn show(&self, scene: &mut Scene) {
        scene.kind = match self.show_beat() {
            Beat::Freeze => Kind::Play,
            Beat::Explosion(frame) => Kind::Explosion(frame),
            Beat::Wipe(cells) => Kind::Wipe(cells),
            Beat::Banner => {
                scene.heading.words(&self.game, Words::GameOver);
                Kind::Heading
            }
            Beat::Flicker | Beat::Done => Kind::Heading,
        };
    }

    fn scores(&self, scene: &mut Scene, width: u8) {
        let won = self.run.is_won();
        scene.kind = if won { Kind::Heading } else { Kind::Scores };
        scene.heading.words(&self.game, if won { Words::Win } else { Words::GameOver });
        scene.first.label(rom!(b"Score")).number_at(width, self.run.score());
        if self.is_new_record {
            scene.second.label(rom!(b"New record!"));
        } else {
            self.best(&mut scene.second).number_at(width, self.record.score);
        }
        if self.game.games() > 1 {
            scene.hint.label(rom!(b"Hold for menu"));
        } else if FULL {
            scene.hint.label(rom!(b"Push to go on"));
        }
    }

    #[inline(never)]
    fn best<'a>(&self, line: &'a mut Line) -> &'a mut Line {
        line.label(rom!(b"Best"));
        let [first, second, third] = self.record.name;
        if FULL && first >= b'A' {
            line.push(b' ').push(first).push(second).push(third);
        }
        line
    }
}

//! A game as data: rules, words, tunes, pictures and level, in one block of bytes.

mod art;
mod choices;
pub(crate) mod layout;
mod level;
mod rule;
mod rules;
mod tune;
mod words;

pub use art::{Art, Glyph, Sprite};
pub use choices::*;
pub use layout::{SMALL_VARIANT_SIZE, VARIANT_SIZE};
pub use level::{Course, Maze};
pub use rule::{Kind, RULES_SIZE, Rule, Rules};
pub use rules::{FIRST_RULE_OF_PLAY, RULES};
pub use tune::{Note, TUNE_NOTES, Tune};
pub use words::{Words, is_showable};

use crate::{Cartridge, Game};

/// The bytes of one game, as links and cartridges hold them. Nothing here checks them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variant(pub [u8; VARIANT_SIZE]);

impl Variant {
    /// Every rule at its default, and nothing written, composed or drawn.
    pub fn blank() -> Self {
        let mut variant = Self([0; VARIANT_SIZE]);
        for rule in RULES {
            variant.set_rule(rule, rule.default);
        }
        variant
    }

    /// Reads it as the console does.
    pub fn game(&self) -> Game<&Self> {
        let mut game = Game::new(self);
        game.select(0);
        game
    }

    /// Its rules.
    pub fn rules(&self) -> Rules {
        *self.game().rules()
    }

    /// Changes a rule. A value too large for its bytes is stored as the largest that fits.
    pub fn set_rule(&mut self, rule: &Rule, value: u16) {
        let value = if rule.size == 1 { value.min(255) } else { value };
        self.write(rule.id.into(), rule.size.into(), value.to_le_bytes());
    }

    /// A piece of text; empty if its bytes are not text.
    pub fn words(&self, words: Words) -> &str {
        str::from_utf8(self.until_zero(words.at(), words.limit())).unwrap_or_default()
    }

    /// Changes a piece of text, keeping as much as fits.
    pub fn set_words(&mut self, words: Words, text: &str) {
        self.write(words.at(), words.limit(), text.bytes());
    }

    /// The notes of a tune.
    pub fn tune(&self, tune: Tune) -> impl Iterator<Item = Note> {
        self.until_zero(tune.at(), TUNE_NOTES).iter().copied().map(Note)
    }

    /// Changes a tune, keeping as much as fits.
    pub fn set_tune(&mut self, tune: Tune, notes: impl IntoIterator<Item = Note>) {
        self.write(tune.at(), TUNE_NOTES, notes.into_iter().map(|note| note.0));
    }

    /// A picture for the 16x2.
    pub fn glyph(&self, art: Art) -> Glyph {
        filled(|glyph| self.game().read_glyph(art, glyph))
    }

    /// Changes a picture for the 16x2.
    pub fn set_glyph(&mut self, art: Art, glyph: Glyph) {
        self.write(art.glyph_at(), Glyph::SIZE, glyph.columns.into_iter().chain([glyph.character]));
    }

    /// A picture for the Nokia, if `art` has one.
    pub fn sprite(&self, art: Art) -> Option<Sprite> {
        art.has_sprite().then(|| filled(|sprite| self.game().read_sprite(art, sprite)))
    }

    /// Changes a picture for the Nokia, if `art` has one.
    pub fn set_sprite(&mut self, art: Art, sprite: Sprite) {
        if art.has_sprite() {
            self.write(art.sprite_at(), Sprite::SIZE, sprite.0.into_iter().flatten());
        }
    }

    /// The course that the lanes follow when their spawner says so.
    pub fn course(&self) -> Course {
        filled(|course| self.game().read_course(course))
    }

    /// Changes the course.
    pub fn set_course(&mut self, course: Course) {
        self.write(layout::COURSE_AT, Course::SIZE, course.0);
    }

    /// The snake's maze.
    pub fn maze(&self) -> Maze {
        filled(|maze| self.game().read_maze(maze))
    }

    /// Changes the maze.
    pub fn set_maze(&mut self, maze: Maze) {
        self.write(layout::MAZE_AT, Maze::SIZE, maze.0.into_iter().flatten());
    }

    fn until_zero(&self, at: u16, size: usize) -> &[u8] {
        self.0[at.into()..][..size].split(|&byte| byte == 0).next().unwrap_or_default()
    }

    /// Fills `size` bytes with `bytes` and then zeros.
    fn write(&mut self, at: u16, size: usize, bytes: impl IntoIterator<Item = u8>) {
        let mut bytes = bytes.into_iter().fuse();
        self.0[at.into()..][..size].fill_with(|| bytes.next().unwrap_or(0));
    }
}

fn filled<T: Default>(fill: impl FnOnce(&mut T)) -> T {
    let mut value = T::default();
    fill(&mut value);
    value
}

impl Cartridge for Variant {
    fn games(&self) -> u8 {
        1
    }

    fn read(&self, _slot: u8, at: u16, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.0[at.into()..][..bytes.len()]);
    }
}

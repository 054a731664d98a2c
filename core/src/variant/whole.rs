//! A whole game in memory, for a host to edit.

use alloc::{borrow::Cow, string::String};

use super::{
    Art, ENGINE_ID, Glyph, Note, Rule, Rules, Sprite, TITLE_SIZE, TUNE_NOTES, Tune, Words,
};
use crate::{Code, Game, Games, Place};

/// What every game has, whichever engine plays it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Head {
    /// The engine's number.
    pub engine: u8,
    /// ASCII, padded with zeros.
    pub title: [u8; TITLE_SIZE],
    /// Who made it, or nothing.
    pub author: String,
    /// The author's line on how to play, or nothing.
    pub how_to_play: String,
}

/// One game. Nothing here checks it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    /// Its engine, title, author and line on how to play.
    pub head: Head,
    /// What a script's author wrote, from which its body was compiled. A classic has none.
    pub text: String,
    /// Never ends in a zero, so that equal games are equal bytes.
    body: Cow<'static, [u8]>,
}

impl Variant {
    /// A game from its parts.
    pub fn new(head: Head, body: &[u8]) -> Self {
        let mut variant = Self { head, ..Self::default() };
        variant.write(0, body.len(), body.iter().copied());
        variant
    }

    /// A game that is compiled in. `body` is what [`Self::body`] gave.
    pub const fn built_in(engine: u8, title: [u8; TITLE_SIZE], body: &'static [u8]) -> Self {
        let head = Head { engine, title, author: String::new(), how_to_play: String::new() };
        Self { head, text: String::new(), body: Cow::Borrowed(body) }
    }

    /// The bytes that its engine reads, without the zeros at their end.
    pub fn body(&self) -> &[u8] {
        &self.body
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
        if rule.id == ENGINE_ID {
            self.head.engine = value as u8;
        } else {
            self.write(rule.id.into(), rule.size.into(), value.to_le_bytes());
        }
    }

    /// A piece of text; empty if its bytes are not text.
    pub fn words(&self, words: Words) -> &str {
        let bytes = match words {
            Words::Title => &self.head.title,
            _ => self.stored(words.at(), words.limit()),
        };
        str::from_utf8(until_zero(bytes)).unwrap_or_default()
    }

    /// Changes a piece of text, keeping as much as fits.
    pub fn set_words(&mut self, words: Words, text: &str) {
        match words {
            Words::Title => fill(&mut self.head.title, text.bytes()),
            _ => self.write(words.at(), words.limit(), text.bytes()),
        }
    }

    /// The notes of a tune.
    pub fn tune(&self, tune: Tune) -> impl Iterator<Item = Note> {
        until_zero(self.stored(tune.at(), TUNE_NOTES)).iter().copied().map(Note)
    }

    /// Changes a tune, keeping as much as fits.
    pub fn set_tune(&mut self, tune: Tune, notes: impl IntoIterator<Item = Note>) {
        self.write(tune.at(), TUNE_NOTES, notes.into_iter().map(|note| note.0));
    }

    /// A picture for a display of cells.
    pub fn glyph(&self, art: Art) -> Glyph {
        bytemuck::cast(self.piece::<{ size_of::<Glyph>() }>(art.glyph_at()))
    }

    /// Changes a picture for a display of cells.
    pub fn set_glyph(&mut self, art: Art, glyph: Glyph) {
        self.write(art.glyph_at(), size_of::<Glyph>(), bytemuck::bytes_of(&glyph).iter().copied());
    }

    /// A picture for a display of pixels, if `art` has one.
    pub fn sprite(&self, art: Art) -> Option<Sprite> {
        let bytes = || self.piece::<{ size_of::<Sprite>() }>(art.sprite_at());
        art.has_sprite().then(|| Sprite(bytemuck::cast(bytes())))
    }

    /// Changes a picture for a display of pixels, if `art` has one.
    pub fn set_sprite(&mut self, art: Art, sprite: Sprite) {
        if art.has_sprite() {
            self.write(art.sprite_at(), size_of::<Sprite>(), sprite.0.into_iter().flatten());
        }
    }

    pub(crate) fn piece<const SIZE: usize>(&self, at: u16) -> [u8; SIZE] {
        let mut bytes = [0; SIZE];
        self.read(0, at, &mut bytes);
        bytes
    }

    /// As many of these `size` bytes as come before the body's end.
    fn stored(&self, at: u16, size: usize) -> &[u8] {
        let rest = self.body.get(at.into()..).unwrap_or_default();
        &rest[..size.min(rest.len())]
    }

    /// Fills `size` bytes with `bytes` and then zeros.
    pub(crate) fn write(&mut self, at: u16, size: usize, bytes: impl IntoIterator<Item = u8>) {
        let (body, end) = (self.body.to_mut(), usize::from(at) + size);
        body.resize(body.len().max(end), 0);
        fill(&mut body[at.into()..end], bytes);
        body.truncate(body.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1));
    }
}

fn until_zero(bytes: &[u8]) -> &[u8] {
    bytes.split(|&byte| byte == 0).next().unwrap_or_default()
}

fn fill(place: &mut [u8], bytes: impl IntoIterator<Item = u8>) {
    let mut bytes = bytes.into_iter().fuse();
    place.fill_with(|| bytes.next().unwrap_or(0));
}

impl Games for Variant {
    fn count(&self) -> u8 {
        1
    }

    fn engine(&self, _slot: u8) -> u8 {
        self.head.engine
    }

    fn title(&self, _slot: u8, at: u8) -> u8 {
        self.head.title[usize::from(at)]
    }

    fn read(&self, _slot: u8, at: u16, bytes: &mut [u8]) {
        let stored = self.stored(at, bytes.len());
        let (start, rest) = bytes.split_at_mut(stored.len());
        start.copy_from_slice(stored);
        rest.fill(0);
    }

    fn code<'a>(&'a self, _slot: u8, _: &'a Place) -> impl Code {
        self.body()
    }
}

impl Games for [Variant] {
    fn count(&self) -> u8 {
        self.len() as u8
    }

    fn engine(&self, slot: u8) -> u8 {
        self[usize::from(slot)].engine(0)
    }

    fn title(&self, slot: u8, at: u8) -> u8 {
        self[usize::from(slot)].title(0, at)
    }

    fn read(&self, slot: u8, at: u16, bytes: &mut [u8]) {
        self[usize::from(slot)].read(0, at, bytes);
    }

    fn code<'a>(&'a self, slot: u8, _: &'a Place) -> impl Code {
        self[usize::from(slot)].body()
    }
}

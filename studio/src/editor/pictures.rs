//! The pictures of a game. Each is a sprite and a glyph, of which a display shows one.

use dotcade_core::{
    engines::lanes::EnemyLook,
    screen::{Display, Family},
    variant::{Art, Glyph, Rules, Sprite, Variant},
};
use dotcade_share::{
    bitmap::Bitmap,
    built_in,
    drawing::{glyph_from_sprite, sprite_from_glyph},
    engines,
};

use super::{Editor, rule, set_display};

/// The first frames, in the order that they are offered.
pub const SLOTS: [Art; 6] =
    [Art::Ship, Art::Enemy, Art::OtherShip, Art::Boss, Art::Pickup, Art::Bullet];
/// How long a ship shows each frame, once it has two.
const BOB_MS: u16 = 300;
/// Second frames, the rule without which they never show, and the value that turns it on.
const ANIMATIONS: [(&[Art], &str, u16); 2] = [
    (&[Art::Ship2, Art::OtherShip2], "bob_ms", BOB_MS),
    (&[Art::Enemy2], "enemy_look", EnemyLook::Animated as u16),
];
/// The value of either rule that keeps pictures still.
const STILL: u16 = EnemyLook::Still as u16;

/// Which half of a [`Pair`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    /// For displays of pixels.
    Sprite,
    /// For displays of characters.
    Glyph,
}

impl Half {
    /// The one that `display` shows of `art`.
    pub fn of(art: Art, display: Display) -> Self {
        if art.has_sprite() && display.family() == Family::Pixels {
            Self::Sprite
        } else {
            Self::Glyph
        }
    }

    /// The one that this is not.
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Sprite { Self::Glyph } else { Self::Sprite }
    }
}

/// One picture, for every display.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pair {
    pub(super) sprite: Sprite,
    pub(super) glyph: Glyph,
}

impl Pair {
    /// As `variant` has it.
    pub fn of(variant: &Variant, art: Art) -> Self {
        Self { sprite: variant.sprite(art).unwrap_or_default(), glyph: variant.glyph(art) }
    }

    /// One half's pixels.
    pub fn bitmap(self, half: Half) -> Bitmap {
        if half == Half::Sprite { self.sprite.into() } else { self.glyph.into() }
    }

    /// Whether neither half has a dark pixel.
    pub fn is_blank(self) -> bool {
        self.sprite.is_blank() && self.glyph.is_blank()
    }

    /// The pair that one half makes by itself.
    #[must_use]
    pub fn made_from(self, half: Half) -> Self {
        match half {
            Half::Sprite => Self { glyph: glyph_from_sprite(&self.sprite), ..self },
            Half::Glyph => Self { sprite: sprite_from_glyph(&self.glyph), ..self },
        }
    }

    pub(super) fn with(self, half: Half, drawn: &Bitmap) -> Self {
        let is_dark = |x, y| drawn.pixel(x, y);
        match half {
            Half::Sprite => Self { sprite: Sprite::from_fn(is_dark), ..self },
            Half::Glyph => Self { glyph: Glyph::from_fn(is_dark), ..self },
        }
    }

    /// With the halves of `other` in place of blank ones.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            sprite: if self.sprite.is_blank() { other.sprite } else { self.sprite },
            glyph: if self.glyph.is_blank() { other.glyph } else { self.glyph },
        }
    }

    pub(super) fn store(self, variant: &mut Variant, art: Art) {
        variant.set_sprite(art, self.sprite);
        variant.set_glyph(art, self.glyph);
    }

    /// Also turns on the rule without which a second frame would never show.
    pub(super) fn put(self, variant: &mut Variant, art: Art) {
        self.store(variant, art);
        for (frames, key, on) in ANIMATIONS {
            if frames.contains(&art) && !self.is_blank() && variant.rules().get(rule(key)) == STILL
            {
                variant.set_rule(rule(key), on);
            }
        }
    }

    fn shares(self, half: Half, other: Self) -> bool {
        if half == Half::Sprite { self.sprite == other.sprite } else { self.glyph == other.glyph }
    }
}

/// The second frame of a first one, if it can have one.
pub fn second_frame(art: Art) -> Option<Art> {
    Art::ALL.into_iter().find(|second| second.first() == Some(art))
}

/// The rule that a second frame turned on goes off again with the last such frame.
pub(super) fn follow_frames(old: &Variant, new: &mut Variant, original: &Variant) {
    for (frames, key, on) in ANIMATIONS {
        let has_own_frame = |game: &Variant| {
            let mut pairs =
                frames.iter().map(|&art| (Pair::of(game, art), Pair::of(original, art)));
            pairs.any(|(own, first)| !own.is_blank() && own != first)
        };
        let was_turned_on =
            original.rules().get(rule(key)) == STILL && new.rules().get(rule(key)) == on;
        if was_turned_on && has_own_frame(old) && !has_own_frame(new) {
            new.set_rule(rule(key), STILL);
        }
    }
}

/// Whether a game with these rules ever shows `art`, which is a first frame.
pub fn is_used(art: Art, rules: &Rules) -> bool {
    engines::described(rules.engine()).shows(art, rules)
}

/// Nobody loses work when one of these is replaced.
fn ready_made() -> impl Iterator<Item = Pair> {
    let games = built_in::ALL.iter().map(|game| &game.variant).chain([&built_in::DEFAULTS]);
    games.flat_map(|game| Art::ALL.map(|art| Pair::of(game, art)))
}

impl Editor {
    /// The picture that is open, as its first frame.
    pub fn slot(&self) -> Art {
        if is_used(self.slot, &self.sketch().rules()) { self.slot } else { SLOTS[0] }
    }

    /// The frame of it that is on the pad.
    pub fn art(&self) -> Art {
        second_frame(self.slot()).filter(|_| self.is_on_second_frame).unwrap_or(self.slot())
    }

    /// The half of that frame which the display on show uses.
    pub fn half(&self) -> Half {
        Half::of(self.art(), self.display)
    }

    /// Both halves of that frame.
    pub fn pair(&self) -> Pair {
        Pair::of(self.sketch(), self.art())
    }

    pub(crate) fn is_on_other_ship(&self) -> bool {
        self.slot() == Art::OtherShip
    }

    /// `sketch` with the half on show taken from `new`.
    ///
    /// The old picture must not linger where the visitor is not looking. So the other half follows
    /// unless it is their own work, and a ready-made second frame goes.
    pub(super) fn redrawn(&self, sketch: &Variant, new: Pair) -> Variant {
        let (art, half, mut sketch) = (self.art(), self.half(), sketch.clone());
        let old = Pair::of(&sketch, art);
        if old.shares(half, new) {
            return sketch;
        }
        let mut untouched =
            ready_made().chain([Pair::of(&self.original, art), old.made_from(half)]);
        let follows = untouched.any(|it| it.shares(half.other(), old));
        let kept = if half == Half::Sprite {
            Pair { sprite: new.sprite, ..old }
        } else {
            Pair { glyph: new.glyph, ..old }
        };
        (if follows { kept.made_from(half) } else { kept }).put(&mut sketch, art);

        if let Some(second) = second_frame(art)
            && ready_made().any(|it| it == Pair::of(&sketch, second))
        {
            Pair::default().store(&mut sketch, second);
        }
        // A friend should see the picture that was drawn, and not the one that was made from it.
        set_display(&mut sketch, self.display);
        sketch
    }

    pub(super) fn match_other(&mut self) {
        let (art, matched) = (self.art(), self.pair().made_from(self.half()));
        self.change(|sketch| matched.put(sketch, art));
    }

    pub(super) fn copy_frame(&mut self) {
        let (art, first) = (self.art(), Pair::of(self.sketch(), self.slot()));
        self.change(|sketch| first.put(sketch, art));
    }

    pub(super) fn drop_frame(&mut self) {
        if let Some(second) = second_frame(self.slot()) {
            self.change(|sketch| Pair::default().store(sketch, second));
        }
    }
}

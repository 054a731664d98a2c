//! Chooses the picture on the pad: what it shows, which frame, and for which display.

use dotcade_core::variant::{
    Art, Display, EnemyLook, Engine, Glyph, Pickup, Rules, Sprite, Variant,
};
use dotcade_share::{
    bitmap::Bitmap,
    drawing::{glyph_from_sprite, sprite_from_glyph},
};
use dotcade_web::{
    bridge,
    dom::{self, Markup},
};
use web_sys::HtmlInputElement;

use super::{
    Preview, arrays, change, fields,
    pad::{self, Subject},
    rules, step, stock,
};
use crate::{add_radio, chosen_number, label, svg};

const SLOTS: [Art; 6] =
    [Art::Ship, Art::Enemy, Art::OtherShip, Art::Boss, Art::Pickup, Art::Bullet];
/// How long a ship shows each frame, once it has two.
const BOB_MS: u16 = 300;

pub fn start() {
    for (place, art) in SLOTS.into_iter().enumerate() {
        let choice = add_radio("#slots", "slot", place);
        choice.add("span").set("aria-hidden", "true");
        choice.add("span").text(&label(art.key()));
    }
    dom::on_each("#copy-across", "click", |_| step(&|variant| copy_across(variant, chosen())));
    dom::on_each("#copy-frame", "click", |_| {
        step(&|variant| put(variant, chosen(), pair(variant, slot())));
    });
    dom::on_each("[data-drop-frame]", "click", |_| {
        if let Some(second) = second_frame(slot()) {
            step(&|variant| put(variant, second, Pair::default()));
        }
    });
    fields::on_typing("#character", take_character);
}

/// One picture, for both displays.
pub type Pair = (Sprite, Glyph);

pub fn pair(variant: &Variant, art: Art) -> Pair {
    (variant.sprite(art).unwrap_or_default(), variant.glyph(art))
}

/// Also turns on the rule without which a second frame would never show.
pub fn put(variant: &mut Variant, art: Art, (sprite, glyph): Pair) {
    variant.set_sprite(art, sprite);
    variant.set_glyph(art, glyph);
    let rules = variant.rules();
    match art {
        _ if sprite.is_blank() && glyph.is_blank() => {}
        Art::Ship2 | Art::OtherShip2 if rules.bob_ms() == 0 => {
            variant.set_rule(rules::named("bob_ms"), BOB_MS);
        }
        Art::Enemy2 if rules.enemy_look() == EnemyLook::Still => {
            variant.set_rule(rules::named("enemy_look"), EnemyLook::Animated as u16);
        }
        _ => {}
    }
}

pub fn slot() -> Art {
    SLOTS[chosen_number("slot")]
}

pub fn second_frame(art: Art) -> Option<Art> {
    Art::ALL.into_iter().find(|second| second.first() == Some(art))
}

pub fn chosen() -> Art {
    second_frame(slot()).filter(|_| chosen_number("frame") == 1).unwrap_or(slot())
}

pub fn is_other_ship_chosen() -> bool {
    slot() == Art::OtherShip
}

/// Whether it is the sprite of `art` that the display on show uses, and not its glyph.
fn is_sprite(art: Art) -> bool {
    art.has_sprite() && bridge::display() == Display::Nokia
}

/// The half of `pair` that would be on show as `art`.
pub fn bitmap((sprite, glyph): Pair, art: Art) -> Bitmap {
    if is_sprite(art) { sprite.into() } else { glyph.into() }
}

fn is_used(art: Art, rules: &Rules) -> bool {
    match art {
        Art::Ship | Art::Enemy => true,
        _ if rules.engine() != Engine::Lanes => false,
        Art::Boss => rules.boss_every() > 0,
        Art::Pickup => rules.pickup() != Pickup::None,
        Art::Bullet => rules.gun(),
        _ => rules.choose_ship(),
    }
}

/// The pair that the half on show makes by itself.
fn derived((sprite, glyph): Pair, art: Art) -> Pair {
    if is_sprite(art) {
        (sprite, glyph_from_sprite(&sprite))
    } else {
        (sprite_from_glyph(&glyph), glyph)
    }
}

fn copy_across(variant: &mut Variant, art: Art) {
    put(variant, art, derived(pair(variant, art), art));
}

/// The other display's picture follows this one for as long as it was made from it.
fn write(variant: &mut Variant, drawn: &Bitmap) {
    let (art, is_dark) = (chosen(), |x, y| drawn.pixel(x, y));
    let old = pair(variant, art);
    let new = if is_sprite(art) {
        (Sprite::from_fn(is_dark), old.1)
    } else {
        (old.0, Glyph::from_fn(is_dark))
    };
    put(variant, art, if old == derived(old, art) { derived(new, art) } else { new });
}

fn take_character(field: &HtmlInputElement) -> Option<String> {
    let typed = field.value().chars().next()?;
    let Some(glyph) = Glyph::from_character(typed) else {
        return Some(format!("The LCD cannot show “{typed}”."));
    };
    change(Preview::Play, &|variant| {
        let sprite = pair(variant, chosen()).0;
        put(
            variant,
            chosen(),
            (if sprite.is_blank() { sprite_from_glyph(&glyph) } else { sprite }, glyph),
        );
    });
    None
}

pub fn refresh(variant: &Variant) {
    let rules = variant.rules();
    if !is_used(slot(), &rules) {
        dom::choose("slot", "0");
    }
    let thumbnails = dom::find_all("#slots [aria-hidden]");
    for ((art, choice), thumbnail) in
        SLOTS.into_iter().zip(dom::find_all("#slots label")).zip(thumbnails)
    {
        choice.flag("hidden", !is_used(art, &rules));
        svg::show(&thumbnail, &bitmap(pair(variant, art), art));
    }
    let (art, is_snake) = (chosen(), rules.engine() == Engine::Snake);
    let shown = pair(variant, art);
    let first_frame = art.first().map(|first| bitmap(pair(variant, first), first));
    let subject = Subject { read: |variant| bitmap(pair(variant, chosen()), chosen()), write };
    pad::show("#picture-easel", subject, &first_frame.unwrap_or_default());

    dom::find("#snake-pictures").flag("hidden", !is_snake);
    dom::find("#frames").flag("hidden", second_frame(slot()).is_none());
    let has_frames = second_frame(art).is_some_and(|it| pair(variant, it) != Pair::default());
    dom::find("#has-frames").flag("hidden", !has_frames);
    dom::find("#copy-frame").flag("hidden", art.first().is_none());
    dom::find("#drop-frame").flag("hidden", art.first().is_none() || shown == Pair::default());
    dom::find("#character-row").flag("hidden", is_sprite(art));
    fields::show_value("#character", &shown.1.character().map(String::from).unwrap_or_default());

    let (other, name) =
        if is_sprite(art) { (shown.1.into(), "16x2") } else { (shown.0.into(), "Nokia") };
    dom::find("#other-picture").flag("hidden", !art.has_sprite());
    svg::show(&dom::find("#other-picture [aria-hidden]"), &other);
    dom::find("#other-picture small")
        .text(&format!("On the {name}. Switch the display to draw it."));
    dom::find("#copy-across").flag("disabled", shown == derived(shown, art));
    stock::refresh();
    arrays::refresh();
}

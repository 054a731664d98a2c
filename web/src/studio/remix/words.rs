//! The title, and the other words on screen.

use dotcade_core::{
    screen::font::Font,
    variant::{Engine, Variant, Words, is_showable},
};
use dotcade_share::bitmap::Bitmap;
use dotcade_web::dom::{self, Markup};
use web_sys::HtmlInputElement;

use super::{Preview, change, fields};
use crate::svg;

pub fn start() {
    for words in Words::ALL {
        dom::find(&selector(words)).set("maxlength", &words.limit().to_string());
    }
    fields::on_typing("input[id^=words-]", take);
}

fn selector(words: Words) -> String {
    ["#words-", words.key()].concat()
}

fn take(field: &HtmlInputElement) -> Option<String> {
    let words =
        Words::ALL.into_iter().find(|words| field.id() == ["words-", words.key()].concat())?;
    let (mut showable, mut stray) = (String::new(), None);
    for character in field.value().chars() {
        match character {
            // Phones curl quotes as they are typed.
            '‘' | '’' => showable.push('\''),
            '“' | '”' => showable.push('"'),
            _ if is_showable(character) => showable.push(character),
            _ => stray = stray.or(Some(character)),
        }
    }
    let preview = if words == Words::Title { Preview::Title } else { Preview::Play };
    change(preview, &|variant| variant.set_words(words, &showable));
    stray.map(|stray| format!("The LCD cannot show “{stray}”, so it is left out."))
}

pub fn refresh(variant: &Variant) {
    for words in Words::ALL {
        fields::show_value(&selector(words), variant.words(words));
        if let Some(holder) = dom::try_find(&(selector(words) + " + .lettering")) {
            svg::show(&holder, &lettering(variant.words(words)));
        }
    }
    let rules = variant.rules();
    dom::find("#ship-names")
        .flag("hidden", !rules.choose_ship() || rules.engine() != Engine::Lanes);
}

/// A row of the LCD, for words that the preview would be long in coming to.
fn lettering(text: &str) -> Bitmap {
    const CELL: usize = Font::Large as usize + 1;
    Bitmap::from_fn(Words::Title.limit() * CELL, 8, &|x, y| {
        let character = text.as_bytes().get(x / CELL).filter(|_| x % CELL < CELL - 1);
        character.is_some_and(|&it| Font::Large.column(it, (x % CELL) as u8) >> y & 1 != 0)
    })
}

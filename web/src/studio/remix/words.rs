//! The title, and the other words on screen.

use dotcade_core::{
    screen::font::Font,
    variant::{self, Art},
};
use dotcade_share::bitmap::Bitmap;
use dotcade_studio::{
    code::Code,
    editor::{Caption, Editor, Field, Part, Section, pictures::is_used},
};
use dotcade_web::dom::{self, Markup};
use web_sys::HtmlElement;

use super::fields::{TextField, WayBack, place};
use crate::{svg, widgets::show_if};

/// Each with the list that it stands in.
const LABELS: [(variant::Words, &str, &str); 4] = [
    (variant::Words::GameOver, "#endings", "When the game is lost"),
    (variant::Words::Win, "#endings", "When it is won"),
    (variant::Words::Ship, "#ship-names", "The first ship's name"),
    (variant::Words::OtherShip, "#ship-names", "The other ship's name"),
];

pub struct Words {
    title: TextField,
    rows: Vec<Row>,
    captions: [(Caption, TextField, WayBack); 2],
}

struct Row {
    words: variant::Words,
    field: TextField,
    lettering: HtmlElement,
    way_back: WayBack,
}

fn field_for(words: variant::Words) -> TextField {
    let selector = format!("#words-{}", words.key());
    dom::find(&selector).set("maxlength", &words.limit().to_string());
    TextField::new(&selector, Field::Words(words))
}

impl Words {
    pub fn start() -> Self {
        let add = |(words, list, name): (variant::Words, &str, &str)| {
            let (list, id) = (dom::find(list), format!("words-{}", words.key()));
            let label = list.add("label");
            let input = label.set("class", "stacked").text(name).add("input");
            input.set("id", &id).set("autocomplete", "off");
            input.set("aria-describedby", &format!("{id}-problem"));
            let lettering = label.add("span");
            lettering.set("class", "lettering").set("aria-hidden", "true");
            list.add("p").set("id", &format!("{id}-problem")).set("role", "status");
            Row {
                words,
                field: field_for(words),
                lettering,
                way_back: WayBack::new(list.add("button")),
            }
        };
        let captions = [(Caption::Author, "#caption-author"), (Caption::HowToPlay, "#caption-how")];
        let captions = captions.map(|(caption, selector)| {
            dom::find(selector).set("maxlength", &caption.limit().to_string());
            let way_back = WayBack::new(dom::find(&format!("{selector}-problem + button")));
            (caption, TextField::new(selector, Field::Caption(caption)), way_back)
        });
        Self { title: field_for(variant::Words::Title), rows: LABELS.map(add).into(), captions }
    }

    pub fn draw_script(&self, code: &Code) {
        self.title.draw(code.typing(), &code.value_of(Field::Words(variant::Words::Title)));
        place("#captions", "#script-captions");
        for (caption, field, _) in &self.captions {
            field.draw(code.typing(), &code.value_of(Field::Caption(*caption)));
        }
    }

    pub fn draw(&self, editor: &Editor) {
        let sketch = editor.sketch();
        self.title.draw(editor.typing(), sketch.words(variant::Words::Title));
        if editor.section != Section::Words {
            return;
        }
        for Row { words, field, lettering: holder, way_back } in &self.rows {
            field.draw(editor.typing(), sketch.words(*words));
            svg::show(holder, &lettering(sketch.words(*words)));
            way_back.draw(
                editor,
                Part::Words(*words),
                &format!("“{}”", editor.original().words(*words)),
            );
        }
        place("#captions", "#classic-captions");
        for (caption, field, way_back) in &self.captions {
            field.draw(editor.typing(), caption.of(sketch));
            let original = caption.of(editor.original());
            let original =
                if original.is_empty() { "none".into() } else { format!("“{original}”") };
            way_back.draw(editor, Part::Caption(*caption), &original);
        }
        show_if("#ship-names", is_used(Art::OtherShip, &sketch.rules()));
    }
}

/// A row of the LCD, for words that the preview would be long in coming to.
fn lettering(text: &str) -> Bitmap {
    const CELL: usize = Font::Large as usize + 1;
    Bitmap::from_fn(variant::Words::Title.limit() * CELL, 8, &|x, y| {
        let character = text.as_bytes().get(x / CELL).filter(|_| x % CELL < CELL - 1);
        character.is_some_and(|&it| Font::Large.column(it, (x % CELL) as u8) >> y & 1 != 0)
    })
}

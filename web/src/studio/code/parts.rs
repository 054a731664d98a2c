//! All round the pad and the piano while they have a script's pictures, levels and tunes.

use dotcade_share::bitmap::Bitmap;
use dotcade_studio::code::{Action, Code, MOST_CELLS, Sheet, bitmap_of};
use dotcade_web::dom::{self, Markup};
use web_sys::Event;

use super::knobs::in_words;
use crate::{
    app, svg,
    widgets::{Drawn, Radios, bind, emptied, show_if, show_value},
};

/// A row of radio buttons that is built again when its names change.
struct Choice<T> {
    names: Drawn<Vec<(T, String)>>,
    radios: Option<Radios<T>>,
}

impl<T: Copy + PartialEq + 'static> Choice<T> {
    fn new() -> Self {
        Self { names: Drawn::default(), radios: None }
    }

    /// Each label gets the picture at its place, if there is one.
    fn draw(
        &mut self,
        row: &str,
        names: Vec<(T, String)>,
        chosen: T,
        choose: fn(T),
        pictures: &[Option<Bitmap>],
    ) {
        if let Some(names) = self.names.changed(names) {
            emptied(&format!("#{row}"));
            self.radios = Some(Radios::new(row, names.iter().cloned(), choose));
        }
        let Some(radios) = &self.radios else { return };
        radios.show(chosen);
        for ((_, label), picture) in radios.labels().zip(pictures) {
            label.query_selector("[data-bitmap]").ok().flatten().inspect(|old| old.remove());
            picture
                .as_ref()
                .inspect(|it| svg::show(label.add("span").set("aria-hidden", "true"), it));
        }
    }
}

pub struct Parts {
    parts: Choice<(Sheet, usize)>,
    drawings: Choice<usize>,
    letters: Choice<char>,
}

impl Parts {
    pub fn start() -> Self {
        bind("#add-drawing", Action::AddDrawing);
        bind("#drop-drawing", Action::DropDrawing);
        dom::find_all("#part-size input").for_each(|it| _ = it.set("max", &MOST_CELLS.to_string()));
        // Only a finished number counts, as 1 on the way to 12 would cut the picture.
        dom::on(&dom::find("#part-size"), "change", |_: Event| {
            let [width, height] =
                ["#part-width", "#part-height"].map(|it| dom::field(it).value().parse());
            if let (Ok(width), Ok(height)) = (width, height) {
                app::send(Action::Resize(width, height));
            }
        });
        Self { parts: Choice::new(), drawings: Choice::new(), letters: Choice::new() }
    }

    pub fn draw(&mut self, code: &Code) {
        let sheet = code.sheet();
        let names = code
            .names(sheet)
            .into_iter()
            .enumerate()
            .map(|(place, it)| ((sheet, place), in_words(it).replace("Levels ", "Level ")));
        let pictures = code.outline().pictures.iter().filter(|_| sheet == Sheet::Pictures);
        let pictures: Vec<_> = pictures.map(|it| Some(bitmap_of(it, 0))).collect();
        let open = |(sheet, place)| app::send(Action::Part(sheet, place));
        self.parts.draw("parts", names.collect(), (sheet, code.chosen(sheet)), open, &pictures);
        if sheet == Sheet::Tunes {
            return;
        }
        let (width, height) = code.grid().size();
        show_if("#script-easel", width > 0);
        for (field, cells) in [("#part-width", width), ("#part-height", height)] {
            if dom::try_find(&format!("{field}:focus")).is_none() {
                show_value(&dom::field(field), &cells.to_string());
            }
        }
        if sheet == Sheet::Levels {
            let (letters, pictures): (Vec<_>, Vec<_>) = code.tiles().into_iter().unzip();
            let names = letters.into_iter().map(|it| (it, it.to_string())).collect();
            self.letters.draw(
                "letters",
                names,
                code.letter(),
                |it| app::send(Action::Letter(it)),
                &pictures,
            );
        } else if let Some(picture) = code.picture() {
            let names =
                (0..picture.drawings.len()).map(|it| (it, format!("Frame {}", it + 1))).collect();
            self.drawings.draw(
                "drawings",
                names,
                code.drawing(),
                |it| app::send(Action::Drawing(it)),
                &[],
            );
            let (can_add, can_drop) = code.can_add_and_drop_drawings();
            show_if("#drawings", picture.drawings.len() > 1);
            show_if("#add-drawing", can_add);
            show_if("#drop-drawing", can_drop);
        }
    }
}

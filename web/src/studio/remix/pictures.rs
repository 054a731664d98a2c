//! All round the pad while it has a picture: which one, ready-made ones, and ways in and out.

use dotcade_core::{screen::Display, variant::Art};
use dotcade_share::{
    byte_arrays::{self, Notation},
    import::Picture,
    labels,
};
use dotcade_studio::editor::{
    Action, Editor, Field, Level, Part, STOCK,
    pictures::{Half, Pair, SLOTS, is_used, second_frame},
};
use dotcade_web::dom::{self, Markup};

use super::{
    fields::{TextField, WayBack},
    picture_file,
};
use crate::{
    app, svg,
    widgets::{Drawn, Radios, bind, emptied, send_on_click, show_if},
};

const NOTATIONS: [(Notation, &str); 3] =
    [(Notation::Arduino, "B00100"), (Notation::Binary, "0b00100"), (Notation::Hex, "0x04")];

pub struct Pictures {
    slots: Radios<Art>,
    frames: Radios<bool>,
    notations: Radios<Notation>,
    character: TextField,
    array: TextField,
    way_back: WayBack,
    stock: Drawn<Half>,
    choices: Drawn<Vec<(String, Picture)>>,
}

impl Pictures {
    pub fn start() -> Self {
        for (place, (name, ..)) in STOCK.into_iter().enumerate() {
            let button = dom::find("#stock").add("button");
            send_on_click(button.set("aria-label", name).set("title", name), Action::Stock(place));
        }
        bind("#copy-across", Action::MatchOther);
        bind("#copy-frame", Action::CopyFrame);
        bind("#drop-frame", Action::DropFrame);
        bind("#has-frames button", Action::DropFrame);
        picture_file::start();
        let slots = SLOTS.map(|art| (art, labels::art(art)));
        let slots = Radios::new("slots", slots, |art| app::send(Action::Slot(art)));
        slots.labels().for_each(|(_, label)| _ = label.add("span").set("aria-hidden", "true"));
        let frames = [(false, "Frame 1"), (true, "Frame 2")];
        Self {
            slots,
            frames: Radios::new("frames", frames, |it| app::send(Action::SecondFrame(it))),
            notations: Radios::new("notations", NOTATIONS, |it| app::send(Action::Notation(it))),
            character: TextField::new("#character", Field::Character),
            array: TextField::new("#array", Field::Array),
            way_back: WayBack::new(dom::find("#restore-picture")),
            stock: Drawn::default(),
            choices: Drawn::default(),
        }
    }

    pub fn draw(&mut self, editor: &Editor) {
        let (sketch, art, half, pair) =
            (editor.sketch(), editor.art(), editor.half(), editor.pair());
        self.slots.show(editor.slot());
        for ((slot, label), holder) in
            self.slots.labels().zip(dom::find_all("#slots [aria-hidden]"))
        {
            label.flag("hidden", !is_used(slot, &sketch.rules()));
            label.flag("data-changed", editor.has_changed(Part::Picture(slot)));
            svg::show(&holder, &Pair::of(sketch, slot).bitmap(Half::of(slot, editor.display())));
        }
        self.way_back.draw(editor, Part::Picture(editor.slot()), "the original picture");
        show_if("#title-pictures", Level::of(sketch) == Level::Maze);
        if let Some(&half) = self.stock.changed(half) {
            for (place, button) in dom::find_all("#stock button").enumerate() {
                svg::show(&button, &Pair::in_stock(place).bitmap(half));
            }
        }

        let is_second = art.first().is_some();
        self.frames.show(is_second);
        show_if("#frames", second_frame(editor.slot()).is_some());
        show_if(
            "#has-frames",
            second_frame(art).is_some_and(|it| !Pair::of(sketch, it).is_blank()),
        );
        show_if("#copy-frame", is_second);
        show_if("#drop-frame", is_second && !pair.is_blank());

        show_if("#character-row", half == Half::Glyph);
        self.character.draw(
            editor.typing(),
            &sketch.glyph(art).character().map(String::from).unwrap_or_default(),
        );
        self.notations.show(editor.notation);
        self.array.draw(
            editor.typing(),
            &byte_arrays::write(art.key(), &editor.bitmap(), editor.notation),
        );
        draw_other_half(editor);
        self.draw_imports(editor);
    }

    fn draw_imports(&mut self, editor: &Editor) {
        dom::find("#picture-file-problem").text(&editor.imports.problem);
        let Some(choices) = self.choices.changed(editor.import_choices().to_vec()) else { return };
        let (card, list) = (dom::find("#readings-card"), emptied("#picture-readings"));
        card.flag("hidden", choices.is_empty());
        // They stand by the field or the button that they came from.
        let place =
            if editor.imports.is_from_text { "#array-problem" } else { "#picture-file-problem" };
        _ = dom::find(place).after_with_node_1(&card);
        for (place, (label, picture)) in choices.iter().enumerate() {
            let button = list.add("button");
            svg::show(&button.add("span"), &picture.bitmap);
            button.add("small").text(label);
            send_on_click(&button, Action::TakeImport(place));
        }
        if !choices.is_empty() {
            dom::scroll_into_sight(&card);
        }
    }
}

fn draw_other_half(editor: &Editor) {
    let (art, half, pair) = (editor.art(), editor.half(), editor.pair());
    let others = Display::ALL.iter().filter(|&&display| Half::of(art, display) != half);
    let others: Vec<_> = others.map(|&display| labels::display(display)).collect();
    show_if("#other-picture", !others.is_empty());
    svg::show(&dom::find("#other-picture [aria-hidden]"), &pair.bitmap(half.other()));
    let note = format!("On the {}. Switch the display to draw it.", others.join(" and the "));
    dom::find("#other-picture small").text(&note);
    dom::find("#copy-across").flag("disabled", pair == pair.made_from(half));
}

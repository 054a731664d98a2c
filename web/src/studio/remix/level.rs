//! All round the pad while it has the game's level.

use dotcade_judge::Place;
use dotcade_studio::{
    Studio,
    editor::{self, Action, Field, PAGE, Part},
};
use dotcade_web::dom::{self, Markup};

use super::fields::{TextField, WayBack};
use crate::{
    app,
    widgets::{Radios, bind, show_if},
};

pub struct Level {
    pages: Radios<usize>,
    length: TextField,
    way_back: WayBack,
}

impl Level {
    pub fn start() -> Self {
        bind("#use-course", Action::UseCourse);
        dom::find("#course-length").set("max", &editor::Level::most_columns().to_string());
        let pages = (0..editor::Level::most_columns() / PAGE).map(|page| (page, ""));
        Self {
            pages: Radios::new("pages", pages, |page| app::send(Action::Page(page))),
            length: TextField::new("#course-length", Field::CourseLength),
            way_back: WayBack::new(dom::find("#restore-level")),
        }
    }

    pub fn draw(&self, studio: &Studio) {
        let editor = &studio.editor;
        let (level, length) = (editor::Level::of(editor.sketch()), editor.course_length());
        show_if("#by-chance", level == editor::Level::ByChance);
        show_if("#level-easel", level != editor::Level::ByChance);
        show_if("#level-help", level != editor::Level::ByChance);
        dom::find("#level-help").text(&editor.level_help());
        show_if("#maze-too-large", editor.is_maze_too_large());
        dom::find_all(".course")
            .for_each(|it| _ = it.flag("hidden", level != editor::Level::Course));
        self.pages.show(editor.page());
        for (page, label) in self.pages.labels() {
            let is_here = |column: u8| usize::from(column) / PAGE == page;
            let is_blamed = matches!(studio.blamed(), Some(Place::Column(it)) if is_here(it));
            label.flag("hidden", page * PAGE >= length).flag("data-blamed", is_blamed);
        }
        for (name, columns) in dom::find_all("#pages span").zip(editor.pages()) {
            name.text(&match columns.into_inner() {
                (first, last) if first == last => first.to_string(),
                (first, last) => format!("{first}–{last}"),
            });
        }
        self.length.draw(editor.typing(), &length.to_string());
        self.way_back.draw(editor, Part::Level, "the original level");
    }
}

//! The course of a lanes game, or the snake's maze, on the pad.

use dotcade_core::{
    snake::Spot,
    variant::{Course, Engine, Maze, Spawner, Variant},
};
use dotcade_share::bitmap::Bitmap;
use dotcade_web::dom::{self, Markup};
use web_sys::HtmlInputElement;

use super::{
    Preview, change, fields,
    pad::{self, Subject},
    rules, step,
};
use crate::{add_radio, chosen_number};

/// The pad shows this many columns of the course, which keeps them wide enough for a finger.
const PAGE: usize = 16;

pub fn start() {
    for page in 0..Course::LIMIT / PAGE {
        let columns = format!("{}–{}", page * PAGE + 1, (page + 1) * PAGE);
        add_radio("#pages", "page", page).add("span").text(&columns);
    }
    dom::find("#course-length").set("max", &Course::LIMIT.to_string());
    dom::on_each("#use-course", "click", |_| {
        step(&|variant| variant.set_rule(rules::named("spawner"), Spawner::Course as u16));
    });
    fields::on_typing("#course-length", take_length);
}

fn is_enemy(course: &Course, x: usize, lane: usize) -> bool {
    x < course.length().into() && course.column(x as u8) >> lane & 1 != 0
}

fn take_length(field: &HtmlInputElement) -> Option<String> {
    let Some(length) = field.value().parse().ok().filter(|it| (1..=Course::LIMIT).contains(it))
    else {
        return Some(format!("This must be 1 to {} columns.", Course::LIMIT));
    };
    // Typing 40 passes through 4, which must not cut the course short.
    let course = super::before_gesture().course();
    change(Preview::Play, &|variant| {
        variant.set_course(Course::from_fn(length, |x, lane| is_enemy(&course, x, lane)));
    });
    None
}

fn first_column() -> usize {
    chosen_number("page") * PAGE
}

/// It has a row for each lane, and for any that the course was drawn with and has since lost.
fn read_course(variant: &Variant) -> Bitmap {
    let (course, first) = (variant.course(), first_column());
    let used = (0..course.length()).fold(0, |lanes, x| lanes | course.column(x));
    let rows = (u8::BITS - used.leading_zeros()).max(variant.rules().lanes().into());
    let columns = usize::from(course.length()).saturating_sub(first).clamp(1, PAGE);
    Bitmap::from_fn(columns, rows as usize, &|x, lane| is_enemy(&course, first + x, lane))
}

fn write_course(variant: &mut Variant, page: &Bitmap) {
    let (old, first) = (variant.course(), first_column());
    variant.set_course(Course::from_fn(old.length().max(1).into(), |x, lane| {
        if (first..first + PAGE).contains(&x) {
            page.pixel(x - first, lane)
        } else {
            is_enemy(&old, x, lane)
        }
    }));
}

fn read_maze(variant: &Variant) -> Bitmap {
    let maze = variant.maze();
    Bitmap::from_fn(Maze::WIDTH, Maze::HEIGHT, &|x, y| maze.is_wall(x, y))
}

fn write_maze(variant: &mut Variant, walls: &Bitmap) {
    let snake = snake_at_start(variant);
    variant.set_maze(Maze::from_fn(|x, y| walls.pixel(x, y) && !snake.pixel(x, y)));
}

fn snake_at_start(variant: &Variant) -> Bitmap {
    let (head, row) = (usize::from(Spot::START.x), usize::from(Spot::START.y));
    let body = head + 1 - usize::from(variant.rules().start_length())..=head;
    Bitmap::from_fn(Maze::WIDTH, Maze::HEIGHT, &|x, y| y == row && body.contains(&x))
}

pub fn refresh(variant: &Variant) {
    let (rules, length) = (variant.rules(), usize::from(variant.course().length()));
    let is_snake = rules.engine() == Engine::Snake;
    let has_course = !is_snake && rules.spawner() == Spawner::Course;
    dom::find("#maze").flag("hidden", !is_snake);
    dom::find("#course").flag("hidden", !has_course);
    dom::find("#no-course").flag("hidden", is_snake || has_course);
    if is_snake {
        let subject = Subject { read: read_maze, write: write_maze };
        pad::show("#maze-easel", subject, &snake_at_start(variant));
    } else if has_course {
        if first_column() >= length {
            dom::choose("page", "0");
        }
        for (page, choice) in dom::find_all("#pages label").enumerate() {
            choice.flag("hidden", page * PAGE >= length);
        }
        fields::show_value("#course-length", &length.to_string());
        let subject = Subject { read: read_course, write: write_course };
        pad::show("#course-easel", subject, &Bitmap::default());
    }
}

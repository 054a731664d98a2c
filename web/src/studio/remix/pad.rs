//! The drawing pad, for whichever picture or level is open: by mouse, finger and keyboard.

use std::cell::{Cell, RefCell};

use dotcade_core::variant::Variant;
use dotcade_share::bitmap::{Bitmap, Spot};
use dotcade_web::dom::{self, Markup};
use web_sys::{Event, KeyboardEvent, PointerEvent};

use super::{Preview, change, current, end_gesture, step};
use crate::svg;

/// What the pad draws on.
#[derive(Clone, Copy)]
pub struct Subject {
    pub read: fn(&Variant) -> Bitmap,
    pub write: fn(&mut Variant, &Bitmap),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Draw,
    Erase,
    Line,
    Fill,
}

/// From a press to its release.
struct Stroke {
    tool: Tool,
    /// Absent when it is the keyboard's.
    pointer: Option<i32>,
    start: Spot,
    before: Bitmap,
}

thread_local! {
    static SUBJECT: Cell<Subject> = const { Cell::new(Subject { read: |_| Bitmap::default(), write: |_, _| {} }) };
    static STROKE: RefCell<Option<Stroke>> = const { RefCell::new(None) };
    static CURSOR: Cell<Spot> = const { Cell::new((0, 0)) };
}

pub fn start() {
    let pad = dom::find("#pad");
    dom::on(&pad, "pointerdown", press);
    dom::on(&pad, "pointermove", |event: PointerEvent| {
        if is_stroke_by(Some(event.pointer_id())) {
            go_to(spot_under(&event));
        }
    });
    dom::on(&pad, "pointerup pointercancel", |event: PointerEvent| {
        if is_stroke_by(Some(event.pointer_id())) {
            finish();
        }
    });
    dom::on(&pad, "blur", |_: Event| finish());
    dom::on(&pad, "contextmenu", |event: Event| event.prevent_default());
    dom::on(&pad, "keydown", key);
    dom::on_each("[data-redraw]", "click", |button| {
        let old = bitmap();
        replace(&match button.get("data-redraw").as_str() {
            "mirror" => old.mirrored(),
            "flip" => old.upside_down(),
            "left" => old.shifted(-1, 0),
            "right" => old.shifted(1, 0),
            "up" => old.shifted(0, -1),
            "down" => old.shifted(0, 1),
            "invert" => old.inverted(),
            _ => old.cleared(),
        });
    });
}

/// Moves the pad into `holder`, to draw on `subject` over a faint `guide`.
pub fn show(holder: &str, subject: Subject, guide: &Bitmap) {
    let (holder, easel) = (dom::find(holder), dom::find("#easel"));
    if !holder.contains(Some(&easel)) {
        _ = holder.append_child(&easel);
    }
    SUBJECT.set(subject);
    let bitmap = bitmap();
    let (width, height) = bitmap.size();
    dom::find("#pad svg").set("viewBox", &format!("-.1 -.1 {width}.1 {height}.1"));
    let all = bitmap.cleared().inverted();
    for (layer, pixels) in [("#pad .unlit", &all), ("#pad .guide", guide), ("#pad .lit", &bitmap)] {
        dom::find(layer).set("d", &svg::squares(pixels, ".9"));
    }
    dom::find("#pad").style().set_css_text(&format!("--columns:{width};--rows:{height}"));
    place_cursor(CURSOR.get());
}

pub fn bitmap() -> Bitmap {
    (SUBJECT.get().read)(&current())
}

/// Puts `new` on the pad, fitted to it.
pub fn replace(new: &Bitmap) {
    let (width, height) = bitmap().size();
    step(&|variant| (SUBJECT.get().write)(variant, &new.fitted(width, height)));
}

pub fn is_in_stroke() -> bool {
    STROKE.with_borrow(Option::is_some)
}

fn is_stroke_by(pointer: Option<i32>) -> bool {
    STROKE.with_borrow(|stroke| stroke.as_ref().is_some_and(|stroke| stroke.pointer == pointer))
}

fn chosen_tool() -> Tool {
    [Tool::Draw, Tool::Erase, Tool::Line, Tool::Fill][crate::chosen_number("tool")]
}

fn spot_under(event: &PointerEvent) -> Spot {
    let (place, (width, height)) =
        (dom::find("#pad svg").get_bounding_client_rect(), bitmap().size());
    let cell = |at: i32, start: f64, size: f64, cells| {
        ((f64::from(at) - start) / size * cells as f64) as usize
    };
    let x = cell(event.client_x(), place.left(), place.width(), width);
    (x, cell(event.client_y(), place.top(), place.height(), height))
}

fn press(event: PointerEvent) {
    if event.is_primary() {
        _ = dom::find("#pad").set_pointer_capture(event.pointer_id());
        place_cursor(spot_under(&event));
        let tool = if event.button() == 2 { Tool::Erase } else { chosen_tool() };
        begin(tool, Some(event.pointer_id()));
    }
}

fn key(event: KeyboardEvent) {
    let (x, y) = CURSOR.get();
    let to = match event.key().as_str() {
        _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
        "ArrowLeft" => Some((x.saturating_sub(1), y)),
        "ArrowRight" => Some((x + 1, y)),
        "ArrowUp" => Some((x, y.saturating_sub(1))),
        "ArrowDown" => Some((x, y + 1)),
        " " | "Enter" => None,
        _ => return,
    };
    event.prevent_default();
    match to {
        Some(to) if is_stroke_by(None) => go_to(to),
        Some(to) if event.shift_key() => {
            begin(chosen_tool(), None);
            go_to(to);
            finish();
        }
        Some(to) => place_cursor(to),
        None if is_stroke_by(None) => finish(),
        // A line stays open for the arrows to stretch, until the next press.
        None if chosen_tool() == Tool::Line => begin(Tool::Line, None),
        None => {
            begin(chosen_tool(), None);
            finish();
        }
    }
    let (x, y) = CURSOR.get();
    let shade = if bitmap().pixel(x, y) { "dark" } else { "light" };
    dom::find("#pad-position").text(&format!("Column {}, row {}, {shade}", x + 1, y + 1));
}

fn place_cursor((x, y): Spot) {
    let (width, height) = bitmap().size();
    let (x, y) = (x.min(width.saturating_sub(1)), y.min(height.saturating_sub(1)));
    CURSOR.set((x, y));
    dom::find("#pad .cursor").set("d", &format!("M{x} {y}h.9v.9h-.9z"));
}

fn begin(tool: Tool, pointer: Option<i32>) {
    end_gesture();
    STROKE.set(Some(Stroke { tool, pointer, start: CURSOR.get(), before: bitmap() }));
    go_to(CURSOR.get());
}

fn go_to(spot: Spot) {
    let from = CURSOR.get();
    place_cursor(spot);
    let drawn = STROKE.with_borrow(|stroke| {
        let Stroke { tool, start, before, .. } = stroke.as_ref()?;
        let mut drawn =
            if matches!(tool, Tool::Line | Tool::Fill) { before.clone() } else { bitmap() };
        match tool {
            Tool::Draw | Tool::Erase => drawn.line(from, CURSOR.get(), *tool == Tool::Draw),
            Tool::Line => drawn.line(*start, CURSOR.get(), true),
            Tool::Fill => drawn.fill(*start),
        }
        Some(drawn)
    });
    if let Some(drawn) = drawn.filter(|drawn| *drawn != bitmap()) {
        change(Preview::Play, &|variant| (SUBJECT.get().write)(variant, &drawn));
    }
}

fn finish() {
    STROKE.set(None);
    end_gesture();
}

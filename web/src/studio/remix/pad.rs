//! The drawing pad: by mouse, finger and keyboard.

use dotcade_share::bitmap::{Bitmap, Spot};
use dotcade_studio::{
    Studio,
    code::{Grid, Sheet},
    editor::{Action, PadAction, Redraw, Section, Tool},
};
use dotcade_web::dom::{self, Markup};
use web_sys::{Event, KeyboardEvent, PointerEvent};

use super::fields::place;
use crate::{
    app, svg,
    widgets::{Drawn, Radios, send_on_click},
};

const TOOLS: [(Tool, &str); 4] =
    [(Tool::Draw, "Draw"), (Tool::Erase, "Erase"), (Tool::Line, "Line"), (Tool::Fill, "Fill")];
/// Each with its sign and its name.
const REDRAWS: [(Redraw, &str, &str); 8] = [
    (Redraw::Shift(-1, 0), "←", "Shift left"),
    (Redraw::Shift(0, -1), "↑", "Shift up"),
    (Redraw::Shift(0, 1), "↓", "Shift down"),
    (Redraw::Shift(1, 0), "→", "Shift right"),
    (Redraw::Mirror, "Mirror", "Mirror"),
    (Redraw::Flip, "Flip", "Flip"),
    (Redraw::Invert, "Invert", "Invert"),
    (Redraw::Clear, "Clear", "Clear"),
];
const LAYERS: [&str; 4] = ["#pad .unlit", "#pad .guide", "#pad .lit", "#pad .blamed"];

type Tiles = Vec<(char, Option<Bitmap>)>;

pub struct Pad {
    level: Drawn<Option<(Grid, Tiles)>>,
    tools: Radios<Tool>,
    layers: [Drawn<Bitmap>; LAYERS.len()],
}

fn act(action: PadAction) {
    app::send(Action::Pad(action));
}

impl Pad {
    pub fn start() -> Self {
        let pad = dom::find("#pad");
        dom::on(&pad, "pointerdown", press);
        // After drawing by hand, the arrows are for the game.
        dom::on(&pad, "mousedown contextmenu", |event: Event| event.prevent_default());
        dom::on(&pad, "pointermove", |event: PointerEvent| {
            if dom::find("#pad").has_pointer_capture(event.pointer_id()) && event.is_primary() {
                act(PadAction::Drag(spot_under(&event)));
            }
        });
        dom::on(&pad, "pointerup pointercancel", |event: PointerEvent| {
            if event.is_primary() {
                act(PadAction::Release);
            }
        });
        dom::on(&pad, "blur", |_: Event| act(PadAction::Release));
        dom::on(&pad, "keydown", key);
        for (redraw, sign, name) in REDRAWS {
            let button = dom::find("#redraws").add("button");
            let action = Action::Pad(PadAction::Redraw(redraw));
            send_on_click(button.set("aria-label", name).text(sign), action);
        }
        let tools = Radios::new("tools", TOOLS, |tool| app::send(Action::Tool(tool)));
        Self { level: Drawn::default(), tools, layers: Default::default() }
    }

    /// It moves into `holder`.
    pub fn draw(&mut self, studio: &Studio, holder: &str) {
        place("#easel", holder);
        let (editor, (bitmap, (x, y))) = (&studio.editor, studio.on_pad());
        self.tools.show(studio.code.as_ref().map_or(editor.pad.tool, |code| code.pad.tool));
        // The style sheet divides by its height.
        if bitmap.size().1 == 0 {
            return;
        }
        let (width, height) = bitmap.size();
        dom::find("#pad svg").set("viewBox", &format!("-.1 -.1 {width}.1 {height}.1"));
        dom::find("#pad").style().set_css_text(&format!("--columns:{width};--rows:{height}"));
        dom::find("#pad .cursor").set("d", &format!("M{x} {y}h.9v.9h-.9z"));

        let level = studio.code.as_ref().filter(|code| code.sheet() == Sheet::Levels);
        if let Some(level) = self.level.changed(level.map(|code| (code.grid(), code.tiles()))) {
            let cells = level.as_ref().map(|(grid, tiles)| draw_tiles(grid, tiles));
            dom::find("#pad g").set_inner_html(&cells.unwrap_or_default());
        }
        let layers = match &studio.code {
            Some(code) => {
                let lit = if level.is_some() { Bitmap::default() } else { bitmap.clone() };
                [bitmap.cleared().inverted(), code.guide(), lit, Bitmap::default()]
            }
            None => {
                let blamed = studio.blamed().filter(|_| editor.section == Section::Level);
                let blamed = blamed.map(|place| editor.cells_at(place)).unwrap_or_default();
                [editor.cells_in_play(), editor.guide(), bitmap, blamed]
            }
        };
        for ((selector, drawn), pixels) in LAYERS.into_iter().zip(&mut self.layers).zip(layers) {
            if let Some(pixels) = drawn.changed(pixels) {
                dom::find(selector).set("d", &svg::squares(pixels, ".9"));
            }
        }
    }
}

/// Each cell of a script's level, as its picture or else as its letter.
fn draw_tiles(grid: &Grid, tiles: &Tiles) -> String {
    let mut markup = String::new();
    for (letter, picture) in tiles {
        let id = u32::from(*letter);
        let look = match picture {
            Some(picture) => {
                let (scale, dots) = (
                    0.9 / picture.size().0.max(picture.size().1).max(1) as f32,
                    svg::squares(picture, "1"),
                );
                format!(r#"<path id="tile-{id}" transform="scale({scale})" d="{dots}"/>"#)
            }
            None => format!(r#"<text id="tile-{id}" x=".45" y=".72">&#{id};</text>"#),
        };
        markup += &format!("<defs>{look}</defs>");
        for (x, y) in grid.bitmap().dark_spots().filter(|&spot| grid.letter(spot) == Some(*letter))
        {
            markup += &format!(r##"<use href="#tile-{id}" x="{x}" y="{y}"/>"##);
        }
    }
    markup
}

fn spot_under(event: &PointerEvent) -> Spot {
    let place = dom::find("#pad svg").get_bounding_client_rect();
    let (width, height) = app::read(|studio| studio.on_pad().0.size());
    let cell = |at: i32, start: f64, size: f64, cells| {
        ((f64::from(at) - start) / size * cells as f64) as usize
    };
    let x = cell(event.client_x(), place.left(), place.width(), width);
    (x, cell(event.client_y(), place.top(), place.height(), height))
}

fn press(event: PointerEvent) {
    if event.is_primary() {
        let spot = spot_under(&event);
        dom::try_find("#remix :focus").inspect(|field| _ = field.blur());
        _ = dom::find("#pad").set_pointer_capture(event.pointer_id());
        act(PadAction::Press(spot, (event.button() == 2).then_some(Tool::Erase)));
    }
}

fn key(event: KeyboardEvent) {
    let go = if event.shift_key() { PadAction::Sweep } else { PadAction::Move };
    act(match event.key().as_str() {
        _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
        "ArrowLeft" => go(-1, 0),
        "ArrowRight" => go(1, 0),
        "ArrowUp" => go(0, -1),
        "ArrowDown" => go(0, 1),
        " " | "Enter" => PadAction::Tap,
        _ => return,
    });
    event.prevent_default();
    let (bitmap, (x, y)) = app::read(Studio::on_pad);
    let shade = if bitmap.pixel(x, y) { "dark" } else { "light" };
    dom::find("#pad-position").text(&format!("Column {}, row {}, {shade}", x + 1, y + 1));
}

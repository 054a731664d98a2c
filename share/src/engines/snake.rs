//! The snake, as a host sees it.

use std::ops::RangeInclusive;

use dotcade_core::{
    Random,
    engines::{
        EngineKind,
        snake::{Area, Maze, Spot},
    },
    input::Controls,
    screen::{Display, Family},
    variant::{Art, Rule, Rules, Variant},
};

use super::{Description, Level};
use crate::{
    bitmap::{Bitmap, Size},
    drawing::Drawing,
    validate::Flaw,
};

pub struct Snake;

impl Description for Snake {
    fn flaw(&self, variant: &Variant) -> Option<Flaw> {
        let (maze, y) = (variant.maze(), Spot::START.y);
        let x = body_at_start(&variant.rules()).find(|&x| maze.is_wall(x.into(), y.into()))?;
        let problem = format!(
            "has a wall where the snake starts: column {}, row {} of 27 x 15",
            x + 1,
            y + 1
        );
        Some(Flaw::Level("maze", problem))
    }

    fn copy_level(&self, from: &Variant, to: &mut Variant) {
        let maze = from.maze();
        to.set_maze(Maze::from_fn(|x, y| maze.is_wall(x, y)));
    }

    fn affects_play(&self, _: &Rule, _: &Rules, _: Family) -> bool {
        true
    }

    fn level_in_play(&self, variant: &Variant) -> Vec<u8> {
        let maze = variant.maze();
        (0..Maze::WIDTH).flat_map(|x| maze.column(x).to_le_bytes()).collect()
    }

    fn lends_a_hand(&self, _: &Rules, _: Controls) -> bool {
        false
    }

    /// These two stand on its title screen.
    fn shows(&self, art: Art, _: &Rules) -> bool {
        matches!(art, Art::Ship | Art::Enemy)
    }

    fn how_to_play(&self, variant: &Variant, _: Display, controls: Controls) -> String {
        let rules = &variant.rules();
        let steering = match controls {
            Controls::StickAndSwitch | Controls::Stick => "Steer with all four directions",
            Controls::AxisAndSwitch | Controls::Axis => "Up turns left, and down turns right",
            Controls::OneButton => "The button turns right",
        };
        let walls = if rules.wrap() { "" } else { "the walls and " };
        format!("{steering}. Eat the fruit, and keep off {walls}your tail.")
    }
}

/// Each sentence follows whether it holds.
pub fn adaptations(variant: &Variant, display: Display) -> Vec<(bool, &'static str)> {
    let in_cells = display.family() == Family::Cells;
    vec![
        (in_cells, "The field is 16 by 4 cells on the 16x2."),
        (
            in_cells && !variant.maze().fits_lcd(),
            "The maze is too large for the 16x2, so five pillars take its place.",
        ),
    ]
}

pub struct DrawnMaze;

impl Level for DrawnMaze {
    fn key(&self) -> &'static str {
        "maze"
    }

    fn comment(&self) -> &'static str {
        "For the snake, which starts in the middle and heads right."
    }

    fn help(&self, _: &Rules, _: Display) -> String {
        "Dark squares are walls. The snake starts on the marked ones, heading right.".into()
    }

    fn starter(&self, _: &Rules) -> Bitmap {
        Bitmap::from_fn(Maze::WIDTH, Maze::HEIGHT, &|_, _| false)
    }

    fn is_played(&self, rules: &Rules) -> bool {
        rules.engine() == EngineKind::Snake
    }

    fn switch(&self) -> (&'static str, u16) {
        ("engine", EngineKind::Snake as u16)
    }

    fn get(&self, variant: &Variant) -> Bitmap {
        let maze = variant.maze();
        Bitmap::from_fn(Maze::WIDTH, Maze::HEIGHT, &|x, y| maze.is_wall(x, y))
    }

    fn set(&self, variant: &mut Variant, drawn: &Bitmap) {
        variant.set_maze(Maze::from_fn(|x, y| drawn.pixel(x, y)));
    }

    fn parse(&self, text: &str, _: &Rules) -> Result<Bitmap, String> {
        let drawing = Drawing::parse(text, Maze::WIDTH, Maze::HEIGHT)?;
        Ok(Bitmap::from_fn(Maze::WIDTH, Maze::HEIGHT, &drawing.centred(Maze::WIDTH, Maze::HEIGHT)))
    }

    fn most_columns(&self) -> Option<usize> {
        None
    }

    fn size(&self, _: &Rules, _: usize) -> Size {
        (Maze::WIDTH, Maze::HEIGHT)
    }

    fn kept_free(&self, rules: &Rules) -> Bitmap {
        let is_snake =
            |x, y| y == Spot::START.y.into() && body_at_start(rules).contains(&(x as u8));
        Bitmap::from_fn(Maze::WIDTH, Maze::HEIGHT, &is_snake)
    }

    fn field(&self, display: Display) -> Option<Bitmap> {
        let Area { first, last } = Area::of(display);
        let is_in_play = |x, y| {
            (first.x..=last.x).contains(&(x as u8)) && (first.y..=last.y).contains(&(y as u8))
        };
        Some(Bitmap::from_fn(Maze::WIDTH, Maze::HEIGHT, &is_in_play))
    }

    fn cut_note(&self, _: &Rules) -> String {
        "The walls where the snake starts are left out.".into()
    }

    fn surprise(&self, _: &Rules, random: &mut Random) -> Bitmap {
        let (mut walls, row) =
            (Bitmap::noise((Maze::WIDTH, Maze::HEIGHT), 12, random), Spot::START.y.into());
        walls.line((0, row), (Maze::WIDTH - 1, row), false);
        walls
    }
}

/// The columns of its row that the snake starts in.
fn body_at_start(rules: &Rules) -> RangeInclusive<u8> {
    Spot::START.x + 1 - rules.start_length()..=Spot::START.x
}

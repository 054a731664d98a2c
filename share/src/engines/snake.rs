//! The snake, as a host sees it.

use dotcade_core::{
    Random,
    engines::{
        EngineKind,
        snake::{Maze, Spot},
    },
    input::Controls,
    screen::{Display, Family},
    variant::{Art, Rule, Rules, Variant},
};

use super::{Description, Level};
use crate::{
    bitmap::Bitmap,
    drawing::Drawing,
    validate::{Invalid, invalid},
};

pub struct Snake;

impl Description for Snake {
    fn check(&self, variant: &Variant) -> Result<(), Invalid> {
        let (maze, Spot { x: head, y }) = (variant.maze(), Spot::START);
        let mut body = head + 1 - variant.rules().start_length()..=head;
        body.find(|&x| maze.is_wall(x.into(), y.into())).map_or(Ok(()), |x| {
            let place = format!("column {}, row {} of 27 x 15", x + 1, y + 1);
            invalid("maze", format!("has a wall where the snake starts: {place}"))
        })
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

    fn how_to_play(&self, rules: &Rules, _: Display, controls: Controls) -> String {
        let steering = match controls {
            Controls::StickAndSwitch | Controls::Stick => "Steer with all four directions",
            Controls::AxisAndSwitch | Controls::Axis => "Up turns left, and down turns right",
            Controls::OneButton => "The button turns right",
        };
        let walls = if rules.wrap() { "" } else { "the walls and " };
        format!("{steering}. Eat the fruit, and keep off {walls}your tail.")
    }

    fn adaptations(&self, variant: &Variant, display: Display) -> Vec<(bool, &'static str)> {
        let in_cells = display.family() == Family::Cells;
        vec![
            (in_cells, "The field is 16 by 4 cells on the 16x2."),
            (
                in_cells && !variant.maze().fits_lcd(),
                "The maze is too large for the 16x2, so five pillars take its place.",
            ),
        ]
    }
}

pub struct DrawnMaze;

impl Level for DrawnMaze {
    fn key(&self) -> &'static str {
        "maze"
    }

    fn comment(&self) -> &'static str {
        "For the snake, which starts in the middle and heads right."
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

    fn surprise(&self, _: &Rules, random: &mut Random) -> Bitmap {
        let (mut walls, row) =
            (Bitmap::noise((Maze::WIDTH, Maze::HEIGHT), 12, random), Spot::START.y.into());
        walls.line((0, row), (Maze::WIDTH - 1, row), false);
        walls
    }
}

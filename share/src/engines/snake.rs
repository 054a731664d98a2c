//! The snake, as a host sees it.

use dotcade_core::{
    engines::snake::Maze,
    input::Controls,
    screen::Family,
    variant::{Rule, Rules, Variant},
};

use super::Description;

pub struct Snake;

impl Description for Snake {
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
}

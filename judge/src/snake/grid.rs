//! The field as a graph: where a head can go next, with the rig's controls.

use dotcade_core::engines::snake::{Cell, Heading, Maze, Snake, Spot};

pub const CELLS: usize = Maze::WIDTH * Maze::HEIGHT;
pub const POSES: usize = 4 * CELLS;

/// Where a head is, and the way that it came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose(u16);

impl Pose {
    pub fn new(spot: Spot, heading: Heading) -> Self {
        Self::numbered(4 * cell_at(spot) + heading as usize)
    }

    pub fn numbered(number: usize) -> Self {
        Self(number as u16)
    }

    pub fn number(self) -> usize {
        self.0.into()
    }

    pub fn cell(self) -> usize {
        self.number() / 4
    }

    pub fn heading(self) -> Heading {
        Heading::ALL[self.number() % 4]
    }
}

/// Cells are numbered in reading order.
pub fn cell_at(spot: Spot) -> usize {
    usize::from(spot.y) * Maze::WIDTH + usize::from(spot.x)
}

pub fn spot_of(cell: usize) -> Spot {
    Spot { x: (cell % Maze::WIDTH) as u8, y: (cell / Maze::WIDTH) as u8 }
}

/// Up to three poses that follow one: straight on first, then right, then left.
#[derive(Clone, Copy)]
struct Moves {
    poses: [Pose; 3],
    count: u8,
}

#[derive(Clone)]
pub struct Grid {
    /// The cells that are no wall, in reading order.
    pub open: Vec<usize>,
    pub turns_left: bool,
    moves: Vec<Moves>,
}

impl Grid {
    /// The walls are read from a snake in play, so they are those of its display.
    pub fn new(snake: &Snake, wrap: bool, turns_left: bool) -> Self {
        let is_open = |spot: &Spot| snake.cell(*spot) != Cell::Wall;
        let area = snake.area();
        let mut moves = vec![Moves { poses: [Pose(0); 3], count: 0 }; POSES];
        let mut open = Vec::new();
        let right_turns: &[usize] = if turns_left { &[0, 1, 3] } else { &[0, 1] };
        for spot in area.spots().filter(is_open) {
            open.push(cell_at(spot));
            let beside = Heading::ALL.map(|heading| {
                area.beside(spot, heading, wrap)
                    .filter(is_open)
                    .map(|next| Pose::new(next, heading))
            });
            for heading in Heading::ALL {
                let moves = &mut moves[Pose::new(spot, heading).number()];
                for next in
                    right_turns.iter().filter_map(|turns| beside[(heading as usize + turns) % 4])
                {
                    moves.poses[usize::from(moves.count)] = next;
                    moves.count += 1;
                }
            }
        }
        open.sort_unstable();
        Self { open, turns_left, moves }
    }

    pub fn moves(&self, from: Pose) -> &[Pose] {
        let moves = &self.moves[from.number()];
        &moves.poses[..moves.count.into()]
    }

    /// Every pose in an open cell.
    pub fn poses(&self) -> impl Iterator<Item = Pose> {
        self.open.iter().flat_map(|cell| (4 * cell..4 * cell + 4).map(Pose::numbered))
    }

    /// For each pose, whether moves lead to it from `start`, for a snake with no body in its way.
    pub fn reached_from(&self, start: Pose) -> Vec<bool> {
        let (mut is_reached, mut edge) = (vec![false; POSES], vec![start]);
        while let Some(pose) = edge.pop() {
            if !std::mem::replace(&mut is_reached[pose.number()], true) {
                edge.extend(self.moves(pose));
            }
        }
        is_reached
    }

    /// The open cells that have none of `poses`.
    pub fn cells_without(&self, poses: &[bool]) -> Vec<usize> {
        self.open.iter().copied().filter(|cell| !poses[4 * cell..][..4].contains(&true)).collect()
    }
}

//! Every rule, declared once.
//!
//! A new rule takes unused bytes, and must leave the game as it was while those bytes are zero.

use super::{
    choices::*,
    rule::{Kind, Rule, Rules, Value, rules},
};

/// Rules with a lower id leave a run's difficulty alone, so changing them keeps its records.
pub const FIRST_RULE_OF_PLAY: u8 = 12;

const SMALL: bool = true;

rules! {
    /// Dodge things in lanes, or be a snake.
    12 engine: Engine = Engine::Lanes, if always;
    /// The screen that the game opens on. It plays on both.
    0 display: Display = Display::Nokia, if always, SMALL;
    /// How long a step lasts at the start. Less is faster.
    13 step_ms: u16 = 200, 20..=2000 "ms", if always, SMALL;
    /// How many crashes end the game.
    15 lives: u8 = 1, 1..=9 "", if always;
    /// What makes the game faster: points, steps, or points with a break between levels.
    16 speed_up: SpeedUp = SpeedUp::Never, if always, SMALL;
    /// How many points or steps lie between two rises in speed.
    17 speed_every: u16 = 10, 1..=9999 "", if speeds_up, SMALL;
    /// Extra points or steps before the first rise.
    19 speed_delay: u8 = 0, 0..=250 "", if speeds_up, SMALL;
    /// How much shorter each rise makes a step.
    20 speed_by_ms: u8 = 10, 1..=250 "ms", if speeds_up, SMALL;
    /// A step never gets shorter than this.
    21 fastest_ms: u16 = 150, 20..=2000 "ms", if speeds_up, SMALL;
    /// The score that wins the game, or 0 to play on for ever.
    23 win_score: u16 = 0, 0..=9999 "points", if always, SMALL;
    /// Steps last a quarter longer on easy, and a quarter less on hard.
    1 difficulty: Difficulty = Difficulty::Normal, if always;
    /// Let the player choose the difficulty.
    2 choose_difficulty: bool = false, if always;

    /// How many lanes there are.
    25 lanes: u8 = 2, 2..=4 "", if in_lanes;
    /// Where enemies come from: aimed waves, a scatter, a trickle, a canyon or your own course.
    26 spawner: Spawner = Spawner::Scatter, if in_lanes;
    /// Each lane gets an enemy on one throw in this many. Less is busier.
    27 enemy_odds: u8 = 10, 2..=50 "", if |r| spawns(r, Spawner::Scatter) || trickles(r), SMALL;
    /// The pause after each enemy of a trickle.
    28 enemy_gap: u8 = 3, 1..=20 "steps", if trickles;
    /// A trickle stops while this many enemies are on screen.
    29 most_enemies: u8 = 5, 1..=30 "", if trickles;
    /// The least time that enemies leave you for each change of lane.
    30 room_ms: u16 = 150, 50..=1000 "ms", if in_lanes, SMALL;
    /// One lane a flick, sliding on while held, or any control for the next lane.
    32 steering: Steering = Steering::Flick, if in_lanes, SMALL;
    /// What earns points. With time, a point is a second and the final score is in ms.
    33 scoring: Scoring = Scoring::Steps, if in_lanes;
    /// Give the ship a gun. It fires by itself on a rig with no button to spare.
    34 gun: bool = false, if in_lanes;
    /// How long a bullet takes to cross a cell.
    35 bullet_ms: u8 = 100, 20..=250 "ms", if |r| in_lanes(r) && r.gun();
    /// How long nothing hurts after a life is lost.
    36 grace_ms: u16 = 1500, 100..=5000 "ms", if |r| in_lanes(r) && r.has_spare_lives();
    /// What a pickup gives: points, a life, or a shield for five seconds.
    38 pickup: Pickup = Pickup::None, if in_lanes;
    /// A pickup comes on one step in this many.
    39 pickup_odds: u8 = 20, 2..=250 "", if |r| in_lanes(r) && r.pickup() != Pickup::None;
    /// What a pickup is worth.
    40 pickup_points: u8 = 3, 1..=50 "points", if |r| in_lanes(r) && r.pickup() == Pickup::Points;
    /// A boss comes after this many points, again and again. 0 for no boss.
    41 boss_every: u16 = 0, 0..=9999 "points", if in_lanes;
    /// The hits that beat a boss, and the points that it gives. With no gun, each attack tires it.
    43 boss_hits: u8 = 5, 1..=30 "", if |r| in_lanes(r) && r.boss_every() > 0;
    /// Which way the lanes run on the Nokia.
    44 direction: Direction = Direction::Horizontal, if in_lanes, SMALL;
    /// How far enemies move in a step on the Nokia. From 9 up they stand side by side.
    45 stride: u8 = 10, 2..=12 "pixels", if in_lanes, SMALL;
    /// How far from the left edge the ship flies, when the lanes are horizontal.
    46 ship_column: u8 = 0, 0..=6 "cells", if in_lanes, SMALL;
    /// Keep four columns of the 16x2 for the score and lives.
    47 panel: bool = false, if in_lanes, SMALL;
    /// Let the player choose between two ships.
    3 choose_ship: bool = false, if in_lanes;
    /// How long the ship shows each of its two pictures, or 0 to keep it still.
    4 bob_ms: u16 = 0, 0..=2000 "ms", if in_lanes;
    /// When enemies use their second picture: never, every other step, or in the lower lanes.
    6 enemy_look: EnemyLook = EnemyLook::Still, if in_lanes;

    /// Leave by one edge and come back by the other, in place of walls.
    48 wrap: bool = false, if in_snake;
    /// How long the snake is at the start.
    49 start_length: u8 = 7, 2..=9 "cells", if in_snake;
    /// How much longer a fruit makes it.
    50 growth: u8 = 1, 0..=9 "cells", if in_snake;
    /// A bonus fruit comes after this many fruits. 0 for none.
    51 bonus_every: u8 = 0, 0..=50 "fruits", if in_snake;
    /// How long a bonus fruit stays.
    52 bonus_steps: u8 = 30, 5..=250 "steps", if has_bonus;
    /// What a bonus fruit is worth.
    53 bonus_points: u8 = 5, 1..=50 "points", if has_bonus;

    /// End a lost game with a long show that wipes the screen black.
    7 wipe: bool = false, if always;
    /// Ask for three letters after a record.
    8 name_entry: bool = true, if always, SMALL;
}

impl Rules {
    /// The lane that the ship starts in: the middle one, or the upper of two.
    pub fn first_lane(&self) -> u8 {
        (self.lanes() - 1) / 2
    }

    /// Whether a player can ever have more than one life.
    pub fn has_spare_lives(&self) -> bool {
        self.lives() > 1 || (in_lanes(self) && self.pickup() == Pickup::Life)
    }

    /// Whether the score counts milliseconds, a thousand to the point.
    pub fn scores_time(&self) -> bool {
        in_lanes(self) && self.scoring() == Scoring::Time
    }
}

fn always(_: &Rules) -> bool {
    true
}

fn speeds_up(rules: &Rules) -> bool {
    rules.speed_up() != SpeedUp::Never
}

fn in_lanes(rules: &Rules) -> bool {
    rules.engine() == Engine::Lanes
}

fn in_snake(rules: &Rules) -> bool {
    rules.engine() == Engine::Snake
}

fn spawns(rules: &Rules, spawner: Spawner) -> bool {
    in_lanes(rules) && rules.spawner() == spawner
}

fn trickles(rules: &Rules) -> bool {
    spawns(rules, Spawner::Trickle)
}

fn has_bonus(rules: &Rules) -> bool {
    in_snake(rules) && rules.bonus_every() > 0
}
